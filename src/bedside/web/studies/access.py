"""Who runs a study: its class's teachers or, with no accounts, whoever is at this computer."""

from uuid import UUID

from django.conf import settings
from django.db.models import QuerySet
from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from bedside.web.classes.access import classes_taught
from bedside.web.studies.models import Study


def studies_run(request: HttpRequest) -> QuerySet[Study]:
    if settings.ACCOUNTS:
        return Study.objects.filter(classroom__in=classes_taught(request))
    return Study.objects.filter(classroom=None)


def study_run(request: HttpRequest, id_: UUID) -> Study:
    return get_object_or_404(studies_run(request), id=id_)
