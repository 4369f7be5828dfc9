"""Marking between questions, after the hand-in, and across a failure or a restart."""

import threading
from dataclasses import replace
from datetime import timedelta

import pytest
from django.utils import timezone

from bedside.patient.judge import Query
from bedside.patient.models import ModelError
from bedside.web.core import leases
from bedside.web.core.background import spawn
from bedside.web.debrief import marking
from bedside.web.debrief.marking import final
from bedside.web.debrief.models import Marking, Marks
from bedside.web.interviews.models import Exchange, Interview, Ticket
from tests.web.clinic import MARKED_CASE, OPEN, SMOKING, Visit, until

pytestmark = pytest.mark.database


class Watched:
    """The real judge, which can be held or broken."""

    def __init__(self, judge):
        self.judge, self.name, self.asked, self.error = judge, judge.name, [], None
        self.called, self.released = threading.Event(), threading.Event()
        self.released.set()

    def chances(self, queries):
        self.called.set()
        assert self.released.wait(60)
        if self.error:
            raise self.error
        self.asked += queries
        return self.judge.chances(queries)


@pytest.fixture
def judge(engines):
    watched = Watched(engines._models.judges[0])
    engines._models = replace(engines._models, judges=(watched,))
    yield watched
    watched.released.set()


@pytest.fixture
def visit(student, cases, settle, judge):
    (cases / "osteoarthritis.yaml").write_text(MARKED_CASE)
    visit = Visit(student)
    visit.ask(OPEN)
    visit.ask(SMOKING)
    settle()
    judge.asked.clear()
    judge.called.clear()
    return visit


def hand_in(visit, **fields):
    visit.post("finish/")
    return visit.post("task/", **{"plan": "Physio"} | fields)


def test_what_is_marked_between_questions_is_not_marked_again(visit, judge):
    assert (marking.work_once(), marking.work_once()) == (True, False)
    assert any(query.question == "item" for query in judge.asked)
    judge.asked.clear()
    hand_in(visit)
    assert Marks.objects.get().coverage > 0
    assert {query.said for query in judge.asked if query.question != "topic"} == {"Physio"}
    assert not Marking.objects.exists()


def test_nothing_is_marked_ahead_while_a_question_waits(visit, judge):
    Exchange.objects.filter(position=2).update(state=Exchange.State.WAITING)
    assert (marking.work_once(), judge.asked) == (False, [])


def test_nothing_is_marked_ahead_while_a_class_is_talking(visit, judge):
    own = Interview.objects.get()
    Interview.objects.bulk_create(Interview(snapshot=own.snapshot) for _ in range(10))
    assert (marking.work_once(), judge.asked) == (False, [])
    Interview.objects.exclude(id=own.id).update(finished_at=timezone.now())
    assert marking.work_once()


def test_slow_marking_shows_its_progress_and_the_first_hand_in_stands(visit, judge, monkeypatch):
    monkeypatch.setattr("bedside.web.debrief.hand_in.SHORT_WAIT_S", 0)
    judge.released.clear()
    hand_in(visit)
    page, handed_in_at = visit.get("debrief/"), Marking.objects.get().handed_in_at
    assert (page.status_code, "<progress" in page.text, "Osteoarthritis" in page.text) == (202, True, False)
    visit.post("task/", plan="Something else")
    judge.released.set()
    marks = until(Marks.objects.first)
    assert (marks.answer["plan"], marks.marked_at) == (["Physio"], handed_in_at)
    assert visit.get("debrief/").status_code == 200


def test_a_failure_is_never_stored_as_a_mark_and_is_tried_again(visit, judge, settle):
    visit.post("finish/")
    judge.error = ModelError("failed", "The judge is damaged.")
    visit.post("task/", plan="Physio")
    assert ("marking is delayed" in visit.get("debrief/").text, Marks.objects.exists()) == (True, False)
    settle()
    judge.error = None
    assert not marking.work_once()
    Marking.objects.update(leased_until=timezone.now())
    assert marking.work_once()
    assert Marks.objects.get().answer["plan"] == ["Physio"]


def test_marking_that_a_dead_worker_had_leased_is_taken_up_when_the_lease_runs_out(visit):
    visit.post("finish/")
    now = timezone.now()
    Interview.objects.update(handed_in_at=now)
    Marking.objects.create(interview=Interview.objects.get(), handed_in_at=now, leased_until=now + leases.LEASE)
    assert not marking.work_once()
    Marking.objects.update(leased_until=now - timedelta(seconds=1))
    visit.get("debrief/")
    assert until(Marks.objects.first).coverage > 0


def test_rough_marks_say_so(visit):
    hand_in(visit)
    assert "rougher than usual" in visit.get("debrief/").text


