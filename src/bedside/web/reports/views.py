from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse


def report(request: HttpRequest, id_: UUID) -> HttpResponse:
    raise Http404


def report_file(request: HttpRequest, id_: UUID) -> HttpResponse:
    raise Http404


def table(request: HttpRequest, id_: UUID, name: str) -> HttpResponse:
    raise Http404


def transcripts(request: HttpRequest, id_: UUID) -> HttpResponse:
    raise Http404
