"""A teacher syncs a class with its course's roster, has marks sent again, or changes which attempt is sent."""

from uuid import UUID

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _

from bedside.web.classes.access import class_taught, classes_taught
from bedside.web.core.guards import next_url
from bedside.web.lms import grades, people
from bedside.web.lms.errors import ServiceError
from bedside.web.lms.forms import CountingForm
from bedside.web.lms.models import Activity, Course


def sync(request: HttpRequest, id_: UUID) -> HttpResponse:
    with_roster = Course.objects.filter(platform__enabled=True).exclude(roster_url="")
    course = get_object_or_404(with_roster, classroom=class_taught(request, id_))
    try:
        added, removed = people.sync(course)
    except ServiceError as error:
        messages.error(request, f"{_('The class is unchanged.')} {error}")
    else:
        said = _("Synced. Students added: %(added)d. Removed: %(removed)d.")
        messages.success(request, said % {"added": added, "removed": removed})
    return redirect("class-people", id_) if classes_taught(request).filter(id=id_).exists() else redirect("classes")


def retry(request: HttpRequest, id_: UUID) -> HttpResponse:
    course = get_object_or_404(Course, classroom=class_taught(request, id_))
    grades.retry_now(grades.outbox().filter(link__in=course.links.all()))
    messages.info(request, _("Sending them again. Reload in a moment to see whether they arrived."))
    return redirect(onward) if (onward := next_url(request)) else redirect("class", id_)


def resend(request: HttpRequest, id_: UUID) -> HttpResponse:
    activity = get_object_or_404(Activity, id=id_, course__classroom__in=classes_taught(request))
    grades.send_all_again(activity.links.all())
    messages.info(request, _("Sending them again. Reload in a moment to see whether they arrived."))
    return redirect(activity.results_url)


def counting(request: HttpRequest, id_: UUID) -> HttpResponse:
    activity = get_object_or_404(Activity, id=id_, course__classroom__in=classes_taught(request), circuit=None)
    if not (form := CountingForm(request.POST)).is_valid():
        raise BadRequest
    activity.counting = form.cleaned_data["counting"]
    activity.save(update_fields=["counting"])
    grades.look_again(activity.links.all())
    messages.success(request, _("Saved."))
    return redirect(activity.results_url)
