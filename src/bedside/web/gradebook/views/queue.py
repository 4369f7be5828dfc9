"""The queue for the model, which an exam's results keep up to date. It is the whole school's, and names nobody."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from bedside.web.accounts.access import teacher


def fragment(request: HttpRequest) -> HttpResponse:
    teacher(request)
    return render(request, "gradebook/_queue.html")
