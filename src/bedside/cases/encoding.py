"""Bytes to text, in whatever encoding an editor saved English or Spanish."""

import codecs
import re

_MARKS = (  # UTF-32's mark begins with UTF-16's, so it goes first
    ((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "utf-32"),
    ((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE), "utf-16"),
)
_DOCUMENTS = {
    b"PK\x03\x04": "a Word document or another zipped file",
    b"\xd0\xcf\x11\xe0": "a Word or Excel document",
    b"%PDF-": "a PDF",
    b"{\\rtf": "a rich text (RTF) document",
}
_LEGACY = ("cp1252", "mac_roman", "cp850")
_UNFAMILIAR = re.compile("[^\x00-\x7fáéíóúüñÁÉÍÓÚÜÑ¿¡«»‘’“”–—…•°ºªµ±×½²³€£\xa0]")
# Windows' apostrophe is an old Mac's í, so inside a word it is likely only where English puts one.
_INSIDE_A_WORD = re.compile(r"(?<=[^\W\d])’(?!(?:s|t|d|m|ll|re|ve|clock|am)\b)(?=[a-z])")
_STRAY_BYTES = {0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(128, 256)}
_CONTROL = re.compile("[\x01-\x08\x0e-\x19\x1b-\x1f]")


class NotTextError(ValueError):
    """The bytes are not plain text. The message says what they are."""


def decode(data: bytes) -> str:
    """The text, with no byte-order mark and with every line ending as a line feed."""
    for signature, kind in _DOCUMENTS.items():
        if data.startswith(signature):
            raise NotTextError(f"this is {kind}, not plain text. Save it as plain text (UTF-8).")
    text = _decode(data)
    if "\x00" in text or len(_CONTROL.findall(text[:4000])) > 40:
        raise NotTextError("this is not a text file. Save it as plain text (UTF-8).")
    # Ctrl-Z is how DOS tools end a file.
    return text.lstrip("\ufeff").removesuffix("\x1a").replace("\r\n", "\n").replace("\r", "\n")


def _decode(data: bytes) -> str:
    if wide := _wide_encoding(data):
        try:
            return data.decode(wide)
        except UnicodeDecodeError:
            raise NotTextError("this is not a text file, or it was cut short. Save it as plain text (UTF-8).") from None
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        # General detectors guess badly from a few accents. With two languages, the likeliest reading is the one
        # with the fewest foreign characters. The first reading is UTF-8 with Windows text pasted into it.
        readings = [data.decode("utf-8", "surrogateescape").translate(_STRAY_BYTES)]
        readings += [data.decode(encoding, "replace") for encoding in _LEGACY]
        return min(readings, key=_oddness)


def _oddness(text: str) -> tuple[int, int]:
    return len(_UNFAMILIAR.findall(text)), len(_INSIDE_A_WORD.findall(text))


def _wide_encoding(data: bytes) -> str | None:
    for marks, encoding in _MARKS:
        if data.startswith(marks):
            return encoding
    # Without a mark, UTF-16 in a Latin alphabet still has a zero in almost every other byte.
    for half, encoding in ((data[1:400:2], "utf-16-le"), (data[0:400:2], "utf-16-be")):
        if half.count(0) > 0.8 * len(half):
            return encoding
    return None
