"""Turns written out, for marks that must not depend on how the reader takes a sentence."""

from bedside.patient.record import VERSION, Turn
from tests.support import MORNING


def first_version(question, answer="", kind="closed", outcome="social", number=1, **asked):
    """As it was stored: with no `version`."""
    asks = [{"kind": kind, "words": question, "outcome": outcome, **asked}]
    said = {"number": number, "question": question, "answer": answer, "asks": asks, "facts": asked.get("facts", ())}
    rest = {"at": MORNING, "wording": "case", "mood": "calm", "trust": 0.5, "model": "none", "profile": "default"}
    return Turn.model_validate(said | rest)


def recorded(question, kind, **rest):
    return first_version(question, kind=kind, **rest).model_copy(update={"version": VERSION})
