"""A script's text as plain sentences, with its structure put into words: "☐ Asthma" becomes "Asthma: no"."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby, pairwise

from bedside.authoring.prose import NUMBERING, as_sentence, items, masked, split_label, split_sentences
from bedside.cases.schema import Language
from bedside.patient.details import words_of
from bedside.patient.reader import Layout
from bedside.patient.text import fold, words

_INVISIBLE = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1f\x7f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]")
_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
PICTURE = re.compile(r"!\[[^\[\]]{0,300}\]\([^()]{0,2000}\)")
_LINK = re.compile(r"\[([^\[\]]{1,300})\]\([^()\s]{1,2000}\)")
_BULLET = re.compile(r"[-*+–—o]\s+|-(?=[^\W\d])|[•·▪●○◦■➢►→\uf0a7\uf0b7]\s*")
_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3}|_{1,3}|`)(?=[^\s*_])(.{1,400}?)(?<=[^\s*_])\1(?![^\W_]|\*)")
_SET_OFF = re.compile(r"#+\s*(.*?)#*|\[([^\[\]]{3,})\]:?|[=*~_-]{2,} ?([^=*~]{2,80}?) ?[=*~_-]{2,}:?")
_TICK = re.compile(r"([☒☑✓✔⊠]|\[[xX✓✔]\]|\((?:\+{1,3}|[xX])\))|(\([-–−]\))|[☐□]|\[ ?\]|\( \)")
_NEXT_LABEL = re.compile(r"(?<=[^\s:]) +(?=[A-ZÁÉÍÓÚ][^\W\d]+(?: [a-záéíóúñ]+){0,2}: )")
_ENDED = re.compile(r"""[.!?…:]["”»')\]]*$""")
_WRAPS_PAST = 40  # characters


@dataclass(frozen=True)
class Sentence:
    line: int  # in the script, from 1
    text: str
    layout: Layout
    label: str = ""  # of the line that it goes on from: "Abdomen", after "Abdomen: Soft."
    comment: bool = False
    under: str = ""  # the last line that is set like a heading, and how its own line began


@dataclass(frozen=True)
class _Line:
    number: int
    text: str
    layout: Layout
    cells: tuple[str, ...] = ()
    header: bool = False
    comment: bool = False


def sentences_of(script: str, language: Language) -> list[Sentence]:
    found: list[Sentence] = []
    for paragraph in _paragraphs(script):
        lines = list(_tables(paragraph))
        # Boxes that are all empty are a list for somebody to tick, and say no to nothing.
        ticked = any(mark[1] or mark[2] for line in lines for mark in _TICK.finditer(line.text))
        denying, first = False, len(found)
        for line in lines:
            denied = denying and not split_label(line.text)[0] and not line.layout.set_off
            denying = denied or (
                line is not lines[-1] and (line is lines[0] or line.text.endswith(":")) and _denies(line.text, language)
            )
            found += _sentences(line, list(_statements(line.text, language, ticked, denied)))
        found[first : first + 1] = [
            replace(one, layout=replace(one.layout, opens_paragraph=True)) for one in found[first : first + 1]
        ]
    return list(_in_place(found))


def _in_place(sentences: list[Sentence]) -> Iterator[Sentence]:
    heading, lead = "", ""
    for one in sentences:
        layout, text = one.layout, one.text
        yield replace(one, under=f"{heading} / {'' if layout.opens_line else lead}".strip(" /"))
        lead = " ".join(text.split()[:6]) if layout.opens_line else lead
        plain = layout.opens_paragraph and not (layout.bullet or ":" in text or _ENDED.search(text))
        if layout.whole_line and (
            layout.set_off or layout.capitals or text.endswith(":") or (plain and len(text) < 70)
        ):
            heading = " ".join(text.split()[:8])


def _paragraphs(script: str) -> Iterator[list[_Line]]:
    script = _INVISIBLE.sub("", unicodedata.normalize("NFC", script)).translate(_FULL_WIDTH)
    lines: list[_Line] = []
    in_comment = False
    if len(re.findall(r"^\[[^\[\]]{3,}\]\s*$", script, re.MULTILINE)) > 1:  # where brackets head, # is a comment
        script = re.sub(r"^[ \t]*#+", "//", script, flags=re.MULTILINE)
    for number, raw in enumerate(_LINK.sub(r"\1", PICTURE.sub("", script)).splitlines(), 1):
        for piece in re.split(r"(<!--|-->)", raw):
            if piece in ("<!--", "-->"):
                in_comment = piece == "<!--"
            elif piece.strip() or not raw.strip():
                _add(lines, number, piece, in_comment)
    lines = _rejoined(lines)
    yield from (list(group) for filled, group in groupby(lines, lambda line: bool(line.text)) if filled)


