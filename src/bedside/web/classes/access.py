"""Which classes, assignments and attempts a teacher reaches. An administrator reaches them all."""

from uuid import UUID

from django.db.models import QuerySet
from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from bedside.web.accounts.access import teacher
from bedside.web.classes.models import Assignment, Attempt, Classroom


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
