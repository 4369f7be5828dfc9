"""When each fact is told. The reader says what each cue means, and the page says how far it reaches."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from bedside.authoring.placing import EXAMINERS, Placed
from bedside.cases.schema import Reveal
from bedside.patient.reader import Labels

# The chance past which a fact is hidden: with no cue, near one, and directly under one.
_ALONE, _NEAR, _UNDER = 0.75, 0.4, 0.1
_PARTLY, _EVEN = 0.2, 0.5


@dataclass(frozen=True)
class _Cue:
    sentence: Placed
    label: Labels

    @property
    def hides(self) -> bool:
        return _hidden(self.label) > _EVEN

    @property
    def directs(self) -> bool:
        """Whether it says when to tell, if also how: "Hold back until she warms to you, and look away"."""
        kind = self.sentence.kind
        return kind == "cue" or (kind in ("manner", "note") and self.hides and self.label.kinds["cue"] > _PARTLY)


def with_reveals(placed: Sequence[Placed], labels: Sequence[Labels]) -> Iterator[Placed]:
    section: _Cue | None = None  # the heading, or the cue that opens a line, which is in force
    line: _Cue | None = None  # the last sentence of this line that had a cue
    paragraphs, below = 0, False  # since the section began, and whether it reaches past headings
    cues = [_Cue(*pair) for pair in zip(placed, labels, strict=True)]
    for at, (one, label) in enumerate(zip(placed, labels, strict=True)):
        layout, own = one.sentence.layout, bool(one.marked("if")) or cues[at].directs
        line, paragraphs = None if layout.opens_line else line, paragraphs + layout.opens_paragraph
        names_columns = one.kind == "heading" and layout.in_table and not layout.set_off and not cues[at].hides
        # A cue with nothing under it but a heading covers the patient's sections from there on.
        below = below or (one.kind == "heading" and section is cues[at - 1] and section.hides and not names_columns)
        below = (
            below and one.kind not in EXAMINERS and not (cues[at].directs or (cues[at].hides and one.kind == "heading"))
        )
        if (one.kind == "heading" and not (names_columns or below)) or (cues[at].directs and layout.opens_line):
            section, paragraphs = cues[at] if own or cues[at].hides or one.marked("about") else None, 0
        later = [cue for cue in cues[at + 1 : at + 9] if cue.sentence.sentence.line == one.sentence.line]
        after = next((cue for cue in later if cue.directs), None)
        if after and (after.sentence.sentence.column or (after is later[0] and not _leads_on(label, later))):
            cue, least = after, 0.0  # it is there for this very row or sentence
        elif near := cues[at] if own else line or after:
            cue, least = near, _UNDER if near is line else _NEAR
        elif section:
            sure = section.sentence.kind == "heading" and section.hides
            cue, least = section, 0.0 if below or (sure and not paragraphs) else _NEAR if paragraphs else _UNDER
        else:
            cue, least = cues[at], _ALONE
        reveal = _reveal(label, cue, least)
        about = one.marked("about") or cue.sentence.marked("about")
        subjects = tuple(subject for subject in about if len(subject) > 3 or subject.isupper())
        line = cues[at] if own or (one.kind == "reaction" and subjects) else line
        one = replace(one, reveal=reveal, about=subjects * (one.kind == "reaction" or reveal in ("asked", "trust")))
        one = replace(one, uncued=least == _ALONE and reveal == "asked")
        yield replace(one, heading="") if section and section.sentence.kind == "heading" else one


def _leads_on(label: Labels, later: Sequence[_Cue]) -> bool:
    """Whether a cue amid a line is for what comes after it, and not for the sentence before."""
    return len(later) > 1 and later[1].sentence.kind == "fact" and _hidden(later[1].label) > max(_hidden(label), _EVEN)


def _hidden(label: Labels) -> float:
    return label.reveals["asked"] + label.reveals["trust"]


def _reveal(label: Labels, cue: _Cue, least: float) -> Reveal:
    chances = {name: chance + cue.label.reveals[name] for name, chance in label.reveals.items()}
    if _hidden(label) > (least if cue.hides or cue.label is label else _ALONE):
        return "trust" if least < _ALONE and chances["trust"] > chances["asked"] else "asked"
    return "volunteered" if least < _ALONE and chances["volunteered"] > chances["prompted"] else "prompted"
