"""Why the patient gave an answer, in a teacher's words."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from bedside.cases.schema import Case, Language
from bedside.feedback.language.bank import bank
from bedside.patient.knowledge import knowledge_of
from bedside.patient.matching import match
from bedside.patient.models import Embedder
from bedside.patient.record import Asked, Turn
from bedside.patient.understanding import understand
from bedside.patient.visit import Visit

_RUNNERS_UP = 3
_FAINT = 0.02  # a chance below which a fact was never in the running


@dataclass(frozen=True)
class Candidate:
    id: str
    line: str
    percent: int | None


@dataclass(frozen=True)
class Reason:
    words: str
    kind: str
    topics: list[str]
    outcome: str
    by_default: bool
    pinned: bool
    chosen: list[Candidate]
    runners_up: list[Candidate]


def reasons(
    case: Case, earlier: Sequence[Turn], turn: Turn, embedder: Embedder, language: Language
) -> Iterator[Reason]:
    knowledge = knowledge_of(case)
    visit = Visit(knowledge, turn.at, earlier)
    for asked in turn.asks:
        chances: dict[str, float] = {}
        pinned = [entry.fact.id for entry in knowledge.pinned(asked.words) if entry.fact]
        if asked.kind in ("closed", "leading") and not pinned:
            found = match(visit.resolved(understand(asked.words, knowledge)[0]), visit, embedder)
            chances = {entry.fact.id: chance for entry, chance in found.chances.items() if entry.fact}
        others = [id_ for id_, chance in chances.items() if chance >= _FAINT and id_ not in asked.facts]
        chosen, runners_up = (
            [
                Candidate(id_, knowledge.facts[id_].line, round(100 * chances[id_]) if id_ in chances else None)
                for id_ in ids
            ]
            for ids in (asked.facts, others[:_RUNNERS_UP])
        )
        yield Reason(
            words=asked.words,
            kind=_kind(asked),
            topics=[bank(language).topics[name].label for name in asked.topics],
            outcome=_outcome(asked),
            by_default=asked.outcome in ("denied", "improvised", "unsure"),
            pinned=not set(pinned).isdisjoint(asked.facts),
            chosen=chosen,
            runners_up=runners_up,
        )
        visit.note(asked)


def _kind(asked: Asked) -> str:
    kinds = {
        "open": _("An open question"),
        "closed": _("A closed question"),
        "leading": _("A leading question"),
        "summary": _("A summary"),
        "advice": _("Advice"),
        "explanation": _("An explanation"),
        "examination": _("A request to examine"),
        "empathy": _("Empathy"),
        "rudeness": _("Rudeness"),
        "off_topic": _("Talk that is off the subject"),
    }
    return kinds.get(asked.kind) or _("A courtesy")


def _outcome(asked: Asked) -> str:
    return {
        "told": _("The patient told what the case says."),
        "inferred": _("The patient worked it out from the case."),
        "corrected": _("The patient corrected what you assumed."),
        "denied": _("No fact covers this, so the patient denied it by default."),
        "improvised": _("No fact covers this harmless detail, so the patient made it up."),
        "hesitated": _("The answer is told only once there is trust, so the patient hesitated."),
        "rule": _("One of the case’s rules gave the answer."),
        "unsure": _("No fact gives this detail, so the patient couldn’t say."),
        "unclear": _("The patient didn’t understand."),
        "social": _("No fact was called for."),
    }[asked.outcome]
