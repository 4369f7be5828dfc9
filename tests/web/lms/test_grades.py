import io
import json
import logging
import zipfile
from datetime import datetime, timedelta

import pytest
from django.utils import timezone
from typer.testing import CliRunner

from bedside.cli import app
from bedside.web.classes.models import Assignment
from bedside.web.core import leases
from bedside.web.interviews.models import Interview
from bedside.web.lms import grades, protocol
from bedside.web.lms.models import Grade, Identity, Link, Platform, Ticket, ToolKey
from bedside.web.privacy.erasing import erase
from tests.web.campus import (
    BEDSIDE,
    activity_of,
    address,
    arrive,
    browser,
    case_fields,
    choose,
    register,
    signed_launch,
)
from tests.web.circuits.test_circuits import WRIST, WRIST_CASE, Candidate
from tests.web.clinic import OPEN, SMOKING
from tests.web.lms_platform import INSTRUCTOR, Lms, member, subject
from tests.web.school import AttemptVisit

pytestmark = pytest.mark.database

LUIS, SCORES = "Luis Soto", "/items/link-1/scores"


class Course:
    """With the knee assigned. Its opening question earns 50, and smoking 25 more."""

    def __init__(self, lms, item=None, **terms):
        self.lms, self.item = lms, item or choose(lms, case_fields(**terms))
        self.activity = activity_of(self.item)
        self.teacher, self.student = (
            arrive(lms, "Marta Gil", [INSTRUCTOR], item=self.item),
            arrive(lms, LUIS, item=self.item),
        )

    def sit(self, *questions):
        self.visit = AttemptVisit(self.student, self.activity.assignment).hand_in(*questions)
        return self

    def review(self, action, visit=None, **fields):
        done = self.teacher.client.post(f"/attempts/{(visit or self.visit).id}/{action}/", {"reason": "Why.", **fields})
        assert done.status_code == 302

    def credit_the_allergy(self):
        self.review("override/item/3", value="True")

    def release(self, **fields):
        self.teacher.client.post(f"/assignments/{self.activity.assignment_id}/release/", fields)

    def sent(self):
        grades.work()
        return self.lms.marks(LUIS)

    def results(self):
        return self.teacher.client.get(self.activity.results_url).text


def down(lms):
    lms.instead[SCORES] = lambda handler: handler.reply(None, 503)


def test_a_mark_is_sent_once_and_again_after_an_override_a_void_and_its_undoing(lms, wait):
    course = Course(lms)
    assert course.sent() == []
    assert course.sit(OPEN).sent() == course.sent() == [50]
    [score] = lms.scores["link-1", subject(LUIS)]
    assert (score["scoreMaximum"], score["gradingProgress"], score["activityProgress"]) == (
        100,
        "FullyGraded",
        "Completed",
    )
    assert "1 sent, 0 on the way" in course.results()
    course.credit_the_allergy()
    assert course.sent() == [50, 75]  # time stands still, yet the LMS took each
    course.review("void")
    assert course.sent() == [50, 75, None]
    course.review("unvoid")
    assert course.sent() == [50, 75, None, 75]
    assert (lms.requests.count(SCORES), Link.objects.get().due_at) == (4, None)


def test_the_gradebooks_rule_says_which_attempt_counts(lms):
    course = Course(lms).sit(OPEN)
    first = course.visit
    assert course.sit(OPEN, SMOKING).sit("Good morning.").sent() == [50]
    for rule, mark in (("best", 75), ("latest", 0), ("first", 50)):
        course.teacher.client.post(f"/lms/activities/{course.activity.id}/counting/", {"counting": rule})
        assert course.sent()[-1] == mark
    course.review("void", first)
    assert course.sent()[-1] == 75


def test_nothing_is_sent_before_the_teacher_releases_it_even_if_it_was_queued(lms, wait):
    course = Course(lms, release="by_hand").sit(OPEN)
    course.credit_the_allergy()
    assert (course.sent(), lms.requests.count(SCORES)) == ([], 0)
    down(lms)
    course.release()
    course.sent()
    lms.instead.clear()
    course.release(undo="")
    wait(3600)
    assert course.sent() == []
    course.release()
    wait(grades.RECHECK.seconds)
    assert course.sent() == [75]


