import csv
import io
import json
import re
import uuid
import zipfile
from datetime import timedelta

import pytest
from django.db.models import F
from django.utils import timezone

from bedside.web.circuits import draw
from bedside.web.circuits.models import Circuit, CircuitRun, Station
from bedside.web.circuits.runs import arrive
from bedside.web.classes.models import Assignment, Attempt
from bedside.web.debrief.models import Marks
from bedside.web.interviews import uptime
from bedside.web.interviews.catalogue import catalogue
from bedside.web.interviews.models import Interview, Uptime
from bedside.web.privacy.erasing import erase
from tests.web.clinic import MARKED_CASE, OPEN, SMOKING, VIVA, Visit
from tests.web.school import assignment, circuit_for, classroom, person

KNEE, WRIST = "file:osteoarthritis.yaml", "file:sprain.yaml"
WRIST_CASE = """\
format: 1
language: en
title: A sore wrist
patient: {name: Luis Paz, age: 30}
facts:
  - {id: wrist, text: I fell on my left wrist yesterday., reveal: volunteered, section: complaint}
key: {diagnosis: Sprain}
"""
TERMS = {"minutes": 8, "reading_seconds": 60}


@pytest.fixture(autouse=True)
def cases(cases):
    (cases / "osteoarthritis.yaml").write_text(MARKED_CASE + VIVA)
    (cases / "sprain.yaml").write_text(WRIST_CASE)


def addresses(*sources):
    return [entry.address for entry in catalogue().entries if entry.source in sources]


class Candidate:
    """A student who has begun a circuit."""

    def __init__(self, client, circuit=None, **terms):
        own = {"key": uuid.uuid4(), "way": "choose", "cases": addresses(KNEE, WRIST)} | TERMS | terms
        self.client = client
        self.url = client.post(*((f"/circuits/{circuit.id}/begin/",) if circuit else ("/circuits/", own))).url

    def page(self):
        return self.client.get(self.url, follow=True)

    def go_in(self):
        number = re.search(r'name="number" value="(\d+)"', self.page().text)[1]
        visit = Visit.__new__(Visit)
        visit.client, visit.id = self.client, uuid.uuid4()
        self.client.post(self.url, {"key": visit.id, "number": number})
        visit.url = self.client.get(self.url).url
        return visit

    def sit(self, *questions):
        visit = self.go_in()
        for question in questions:
            visit.ask(question)
        visit.post("finish/")
        assert visit.post("task/", skip="1").url == self.url
        return visit

    def seconds_to_read(self, number=1):
        return self.client.get(f"{self.url}doors/{number}/").json().get("seconds")


@pytest.fixture
def year(school):
    ana, ben, tess = person("Ana Sol"), person("Ben Luna"), person("Tess Hall", "teacher")
    return ana, ben, tess, classroom(tess, ana, ben)


def test_a_circuit_goes_from_door_to_door_and_ends_in_one_report(student, settle):
    ana = Candidate(student, has_viva="on")
    assert "Station 1 of 2" in ana.page().text
    knee = ana.go_in()
    assert Interview.objects.values_list("mode", "minutes").get() == ("exam", 8)
    knee.ask(OPEN)
    knee.ask(SMOKING)
    knee.post("finish/")
    assert knee.post("task/", differential="Osteoarthritis").url == f"{knee.url}viva/"
    assert "on the films" in ana.page().text
    assert knee.post("viva/", number=1, answer="Osteophytes", stop="").url == ana.url
    wrist = ana.sit(OPEN)  # whose case has no viva
    ana.page()
    settle()

    report = ana.page()
    assert all(f'href="{one.url}debrief/"' in report.text for one in (knee, wrist))
    found = report.context["report"]
    assert [row.scores[3] for row in found.stations] == [0.25, None]
    assert found.means[0] == (0.75 + Marks.objects.get(pk=wrist.id).coverage) / 2
    assert next(row.shares for row in found.skills if row.label == "Allergies") == [0, None]
    assert [(row.mean, row.stations) for row in found.weakest] == [(0, 2)] * 3
    assert 'id="marking"' not in report.text


