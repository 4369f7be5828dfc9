import re
import uuid
from datetime import timedelta

import pytest
from django.utils import timezone

from bedside.engines.status import Progress
from bedside.web.interviews import clock, uptime
from bedside.web.interviews.models import LONGEST_NOTES, Exchange, Interview
from tests.web.clinic import CASE, OPEN, SMOKING, Visit, door_of, lines_of


@pytest.fixture
def timed(student, wait):
    visit = Visit(student, timed="on", minutes="5")
    Interview.objects.update(began_at=timezone.now())
    return visit


def left(visit):
    return visit.get("clock/").json()["seconds"]


def test_the_door_offers_the_minutes_of_the_door_note(student, cases):
    (cases / "osteoarthritis.yaml").write_text(CASE.replace("door: {", "door: {minutes: 7, "))
    assert 'value="7"' in student.get(door_of(student, "A sore knee")).text


@pytest.mark.parametrize("minutes", ["", "0", "241", "2.5", "ten"])
def test_bad_minutes_are_refused_with_the_choices_kept(student, minutes):
    fields = {"key": uuid.uuid4(), "mode": "exam", "timed": "on", "minutes": minutes}
    response = student.post(door_of(student, "A sore knee"), fields)
    assert response.status_code == 400
    assert "from 1 to 240" in response.text
    assert 'value="exam" checked' in response.text
    assert not Interview.objects.exists()


def test_minutes_count_only_when_the_clock_is_chosen(student):
    assert Visit(student, minutes="5").get("clock/").json() is None


def test_the_clock_stops_while_the_student_waits_for_an_answer(timed, wait, chat):
    wait(60)
    chat.released.clear()
    response = timed.send(OPEN)
    Exchange.objects.update(asked_at=timezone.now())  # a field's default keeps the real time
    wait(3)
    assert timed.get("clock/").json() == {"seconds": 240, "running": False, "finished": False}
    chat.released.set()
    lines_of(response)
    wait(10)
    assert timed.get("clock/").json() == {"seconds": 230, "running": True, "finished": False}


def test_waits_that_overlap_are_given_back_once(timed, wait):
    interview = Interview.objects.get()
    with clock.paused(interview):
        wait(20)
        with clock.paused(interview):
            wait(20)
        wait(20)
    wait(5)
    assert left(timed) == 295


def test_a_pause_that_never_ends_runs_out(timed, wait):
    with clock.paused(Interview.objects.get()):
        wait(clock.LONGEST_PAUSE.total_seconds() + 30)
        assert left(timed) == 270


def test_the_server_ends_the_interview_when_time_ran_out_and_still_takes_notes(timed, wait):
    wait(3600)
    assert timed.send(OPEN).status_code == 409
    interview = Interview.objects.get()
    assert interview.finished_at - interview.began_at == timedelta(minutes=5)
    assert timed.post("notes/", notes="A last thought").status_code == 204
    assert all(words in timed.get().text for words in ("Time ran out", "A last thought"))


