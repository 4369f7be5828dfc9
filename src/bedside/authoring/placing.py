"""What each sentence of a script is, and whose. Doubt fails closed: the sentence goes to the notes."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import cast

from bedside.authoring.prose import split_label
from bedside.authoring.structure import Sentence
from bedside.cases.schema import Language, Reveal, Section
from bedside.patient.models import Chat
from bedside.patient.prompts import choose, clipped
from bedside.patient.reader import Labels, SentenceKind, Span, SpanKind
from bedside.patient.text import data

PATIENTS: tuple[SentenceKind, ...] = ("fact", "opening", "identity", "question", "reaction", "manner", "cue")
STUDENTS: tuple[SentenceKind, ...] = ("door", "task", "vitals", "finding", "result")
EXAMINERS: tuple[SentenceKind, ...] = (
    "diagnosis",
    "differential",
    "tests",
    "plan",
    "checklist",
    "note",
    "credit",
    "title",
)
_SAFE, _POSSIBLE = 0.3, 0.2  # chances that a sentence is the examiner's, and that it is a fact
_FAINT, _MARKED = 0.1, 0.55
_HIDDEN, _HIDDEN_BY_A_CUE = 0.85, 0.1


@dataclass(frozen=True)
class Placed:
    sentence: Sentence
    kind: SentenceKind
    section: Section = "illness"
    reveal: Reveal = "prompted"
    spans: Sequence[Span] = ()
    heading: str = ""
    about: tuple[str, ...] = ()  # what the doctor must ask about or name
    doubted: bool = False

    @property
    def text(self) -> str:
        return self.sentence.text

    def marked(self, kind: SpanKind) -> list[str]:
        spans = (span for span in self.spans if span.kind == kind and span.certainty >= _MARKED)
        return [text for span in spans if (text := span.text.strip(' ,;:."“”«»()'))]


def place(
    sentences: Sequence[Sentence], labels: Sequence[Labels], language: Language, chat: Chat | None
) -> list[Placed]:
    placed: list[Placed] = []
    heading = ""
    for sentence, label in zip(sentences, labels, strict=True):
        kind, doubted = _kind(sentence, label, heading, placed[-1].text if placed else "", language, chat)
        heading = sentence.text.rstrip(":. ") if kind == "heading" else heading
        placed.append(Placed(sentence, kind, label.section, "prompted", label.spans, heading, doubted=doubted))
    return list(_with_conditions(placed, labels))


def _with_conditions(placed: Sequence[Placed], labels: Sequence[Labels]) -> Iterator[Placed]:
    """When each fact is told. The reader finds the cues, and the page says how far each one reaches."""
    section: Placed | None = None  # the heading, or the cue on a line of its own, that is in force
    line: Placed | None = None  # the last sentence of this line that had a cue
    for one, label, following in zip(placed, labels, [*placed[1:], None], strict=True):
        layout, own = one.sentence.layout, bool(one.marked("if")) or one.kind == "cue"
        line = None if layout.opens_line else line
        if one.kind == "heading" or (one.kind == "cue" and layout.opens_line):
            section = one if own or one.marked("about") else None
        after = (
            following if following and following.kind == "cue" and not following.sentence.layout.opens_line else None
        )
        cue = one if own else line or after or section
        about = tuple(one.marked("about")) or (cue.about or tuple(cue.marked("about")) if cue else ())
        chances, reveal = label.reveals, cast(Reveal, "prompted")
        hidden = chances["asked"] + chances["trust"]
        if cue and cue is line and cue.reveal != "prompted":
            reveal = cue.reveal
        elif cue and chances["volunteered"] > max(hidden, chances["prompted"]):
            reveal = "volunteered"
        elif hidden > (_HIDDEN_BY_A_CUE if cue else _HIDDEN):
            reveal = "trust" if cue and chances["trust"] > chances["asked"] else "asked"
        one = replace(one, reveal=reveal, about=about if one.kind == "reaction" or reveal in ("asked", "trust") else ())
        line = one if own or (one.kind == "reaction" and about) else line
        yield replace(one, heading="") if section and section.kind == "heading" else one


def _kind(
    sentence: Sentence, label: Labels, heading: str, before: str, language: Language, chat: Chat | None
) -> tuple[SentenceKind, bool]:
    chances = dict(label.kinds)
    if (
        split_label(sentence.text)[1] != sentence.text
        and re.search(r":.*\w", sentence.text)
        and not sentence.layout.set_off
    ):
        chances["heading"] = 0.0  # it has a value, which must go somewhere

    def share(kinds: Sequence[SentenceKind]) -> float:
        return sum(chances[kind] for kind in kinds) / (sum(chances.values()) or 1)

    kind = max(chances, key=lambda one: chances[one])
    if kind in STUDENTS and share(("diagnosis",)) > _POSSIBLE:
        return "diagnosis", False
    if sentence.comment:
        return (kind if kind in EXAMINERS else "note"), False
    if kind in STUDENTS and share(EXAMINERS) > (_SAFE if kind in ("door", "task") else 2 * _SAFE):
        return "note", True
    if (
        kind == "manner"
        and chances["fact"] > _FAINT
        and chat
        and _asks(chat, "told", sentence.text, heading, before, language)
    ):
        return "fact", False
    others = share((*EXAMINERS, "finding", "result"))
    if kind == "heading" or (kind in PATIENTS and (others <= _SAFE or kind in ("identity", "cue"))):
        return kind, False
    if kind in PATIENTS or share(("fact",)) > _POSSIBLE:
        # One reader's doubt is settled only by a second who is sure, and never in favour of the answer key.
        if (
            chat
            and share(("diagnosis",)) < _POSSIBLE
            and _asks(chat, "whose", sentence.text, heading, before, language)
        ):
            return max(PATIENTS, key=lambda one: chances[one]), False
        return (kind if kind in (*EXAMINERS, *STUDENTS) else "note"), kind not in STUDENTS
    return kind, False


def _asks(chat: Chat, question: str, line: str, heading: str, before: str, language: Language) -> bool:
    """Whether the model gives the first of a question's two answers."""
    shown = {"heading": clipped(heading, 12) or "-", "before": clipped(before, 15) or "-", "line": clipped(line, 60)}
    return choose(data("authoring.prompts", language)[question], chat, background=True, **shown) == 0
