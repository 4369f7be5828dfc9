"""In an exam a question waits for the model, unless it is down."""

from datetime import timedelta

import pytest
from asgiref.sync import async_to_sync
from django.db.models import F
from django.utils import timezone

from bedside.patient.models import CutShortError, ModelError, Prompt
from bedside.web.core import leases
from bedside.web.interviews import answering, clock, model_health, queue, streaming, turn_chat
from bedside.web.interviews.models import Exchange, Interview
from tests.support import ScriptedChat
from tests.web.circuits.test_circuits import WRIST_CASE, Candidate
from tests.web.clinic import KNEE, SMOKING, Visit, until
from tests.web.interviews.test_queue import at_another_worker, join, told_while_waiting

pytestmark = pytest.mark.database

OWN_WORDS = "Let me think."
BUSY, UNREACHABLE, HUNG = (ModelError(trouble, "No.") for trouble in ("busy", "unavailable", "timeout"))


@pytest.fixture(autouse=True)
def model(engines, no_shortcut, monkeypatch):
    monkeypatch.setattr(queue, "USUAL_WAIT", timedelta())
    monkeypatch.setattr(turn_chat, "RETRY_S", 0.01)
    engines.model = ScriptedChat(reply=lambda _: OWN_WORDS)
    engines.become("ready", slots=1)
    yield engines.model
    Interview.objects.all().delete()  # which ends any wait


@pytest.fixture
def exam(student):
    return Visit(student, mode="exam", timed="on", minutes=1)


def trouble_of(visit):
    return Exchange.objects.get(interview=visit.id, state="answered").trouble


def ended(student, trouble, seconds_ago=0):
    """Somebody else's call."""
    then = timezone.now() - timedelta(seconds=seconds_ago)
    call = {"state": "answered", "trouble": trouble, "queued_at": then, "settled_at": then}
    Exchange.objects.create(interview_id=Visit(student).id, position=1, key="k", question=KNEE, **call)


def test_an_exam_outwaits_a_practice_and_a_reload_with_its_clock_stopped(student, exam, model, monkeypatch):
    monkeypatch.setattr(leases, "LEASE", timedelta(seconds=1))
    elsewhere, waiting = at_another_worker(Visit(student)), join(exam, SMOKING)
    assert "too busy" in Visit(student).ask(SMOKING)["notice"]
    until(lambda: timezone.now() > waiting.leased_until)
    assert "data-waiting" in exam.get().text
    assert told_while_waiting(exam, SMOKING) == "The model is busy. Your question is next."
    assert Exchange.objects.get(id=waiting.id).lease == waiting.lease
    assert not clock.read(Interview.objects.get(id=exam.id))["running"]
    elsewhere.delete()
    answer = exam.ask(SMOKING, "k")
    assert (answer["sentences"][0], answer["notice"], trouble_of(exam), len(model.prompts)) == (OWN_WORDS, "", None, 1)


def test_a_queue_that_stands_still_keeps_its_stream_alive(student, exam, monkeypatch):
    monkeypatch.setattr(streaming, "KEEP_ALIVE_S", 0.01)
    at_another_worker(Visit(student))
    told_while_waiting(exam, SMOKING)

    @async_to_sync
    async def first_lines(response):
        lines = aiter(response.streaming_content)
        return [await anext(lines) for _ in range(3)]

    assert all(b"Your question is next" in line for line in first_lines(exam.send(SMOKING, "k")))


def test_a_set_wait_holds_in_an_exam_too_and_the_turn_is_recorded(student, exam, engines):
    engines.become("ready", most_wait=0)
    at_another_worker(Visit(student))
    assert "too busy" in exam.ask(SMOKING)["notice"]
    assert trouble_of(exam) == "busy"


@pytest.mark.parametrize(
    ("calls", "state", "waited", "down"),
    [
        ([("timeout", 1)], "ready", 21, True),
        ([(None, 31), ("unavailable", 1)], "ready", 600, True),
        ([("timeout", 1)], "ready", 10, False),
        ([(None, 5), ("timeout", 1)], "ready", 600, False),  # one slow call among others that are answered
        ([("timeout", 40), (None, 30)], "ready", 600, False),
        ([("timeout", 3600)], "ready", 100, False),
        ([(None, 100), ("busy", 1)], "ready", 600, False),
        ([("timeout", 30), ("busy", 1)], "ready", 600, True),
        ([("busy", 1)], "ready", 181, True),
        ([("unavailable", 1)], "starting", 50, False),
        ([], "starting", 61, True),
    ],
)
def test_the_model_is_down_once_it_has_answered_nobody_for_long_enough(student, engines, calls, state, waited, down):
    for trouble, seconds_ago in calls:
        ended(student, trouble, seconds_ago)
    engines.become(state)
    assert model_health.read().is_down(timezone.now() - timedelta(seconds=waited)) is down


