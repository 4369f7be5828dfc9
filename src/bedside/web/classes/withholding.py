"""Which cases a student may not practise freely just now, because a debrief would show an assignment's answers."""

import re
from datetime import datetime

from bedside.web.accounts.models import Person
from bedside.web.classes import terms
from bedside.web.classes.models import AssignedCase


def twin_of(source: str) -> str:
    """The same case in the other language, if there is one: ID and ID-es, for shipped cases and for files."""
    name, ending = (parts[1], parts[2]) if (parts := re.fullmatch(r"(file:.*)(\.\w+)", source)) else (source, "")
    return (name.removesuffix("-es") if name.endswith("-es") else f"{name}-es") + ending


def withheld(student: Person) -> dict[str, datetime]:
    """By source, since when."""
    guarding = [standing.assignment for standing in terms.standings(student) if standing.guards_key]
    cases = AssignedCase.objects.filter(assignment__in=guarding).order_by("-assignment__created_at")
    return {
        either: since
        for source, since in cases.values_list("source", "assignment__created_at")
        for either in (source, twin_of(source))
    }