def _add(lines: list[_Line], number: int, raw: str, in_comment: bool) -> None:
    raw = re.sub(r"^(?:> ?)+", "", re.sub(r"<br ?/?>|&nbsp;|[^\S\t]", " ", raw).strip())
    if raw and not re.search(r"\w", raw) and lines and lines[-1].text and (lines[-1].cells or len(lines[-1].text) < 60):
        ruler = re.fullmatch(r"[-=|: ]{3,}", raw) and not _ENDED.search(lines[-1].text) and not lines[-1].layout.bullet
        lines[-1] = replace(lines[-1], header=bool(ruler), layout=replace(lines[-1].layout, set_off=bool(ruler)))
    elif not re.search(r"\w", raw) or raw.startswith("```"):
        lines.append(_Line(number, "", Layout()))
    elif raw.startswith("|"):
        cells = tuple(_plain(cell.replace("\\|", "|")) for cell in re.split(r"(?<!\\)\|", raw.strip("|")))
        lines.append(_Line(number, " | ".join(cells), Layout(in_table=True), cells, comment=in_comment))
    else:
        bullet = _BULLET.match(raw) or NUMBERING.match(raw)
        text = raw[bullet.end() :] if bullet else raw
        set_off = _SET_OFF.fullmatch(text)
        text = _plain(next(filter(None, set_off.groups()), "") if set_off else text.removeprefix("//"))
        layout = Layout(bullet=bool(bullet), set_off=bool(set_off), capitals=text.isupper())
        lines.append(_Line(number, text, layout, comment=in_comment or raw.startswith("//")))


def _plain(text: str) -> str:
    return _EMPHASIS.sub(r"\2", _EMPHASIS.sub(r"\2", text)).strip()


