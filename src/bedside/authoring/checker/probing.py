"""Questions put to a case, each on its own, by the same steps that answer a student."""

from datetime import UTC, datetime

from bedside.cases.schema import Case
from bedside.patient.cognition.mood import Feeling
from bedside.patient.dialogue.disclosure import disclose
from bedside.patient.dialogue.replying import Replier, Reply
from bedside.patient.dialogue.understanding import understand
from bedside.patient.knowledge import Entry, knowledge_of
from bedside.patient.reader import Reader
from bedside.patient.record import Turn
from bedside.patient.visit import Visit

_ANY_TIME = datetime(2025, 1, 1, 10, tzinfo=UTC)
_TRUSTING = Feeling("calm", trust=1.0)
_TURN = Turn(
    number=1, at=_ANY_TIME, question="", answer="", wording="case", mood="calm", trust=1.0, model="", profile=""
)


class Probe:
    def __init__(self, case: Case, reader: Reader) -> None:
        self.knowledge, self.reader = knowledge_of(case), reader
        self.reached: set[Entry] = set()

    def ask(self, question: str, after: Entry | None = None) -> list[Reply]:
        """As if the patient had just said `after`, if anything, to a doctor whom they trust."""
        turns = [_TURN.model_copy(update={"answer": after.line, "facts": (after.id,)})] if after else []
        visit = Visit(self.knowledge, _ANY_TIME, turns)
        asks = understand(question, visit, self.reader)
        replies = Replier(visit, _TRUSTING, disclose(asks, visit, _TRUSTING), ()).replies(asks, {})
        self.reached.update(entry for reply in replies for entry in reply.entries)
        return replies

    def chances(self, question: str, lines: tuple[str, ...]) -> list[float]:
        """For each line, the chance that it answers some part of the question."""
        parts = self.reader.read_turn(question, ("", ""), lines, ()) if lines else []
        return [max((part.relevance[at] for part in parts), default=0.0) for at in range(len(lines))]
