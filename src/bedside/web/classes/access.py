"""Which classes, assignments, attempts and accounts a teacher may open. An administrator may open them all."""

from uuid import UUID

from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX
from django.db.models import QuerySet
from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from bedside.web.accounts.access import teacher
from bedside.web.accounts.models import Person
from bedside.web.classes.models import Assignment, Attempt, Classroom, Enrolment


def classes_taught(request: HttpRequest) -> QuerySet[Classroom]:
    person = teacher(request)
    return Classroom.objects.all() if person.administers else person.classes_taught.all()


def class_taught(request: HttpRequest, id_: UUID) -> Classroom:
    return get_object_or_404(classes_taught(request), id=id_)


def assignment_taught(request: HttpRequest, id_: UUID) -> Assignment:
    taught = Assignment.objects.filter(classroom__in=classes_taught(request))
    return get_object_or_404(taught.select_related("classroom"), id=id_)


def attempts_taught(request: HttpRequest) -> QuerySet[Attempt]:
    return Attempt.objects.filter(assignment__classroom__in=classes_taught(request))


def may_reset(request: HttpRequest, person: Person) -> bool:
    return resettable(request).filter(id=person.id).exists()


def resettable(request: HttpRequest) -> QuerySet[Person]:
    """A password link opens the whole account, so a teacher gets one only for an account that was never used."""
    asker, active = teacher(request), Person.objects.filter(is_active=True)
    if asker.administers:
        return active
    if asker.is_confined:
        return active.none()
    # Not LISTED: any teacher can write any username on a roster. Not LMS: the account serves their other courses too.
    ways = (Enrolment.Way.CODE, Enrolment.Way.CREATED)
    own = Enrolment.objects.filter(classroom__teachers=asker, way__in=ways)
    unused = active.filter(last_login=None, password__startswith=UNUSABLE_PASSWORD_PREFIX)
    return unused.filter(role=Person.Role.STUDENT, id__in=own.values("student"))
