"""Whether something that the doctor asserts goes against the case."""

from contextlib import suppress
from typing import Literal

from bedside.cases.schema import Language
from bedside.patient.details import details
from bedside.patient.models import Chat, ModelError
from bedside.patient.prompts import choose, clipped, prompts

Verdict = Literal["right", "wrong", "doubtful"]
_SAME = 0.75  # of a claim's words


def judge(claim: str, facts: str, language: Language, chat: Chat | None) -> Verdict:
    """Code settles numbers, sides and the case's own words. Anything else is one closed question to the model."""
    said, known = details(claim, language), details(facts, language)
    if said.conflicts_with(known):
        return "wrong"
    alike = said.negative == known.negative
    if alike and len(said.stems & known.stems) >= _SAME * len(said.stems):
        return "right"
    if chat:
        with suppress(ModelError):
            choice = choose(
                prompts(language, "judging")["claim"], chat, facts=clipped(facts, 60), claim=clipped(claim, 30)
            )
            return "doubtful" if choice is None else "wrong" if choice else "right"
    return "doubtful"