def test_a_mark_goes_when_the_closing_time_passes(lms, wait):
    course = Course(lms, mode="exam", most_attempts=1, release="at_close", closes_at="2099-01-01T10:00")
    Assignment.objects.update(closes_at=timezone.now() + timedelta(seconds=30))
    assert course.sit(OPEN).sent() == []
    wait(29)
    assert course.sent() == []
    wait(1)
    assert course.sent() == [50]


def test_a_voided_mark_is_cleared_while_the_next_attempts_is_still_held(lms):
    course = Course(lms, mode="exam", most_attempts=2).sit(OPEN)
    first = course.visit
    assert course.sent() == []  # with an attempt left
    assert course.sit(OPEN, SMOKING).sent() == [50]
    course.review("void", first)
    assert course.sent() == [50, None]


def test_a_failure_is_shown_and_tried_less_and_less_often_until_the_newest_mark_arrives(lms, wait):
    course = Course(lms).sit(OPEN)
    down(lms)
    tries = []
    for seconds in (0, 14, 1, 29, 1):
        wait(seconds)
        course.sent()
        tries.append(lms.requests.count(SCORES))
    assert tries == [1, 1, 2, 2, 3]
    room = course.activity.course_id
    for page in (course.results(), course.teacher.client.get(f"/classes/{room}/").text):
        assert "The LMS refused, with status 503." in page
        assert "Send them again now" in page
    course.credit_the_allergy()
    course.sent()
    lms.instead.clear()
    assert course.sent() == []
    course.teacher.client.post(f"/lms/classes/{room}/retry/")
    assert course.sent() == [75]
    assert "haven’t reached the LMS" not in course.results()


def test_a_change_made_while_a_mark_is_on_its_way_follows_it(lms, monkeypatch):
    course, send = Course(lms).sit(OPEN), protocol.send_score

    def overtaken(*score):
        monkeypatch.setattr(protocol, "send_score", send)
        course.credit_the_allergy()
        assert course.sent() == []  # another worker, which finds the row leased
        send(*score)

    monkeypatch.setattr(protocol, "send_score", overtaken)
    assert course.sent() == [50, 75]


def test_a_stalled_workers_mark_never_replaces_a_newer_one(lms, wait, monkeypatch):
    course, send = Course(lms).sit(OPEN), protocol.send_score

    def stalled(*score):
        monkeypatch.setattr(protocol, "send_score", send)
        course.credit_the_allergy()
        Grade.objects.update(lease=None, leased_until=timezone.now() - leases.LEASE)  # it ran out
        assert course.sent() == [75]
        send(*score)

    monkeypatch.setattr(protocol, "send_score", stalled)
    assert course.sent() == [75]
    assert Grade.objects.values_list("pending", "trouble").get() == (False, "")


def test_an_access_token_is_one_platforms_and_is_dropped_when_refused(lms, wait):
    course = Course(lms).sit(OPEN)
    course.sent()
    with Lms(BEDSIDE, "client-2") as twin:
        twin.registration.set_iss(lms.url)
        twin.use_key("another")
        assert Course(register(twin)).sit(OPEN, SMOKING).sent() == [75]
    lms.instead[SCORES] = lambda handler: handler.reply(None, 401)
    course.credit_the_allergy()
    course.sent()
    lms.instead.clear()
    wait(15)
    assert (course.sent(), lms.requests.count("/token"), twin.requests.count("/token")) == ([50, 75], 2, 1)


def test_nothing_goes_to_a_platform_that_is_off_or_of_a_student_who_has_left(lms):
    course = Course(lms).sit(OPEN)
    Platform.objects.update(enabled=False)
    assert course.sent() == []
    Platform.objects.update(enabled=True)
    lms.members = [member("Marta Gil", INSTRUCTOR)]
    course.teacher.client.post(f"/lms/classes/{course.activity.course_id}/sync/")
    assert course.sent() == []
    arrive(lms, LUIS, item=course.item)
    assert course.sent() == [50]


@pytest.fixture
def mock_exam(lms, cases):
    (cases / "sprain.yaml").write_text(WRIST_CASE)
    fields = {"title": "Mock", "way": "choose", "minutes": 8, "reading_seconds": 60, "release": "at_once"}
    return Course(lms, choose(lms, fields | {"cases": [address(), address(WRIST)]}, "circuit"))


