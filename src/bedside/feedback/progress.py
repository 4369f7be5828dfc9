""" "Current progress": a structured history of what the patient has told so far, and of nothing else."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, get_args

from bedside.cases.schema import Case, Section
from bedside.feedback.language.knowledge import Knowledge, knowledge_of
from bedside.patient.record import Turn

Part = Literal["identity", "examination", "test"] | Section
_PARTS: tuple[Part, ...] = ("identity", *get_args(Section), "examination", "test")


@dataclass(frozen=True)
class Line:
    text: str
    turn: int  # in which it was first told


@dataclass(frozen=True)
class Heading:
    section: Part
    lines: tuple[Line, ...]


def progress(case: Case, turns: Sequence[Turn]) -> list[Heading]:
    knowledge = knowledge_of(case)
    first_told: dict[Part, dict[str, int]] = {part: {} for part in _PARTS}
    for turn in turns:
        for part, text in _told_in(turn, knowledge):
            first_told[part].setdefault(text, turn.number)
    return [
        Heading(part, tuple(Line(text, number) for text, number in lines.items()))
        for part, lines in first_told.items()
        if lines
    ]


def _told_in(turn: Turn, knowledge: Knowledge) -> Iterator[tuple[Part, str]]:
    for entry in knowledge.entries:
        by_rule = entry.rule is not None and entry.rule.id in turn.rules
        if by_rule or (entry is knowledge.opening and entry.line in turn.answer and not turn.facts):
            yield "complaint" if entry is knowledge.opening else entry.section, entry.line
    for id_ in turn.facts:
        yield knowledge.facts[id_].section, knowledge.facts[id_].line
    for found in turn.findings:
        if found.text is not None:
            yield found.kind, f"{found.name}: {found.text}"
    for said in turn.improvised:
        topic = knowledge.bank.topics.get(said.topic)
        yield topic.section if topic else "review", said.line
    for asked in turn.asks:
        if (
            asked.outcome == "inferred"
            and not asked.facts
            and {"name", "age", "birth_date", "occupation"} & set(asked.topics)
        ):
            yield "identity", turn.answer
