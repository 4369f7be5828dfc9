"""Remember: the memories that a patient starts with, and those that a turn leaves."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime

import numpy as np

from bedside.cases.schema import Language, Plan
from bedside.patient import planning
from bedside.patient.importance import FIRST_GUESS
from bedside.patient.knowledge import Knowledge
from bedside.patient.likeness import index
from bedside.patient.memory import Memory, MemoryStream, blend, of_fact
from bedside.patient.models import Embedder, Models, Vectors
from bedside.patient.once import once
from bedside.patient.prompts import clipped, templates
from bedside.patient.record import Turn

_PLAN_IMPORTANCE = 5
_SMALL_TALK_IMPORTANCE = 3
_ADVICE_IMPORTANCE = 8
_MOST_WORDS = 40


def first_memories(knowledge: Knowledge, plan: Plan, models: Models, began: datetime) -> Iterator[Memory]:
    """The case's facts and plans. They are embedded and rated once, not once an interview."""
    embedder = models.embedder
    vectors = index(knowledge, embedder).vectors
    given = {id_: entry.fact.importance for id_, entry in knowledge.facts.items() if entry.fact}
    rated = models.ratings.get([entry.line for id_, entry in knowledge.facts.items() if not given[id_]])
    for id_, entry in knowledge.facts.items():
        rating = given[id_] or rated.get(entry.line)
        importance, vector = rating or FIRST_GUESS[entry.section], vectors[entry.place]
        yield Memory(of_fact(id_), entry.line, "case", vector, embedder.name, importance, bool(rating), began, began)
    if plans := dict(planning.first_plans(plan, knowledge.language)):
        for (id_, text), vector in zip(plans.items(), _plan_vectors(tuple(plans.values()), embedder), strict=True):
            yield Memory(id_, text, "plan", vector, embedder.name, _PLAN_IMPORTANCE, True, began, began)


@once
def _plan_vectors(plans: tuple[str, ...], embedder: Embedder) -> Vectors:
    return embedder.embed(plans, keep=True)


def memories_of(turn: Turn, stream: MemoryStream, doctor: str, language: Language, plans: bool) -> Iterator[Memory]:
    """The doctor's words are kept as the doctor's words, and never become a fact."""
    listed = templates(language)["memory"]
    question = clipped(turn.question, _MOST_WORDS)
    manners = [asked.kind for asked in turn.asks if asked.kind in listed["did"]]
    manner = next((kind for kind in manners if kind != "acknowledgement"), None)
    questioned = len(manners) < len(turn.asks)
    if manner or not questioned:
        text = listed["heard"].format(doctor=doctor, did=listed["did"][manner or "acknowledgement"], question=question)
        yield stream.form(f"heard:{turn.number}", text, "heard", _SMALL_TALK_IMPORTANCE, turn.at)
    if questioned:
        text = listed["asked"].format(doctor=doctor, question=question, answer=turn.answer)
        facts = list(map(of_fact, turn.facts))
        guess = max((stream[id_].importance for id_ in facts), default=_SMALL_TALK_IMPORTANCE)
        yield stream.form(f"said:{turn.number}", text, "said", guess, turn.at, facts)
    if plans and turn.advice:
        text = listed["advice"].format(advice=clipped(turn.advice, _MOST_WORDS))
        id_ = f"{planning.REVISION}{turn.number}"
        yield stream.form(id_, text, "plan", _ADVICE_IMPORTANCE, turn.at, [f"heard:{turn.number}"])


def placed(memory: Memory, query: Vectors, stream: MemoryStream) -> Memory:
    """An exchange lies between its question and the facts told. Embedding its text would double a turn's cost."""
    if memory.source not in ("heard", "said"):
        return memory
    told = [blend(np.stack([stream[id_].vector for id_ in memory.evidence]))] if memory.evidence else []
    return replace(memory, vector=blend(np.stack([query, *told])), embedder=stream.embedder.name)
