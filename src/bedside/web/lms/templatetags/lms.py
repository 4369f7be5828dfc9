"""What other apps' pages show of the LMS."""

from typing import Any

from django import template

from bedside.web.accounts.models import by_name
from bedside.web.lms import grades
from bedside.web.lms.errors import ServiceError
from bedside.web.lms.forms import CountingForm
from bedside.web.lms.models import Activity, Course, Platform

register = template.Library()


@register.simple_tag
def any_lms() -> bool:
    return Platform.objects.filter(enabled=True).exists()


@register.simple_tag
def failed_grades(owner: Course | Activity) -> list[tuple[str, str, list[str]]]:
    """Each activity's title, with a reason, and the students whose marks haven't arrived for that reason."""
    failed = grades.outbox().filter(link__in=owner.links.exclude(activity=None)).exclude(trouble="")
    found: dict[tuple[str, str], list[str]] = {}
    rows = failed.select_related("identity__person", "link__activity__assignment", "link__activity__circuit")
    for grade in sorted(rows, key=lambda one: by_name(one.identity.person)):
        assert grade.link.activity
        found.setdefault((grade.link.activity.work.title, grade.trouble), []).append(grade.identity.person.name)
    return [(title, str(ServiceError(trouble)), names) for (title, trouble), names in found.items()]


@register.simple_tag
def sending(activity: Activity) -> dict[str, Any]:
    links = activity.links.exclude(line_item="")
    return {
        "has_column": links.exists(),
        "arrived": links.filter(grades__pending=False, grades__score__isnull=False).count(),
        "waiting": grades.outbox().filter(link__in=links).count(),
        "form": CountingForm(initial={"counting": activity.counting}),
    }
