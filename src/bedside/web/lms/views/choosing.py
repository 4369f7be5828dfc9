"""A teacher chooses what a link opens: in the LMS's frame (deep linking), or on opening a link that has nothing yet."""

from typing import Any

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from bedside.web.accounts.models import Person
from bedside.web.circuits.views.student import language_asked
from bedside.web.classes.models import AssignedCase
from bedside.web.gradebook.book import CountingRule
from bedside.web.interviews.catalogue import assignable
from bedside.web.lms import activities, grades, protocol
from bedside.web.lms.errors import RefusedError
from bedside.web.lms.forms import CountingForm
from bedside.web.lms.messages import DeepLinking
from bedside.web.lms.models import Activity, Course
from bedside.web.lms.tickets import CHOICES
from bedside.web.lms.transport import origin_of
from bedside.web.lms.views.framing import cookieless, framed, refusal, tool_addresses

KINDS = ("case", "circuit", "existing")


@cookieless
def choose(request: HttpRequest, token: str) -> HttpResponse:
    """The token makes one activity. Sent again, as by a double click, it leads to that same one."""
    if request.method != "POST":
        return _choose(request, token, CHOICES.read(token))
    with transaction.atomic():
        return _choose(request, token, CHOICES.lock(token))


def _choose(request: HttpRequest, token: str, choice: dict[str, Any] | None) -> HttpResponse:
    if not (choice and (course := Course.objects.filter(pk=choice["course"], platform__enabled=True).first())):
        return refusal(request, RefusedError("used"), None)
    teacher = course.classroom.teachers.filter(id=choice["teacher"], is_active=True).first()
    if not (teacher and teacher.teaches):
        return refusal(request, RefusedError("not_instructor"), course.platform.sites)
    links = course.links.filter(id=choice.get("link", 0))
    if "activity" not in choice:
        original = activities.named_activity(course, links.values_list("asks_for", flat=True).first() or "")
        made = _form_page(request, course, teacher, original)
        if isinstance(made, HttpResponse):
            return made
        CHOICES.rewrite(token, choice := choice | {"activity": str(made.id)})
        links.update(activity=made)
        grades.look_again(links)
    if not (activity := course.activities.filter(id=choice["activity"]).first()):
        return refusal(request, RefusedError("used"), course.platform.sites)
    if "deep_linking" in choice:
        return _reply(request, activity, DeepLinking.model_validate(choice["deep_linking"]))
    return redirect(activity.results_url)


def _form_page(
    request: HttpRequest, course: Course, teacher: Person, original: Activity | None
) -> Activity | HttpResponse:
    kind = request.GET.get("kind", "")
    if kind not in KINDS:
        kind = "circuit" if original and original.circuit_id else "case"
    language, entries = language_asked(request), assignable(teacher)
    posted = request.POST if request.method == "POST" else None
    form = activities.form_for(course, kind, entries, language, posted)
    counting = CountingForm(posted if kind == "case" else None, initial=vars(original) if original else None)
    lacking = False
    if original and kind == ("circuit" if original.circuit_id else "case"):
        form.initial = {**form.initial, **activities.as_in(original, language)}
        assignments = original.circuit.assignments if original.circuit else [original.assignment]
        sources = AssignedCase.objects.filter(assignment__in=assignments).values_list("source", flat=True)
        lacking = not set(sources) <= {entry.source for entry in entries}
    rule = counting.cleaned_data["counting"] if counting.is_valid() else CountingRule.FIRST
    if not counting.errors and (made := activities.save(course, form, rule)):
        return made
    context = {
        "classroom": course.classroom,
        "kind": kind,
        "form": form,
        "counting": counting,
        "cases_in": language,
        "has_work": course.classroom.assignments.exists(),
        "copied": bool(original),
        "lacking": lacking,
    }
    status = 400 if form.errors or counting.errors else 200
    return framed(request, "choose", context, course.platform.sites, status=status)


def _reply(request: HttpRequest, activity: Activity, asked: DeepLinking) -> HttpResponse:
    course, onward = activity.course, asked.deep_link_return_url
    item = {"url": tool_addresses(request)["launch"], "title": activity.work.title, "activity": str(activity.id)}
    jwt = protocol.deep_link_reply(course.platform, course.deployment_id, asked, **item)
    sites = course.platform.sites
    return framed(request, "reply", {"onward": onward, "jwt": jwt}, sites, posts_to=[origin_of(onward), *sites])