def test_a_case_that_awaits_its_task_is_not_suggested(visit, student):
    def suggested():
        return student.get("/progress/").context["suggestion"].source

    Interview.objects.update(source=(first := suggested()))
    visit.post("finish/")
    assert suggested() != first


def try_again():
    Marking.objects.update(leased_until=timezone.now())
    marking.work_once()


def test_marking_is_in_the_chat_models_queue_only_while_it_calls(visit, chat, monkeypatch):
    tickets, debrief = [], final.debrief

    def chances(prompt):
        tickets.append(Ticket.objects.count())
        return [0.0, 1.0]

    def with_a_doubt(case, turns, examiner, **options):
        examiner.best({Query("item", f"A doubt in {options['language']}", "Tobacco use"): 0.0})
        tickets.append(Ticket.objects.count())
        return debrief(case, turns, examiner, **options)

    monkeypatch.setattr(chat, "chances", chances)
    monkeypatch.setattr(final, "debrief", with_a_doubt)
    hand_in(visit)
    assert (tickets[:2], max(tickets), Marks.objects.exists()) == ([1, 0], 1, True)


@pytest.mark.parametrize("repaired", [False, True])
def test_after_repeated_failures_the_quick_judge_marks_alone_if_it_must(visit, judge, engines, settle, repaired):
    careful = Watched(judge.judge)
    careful.name, careful.error = "careful", ModelError("failed", "The judge is damaged.")
    engines._models = replace(engines._models, judges=(judge, careful))
    hand_in(visit)
    settle()
    try_again()
    assert (Marking.objects.get().failures, Marks.objects.exists()) == (final.MOST_FAILURES, False)
    if repaired:
        careful.error = None
    try_again()
    page = visit.get("debrief/")
    assert (page.status_code, "rougher than usual" in page.text) == (200, not repaired)


def test_when_no_judge_works_the_page_says_so_and_shows_no_progress(visit, judge, settle):
    judge.error = ModelError("failed", "The judge is damaged.")
    hand_in(visit)
    settle()
    try_again()
    try_again()
    page = visit.get("debrief/").text
    assert ("Marking can’t go on" in page, "<progress" in page) == (True, False)


def test_when_set_up_left_no_embedder_the_page_says_so(visit, engines):
    engines.become("failed", understands=False)
    hand_in(visit)
    assert "Marking can’t go on" in visit.get("debrief/").text


@pytest.mark.parametrize("end", ["ready", "failed"])
def test_marking_waits_until_set_up_has_ended(visit, engines, settle, end):
    engines.become("starting")
    hand_in(visit)
    assert "still setting up" in visit.get("debrief/").text
    settle()
    assert (marking.work_once(), Marks.objects.exists()) == (False, False)
    engines.become(end)
    assert (marking.work_once(), Marks.objects.exists()) == (True, True)


def test_a_fault_in_marking_ahead_is_logged_and_not_tried_for_ever(visit, judge, caplog):
    judge.error = ZeroDivisionError()
    assert (marking.work_once(), marking.work_once()) == (True, False)
    assert (Marking.objects.get().turns_read, "ZeroDivisionError" in caplog.text) == (2, True)


def test_one_worker_marks_ahead_and_a_hand_in_does_not_wait_for_it(visit, judge, engines):
    judge.released.clear()
    ahead = spawn(marking.work_once)
    assert judge.called.wait(60)
    engines._models = replace(engines._models, judges=(judge.judge,))  # the other workers'
    assert not marking.work_once()
    hand_in(visit)
    assert Marks.objects.get().marked_at > timezone.now() - leases.LEASE
    judge.released.set()
    ahead.join(60)
    assert not Marking.objects.exists()


def test_marking_ahead_that_gave_way_goes_on_at_once_and_keeps_the_verdicts_of_others(visit, judge):
    judge.released.clear()
    ahead = spawn(marking.work_once)
    assert judge.called.wait(60)
    Marking.objects.update(verdicts={"a hint's": {"yes": 1.0}})
    Exchange.objects.filter(position=2).update(state=Exchange.State.WAITING)
    judge.released.set()
    ahead.join(60)
    Exchange.objects.update(state=Exchange.State.ANSWERED)
    assert (Marking.objects.get().turns_read, marking.work_once()) == (0, True)
    assert "a hint's" in Marking.objects.get().verdicts


def test_the_task_is_marked_as_it_is_written_so_that_nothing_is_left_at_the_hand_in(visit, judge):
    visit.post("finish/")
    marking.work_once()
    assert visit.post("task/draft/", plan="Physio").status_code == 204
    assert not marking.work_once()  # until the typing pauses
    Marking.objects.update(leased_until=timezone.now())
    assert (marking.work_once(), marking.work_once()) == (True, False)
    judge.asked.clear()
    visit.post("task/", plan="Physio")
    assert (Marks.objects.get().answer["plan"], judge.asked) == (["Physio"], [])
