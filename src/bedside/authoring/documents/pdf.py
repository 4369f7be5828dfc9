"""A PDF's text, as paragraphs and table rows."""

import logging
import re
import unicodedata
from collections import Counter
from collections.abc import Callable
from io import BytesIO

from pypdf import PdfReader
from pypdf.errors import DependencyError, LimitReachedError

from bedside.authoring.documents.limits import MOST_MARKUP, MOST_PAGES
from bedside.authoring.documents.reflow import reflow
from bedside.authoring.messages import RefusalError, Remark
from bedside.authoring.prose import split_label

_PAGE_NUMBER = re.compile(r"[-–— ]*(?:(?:page|p[aá]g(?:ina|\.)?|p\.) ?)?#(?: ?(?:of|de|/) ?#)?[-–— ]*")
_MARGIN = 2  # lines at the top and at the foot of a page

logging.getLogger("pypdf").setLevel(logging.ERROR)  # it warns of each flaw that it has worked around


def read_pdf(data: bytes, name: str, warnings: list[str], on_page: Callable[[int, int], object]) -> str:
    pages, scanned, reader = [], [], None
    try:
        reader = PdfReader(BytesIO(data))
        if reader.is_encrypted and not reader.decrypt(""):
            raise RefusalError(name, "encrypted")
        if len(reader.pages) > MOST_PAGES:
            raise RefusalError(name, "too_many_pages")
        markup = 0
        for number, page in enumerate(reader.pages, 1):
            contents = page.get_contents()
            size = 0 if contents is None else len(contents.get_data())
            if (markup := markup + size) > MOST_MARKUP or size > MOST_MARKUP // 10:
                raise RefusalError(name, "bomb")
            # The layout keeps a table's columns, but misses text that is drawn as a reusable object.
            text = size and (page.extract_text(extraction_mode="layout").strip("\n") or page.extract_text())
            pages.append(re.sub("[ﬀ-ﬆ]", lambda pair: unicodedata.normalize("NFKC", pair[0]), text or "").splitlines())
            if len((text or "").split()) < 10 and page.images.keys():  # a scanner may stamp a few words on it
                scanned.append(number)
            on_page(number, len(reader.pages))
    except RefusalError:
        raise
    except LimitReachedError:
        raise RefusalError(name, "bomb") from None
    except DependencyError:  # for AES
        raise RefusalError(name, "encrypted") from None
    except Exception as error:  # pypdf meets a damaged file with errors of every kind
        raise RefusalError(name, "damaged", kind="PDF") from error
    if len(scanned) == len(pages) or not any(line.strip() for page in pages for line in page):
        raise RefusalError(name, "scanned")
    if scanned:
        warnings.append(Remark("scanned_pages", pages=", ".join(map(str, scanned))))
    return reflow(_without_margins(pages, warnings))


def _without_margins(pages: list[list[str]], warnings: list[str]) -> list[str]:
    """The pages' lines, less page numbers and what stands at the same edge of most pages."""
    margins = []
    for number, page in enumerate(pages, 1):
        filled = [at for at, line in enumerate(page) if line.strip()]
        edges = [*enumerate(filled[:_MARGIN]), *enumerate(filled[-_MARGIN:], -_MARGIN)]
        margins.append({at: (edge, _shape(page[at], number)) for edge, at in edges})
    counts = Counter(shape for margin in margins for shape in margin.values())
    lines, running = [], dict[str, str]()
    for page, margin in zip(pages, margins, strict=True):
        kept = []
        for at, line in enumerate(page):
            shape, text = margin.get(at), " ".join(line.split())
            if shape and _PAGE_NUMBER.fullmatch(re.sub(r"\d+", "#", text.lower())):
                continue
            if shape and counts[shape] >= max(2, len(pages) / 2):
                # A running "Name: Ana Ruiz" may be the only place that says so.
                if shape[1] not in running and split_label(text)[0]:
                    kept.append(line)
                    running[shape[1]] = ""
                running.setdefault(shape[1], text)
            else:
                kept.append(line)
        lines += "\n".join(line.rstrip() for line in kept).strip("\n").splitlines()
    warnings += [Remark("page_header", text=text) for text in running.values() if text]
    return lines


def _shape(line: str, page: int) -> str:
    """The line less its page's number, which may not count a title page."""
    return re.sub(rf"\b(?:{page}|{page - 1})\b", "#", " ".join(line.split()), count=1)
