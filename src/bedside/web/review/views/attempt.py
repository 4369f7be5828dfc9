from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from bedside.web.classes.access import attempts_taught


def page(request: HttpRequest, id_: UUID) -> HttpResponse:
    get_object_or_404(attempts_taught(request), pk=id_)
    return render(request, "site/base.html")
