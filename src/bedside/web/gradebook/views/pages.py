from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from bedside.web.classes.access import assignment_taught, class_taught


def classroom(request: HttpRequest, id_: UUID) -> HttpResponse:
    return render(request, "site/base.html", {"classroom": class_taught(request, id_)})


def assignment(request: HttpRequest, id_: UUID) -> HttpResponse:
    return render(request, "site/base.html", {"assignment": assignment_taught(request, id_)})
