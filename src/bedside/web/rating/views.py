from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse


def unbuilt(request: HttpRequest, id_: UUID) -> HttpResponse:
    raise Http404
