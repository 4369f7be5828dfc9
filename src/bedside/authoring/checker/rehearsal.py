"""Questions put to a case, each on its own, by the same steps that answer a student."""

from datetime import UTC, datetime

from bedside.cases.schema import Case, Plan
from bedside.patient.cognition.memory import MemoryStream
from bedside.patient.cognition.mood import Feeling
from bedside.patient.cognition.planning import Intentions
from bedside.patient.decision import Decider, Decision
from bedside.patient.knowledge import Entry, knowledge_of
from bedside.patient.models import Embedder
from bedside.patient.record import Asked
from bedside.patient.understanding import understand
from bedside.patient.visit import Visit

_ANY_TIME = datetime(2025, 1, 1, 10, tzinfo=UTC)
_TRUSTING = Feeling("calm", trust=1.0)


class Rehearsal:
    def __init__(self, case: Case, embedder: Embedder) -> None:
        self.knowledge, self._embedder = knowledge_of(case), embedder
        self._intentions = Intentions(Plan(), MemoryStream(embedder, ()), planning=False)
        self.reached: set[Entry] = set()

    def ask(self, question: str, after: Entry | None = None) -> Decision:
        """As if the patient had just said `after`, or else their complaint, to a doctor whom they trust."""
        knowledge = self.knowledge
        visit = Visit(knowledge, _ANY_TIME, (), opened=True)
        visit.fired.update(rule.id for rule in knowledge.rules if rule.when == "start")
        for entry in (*knowledge.story[:1], after):
            if entry and entry.fact:
                visit.note(Asked(kind="closed", words="", outcome="told", facts=(entry.fact.id,)))
        decision = Decider(visit, _TRUSTING, self._intentions, self._embedder, "").decide(
            understand(question, knowledge)
        )
        self.reached.update(entry for reply in decision.replies for entry in reply.entries)
        return decision
