"""Whether the installation will carry a class."""

import threading
from dataclasses import asdict, replace
from datetime import timedelta

import pytest
from django.apps import apps
from django.urls import reverse
from django.utils import timezone

from bedside.patient.models import ModelError
from bedside.web.capacity import trials
from bedside.web.capacity.estimate import Measurement, estimate
from bedside.web.capacity.models import Trial
from bedside.web.core import leases
from bedside.web.interviews import uptime
from bedside.web.interviews.catalogue import catalogue
from bedside.web.interviews.models import Exchange, Snapshot, Ticket, Uptime
from bedside.web.interviews.uptime import Machine
from tests.support import ScriptedChat
from tests.web.clinic import KNEE
from tests.web.gradebook.test_gradebook import words
from tests.web.school import AttemptVisit, assignment, circuit_for, classroom, person

pytestmark = [pytest.mark.usefixtures("school"), pytest.mark.database]

KNEE_CASE = "file:osteoarthritis.yaml"
MEASURED = Measurement("scripted", slots=8, at_once=8, turns=192, processor_s=1 / 32, model_share=0.5, slot_s=2)


@pytest.fixture(autouse=True)
def model(engines, monkeypatch):
    monkeypatch.setattr(trials, "MOST_TURNS", 6)
    engines.model = ScriptedChat(reply=lambda _: "Let me think.")
    engines.become("ready", model="scripted", slots=1)
    return engines.model


class Exam:
    def __init__(self):
        self.teacher, self.ana = person("Tess", "teacher"), person("Ana")
        self.room = classroom(self.teacher, self.ana, person("Ben"))
        self.assignment = assignment(self.room, mode="exam")
        self.url = reverse("assignment-capacity", args=[self.assignment.id])

    def ask_for_a_trial(self):
        return words(self.teacher.client.post(self.url, follow=True).text)

    def page(self):
        return words(self.teacher.client.get(self.url).text)


@pytest.fixture
def exam(school):
    return Exam()


def measured_before(**changes):
    case = next(entry.case for entry in catalogue().entries if entry.source == KNEE_CASE)
    kept = {"measured": asdict(replace(MEASURED, **changes)), "measured_at": timezone.now()}
    return Trial.objects.create(source=KNEE_CASE, snapshot=Snapshot.of(case), **kept)


@pytest.mark.parametrize(
    ("changes", "machines", "sqlite", "carried"),
    [
        ({}, [Machine(2, 2)], False, [("model", 128), ("processor", 320)]),
        ({}, [Machine(2, 2)], True, [("database", 40), ("model", 128), ("processor", 320)]),
        ({"slot_s": 0.25}, [Machine(1, 8)], False, [("processor", 160), ("model", 1024)]),
        ({"slots": 256}, [Machine(8, 2), Machine(3, 4)], False, [("model", 128), ("processor", 800)]),
        ({"model_share": 0, "slot_s": 0}, [Machine(2, 2)], False, [("processor", 320)]),
    ],
)
def test_each_part_carries_so_many_and_the_narrowest_comes_first(changes, machines, sqlite, carried):
    found = estimate(replace(MEASURED, **changes), machines, sqlite=sqlite, students=300)
    assert (list(found.carried.items()), found.fits) == (carried, carried[0][1] >= 300)


def test_the_estimate_says_what_the_class_would_need():
    found = estimate(MEASURED, [Machine(1, 2)], sqlite=False, students=300)
    assert (found.groups, found.cores_needed, found.calls_needed) == (3, 2, pytest.approx(9.375))


def test_the_workers_of_every_running_machine_are_counted():
    now = timezone.now()
    for machine, seen_at in (("a", now), ("a", now), ("b", now), ("gone", now - timedelta(minutes=1))):
        Uptime.objects.create(began_at=seen_at, seen_at=seen_at, machine=machine, cores=4)
    assert sorted(uptime.machines()) == [Machine(1, 4), Machine(2, 4)]