def test_nothing_shows_a_stations_marks_or_answers_until_the_circuit_ends(student, settle):
    earlier, left_open = Visit(student), Visit(student)
    earlier.post("finish/")
    earlier.post("task/", skip="1")
    ana = Candidate(student)
    knee = ana.sit(OPEN)
    settle()
    refused = [one.get(path) for one in (knee, earlier) for path in ("debrief/", "debrief/text/", "workings/")]
    refused += [knee.get("progress/"), left_open.get(), left_open.post("hint/"), left_open.send(OPEN)]
    assert {reply.status_code for reply in refused} == {403}
    assert student.get("/progress/").context["rows"] == []
    assert not {KNEE, WRIST} & {entry.source for entry in student.get("/cases/").context["entries"]}

    ana.sit()
    ana.page()
    settle()
    assert {one.get("debrief/").status_code for one in (knee, earlier)} | {left_open.get().status_code} == {200}


def test_reading_time_runs_on_through_a_reload_but_not_through_an_outage(student):
    ana, now = Candidate(student), timezone.now()
    ana.page()
    Station.objects.filter(number=1).update(arrived_at=now - timedelta(minutes=10))
    ana.page()
    assert ana.seconds_to_read() == 0
    Uptime.objects.create(began_at=now - timedelta(hours=1), seen_at=now - timedelta(minutes=10, seconds=-20))
    Uptime.objects.create(began_at=now + timedelta(hours=1), seen_at=now + timedelta(hours=2))
    assert ana.seconds_to_read() == pytest.approx(40)


@pytest.fixture
def at_the_door(wait, year):
    ana = Candidate(year[0].client, circuit_for(year[3], KNEE, WRIST))
    ana.page()
    return ana


def seconds_in_the_room(candidate):
    return candidate.go_in().get("clock/").json()["seconds"]


@pytest.mark.parametrize(("stay", "left"), [(10, 480), (63, 480), (165, 380), (3600, 0)])
def test_staying_at_an_assigned_door_after_the_reading_time_uses_the_rooms_time(at_the_door, wait, stay, left):
    wait(stay)
    assert seconds_in_the_room(at_the_door) == left
    assert Interview.objects.get().timed_out == (not left)


def test_a_students_own_circuit_waits_for_them_at_the_door(student, wait):
    ana = Candidate(student)
    ana.page()
    wait(3600)
    assert seconds_in_the_room(ana) == 480


