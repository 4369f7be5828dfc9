"""The paper's labels for a question-answer pair (3.2 and 4.1), as far as the record of its turn supports them.

The record says what the patient found in the case, not what a reader would find there, so these are only proposals.
"""

import re
from collections.abc import Iterable
from typing import NamedTuple

from bedside.cases.schema import Case
from bedside.feedback.language.acts import acts
from bedside.patient.evidence import related
from bedside.patient.knowledge import Knowledge, knowledge_of
from bedside.patient.profiles import PROFILES
from bedside.patient.record import Asked, Turn
from bedside.patient.text import fold
from bedside.study.scales import Basis, Category, Coverage

_WORD = re.compile(r"[^\W_]\S*")
_QUESTIONS = ("open", "closed", "leading")
_IDENTITY = {"name", "age", "birth_date"}
_SETTINGS = ("body", "relative")  # kinds of topic that say where or who, and not what is asked
_ABOUT_THE_TALK = ("again", "invites_questions", "teach_back", "about_visit")  # cues of acts.yaml
_LEAST_GROUNDED_FIRST: tuple[Basis, ...] = ("fabricated", "implicit", "explicit")


class Labels(NamedTuple):
    category: Category
    coverage: Coverage | None = None  # None, with the basis: not about the patient, or the record can't tell
    basis: Basis | None = None


def words(text: str) -> int:
    """A length as in 3.2: what stands between spaces, bar punctuation on its own."""
    return len(_WORD.findall(text))


def propose(turns: Iterable[Turn], case: Case) -> list[Labels]:
    knowledge = knowledge_of(case)  # once: even from its cache, it costs more than a turn's labels
    return [_labels(turn, case, knowledge) for turn in turns]


def _labels(turn: Turn, case: Case, knowledge: Knowledge) -> Labels:
    about_patient = [asked for asked in turn.asks if _is_about_patient(asked, case)]
    category = _category(turn, about_patient)
    # A hesitation tells nothing, and so has no basis.
    answered = [asked for asked in about_patient if asked.outcome != "hesitated"]
    if not answered or _is_unchecked(turn):
        return Labels(category)
    parts = [part for asked in answered if (part := _ground(asked, turn, case, knowledge))]
    if len(parts) < len(answered):
        return Labels(category)
    coverages = {coverage for coverage, _ in parts}
    if len(answered) < len(about_patient):
        coverages.add("covered")  # what is held back is in the case
    basis = min((basis for _, basis in parts), key=_LEAST_GROUNDED_FIRST.index)
    return Labels(category, coverages.pop() if len(coverages) == 1 else "partly", basis)


def _is_about_patient(asked: Asked, case: Case) -> bool:
    if asked.kind not in _QUESTIONS:
        return asked.kind == "summary" and asked.outcome == "corrected"
    cues, plain = acts(case.language), fold(asked.words)
    return not any(cues.shows(cue, plain) for cue in _ABOUT_THE_TALK)


def _category(turn: Turn, about_patient: list[Asked]) -> Category:
    kinds = {asked.kind for asked in turn.asks}
    if not kinds:
        return "history" if turn.facts else "exchange"
    if any(not _is_identity(asked) for asked in about_patient):
        return "history"
    if "farewell" in kinds:
        return "farewell"
    sets_out = turn.number <= 3 and kinds <= {"consent", "explanation", "thanks", "acknowledgement"}
    return "introduction" if about_patient or "greeting" in kinds or sets_out else "exchange"


def _is_identity(asked: Asked) -> bool:
    """Not "How old were you then?", which the patient answers from a fact or not at all."""
    own = asked.outcome == "inferred" and not asked.facts
    return bool(asked.topics) and _IDENTITY.issuperset(asked.topics) and (own or asked.topics != ("age",))


def _is_unchecked(turn: Turn) -> bool:
    """Under the paper's profile the model says what it likes, and only a reader can tell where it got it."""
    profile = PROFILES.get(turn.profile)
    return turn.wording == "model" and not (profile and profile.decides and profile.checks)


def _ground(asked: Asked, turn: Turn, case: Case, knowledge: Knowledge) -> tuple[Coverage, Basis] | None:
    if asked.outcome == "unclear":  # the case may well hold what the patient failed to understand
        return None
    if asked.outcome == "improvised":
        return "not_covered", "fabricated"
    if asked.outcome == "inferred":
        return _inferred(asked, case)
    if asked.outcome in ("denied", "unsure", "social"):  # no, I couldn't say, that's all: from the case's silence
        return "not_covered", "implicit"
    if any(one.topic in asked.topics for one in turn.improvised):
        return "partly" if asked.facts else "not_covered", "implicit"
    if asked.kind == "open" or not asked.facts:  # with no facts, the line is a rule's or the opening
        return "covered", "explicit"
    met = _met(asked, knowledge)
    if met and not any(met):  # the patient offered the nearest thing, which may or may not be an answer
        return None
    return "covered" if all(met) else "partly", "explicit"


def _inferred(asked: Asked, case: Case) -> tuple[Coverage, Basis]:
    if asked.facts:
        return "partly", "implicit"
    if "birth_date" in asked.topics:  # a case gives only an age
        return "partly", "fabricated"
    if _is_identity(asked) or "occupation" in asked.topics:
        return "covered", "explicit"
    # What is left is the daily routine, which the model makes up for a case that has none.
    return ("partly", "implicit") if case.plan.routine else ("not_covered", "fabricated")


def _met(asked: Asked, knowledge: Knowledge) -> list[bool]:
    """For each subject of the ask, whether a fact that was told speaks of it."""
    bank, told = knowledge.bank, [knowledge.facts[id_] for id_ in asked.facts if id_ in knowledge.facts]
    spoken = {name for entry in told for name in entry.reading.named | entry.reading.hints | entry.inherited}
    subjects = [topic for topic in asked.topics if topic in bank.topics and bank.topics[topic].kind not in _SETTINGS]
    return [related(bank, spoken, topic) for topic in subjects]
