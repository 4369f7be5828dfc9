"""What a teacher sees of the model during an exam."""

from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from bedside.patient.models import ModelError
from bedside.web.interviews.models import Exchange, Interview
from tests.web.clinic import ALLERGIES, KNEE, SMOKING
from tests.web.gradebook.test_gradebook import words
from tests.web.interviews.test_queue import at_another_worker
from tests.web.school import AttemptVisit, assignment, circuit_for, classroom, person

pytestmark = [pytest.mark.usefixtures("school"), pytest.mark.database]


@pytest.fixture
def tess(school):
    return person("Tess", "teacher")


def shown(teacher, route, *ids):
    return words(teacher.client.get(reverse(route, args=ids)).text)


def test_the_results_count_the_turns_without_the_model_and_the_review_names_them(tess, chat, settle):
    ana, ben = person("Ana"), person("Ben")
    circuit = circuit_for(classroom(tess, ana, ben), "file:osteoarthritis.yaml")
    (exam,) = circuit.assignments
    attempt = AttemptVisit(ana, exam)
    AttemptVisit(ben, exam).ask(SMOKING)
    for question, error in ((KNEE, ModelError("timeout", "")), (SMOKING, None), (ALLERGIES, ModelError("failed", ""))):
        chat.error = error
        attempt.ask(question)
    settle()
    results = shown(tess, "assignment", exam.id)
    assert "Ana · 2 turns without the model" in results
    assert "Ben ·" not in results
    for page in (results, shown(tess, "circuit", circuit.id)):
        assert "1 attempt had turns answered without the model" in page
        assert "2 turns without the model" in page
    assert "before you grade. Turn 1 Turn 3" in shown(tess, "attempt", attempt.id)
    attempt.attempt.voided_at = timezone.now()
    attempt.attempt.save()
    assert "had turns answered" not in shown(tess, "assignment", exam.id)


def test_counting_them_takes_no_more_queries_as_the_class_grows_and_reads_no_record(tess):
    exam = assignment(room := classroom(tess), mode="exam")

    def queries_with(*names):
        for student in map(person, names):
            room.enrolments.create(student=student, way="code")
            turn = {"position": 1, "key": "k", "state": "answered", "trouble": "timeout"}
            AttemptVisit(student, exam).interview.exchanges.create(**turn)
        shown(tess, "assignment", exam.id)
        with CaptureQueriesContext(connection) as made:
            assert "had turns answered" in shown(tess, "assignment", exam.id)
        assert not any('"record"' in query["sql"] for query in made)
        return len(made)

    assert queries_with("Ana") == queries_with("Ben", "Cai", "Dan")


def test_the_queue_shows_how_many_wait_for_how_long_and_whether_the_model_is_down(tess, chat, engines, wait):
    students = [person("Ana"), person("Ben")]
    room = classroom(tess, *students)
    exam = assignment(room, mode="exam")
    assert "No question is waiting." in shown(tess, "assignment", exam.id)
    assert "queue" not in shown(tess, "assignment", assignment(room).id)
    for student in students:
        first = at_another_worker(AttemptVisit(student, exam))
        wait(21)
    assert "2 questions are waiting. The longest wait so far is 42 s. Students wait" in shown(tess, "queue")
    engines.become("ready", most_wait=30)
    assert "After 30 s a question is answered without the model" in shown(tess, "queue")
    failed = {"state": "answered", "trouble": "timeout", "settled_at": timezone.now() - timedelta(seconds=1)}
    Exchange.objects.filter(id=first.id).update(**failed)
    assert "1 question is waiting. The longest wait so far is 42 s. The model isn’t answering" in shown(tess, "queue")
    Interview.objects.all().delete()
    engines.model = None
    engines.become("none")
    assert "isn’t answering" not in shown(tess, "queue")
