"""A file's text, whatever it was saved as. Its first bytes tell the format, since names often lie."""

import re
from collections.abc import Callable

from bedside.authoring.documents.limits import MOST_BYTES
from bedside.authoring.messages import RefusalError
from bedside.cases.encoding import NotTextError, decode

_PICTURES = (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a", b"II*\x00", b"MM\x00*")


def read_document(data: bytes, name: str, warnings: list[str], on_page: Callable[[int, int], object]) -> str:
    """Plain text or Markdown. `warnings` gets what is left out, and `on_page` how many are read, of how many."""
    if len(data) > MOST_BYTES:
        raise RefusalError(name, "too_large")
    if data.startswith(b"PK\x03\x04"):
        from bedside.authoring.documents.office import read_office

        return read_office(data, name, warnings)
    if re.search(rb"%PDF-\d", data[:1024]):
        from bedside.authoring.documents.pdf import read_pdf

        return read_pdf(data, name, warnings, on_page)
    if data.startswith(b"\xd0\xcf\x11\xe0"):  # a .docx with a password is wrapped in the old format
        raise RefusalError(name, "encrypted" if "EncryptedPackage".encode("utf-16-le") in data else "old_word")
    if data.startswith(_PICTURES):
        raise RefusalError(name, "picture")
    try:
        text = "{\\rtf" if data.startswith(b"{\\rtf") else decode(data)
    except NotTextError:
        raise RefusalError(name, "not_text") from None
    if markup := re.match(r"(\{\\rtf)|\s*<(?:!doctype html|html)", text, re.IGNORECASE):
        raise RefusalError(name, "other_document", kind="RTF" if markup[1] else "HTML")
    return text
