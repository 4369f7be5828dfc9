"""What only a chat model can see: facts that contradict, a wording that has drifted, the diagnosis by another name."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from bedside.authoring.checker.finding import Finding, Line, listed, spoken
from bedside.authoring.checker.lines import KNOWN, names_it, shown
from bedside.cases.schema import Case, Language
from bedside.patient.models import Chat
from bedside.patient.prompts import clipped, closed_question
from bedside.patient.reader import Reader
from bedside.patient.text import words

Fault = Literal["contradiction", "drift", "giveaway"]
_BEARS = 0.3  # the reader's chance that one line is about what another says
_MOST_LINES = 200  # of each kind, so that a huge case takes minutes and not hours
_WORDS = 60


@dataclass(frozen=True)
class Suspicion:
    """Two texts to put to the model, and what it is if they are at fault."""

    fault: Fault
    one: str
    other: str
    finding: Finding


def suspicions(case: Case, reader: Reader) -> list[Suspicion]:
    """Each kind together, since they share a prompt."""
    return [*_contradictions(case, reader), *_giveaways(case), *_drifts(case)]


def at_fault(fault: Fault, one: str, other: str, language: Language, chat: Chat) -> bool:
    """Raises ModelError or YieldedError."""
    question = listed(f"words/{language}")["judge"][fault]
    prompt = closed_question(question, True, {"one": clipped(one, _WORDS), "other": clipped(other, _WORDS)})
    return chat.chances(prompt)[-1] >= float(question["sure"])


def _contradictions(case: Case, reader: Reader) -> Iterator[Suspicion]:
    """Each line is read as a doctor's recap, to find the line that it would be checked against."""
    lines = [line for line, _ in spoken(case)][:_MOST_LINES]
    texts, pairs = tuple(line.text for line in lines), set[tuple[int, int]]()
    for at, text in enumerate(texts):
        others = [place for place in range(len(texts)) if words(texts[place]) != words(text)]
        for part in reader.read_turn(clipped(text, _WORDS), ("", ""), texts, ()) if others else ():
            best = max(others, key=part.relevance.__getitem__)
            pairs |= {(min(at, best), max(at, best))} if part.relevance[best] >= _BEARS else set()
    for one, other in ((lines[first], lines[second]) for first, second in sorted(pairs)):
        yield Suspicion("contradiction", one.text, other.text, Finding("contradiction", True, lines=(one, other)))


def _giveaways(case: Case) -> Iterator[Suspicion]:
    told = [line for line, entry in spoken(case) if entry.section not in KNOWN][:_MOST_LINES]
    for line in (*shown(case), *told) if (diagnosis := case.key.diagnosis) else ():
        if not names_it(line.text, case):
            yield Suspicion("giveaway", diagnosis or "", line.text, Finding("giveaway", True, diagnosis or "", (line,)))


def _drifts(case: Case) -> Iterator[Suspicion]:
    for at, fact in enumerate(case.facts[:_MOST_LINES]):
        if fact.wording and words(fact.wording) != words(fact.text):
            lines = Line(("facts", at, "text"), fact.text), Line(("facts", at, "wording"), fact.wording)
            yield Suspicion("drift", fact.text, fact.wording, Finding("drift", True, lines=lines))
