"""What a patient brings to a follow-up from the visit before. `bedside.follow_up` works it out."""

from typing import Literal

from bedside.patient.record import Record

Told = Literal["advice", "promise", "warning", "explanation"]
# Lapsed: it was plain, but never checked or agreed. Worried: it clashed with a worry that nobody drew out.
Fate = Literal["followed", "lapsed", "worried", "refused", "muddled"]


class Recollection(Record):
    """A memory of the last visit, or of the days since, in words that the patient can say to the doctor."""

    kind: Told | Literal["doctor", "habit", "feeling"]
    line: str
    sequel: str = ""  # what came of it, said only when it is asked about on its own
    subject: str = ""  # the words by which it is found: the doctor's own, and the case's for the same advice
    fate: Fate | None = None  # of advice
    importance: int
    turns: tuple[int, ...] = ()  # of the last visit, on which it rests

    @property
    def in_full(self) -> str:
        return f"{self.line} {self.sequel}".strip()


class LastVisit(Record):
    days_ago: int
    trust: float | None  # None: as with a stranger
    told: tuple[str, ...]  # the facts that the doctor drew out, which are no longer secrets
    since: tuple[str, ...] = ()  # the facts that tell what has happened since
    recollections: tuple[Recollection, ...]


def memory_id(at: int) -> str:
    """Of the recollection at this place."""
    return f"earlier:{at}"