def _rejoined(lines: list[_Line]) -> list[_Line]:
    """Hard-wrapped paragraphs as one line each."""

    def may_wrap(before: _Line, line: _Line) -> bool:
        apart = before.layout.set_off or line.layout.set_off or line.layout.bullet or before.cells or line.cells
        unended = len(before.text) > _WRAPS_PAST and not _ENDED.search(before.text) and before.comment == line.comment
        return bool(unended and line.text and not (apart or _TICK.match(line.text) or split_label(line.text)[0]))

    widths = sorted(len(one.text) for one, line in pairwise(lines) if may_wrap(one, line) and line.text[0].islower())
    width = widths[len(widths) // 2] if len(widths) >= 3 else 0
    joined = [[line] for line in lines[:1]]
    for before, line in pairwise(lines):
        full = 0 < width <= len(before.text) + len(line.text.partition(" ")[0]) + 1
        if may_wrap(before, line) and (line.text[0].islower() or before.text.endswith(",") or full):
            joined[-1].append(line)
        else:
            joined.append([line])
    return [replace(run[0], text=" ".join(line.text for line in run)) for run in joined]


def _tables(lines: list[_Line]) -> Iterator[_Line]:
    """Each cell with the row and the column that it belongs to."""
    for is_table, group in groupby(lines, lambda line: bool(line.cells)):
        rows = list(group)
        header = rows[0].cells if is_table and rows[0].header and len(rows) > 1 else ()
        for row in rows:
            if not row.cells:
                yield row
            elif header and len(rows) == 2 and not any(re.search(r"\d", name) for name in header):  # it runs across
                cells = [] if row.header else zip(header, row.cells, strict=False)
                yield from (replace(row, text=f"{name}: {cell}") for name, cell in cells if cell)
            elif row.header or len(header) < 3:
                yield from (replace(row, text=text) for text in _pairs(row.cells))
            else:
                yield replace(row, text=_row(header, row.cells))


def _pairs(cells: tuple[str, ...]) -> list[str]:
    """A row of four with no header is two of a form's fields: Name | Ana | Age | 58."""
    halves = (cells[:2], cells[2:]) if len(cells) == 4 else (cells,)
    filled = ([cell.rstrip(":") for cell in half if cell] for half in halves)
    return [f"{half[0]}: {', '.join(half[1:])}".rstrip(": ").replace("?: ", "? ", 1) for half in filled if half]


def _row(header: tuple[str, ...], cells: tuple[str, ...]) -> str:
    values = [
        name.lower() if cell.lower() == "x" or _is_ticked(cell) else f"{cell} ({name})" if name else cell
        for name, cell in zip(header[1:], cells[1:], strict=False)
        if cell.lower() == "x" or _is_ticked(cell) or words(cell)
    ]
    return f"{cells[0]}: {'; '.join(values)}".strip(": ")


def _is_ticked(cell: str) -> bool:
    return bool((mark := _TICK.fullmatch(cell)) and mark[1])


def _statements(text: str, language: Language, ticked: bool, denied: bool) -> Iterator[str]:
    """One for each label, box or denied item of a line."""
    known = words_of(language)
    cuts = [cut.span() for cut in _NEXT_LABEL.finditer(masked(text)) if ":" in text[: cut.start()]]
    edges = [0, *(edge for cut in cuts for edge in cut), len(text)]
    for part in (
        " ".join(text[start:end].replace("\t", ": ", 1).split())
        for start, end in zip(edges[::2], edges[1::2], strict=True)
    ):
        part = part.replace(":: ", ": ").strip(" |")
        label, value = split_label(part)
        if _TICK.search(part):
            yield from _ticks(part, language) if ticked else [_TICK.sub("", part).strip()]
        elif denied or (value and label and _denies(label, language) and not _denies(value, language)):
            listed = split_sentences(value)
            for at, sentence in enumerate(listed):
                plain = known.negators.isdisjoint(words(sentence)[:2]) and (denied or not at)
                yield from (
                    (f"{item[0].upper()}{item[1:]}: {known.no}" for item in items(sentence)) if plain else [sentence]
                )
        elif label and value.rstrip(".") in (known.yes[0].upper(), "N"):
            yield f"{label}: {known.no if value[0] == 'N' else known.yes}"
        else:
            yield part


def _denies(label: str, language: Language) -> bool:
    """Whether a label or a heading says only that what it lists is absent."""
    known, said = words_of(language), set(words(label))
    bare = said - known.small - known.present
    return len(bare) == 1 and bare <= known.negators and not label.endswith(".") and not re.search(r":.", label)


def _ticks(text: str, language: Language) -> Iterator[str]:
    known, marks = words_of(language), list(_TICK.finditer(text))
    between = [text[one.end() : other.start() if other else None] for one, other in pairwise([*marks, None]) if one]
    head = text[: marks[0].start()]
    label, first = split_label(head)
    if not re.match(r"\s*\w", between[-1]) or between[0].startswith((",", ";", ".")):  # each mark follows its item
        named, rest = [first, *between[:-1]], between[-1]
        label = "" if label and not first else label
        named[0] = named[0] or head
    else:
        named, label, rest = between, head, ""
    named, label = [name.strip(" ,;:./|") for name in named], label.strip(" :")
    if {fold(name.rpartition(" ")[2]) for name in named} == {fold(known.yes), known.no}:  # Smoker: ☐ Yes ☒ No
        label = label or named[0].rpartition(" ")[0]
        yield from (f"{label}: {name.rpartition(' ')[2]}" for name, mark in zip(named, marks, strict=True) if mark[1])
        return
    yield from [f"{label}:"] if label else []
    for name, mark in zip(named, marks, strict=True):
        *before, item = split_sentences(name) or [""]
        yield from before
        yield from [f"{item[0].upper()}{item[1:]}: {known.yes if mark[1] else known.no}"] if item else []
    yield from [as_sentence(rest.strip(" ,;."))] if words(rest) else []


def _sentences(line: _Line, statements: list[str]) -> Iterator[Sentence]:
    split = [
        (text, split_label(one)[0] if at else "") for one in statements for at, text in enumerate(split_sentences(one))
    ]
    for at, (text, label) in enumerate(split):
        if re.search(r"\w", text):
            layout = replace(line.layout, opens_line=not at, whole_line=len(split) == 1, capitals=text.isupper())
            yield Sentence(line.number, text, layout, "" if split_label(text)[0] else label, line.comment)
