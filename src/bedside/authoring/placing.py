"""What each sentence of a script is, and whose. Doubt fails closed: the sentence goes to the notes."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from bedside.authoring.prose import split_label
from bedside.authoring.structure import Sentence
from bedside.cases.schema import Language, Reveal, Section
from bedside.patient.models import Chat, Prompt
from bedside.patient.prompts import clipped, reply_to, with_examples
from bedside.patient.reader import Labels, SentenceKind, Span, SpanKind
from bedside.patient.text import data, fold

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
_SAFE, _POSSIBLE, _HIDDEN = 0.25, 0.2, 0.4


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
        return [text for span in self.spans if span.kind == kind and (text := span.text.strip(' ,;:."“”«»()'))]


def place(
    sentences: Sequence[Sentence], labels: Sequence[Labels], language: Language, chat: Chat | None
) -> list[Placed]:
    placed: list[Placed] = []
    heading, over = "", tuple[str, ...]()  # `over` holds the subjects of a heading or a cue
    for sentence, label in zip(sentences, labels, strict=True):
        before = placed[-1] if placed else None
        kind, doubted = _kind(sentence, label, heading, before.text if before else "", language, chat)
        trust, asked = label.reveals["trust"], label.reveals["asked"]
        reveal: Reveal = "volunteered" if label.reveals["volunteered"] > 1 - _HIDDEN else "prompted"
        if trust + asked > _HIDDEN:
            reveal = "trust" if trust > asked else "asked"
        about = tuple(Placed(sentence, kind, spans=label.spans).marked("about"))
        if kind == "heading":
            heading, over = sentence.text.rstrip(":. "), about
        elif kind == "cue":
            over = about
        elif not about and (kind == "reaction" or (kind == "fact" and reveal in ("asked", "trust"))):
            about = before.about if before and not sentence.layout.opens_line else over
        placed.append(Placed(sentence, kind, label.section, reveal, label.spans, heading, about, doubted))
    return placed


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
    if sentence.comment:
        return (kind if kind in EXAMINERS else "note"), False
    if kind in STUDENTS and share(EXAMINERS) > (_SAFE if kind in ("door", "task") else 2 * _SAFE):
        return "note", True
    others = share((*EXAMINERS, "finding", "result"))
    if kind == "heading" or (kind in PATIENTS and (others <= _SAFE or kind in ("identity", "cue"))):
        return kind, False
    if kind in PATIENTS or share(("fact",)) > _POSSIBLE:
        # One reader's doubt is settled only by a second who is sure, and never in favour of the answer key.
        if chat and share(("diagnosis",)) < _POSSIBLE and _is_patients(sentence.text, heading, before, language, chat):
            return max(PATIENTS, key=lambda one: chances[one]), False
        return (kind if kind in (*EXAMINERS, *STUDENTS) else "note"), kind not in STUDENTS
    return kind, False


def _is_patients(line: str, heading: str, before: str, language: Language, chat: Chat) -> bool:
    listed = data("authoring.prompts", language)["whose"]
    examples = [(listed["ask"].format(**one), one["answer"]) for one in listed["examples"]]
    asked = listed["ask"].format(
        heading=clipped(heading, 12) or "-", before=clipped(before, 15) or "-", line=clipped(line, 60)
    )
    messages = with_examples(listed["system"], examples, asked)
    prompt = Prompt(messages, 4, choices=tuple(listed["choices"]), background=True, fixed=len(messages) - 1)
    return fold(reply_to(prompt, chat)).startswith(listed["choices"][0])