def test_a_circuit_sends_the_mean_of_its_stations_once_it_has_ended(lms, mock_exam, settle):
    course = mock_exam
    candidate = Candidate(course.student.client, course.activity.circuit)
    candidate.sit(OPEN)
    settle()
    assert course.sent() == []
    second = candidate.sit("Good morning.")
    settle()
    assert course.sent() == [25]
    course.review("void", second)
    course.teacher.client.post(f"{course.activity.results_url}release/")
    assert course.sent() == [25, 50]
    assert lms.scores["link-1", subject(LUIS)][-1]["comment"] == "Only 1 of the 2 parts are marked."


def test_a_station_that_was_never_sat_counts_as_zero(lms, mock_exam, settle, wait):
    candidate = Candidate(mock_exam.student.client, mock_exam.activity.circuit)
    candidate.sit(OPEN)
    settle()
    assert mock_exam.sent() == []
    candidate.client.post(f"{candidate.url}abandon/")
    wait(grades.RECHECK.seconds)
    assert mock_exam.sent() == [25]
    assert "counts as zero" in lms.scores["link-1", subject(LUIS)][-1]["comment"]


def test_a_follow_up_that_was_never_sat_counts_as_zero(lms):
    course = Course(lms).sit(OPEN)
    Assignment.objects.update(both_visits=True)
    assert course.sent() == [25]


def test_a_students_own_unfinished_circuit_keeps_no_mark_back(lms, cases):
    (cases / "sprain.yaml").write_text(WRIST_CASE)
    course = Course(lms).sit(OPEN)
    Candidate(course.student.client)
    assert course.visit.get("debrief/").status_code == 403
    assert course.sent() == [50]


def test_a_mark_that_is_released_late_carries_the_time_of_its_hand_in(lms, wait):
    course = Course(lms, release="by_hand").sit(OPEN)
    wait(3600)
    course.release()
    course.sent()
    [score] = lms.scores["link-1", subject(LUIS)]
    submitted_at = datetime.fromisoformat(score["submission"].pop("submittedAt"))
    assert abs(submitted_at - Interview.objects.get().handed_in_at) < timedelta(seconds=1)
    assert score["submission"] == {}


def test_a_teacher_can_send_all_the_marks_again(lms):
    course = Course(lms).sit(OPEN)
    course.sent()
    lms.scores.clear()
    resend = f"/lms/activities/{course.activity.id}/resend/"
    assert resend in course.results()
    course.teacher.client.post(resend)
    assert course.sent() == [50]


def test_export_and_erasure_cover_the_lms_and_no_secret_leaves(lms, caplog):
    caplog.set_level(logging.WARNING)
    course = Course(lms).sit(OPEN)
    course.sent()
    with zipfile.ZipFile(io.BytesIO(course.student.client.get("/account/export/").content)) as files:
        text = files.read("data.json").decode()
    data = json.loads(text)
    assert [(one["platform__issuer"], one["subject"]) for one in data["lms_identities"]] == [(lms.url, subject(LUIS))]
    assert [one["score"] for one in data["lms_grades"]] == [50]
    down(lms)
    course.credit_the_allergy()
    course.sent()
    launched = signed_launch(lms, browser(), LUIS, item=course.item)
    browser().post(*launched)  # and left at that
    secrets = ["PRIVATE KEY", launched[1]["state"], *(token for token, _ in protocol._access_tokens.values())]
    assert [one for one in secrets if one in text + caplog.text] == []

    erase(course.student)
    left = repr([list(table.objects.values()) for table in (Identity, Grade, Ticket)])
    assert (subject(LUIS) in left, LUIS in left, Grade.objects.exists()) == (False, False, False)


@pytest.mark.commands
def test_a_backup_keeps_the_key_the_people_and_the_marks_still_to_send(lms, tmp_path, tmp_path_factory, monkeypatch):
    monkeypatch.setenv("BEDSIDE_HOME", str(tmp_path))
    course, file = Course(lms).sit(OPEN), str(tmp_path_factory.mktemp("safe") / "bedside.zip")
    CliRunner().invoke(app, ["backup", file], catch_exceptions=False)
    Platform.objects.all().delete()
    ToolKey.objects.all().delete()
    CliRunner().invoke(app, ["restore", file, "--replace"], catch_exceptions=False)
    assert course.sent() == [50]
    assert arrive(lms, LUIS, item=course.item) == course.student
