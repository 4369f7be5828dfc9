"""A standard consultation with the patient as students get them, and the answers in it that a teacher should read."""

from collections.abc import Callable, Iterator
from datetime import datetime
from typing import Literal

from bedside.authoring.checker.chat_checks import at_fault
from bedside.authoring.checker.finding import checker_data
from bedside.authoring.checker.gaps import to_settle
from bedside.authoring.checker.probing import Probe
from bedside.authoring.diagnosis import names_diagnosis
from bedside.cases.schema import Case
from bedside.patient.agent import Patient, Step
from bedside.patient.knowledge import knowledge_of
from bedside.patient.models import Chat, Models
from bedside.patient.reader import Reader
from bedside.patient.record import Turn

Doubt = Literal["diagnosis", "silent", "unclear", "strays"]
_MOST_QUESTIONS = 12  # of those that the complaint calls for
_ALWAYS = ("family_history", "ideas", "concerns")


def consultation(case: Case, reader: Reader) -> list[str]:
    words = checker_data(f"questions/{case.language}")
    vital, of_any = to_settle(case, Probe(case, reader)), checker_data("history")["always"]["settle"]
    own = [name for name in vital if name not in of_any][:_MOST_QUESTIONS]
    names = dict.fromkeys([*own, *(name for name in vital if name in of_any), *_ALWAYS])
    in_order = [name for names_ in checker_data("history")["sections"].values() for name in names_]
    later = in_order[in_order.index("illnesses") :]  # the story and the symptoms come before the background
    ordered = sorted(names, key=lambda name: (later.index(name) + 1 if name in later else 0, name != "onset"))
    return [*words["opening"], *(words["questions"][name][0] for name in ordered)]


def doubt_of(turn: Turn, case: Case, chat: Chat | None) -> Doubt | None:
    """Raises ModelError or YieldedError."""
    facts, outcomes = knowledge_of(case).facts, {asked.outcome for asked in turn.asks}
    told = " ".join(facts[id_].line for id_ in turn.facts)
    named, meant = (names_diagnosis(text, case.key.diagnosis, case.language) for text in (turn.answer, told))
    if named and not meant:
        return "diagnosis"
    if outcomes & {"denied", "improvised", "unsure"}:
        return "silent"
    if "unclear" in outcomes:
        return "unclear"
    if not (chat and turn.wording == "model"):
        return None
    return "strays" if not told or at_fault("drift", told, turn.answer, case.language, chat) else None


def rehearse(case: Case, models: Models, clock: Callable[[], datetime]) -> Iterator[tuple[Turn, Doubt | None]]:
    patient = Patient(case, models, doctor="doctor", began_at=clock(), clock=clock)
    for question in consultation(case, models.reader):
        *_, step = patient.answer(question)
        assert isinstance(step, Step)
        assert step.turn
        yield step.turn, doubt_of(step.turn, patient.case, models.chat)