@pytest.mark.database
@pytest.mark.parametrize(("before", "after", "left"), [(20, 20, 480), (20, 145, 380), (145, 20, 380)])
def test_neither_an_outage_nor_loading_the_models_is_time_at_the_door(at_the_door, wait, before, after, left):
    def stay_up(seconds, own, *, ready=True):
        own = uptime.heartbeat(own, ready=ready)
        for _beat in range(seconds // 5):
            wait(5)
            own = uptime.heartbeat(own, ready=ready)
        return own

    stay_up(before, None)
    wait(3600)
    stay_up(after, stay_up(30, None, ready=False))
    assert seconds_in_the_room(at_the_door) == left


def test_no_time_is_counted_until_the_patient_can_answer(student, monkeypatch):
    monkeypatch.setattr("bedside.web.interviews.clock.can_start", lambda: False)
    ana = Candidate(student)
    student.post(ana.url, {"key": uuid.uuid4(), "number": 1})
    assert (Station.objects.first().arrived_at, Interview.objects.count()) == (None, 0)


def test_a_door_opens_once_and_an_old_page_opens_no_later_one(student):
    ana = Candidate(student)
    for _ in range(2):
        student.post(ana.url, {"key": uuid.uuid4(), "number": 1})
    first = Interview.objects.get()
    student.post(f"{first.get_absolute_url()}finish/")
    student.post(f"{first.get_absolute_url()}task/", {"skip": "1"})
    student.post(ana.url, {"key": uuid.uuid4(), "number": 1})
    student.post(ana.url, {"key": first.id, "number": 2})
    assert (Interview.objects.count(), ana.seconds_to_read(1)) == (1, None)
    assert "Station 2 of 2" in ana.page().text


def test_abandoning_marks_the_station_under_way_and_sits_no_more(student, settle):
    ana = Candidate(student)
    ana.go_in().ask(OPEN)
    student.post(f"{ana.url}abandon/")
    settle()
    assert [row.scores[:1] for row in ana.page().context["report"].stations] == [(0.5,), ()]
    student.post(ana.url, {"key": uuid.uuid4(), "number": 2})
    assert (CircuitRun.objects.get().abandoned, Interview.objects.count()) == (True, 1)


@pytest.mark.parametrize(
    ("terms", "why"),
    [
        ({"way": "draw", "count": 1}, "from 2 to 20"),
        ({"way": "draw", "count": 20}, "that many cases"),
        ({"way": "choose"}, "from 2 to 20"),
        ({"way": "choose", "cases": ["nonsense", "more"]}, "valid choice"),
        ({"way": "draw", "count": 3, "minutes": 0}, "greater than or equal to 1"),
    ],
)
def test_a_circuit_that_cant_be_sat_is_refused_with_its_cause(student, terms, why):
    assert why in student.post("/circuits/", TERMS | terms).text
    assert not CircuitRun.objects.exists()


def test_a_draw_mixes_kinds_of_station_and_never_repeats_a_case_or_its_twin():
    for _ in range(20):
        drawn = draw.varied(catalogue().entries, 6)
        assert len({entry.source.removesuffix("-es") for entry in drawn}) == 6
        assert len({entry.case.station for entry in drawn}) >= 3


def test_a_teacher_sets_a_circuit_that_the_class_sees_as_one_thing(year, settle):
    ana, _, tess, room = year
    form = TERMS | {
        "way": "choose",
        "cases": addresses(KNEE, "shipped:headache"),
        "title": "Finals",
        "release": "at_close",
    }
    assert "Give it a closing time" in tess.client.post(f"/classes/{room.id}/circuits/new/", form).text
    assert not Circuit.objects.exists()
    tess.client.post(f"/classes/{room.id}/circuits/new/", form | {"release": "by_hand"})
    circuit = Circuit.objects.get()
    assert sorted(one.cases.count() for one in circuit.assignments) == [1, 2]  # with the twin
    assert ana.client.get("/classes/").text.count("Finals") == 1
    assert tess.client.get(f"/classes/{room.id}/").context["visits"] == []
    ana.client.post(f"/assignments/{circuit.assignments[1].id}/door/", {"key": uuid.uuid4()})
    assert not Attempt.objects.exists()

    room.extra_times.create(student=ana, percent=50)
    run = Candidate(ana.client, circuit)
    assert run.seconds_to_read() == 90
    run.sit(OPEN), run.sit(OPEN)
    run.page()
    settle()
    assert set(Attempt.objects.values_list("interview__minutes", flat=True)) == {12}
    assert not run.page().context["report"].marked
    assert (
        "would release 2 held" in tess.client.post(f"/circuits/{circuit.id}/edit/", form | {"release": "at_once"}).text
    )
    assert {one.release for one in Assignment.objects.all()} == {"by_hand"}
    tess.client.post(f"/circuits/{circuit.id}/release/")
    assert len(run.page().context["report"].marked) == 2

    tess.client.post(f"/circuits/{circuit.id}/edit/", form | {"release": "by_hand", "title": "Resits", "minutes": 5})
    assert {(one.title[:6], one.minutes) for one in Assignment.objects.all()} == {("Resits", 5)}
    assert sorted(one.cases.count() for one in circuit.assignments) == [1, 2]
    tess.client.post(f"/circuits/{circuit.id}/delete/")
    assert (Assignment.objects.count(), CircuitRun.objects.count(), Interview.objects.count()) == (0, 0, 2)


def test_the_class_marks_follow_overrides_and_a_voided_station_is_sat_again(year, settle):
    ana, _, tess, room = year
    circuit = circuit_for(room, KNEE, WRIST)
    run = Candidate(ana.client, circuit)
    knee, wrist = run.sit(OPEN), run.sit()
    run.page()
    settle()
    tess.client.post(f"/attempts/{knee.id}/override/item/2/", {"value": "True", "reason": "Asked."})
    tess.client.post(f"/attempts/{wrist.id}/void/", {"reason": "A fire alarm."})
    rows = list(csv.DictReader(io.StringIO(tess.client.get(f"/circuits/{circuit.id}/marks.csv").text)))
    columns = ("State", "Station 1: Coverage (%)", "Station 2: Coverage (%)", "Mean: Coverage (%)")
    assert [[row[name] for name in columns] for row in rows] == [
        ["Finished", "75.0", "Voided", "75.0"],
        ["Not begun", "", "", ""],
    ]
    assert "75%" in tess.client.get(f"/circuits/{circuit.id}/students/{ana.id}/").text

    again = Candidate(ana.client, circuit)
    assert "Station 2 of 2" in again.page().text
    again.sit(OPEN)
    assert Attempt.objects.filter(voided_at=None).count() == 2


def test_a_circuit_begun_in_time_goes_on_after_the_close_and_classmates_wait_for_it(year, settle):
    ana, ben, tess, room = year
    circuit = circuit_for(room, KNEE, WRIST, release="at_close", closes_at=timezone.now() + timedelta(hours=1))
    quick, slow = Candidate(ana.client, circuit), Candidate(ben.client, circuit)
    quick.sit(), quick.sit(), quick.page(), slow.page()
    Assignment.objects.update(closes_at=timezone.now())
    slow.sit()
    settle()
    assert not quick.page().context["report"].marked
    assert "Yes" not in [
        row["Late"] for row in csv.DictReader(io.StringIO(tess.client.get(f"/classes/{room.id}/marks.csv").text))
    ]

    for idle in CircuitRun.objects, Interview.objects:
        idle.update(active_at=F("active_at") - timedelta(hours=1))
    assert len(quick.page().context["report"].marked) == 2
    assert slow.page().context["run"].abandoned

    reopen = f"/circuits/{circuit.id}/students/{ben.id}/reopen/"
    assert "extension first" in tess.client.post(reopen, follow=True).text
    later = {"closes_at": f"{timezone.now() + timedelta(days=2):%Y-%m-%dT%H:%M}"}
    tess.client.post(f"/assignments/{circuit.assignments[0].id}/extension/{ben.id}/", later)
    assert ben.extensions.count() == 2
    tess.client.post(reopen)
    assert "Station 2 of 2" in slow.page().text


def test_a_circuit_cant_be_begun_before_it_opens(year):
    ana, _, _, room = year
    circuit = circuit_for(room, KNEE, WRIST, opens_at=timezone.now() + timedelta(hours=1))
    assert ana.client.post(f"/circuits/{circuit.id}/begin/").status_code == 403


def test_a_students_own_circuit_leaves_out_a_case_that_has_since_been_set_as_an_exam(year):
    ana, _, _, room = year
    own = Candidate(ana.client)
    assignment(room, KNEE, mode="exam")
    assert all(words in own.page().text for words in ("Station 2 of 2", "A sore wrist"))


def test_an_export_has_the_circuit_but_no_mark_until_it_ends_and_erasure_leaves_none(year, settle):
    ana = year[0]
    Candidate(ana.client).sit(OPEN)
    settle()
    with zipfile.ZipFile(io.BytesIO(ana.client.get("/account/export/").content)) as files:
        text = files.read("data.json").decode()
    assert [len(json.loads(text)[name]) for name in ("circuits", "circuit_stations", "marks")] == [1, 2, 0]
    assert not any(word in text.lower() for word in ("osteoarthritis", "sprain", "coverage"))
    erase(ana)
    assert not Station.objects.exists()


def test_a_double_click_begins_one_circuit_and_a_doubled_hand_in_leads_to_the_next_door(student):
    key = student.get("/circuits/").context["key"]
    ana, again = Candidate(student, key=key), Candidate(student, key=key)
    assert (again.url, Station.objects.count()) == (ana.url, 2)
    assert ana.sit().post("task/", skip="1").url == ana.url


def test_a_station_that_another_tab_has_just_entered_isnt_called_left_out(year):
    ana = Candidate(year[0].client, circuit_for(year[3], KNEE, WRIST))
    stale = Station.objects.first()
    ana.go_in()
    assert arrive(stale)


def test_a_telephone_stations_door_offers_a_call(student):
    ana = Candidate(student, cases=addresses("shipped:phone-urine", WRIST))
    Station.objects.exclude(source="shipped:phone-urine").update(past_door=True)
    assert "Make the call" in ana.page().text


def test_a_students_own_circuit_has_no_viva_on_a_case_that_has_since_been_set_as_an_exam(year):
    ana, _, _, room = year
    own = Candidate(ana.client, has_viva="on")
    knee = own.go_in()
    assignment(room, KNEE, mode="exam")
    knee.post("finish/")
    assert knee.post("task/", skip="1").url == own.url


def test_a_resit_of_a_voided_station_doesnt_give_back_those_that_were_abandoned(year):
    ana, _, tess, room = year
    circuit = circuit_for(room, KNEE, WRIST)
    first = Candidate(ana.client, circuit)
    knee = first.sit()
    ana.client.post(f"{first.url}abandon/")
    tess.client.post(f"/attempts/{knee.id}/void/", {"reason": "A fire alarm."})
    Candidate(ana.client, circuit).sit()
    assert "report" in first.page().context
    assert CircuitRun.objects.get().abandoned


def test_a_circuit_cut_short_by_archiving_its_class_can_be_reopened(year):
    ana, _, tess, room = year
    circuit = circuit_for(room, KNEE, WRIST)
    run, rooms = Candidate(ana.client, circuit), type(room).objects
    run.sit()
    rooms.update(archived=True)
    run.page()
    rooms.update(archived=False)
    reopen = f"/circuits/{circuit.id}/students/{ana.id}/reopen/"
    assert reopen in tess.client.get(circuit.get_absolute_url()).text
    tess.client.post(reopen)
    assert "Station 2 of 2" in run.page().text


def test_a_teacher_who_is_trying_a_circuit_can_still_assign_its_cases(year):
    _, _, tess, room = year
    Candidate(tess.client)
    for kind in "assignments", "circuits":
        assert "A sore wrist" in tess.client.get(f"/classes/{room.id}/{kind}/new/").text


def test_the_report_shows_the_first_attempt_again_once_it_is_reinstated(year, settle):
    ana, _, tess, room = year
    circuit = circuit_for(room, KNEE, WRIST)
    run = Candidate(ana.client, circuit)
    knee = run.sit(OPEN)
    run.sit(), run.page()
    tess.client.post(f"/attempts/{knee.id}/void/", {"reason": "A fire alarm."})
    resit = Candidate(ana.client, circuit).sit()
    tess.client.post(f"/attempts/{resit.id}/void/", {"reason": "The first was fine."})
    tess.client.post(f"/attempts/{knee.id}/unvoid/")
    run.page()
    settle()
    assert run.page().context["report"].stations[0].scores[:1] == (0.5,)
