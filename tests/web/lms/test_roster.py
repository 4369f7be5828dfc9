import threading

import pytest

from bedside.web.classes.models import Classroom
from bedside.web.lms import protocol, transport
from tests.web.campus import arrive
from tests.web.lms_platform import INSTRUCTOR, LEARNER, VOCABULARY, member
from tests.web.school import person

MARTA = member("Marta Gil", INSTRUCTOR)


@pytest.fixture
def sync(lms, item):
    marta = arrive(lms, "Marta Gil", [INSTRUCTOR], item=item)
    return lambda: marta.client.post(f"/lms/classes/{Classroom.objects.get().id}/sync/", follow=True).text


def students():
    return sorted(Classroom.objects.get().enrolments.values_list("student__name", flat=True))


def test_a_sync_reads_every_page_and_makes_the_class_agree(lms, item, sync):
    luis, room = arrive(lms, "Luis Soto", item=item), Classroom.objects.get()
    for name, roles in (("Gone", [LEARNER]), ("Suspended", [LEARNER]), ("Former teacher", [INSTRUCTOR])):
        arrive(lms, name, roles, item=item)
    room.enrolments.create(student=person("By code"), way="code")
    lms.members = [
        MARTA,
        member("Ana Sol", "Learner"),  # as Moodle writes it
        member("Suspended", status="Inactive"),
        member("Assistant", INSTRUCTOR, f"{VOCABULARY}membership/Instructor#TeachingAssistant"),
        member("Luis Soto"),
        member("Luis Soto", f"{VOCABULARY}membership#Member"),
        member("Eva Paz", "Instructor"),
    ]
    assert "Students added: 1. Removed: 2." in sync()
    assert students() == ["Ana Sol", "By code", "Luis Soto"]
    assert [one.name for one in room.teachers.all()] == ["Eva Paz", "Marta Gil"]
    assert room.enrolments.filter(student__in=[luis, arrive(lms, "Ana Sol", item=item)]).count() == 2
    assert "Students added: 0. Removed: 0." in sync()
    assert lms.requests.count("/token") == 1


def test_a_roster_that_cannot_be_read_whole_changes_nothing(lms, item, sync, monkeypatch, settings):
    arrive(lms, "Luis Soto", item=item)
    assert "has nobody in it" in sync()

    lms.members, lms.next_pages_at = (
        [MARTA, member("Ana Sol"), member("Ben Luna")],
        lms.url.replace("localhost", "127.0.0.1"),
    )
    lms.requests.clear()
    assert "another address" in sync()
    assert lms.requests == ["/members"]

    monkeypatch.setattr(protocol, "MOST_PAGES", 3)
    monkeypatch.setattr(transport, "MOST_BYTES", 5000)
    answers = {
        "another address": lambda handler: handler.reply(None, 302, Location="/keys"),
        "couldn’t be reached": lambda handler: handler.reply({}, **{"Content-Length": "99"}),  # cut short
        "status 500": lambda handler: handler.reply(None, 500),
        "couldn’t be read": lambda handler: handler.reply("<h1>Down for maintenance</h1>"),
        "too large": lambda handler: handler.reply({"members": [MARTA] * 100}),
        "was too large": lambda handler: handler.reply({"members": [MARTA]}, Link=f'<{lms.url}/members>; rel="next"'),
    }
    for reason, lms.instead["/members"] in answers.items():
        assert reason in sync()
    assert "/keys" not in lms.requests

    settings.LOOPBACK_ONLY = False
    lms.requests.clear()
    assert "doesn’t begin with https" in sync()
    assert (lms.requests, students()) == ([], ["Luis Soto"])


def test_an_lms_that_never_answers_is_given_up_on(lms, sync, monkeypatch):
    given_up = threading.Event()
    lms.instead["/token"] = lambda _: given_up.wait(60)
    monkeypatch.setattr(transport, "TIMEOUT_S", 0.05)
    assert "took too long" in sync()
    given_up.set()
