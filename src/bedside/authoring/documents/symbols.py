"""Characters as they show on the page: in a symbol font, raised or lowered."""

import re
import unicodedata
from functools import cache

from reportlab.pdfbase.rl_codecs import RL_Codecs

_PRIVATE = 0xF000  # Word stores a symbol font's characters this far up, or at their plain codes
# The marks that carry meaning, by their codes in each font. The rest of these fonts is ornament.
_DINGBATS = {
    "wingdings": {
        "☐": b"opqr\xa8",
        "☒": b"x\xfd\xfe",
        "✓": b"\xfc",
        "✗": b"\xfb",
        "←": b"\xdf\xe7\xef",
        "→": b"\xe0\xe8\xf0",
        "↑": b"\xe1\xe9\xf1",
        "↓": b"\xe2\xea\xf2",
        "↔": b"\xf3",
    },
    "wingdings2": {"☐": b")*\xa3\xa4\xa5\xa6", "☒": b"QRST", "✓": b"P", "✗": b"O\xcd\xce\xcf\xd0\xd1\xd2\xd3"},
    "wingdings3": {"←": b"!", "→": b'"', "↑": b"#", "↓": b"$"},
    "webdings": {"☐": b"c", "✓": b"a", "✗": b"r"},
}
_FONT = re.compile(r"(?:[a-z]{6}\+)?(symbol|zapfdingbats|webdings|wingdings[23]?)(?:mt|regular|bold|italic)*")
_PLAINER = str.maketrans("√✔✕✖✘❏❐❑❒∆", "✓✓✗✗✗☐☐☐☐Δ")
_RAISED = str.maketrans("0123456789+-−–=()oabcdefghijklmnprstuvwxyz", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾°ªᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵖʳˢᵗᵘᵛʷˣʸᶻ")
_LOWERED = str.maketrans("0123456789+-−–=()", "₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎")


def in_font(text: str, font: str) -> str:
    """What a font draws for these codes. Text in an ordinary font, or already decoded, stays as it is."""
    name = _FONT.fullmatch(re.sub(r"[ ,/_-]", "", font.lower()))
    return text.translate(_glyphs(name[1])) if name else text


def raised(text: str) -> str:
    """A whole superscript. Its words stay on the line, as in "1st", and "o" is a degree sign."""
    return re.sub(r"([^\W\d]{2,})|.", lambda part: part[1] or part[0].translate(_RAISED), text)


def lowered(text: str) -> str:
    """A whole subscript. Its letters stay on the line, as in "PaO₂"."""
    return text.translate(_LOWERED)


@cache
def _glyphs(font: str) -> dict[int, str]:
    codes = range(0x21, 0x100)
    if font in _DINGBATS:
        drawn = dict.fromkeys(codes, "•") | {code: mark for mark, its in _DINGBATS[font].items() for code in its}
    else:
        RL_Codecs.register()
        decoded = unicodedata.normalize("NFC", bytes(codes).decode(font, "replace")).translate(_PLAINER)
        drawn = dict(zip(codes, re.sub("[\ue000-\uf8ff\ufffd]", "•", decoded), strict=True))
    # A plain "µ" or "×" was decoded by whatever saved the file, and a plain no-break space is a space.
    plain = {code: glyph for code, glyph in drawn.items() if chr(code) not in (*drawn.values(), "\xa0")}
    return plain | {_PRIVATE + code: glyph for code, glyph in (drawn | {0x20: " "}).items()}