def stay_up(wait, seconds, *workers):
    for _beat in range(seconds // uptime.HEARTBEAT_S):
        wait(uptime.HEARTBEAT_S)
        workers = [uptime.heartbeat(own) for own in workers]
    return workers


@pytest.mark.parametrize("down", [3, 3600])
def test_time_that_the_server_was_down_is_not_the_students(timed, wait, down):
    stay_up(wait, 8, uptime.heartbeat(None))
    wait(down)
    stay_up(wait, 10, uptime.heartbeat(None))
    assert timed.get("clock/").json() == {"seconds": 282, "running": True, "finished": False}


def test_nor_is_time_that_it_was_asleep_even_before_its_next_heartbeat(timed, wait):
    (own,) = stay_up(wait, 8, uptime.heartbeat(None))
    wait(3600)
    assert left(timed) == 292
    stay_up(wait, 10, uptime.heartbeat(own))
    assert left(timed) == 282


def test_the_clock_runs_while_any_worker_is_up_and_a_later_outage_revives_nothing(timed, wait):
    one, _dies = stay_up(wait, 10, uptime.heartbeat(None), uptime.heartbeat(None))
    stay_up(wait, 300, one)
    wait(3600)
    assert timed.get("clock/").json()["finished"]
    interview = Interview.objects.get()
    assert interview.finished_at - interview.began_at == timedelta(minutes=5)


def test_an_abandoned_timed_interview_is_listed_as_past(timed, wait):
    wait(301)
    assert "Unfinished" not in timed.client.get("/cases/").text


def test_notes_stay_text_and_never_reach_the_patient(visit, chat, settle):
    visit.post("notes/", notes="</textarea>zebra")
    visit.post("draft/", draft="Do you")
    settle()
    visit.ask(OPEN)
    assert "&lt;/textarea&gt;zebra" in visit.get().text
    assert chat.warmed
    assert "zebra" not in str([chat.warmed, Exchange.objects.get().record])


def test_notes_that_are_too_long_or_missing_leave_the_saved_ones(visit):
    visit.post("notes/", notes="kept")
    assert "at most" in visit.post("notes/", notes="x" * (LONGEST_NOTES + 1)).json()["refusal"]
    assert visit.post("notes/").status_code == 400
    assert Interview.objects.get().notes == "kept"


def test_a_hint_is_kept_with_the_turn_that_it_followed(visit):
    visit.ask(SMOKING)
    text = visit.post("hint/").json()["text"]
    assert list(Interview.objects.get().hints.values_list("text", "after_turn")) == [(text, 1)]
    visit.post("finish/")
    assert "Hints you took" in visit.get().text
    assert visit.post("hint/").status_code == 403


def test_an_exam_gives_neither_hints_nor_progress_until_it_is_over(student):
    exam = Visit(student, mode="exam")
    exam.ask(SMOKING)
    assert (exam.post("hint/").status_code, exam.get("progress/").status_code) == (403, 403)
    assert not any(words in exam.get().text for words in ("Social history", "Give me a hint"))
    exam.post("finish/")
    assert "Social history" in exam.get().text


def test_the_first_interruption_shows_on_the_page_and_in_the_transcript(visit):
    visit.ask(OPEN)
    Exchange.objects.update(sentences=["One.", "Two."], record=Exchange.objects.get().record | {"answer": "One. Two."})
    assert visit.post("cut-off/", position=1, index=2).json()["cut_off"] is None
    visit.post("cut-off/", position=1, index=1)
    visit.post("cut-off/", position=1, index=0)
    assert '<span class="cut-off">Two.</span>' in visit.get().text
    assert "One. [interrupted, and not heard in full: Two.]" in visit.get("transcript/").text
    assert visit.post("cut-off/", position=2, index=0).status_code == 404
    assert visit.post("cut-off/", position=1, index=-1).status_code == 400


def test_findings_reach_the_page_the_progress_and_the_transcript(visit):
    visit.ask(OPEN)
    findings = [
        {"kind": "examination", "id": "secret-id", "name": "Knee", "text": "There is crepitus."},
        {"kind": "test", "id": "ecg", "name": "ECG", "text": None},
    ]
    Exchange.objects.update(record=Exchange.objects.get().record | {"findings": findings})
    assert all("There is crepitus." in visit.get(path).text for path in ("", "progress/", "transcript/", "history/"))
    assert "[Test] ECG: Not provided" in visit.get("transcript/").text
    assert "ECG" not in visit.get("progress/").text
    assert "secret-id" not in visit.get("history/").text


def test_the_models_steps_and_a_broken_file_s_place_are_in_spanish(client, engines, cases):
    (cases / "new.yml").write_text(CASE.replace("age: 58", "age: old"))
    engines.become("downloading", progress=Progress("downloading", "a/b", gigabytes=1.02))
    page = client.get("/cases/", headers={"Accept-Language": "es"}).text
    assert "Descargando a/b (1.0 GB)" in page
    assert "new.yml, línea 4" in page


def test_no_two_elements_of_the_room_share_an_id(visit):
    ids = re.findall(r'\sid="([^"]+)"', visit.get().text)
    assert "question" in ids
    assert sorted(ids) == sorted(set(ids))