def test_a_trial_fills_every_slot_through_the_queue_and_leaves_only_its_result(exam, engines, model, no_shortcut):
    engines.become("ready", slots=3)
    together, tickets = threading.Barrier(3), []

    def reply(_):
        if len(tickets) < 3:
            together.wait(30)
            tickets.append(Ticket.objects.count())
            together.wait(30)
        return "Let me think."

    def rows():
        return {table: table._default_manager.count() for table in apps.get_models()}

    model.reply = reply
    assert "Nothing has been measured yet" in exam.page()
    assert "The trial will begin" in exam.ask_for_a_trial()
    before = rows()
    assert (trials.run_next(), trials.run_next()) == (True, False)
    measured = Trial.objects.get().measurement
    assert (measured.model, measured.at_once, measured.turns, tickets) == ("scripted", 3, 6, [3, 3, 3])
    assert min(measured.processor_s, measured.model_share, measured.calls_a_second) > 0
    assert rows() == before
    assert "It should carry 2 students" in exam.page()


def test_with_no_chat_model_only_bedside_is_measured(exam, engines):
    engines.model = None
    engines.become("none", model="none")
    exam.ask_for_a_trial()
    assert trials.run_next()
    assert "Turns that called the model 0%" in exam.page()


def test_a_trial_waits_for_students_and_gives_way_to_one(exam, model, no_shortcut, wait):
    attempt = AttemptVisit(exam.ana, exam.assignment)

    def a_student_asks(_=None):
        position = Exchange.objects.count() + 1
        attempt.interview.exchanges.create(position=position, key=position, state="answered", asked_at=timezone.now())
        return KNEE

    a_student_asks()
    assert "Students are being answered" in exam.ask_for_a_trial()
    assert (trials.run_next(), model.prompts) == (False, [])
    wait(31)
    model.reply = a_student_asks
    trials.run_next()
    assert (len(model.prompts), Trial.objects.get().measured) == (1, None)
    wait(31)
    model.reply = lambda _: KNEE
    assert trials.run_next()
    assert Trial.objects.get().measurement.turns == 6


def test_one_trial_runs_at_a_time_and_a_dead_workers_is_taken_over(exam, wait):
    exam.ask_for_a_trial()
    Trial.objects.update(**leases.new())
    assert "Measuring" in exam.ask_for_a_trial()
    wait(1)
    trials.ask_for(catalogue().entries[0])
    assert not trials.run_next()
    wait(10)
    assert trials.run_next()
    assert list(Trial.objects.exclude(measured_at=None).values_list("source", flat=True)) == [KNEE_CASE]


def test_a_trial_waits_for_the_models(exam, engines):
    engines.become("downloading")
    assert "when the models are ready" in exam.ask_for_a_trial()
    assert not trials.run_next()


@pytest.mark.parametrize(("error", "why"), [(ModelError("busy", ""), "BEDSIDE_MODEL_SLOTS"), (KeyError(), "its log")])
def test_a_trial_that_fails_says_why_and_keeps_the_last_result(exam, model, no_shortcut, error, why):
    measured_before()
    model.reply = lambda _: error
    exam.ask_for_a_trial()
    assert (trials.run_next(), trials.run_next()) == (True, False)
    assert all(text in exam.page() for text in ("gave no result", why, "over 192 turns", "have changed since"))


def test_an_administrator_asks_about_any_number_and_is_told_what_to_do(engines):
    measured_before(slots=64)
    Uptime.objects.create(began_at=timezone.now(), seen_at=timezone.now(), cores=2)
    engines.become("ready", slots=64)
    head = person("Head", "administrator").client
    page = words(head.get("/capacity/", {"students": 3000}).text)
    told = ("won’t keep up with 3000", "93.75 calls a second", "8 of the model’s 64", "needs 19 workers", "groups")
    assert [text for text in told if text not in page] == []
    assert "have changed since" not in page
    assert "What to do" not in head.get("/capacity/", {"students": 30}).text
    for bad in ("0", "many", "", "9" * 30):
        assert 'class="error"' in head.get("/capacity/", {"students": bad}).text


def test_a_circuit_is_tried_with_its_longest_case(exam):
    circuit = circuit_for(exam.room, KNEE_CASE, "shipped:headache")
    exam.teacher.client.post(reverse("circuit-capacity", args=[circuit.id]))
    assert Trial.objects.get().source == "shipped:headache"
