from datetime import timedelta

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bedside.patient.cognition.memory import Memory
from bedside.patient.cognition.retrieval import Retriever
from bedside.patient.profiles import PROFILES
from tests.support import MORNING, Clock, ask, case_of, patient_of

QUERY = np.array([1, 0], np.float32)
seeded = settings(derandomize=True, deadline=None, database=None)
drawn = st.lists(st.tuples(st.floats(-1, 1), st.integers(1, 10), st.floats(0, 1000)), min_size=1, max_size=30)


def memory(id_, cosine, importance, hours):
    vector = np.array([cosine, (1 - cosine**2) ** 0.5], np.float32)
    then = MORNING - timedelta(hours=hours)
    return Memory(str(id_), f"memory {id_}", "case", vector, "test", importance, True, then, then)


def test_the_papers_constants():
    assert PROFILES["paper"].retriever == Retriever(decay=0.01, recency=1, importance=1, relevance=1, k=4)
    assert PROFILES["paper"].reflection_threshold == 20


def test_a_score_is_recency_plus_importance_plus_relevance():
    [found] = Retriever().retrieve([memory(1, 0.86, 9, 10)], QUERY, MORNING)
    assert (found.recency, found.importance, found.relevance) == pytest.approx((0.99**10, 0.9, 0.86))
    assert found.score == pytest.approx(0.99**10 + 0.9 + 0.86)


@seeded
@given(drawn, st.integers(1, 8))
def test_it_gives_the_best_k_in_order(rows, k):
    memories = [memory(n, *row) for n, row in enumerate(rows)]
    expected = sorted((cosine + importance / 10 + 0.99**hours for cosine, importance, hours in rows), reverse=True)
    found = Retriever(k=k).retrieve(memories, QUERY, MORNING)
    assert [one.score for one in found] == pytest.approx(expected[:k], abs=1e-5)
    assert len({one.id for one in found}) == len(found)


@seeded
@given(drawn, st.floats(0, 500))
def test_no_score_rises_as_time_passes(rows, hours):
    memories, retriever = [memory(n, *row) for n, row in enumerate(rows)], Retriever(k=30)
    now = {one.id: one.score for one in retriever.retrieve(memories, QUERY, MORNING)}
    later = retriever.retrieve(memories, QUERY, MORNING + timedelta(hours=hours))
    assert all(one.score <= now[one.id] + 1e-9 for one in later)


def test_a_clock_that_was_set_back_gives_no_recency_above_one():
    assert Retriever().retrieve([memory(1, 0, 1, -50)], QUERY, MORNING)[0].recency == 1


def test_retrieving_a_memory_renews_its_recency():
    clock = Clock()
    facts = ("My knee hurts.", "I smoke.", "I have asthma.", "I live alone.", "I keep bees.", "I am a baker.")
    patient = patient_of(case_of(*facts), clock=clock, profile=PROFILES["paper"])
    clock.advance(hours=100)
    turn = ask(patient, "Does your knee hurt?")
    assert len(turn.memories) == 4
    renewed = {memory.id for memory in patient.stream.of("case") if memory.accessed_at == clock.now}
    assert renewed == {one.id for one in turn.memories}
    assert all(memory.created_at == MORNING for memory in patient.stream.of("case"))
