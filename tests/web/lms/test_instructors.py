"""An LMS's teacher gains nothing outside their course. `test_access.py` also tries every route as one."""

import pytest

from bedside.cases.files import parse_case
from bedside.web.accounts.models import Person
from bedside.web.classes.models import Assignment, Classroom
from bedside.web.studio.models import Draft
from tests.web.campus import activity_of, address, arrive, browser, case_fields, choose, launch, path_of
from tests.web.clinic import MARKED_CASE, OPEN, Visit
from tests.web.lms_platform import INSTRUCTOR, member
from tests.web.school import assignment, classroom, person


@pytest.fixture
def marta(lms, item):
    return arrive(lms, "Marta Gil", [INSTRUCTOR], item=item)


def published(author, title):
    case = parse_case(MARKED_CASE.replace("A sore knee", title).replace("Ana Ruiz", "Rosa Vidal"), title)
    draft = Draft.objects.create(author=author, content=case.model_dump_json(exclude_defaults=True))
    draft.publish()
    return f"studio:{draft.id}"


def places_that_offer(lms, teacher, source, course="Year 3"):
    room, at = Classroom.objects.get(name=course), address(source)
    picker = path_of(launch(lms, teacher.name, [INSTRUCTOR], choosing=True, course=course))
    pages = ["/cases/", "/studio/", f"/classes/{room.id}/circuits/new/", f"/classes/{room.id}/assignments/new/"]
    return [page for page in (*pages, picker, f"{picker}?kind=circuit") if at in teacher.client.get(page).text]


def test_they_get_their_own_cases_and_no_other_teachers(lms, marta):
    theirs, own = published(person("Tess", "teacher"), "The final"), published(marta, "Mine")
    assert len(places_that_offer(lms, marta, own)) == 6
    assert places_that_offer(lms, marta, theirs) == []
    room = Classroom.objects.get()
    assert marta.client.get(f"/cases/{address(theirs)}/").status_code == 404
    assert marta.client.post("/studio/new/", {"copy": address(theirs)}).status_code == 404
    assert marta.client.post("/studio/new/", {"copy": address(own)}).status_code == 302
    assert marta.client.post(f"/classes/{room.id}/assignments/new/", case_fields(theirs)).status_code == 400
    assignment(room, theirs)  # by a colleague in the course
    assert len(places_that_offer(lms, marta, theirs)) == 6


def test_an_activitys_id_carries_no_case_into_another_course(lms, marta):
    item = choose(lms, case_fields(source := published(marta, "The final")))
    taken = {"item": item, "course": "Otto’s own", "link": "pasted"}
    assert "isn’t ready yet" in launch(lms, "An accomplice", **taken).text
    picker = launch(lms, "Otto", [INSTRUCTOR], **taken)
    assert "isn’t open to you" in picker.text
    assert "The final" not in picker.text
    assert browser().post(path_of(picker), case_fields(source)).status_code == 400
    assert not Assignment.objects.filter(classroom__name="Otto’s own").exists()


def test_someone_who_teaches_one_course_and_studies_in_another_is_kept_from_its_exams_answers(lms):
    exam = choose(lms, case_fields(mode="exam", most_attempts=1, release="by_hand"))
    own = {
        "course": "Year 1",
        "link": "own",
        "item": choose(lms, case_fields("shipped:headache"), teacher="Otto", course="Year 1"),
    }
    teacher = arrive(lms, "Otto", [INSTRUCTOR], **own)
    practice = Visit(teacher.client)
    practice.ask(OPEN)
    practice.post("finish/")
    practice.post("task/", skip="1")
    assert practice.get("debrief/").status_code == 200

    student = arrive(lms, "Otto", item=exam)
    assert (student != teacher, student.role) == (True, "student")
    assert places_that_offer(lms, teacher, "file:osteoarthritis.yaml", "Year 1") == []
    assert practice.get("debrief/").status_code == 403
    assert teacher.client.post("/studio/new/", {"copy": address()}).status_code == 404
    assert {one.client.get(activity_of(exam).results_url).status_code for one in (teacher, student)} == {403, 404}


def test_they_reach_no_account_by_name_and_make_no_password_link(lms, marta):
    room, tess = Classroom.objects.get(), person("Tess", "teacher")
    lms.members = [member("Marta Gil", INSTRUCTOR), member("Luis Soto")]
    marta.client.post(f"/lms/classes/{room.id}/sync/")
    luis = Person.objects.get(name="Luis Soto")
    for path in (
        *(f"/classes/{room.id}/{page}/" for page in ("roster", "slips", "code")),
        f"/students/{luis.id}/reset/",
    ):
        assert marta.client.post(path).status_code == 403
        assert path not in marta.client.get(f"/classes/{room.id}/people/").text
    assert marta.client.post(f"/classes/{room.id}/settings/", {"username": tess.username}).status_code == 403
    assert marta.client.post(f"/classes/{room.id}/settings/", {"name": "Third year"}).status_code == 302

    room.teachers.add(tess)  # nor does one of the school's own teachers get a link to an account that the LMS made
    assert tess.client.post(f"/students/{luis.id}/reset/").status_code == 403
    assert tess.client.post(f"/classes/{classroom(tess).id}/settings/", {"username": marta.username}).status_code == 400
    assert Person.objects.get(id=luis.id).link_made_at is None
