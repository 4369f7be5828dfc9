import pytest

from bedside.web.classes.models import Assignment, Classroom
from tests.web.campus import (
    BEDSIDE,
    KNEE,
    activity_of,
    address,
    arrive,
    browser,
    case_fields,
    choose,
    launch,
    path_of,
    reply_in,
)
from tests.web.lms_platform import INSTRUCTOR

CIRCUIT = {"title": "Mock OSCE", "way": "choose", "minutes": 8, "reading_seconds": 60, "release": "by_hand"}


def circuit_fields():
    return CIRCUIT | {"cases": [address(), address("shipped:headache")]}


def test_deep_linking_makes_the_class_and_the_assignment_and_asks_for_a_column(lms):
    item = choose(lms, case_fields(mode="exam", minutes=12, most_attempts=2, release="by_hand", counting="best"))
    made = Assignment.objects.get()
    assert (made.mode, made.minutes, made.most_attempts, made.release) == ("exam", 12, 2, "by_hand")
    assert (made.cases.get().source, made.lms_activity.counting) == (KNEE, "best")
    assert (made.classroom.name, made.classroom.teachers.get().name) == ("Year 3", "Marta Gil")
    assert (item["url"], item["title"]) == (f"{BEDSIDE}/lms/launch/", "Week 1")
    assert item["lineItem"] == {"scoreMaximum": 100, "label": "Week 1"}
    assert path_of(launch(lms, "Marta Gil", [INSTRUCTOR], item=item)) == f"/assignments/{made.id}/"


def test_a_circuit_or_work_that_is_already_set_can_be_chosen(lms):
    item = choose(lms, circuit_fields(), "circuit")
    circuit = activity_of(item).circuit
    assert len(circuit.assignments) == 2
    assert path_of(launch(lms, "Luis Soto", item=item)) == f"/circuits/{circuit.id}/begin/"
    assert choose(lms, {"chosen": circuit.id}, "existing") == item
    elsewhere = path_of(launch(lms, "Marta Gil", [INSTRUCTOR], choosing=True, course="Year 4"))
    assert browser().post(f"{elsewhere}?kind=existing", {"chosen": circuit.id}).status_code == 400


@pytest.mark.database
def test_the_pickers_token_survives_a_mistake_and_makes_one_assignment(lms, wait):
    picker = path_of(launch(lms, "Marta Gil", [INSTRUCTOR], choosing=True))
    assert "Not saved yet" in browser().post(picker, case_fields(title="")).text
    first, second = browser().post(picker, case_fields()), browser().post(picker, case_fields(title="Another"))
    assert lms.accept(reply_in(first)) == lms.accept(reply_in(second))
    assert Assignment.objects.count() == 1
    assert f"form-action 'self' {lms.url};" in first["Content-Security-Policy"]
    wait(3600)
    assert "left too long" in browser().post(picker, case_fields()).text


def test_the_picker_closes_to_someone_who_no_longer_teaches_the_class(lms):
    picker = path_of(launch(lms, "Marta Gil", [INSTRUCTOR], choosing=True))
    Classroom.objects.get().teachers.clear()
    assert "Only a teacher of this course" in browser().post(picker, case_fields()).text
    assert not Assignment.objects.exists()


def test_a_copied_course_gets_its_own_practice_whoever_comes_first(lms, item):
    doors = {path_of(launch(lms, name, item=item, course="Next year", link="copy")) for name in ("Luis", "Ana")}
    copy = Assignment.objects.get(classroom__name="Next year")
    assert doors == {f"/assignments/{copy.id}/door/"}
    assert (copy.title, copy.cases.get().source) == ("Week 1", KNEE)
    assert not activity_of(item).course.classroom.enrolments.exists()


@pytest.mark.parametrize("kind", ["case", "circuit"])
def test_a_copied_exam_waits_for_its_teacher_to_set_its_dates(lms, kind):
    fields = case_fields(mode="exam", minutes=8) if kind == "case" else circuit_fields()
    item = choose(lms, fields | {"closes_at": "2099-01-01T10:00"}, kind)
    copied = {"item": item, "course": "Next year", "link": "copy"}
    assert "isn’t ready yet" in launch(lms, "Luis Soto", **copied).text

    picker = launch(lms, "Eva Paz", [INSTRUCTOR], **copied)
    shown = {field.name: field.value() for field in picker.context["form"] if field.value() not in (None, False)}
    assert "copied from another course" in picker.text
    assert (shown["title"], shown["minutes"], "closes_at" in shown) == (fields["title"], 8, False)
    browser().post(path_of(picker), shown | {"counting": "first"})
    room = Classroom.objects.get(name="Next year")
    assert room.assignments.count() == Assignment.objects.count() / 2
    assert path_of(launch(lms, "Luis Soto", **copied)) == room.course.activities.get().door_url


def test_a_link_with_nothing_chosen_or_whose_assignment_is_deleted_is_set_up_by_a_teacher(lms, item):
    arrive(lms, "Luis Soto", item=item)
    Assignment.objects.get().delete()
    for click in ({"item": item}, {"link": "bare"}):
        assert "isn’t ready yet" in launch(lms, "Luis Soto", **click).text
        browser().post(path_of(launch(lms, "Marta Gil", [INSTRUCTOR], **click)), case_fields())
        assert path_of(launch(lms, "Luis Soto", **click)).endswith("/door/")


def test_a_link_follows_a_new_choice(lms, item):
    arrive(lms, "Luis Soto", item=item)
    other = choose(lms, case_fields("shipped:headache"))
    assert path_of(launch(lms, "Luis Soto", item=other)) == activity_of(other).door_url