def test_when_a_call_hangs_those_behind_it_do_not_each_wait_for_a_time_out(student, model, monkeypatch, settle):
    monkeypatch.setattr(model_health, "AFTER_A_FAILURE", timedelta())
    at_another_worker(Visit(student))
    exams = [Visit(student, mode="exam") for _ in range(3)]
    for exam in exams:
        join(exam, SMOKING)
    ended(student, "timeout")
    settle()
    assert ([trouble_of(exam) for exam in exams], model.prompts) == (["unavailable"] * 3, [])
    assert "ten cigarettes" in " ".join(exams[0].history()[0]["sentences"])


@pytest.mark.parametrize(
    ("replies", "calls", "trouble"),
    [
        ([BUSY, BUSY, BUSY], 4, None),
        ([UNREACHABLE], 2, None),
        ([UNREACHABLE, UNREACHABLE], 2, "unavailable"),
        ([HUNG], 1, "timeout"),
        ([["Well, ", BUSY]], 1, "busy"),
        ([[OWN_WORDS, CutShortError()]], 1, None),
    ],
)
def test_an_exam_asks_again_only_where_that_can_help_and_says_nothing_twice(exam, model, replies, calls, trouble):
    model.replies = list(replies)
    answer = exam.ask(SMOKING)
    assert (len(model.prompts), trouble_of(exam), bool(answer["notice"])) == (calls, trouble, bool(trouble))


def test_a_model_that_is_known_to_be_unreachable_is_asked_once(student, exam, model):
    ended(student, "unavailable")
    model.replies = [UNREACHABLE]
    exam.ask(SMOKING)
    assert (len(model.prompts), trouble_of(exam)) == (1, "unavailable")


def test_a_practice_does_not_wait_out_a_busy_endpoint_and_is_no_exam_turn(visit, model):
    model.replies = [BUSY]
    assert "too busy" in visit.ask(SMOKING)["notice"]
    assert not Exchange.without_model().exists()


def test_an_endpoint_that_is_busy_for_good_is_given_up_on(exam, model, monkeypatch):
    monkeypatch.setattr(model_health, "LONGEST_SILENCE", timedelta(seconds=0.1))
    model.reply = lambda _: BUSY
    assert "took too long" in exam.ask(SMOKING)["notice"]


def test_a_closed_question_waits_too_and_its_failure_is_noted(exam, engines, model):
    interview, prompt = Interview.objects.get(), Prompt((), 1, choices=("yes", "no"))
    chat = turn_chat.TurnChat.of(answering.save_question(interview, "k", KNEE, leases.new()), interview, model)
    model.replies = [BUSY, "no", HUNG]
    assert (chat.chances(prompt), chat.trouble) == ([0, 1], None)
    for _ in range(2):  # the second doesn't sit through another time-out
        with pytest.raises(ModelError):
            chat.chances(prompt)
    assert (chat.trouble, len(model.prompts)) == ("timeout", 3)


def test_a_model_that_is_starting_is_waited_for(exam, engines, model):
    engines.model = None
    engines.become("starting")
    assert "as soon as Bedside is ready" in told_while_waiting(exam, SMOKING)
    engines.model = model
    engines.become("ready")
    assert (exam.ask(SMOKING, "k")["sentences"][0], trouble_of(exam)) == (OWN_WORDS, None)


@pytest.mark.parametrize(("state", "trouble"), [("failed", "unavailable"), ("none", None)])
def test_a_missing_model_is_recorded_unless_none_was_asked_for(exam, engines, state, trouble):
    engines.model = None
    engines.become(state)
    assert "ten cigarettes" in " ".join(exam.ask(SMOKING)["sentences"])
    assert trouble_of(exam) == trouble


def test_a_long_wait_does_not_pass_for_an_abandoned_interview(student, exam, monkeypatch):
    monkeypatch.setattr(turn_chat, "STILL_ACTIVE", timedelta())
    first, _second = at_another_worker(Visit(student)), at_another_worker(Visit(student))
    told_while_waiting(exam, SMOKING)
    long_ago = timezone.now() - timedelta(hours=1)
    Interview.objects.filter(id=exam.id).update(active_at=long_ago)
    first.delete()
    until(lambda: Interview.objects.get(id=exam.id).active_at > long_ago)


def test_a_circuits_station_waits_and_is_handed_in_with_its_last_answer(student, cases, settle):
    (cases / "sprain.yaml").write_text(WRIST_CASE)
    elsewhere, station = at_another_worker(Visit(student)), Candidate(student).go_in()
    join(station, SMOKING)
    Interview.objects.filter(id=station.id).update(began_at=F("began_at") - timedelta(hours=1))
    Exchange.objects.filter(interview=station.id).update(asked_at=F("asked_at") - timedelta(hours=1))
    assert station.get("clock/").json()["finished"] is False
    station.post("finish/")
    assert "still answering" in station.post("task/", skip="1").text
    elsewhere.delete()
    settle()
    assert station.post("task/", skip="1").status_code == 302
    assert trouble_of(station) is None
