"""Who may manage a study (its class's teachers), join it (its students) and rate it. With no accounts, anyone may."""

from uuid import UUID

from django.conf import settings
from django.core.exceptions import PermissionDenied
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from bedside.web.accounts.access import person_of, school_teacher
from bedside.web.classes.access import classes_taught
from bedside.web.classes.models import new_code
from bedside.web.studies.models import Participant, Rater, Study
from bedside.web.studies.visitors import person_or_visitor


def studies_managed(request: HttpRequest) -> QuerySet[Study]:
    if not settings.ACCOUNTS:
        return Study.local()
    person = school_teacher(request)
    kept = Q(class_deleted=True) if person.administers else Q(id__in=person.studies_kept.values("id"))
    return Study.objects.filter(Q(classroom__in=classes_taught(request)) | kept)


def study_managed(request: HttpRequest, id_: UUID) -> Study:
    return get_object_or_404(studies_managed(request), id=id_)


def studies_offered(request: HttpRequest) -> QuerySet[Study]:
    """Closed ones too, so that an old invitation can say why it leads nowhere."""
    if not (person := person_of(request)):
        return Study.local()
    return Study.objects.none() if person.teaches else Study.objects.filter(classroom__enrolments__student=person)


def study_offered(request: HttpRequest, id_: UUID) -> Study:
    if (person := person_of(request)) and person.teaches:
        raise PermissionDenied
    return get_object_or_404(studies_offered(request), id=id_)


def participations(request: HttpRequest) -> QuerySet[Participant]:
    """Even if the study has closed, or the person has left its class."""
    return Participant.objects.filter(**person_or_visitor(request)).select_related("study")


def participation(request: HttpRequest, id_: UUID) -> Participant:
    return get_object_or_404(participations(request), study=id_)


def own_raters(request: HttpRequest) -> QuerySet[Rater]:
    """The rating page shows the whole case, so in a school only those who teach rate, each as themselves."""
    if settings.ACCOUNTS:
        return Rater.objects.filter(person=school_teacher(request), removed=False)
    return Rater.objects.filter(person=None, study__in=Study.local(), removed=False)


def own_rater(request: HttpRequest, id_: UUID) -> Rater:
    return get_object_or_404(own_raters(request).select_related("study"), id=id_)


def admitted_rater(request: HttpRequest, id_: UUID) -> Rater:
    if not _is_admitted(request, rater := own_rater(request, id_)):
        raise PermissionDenied
    return rater


def admit(request: HttpRequest, rater: Rater, code: str) -> bool:
    """With no accounts, lets in one rater at a time, by their code. A rater with no ratings yet gets a new code."""
    if _is_admitted(request, rater):
        return True
    if not (rater.passcode and rater.ratings.exists()):
        rater.passcode = code = new_code()
        rater.save(update_fields=["passcode"])
    if "".join(filter(str.isalnum, code)).upper() == rater.passcode:
        request.session["rater"] = rater.passcode
    return _is_admitted(request, rater)


def dismiss(request: HttpRequest) -> None:
    request.session.pop("rater", None)


def _is_admitted(request: HttpRequest, rater: Rater) -> bool:
    return bool(settings.ACCOUNTS or (rater.passcode and request.session.get("rater") == rater.passcode))
