"""What a link in the LMS opens: the forms that choose it, and what becomes of it in a copied course."""

from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import F

from bedside.web.circuits.forms import ClassCircuitForm
from bedside.web.circuits.models import Circuit
from bedside.web.classes.assignment_form import FIELDS, LANGUAGES, NO_CASE, AssignmentForm
from bedside.web.classes.attempts import entry_of
from bedside.web.classes.models import Assignment
from bedside.web.interviews.catalogue import CatalogueEntry, catalogue
from bedside.web.lms import grades
from bedside.web.lms.forms import ExistingForm
from bedside.web.lms.messages import Launch
from bedside.web.lms.models import Activity, Course, Link

WorkForm = AssignmentForm | ClassCircuitForm | ExistingForm


def link_of(course: Course, launch: Launch) -> Link:
    """Brought up to date. It has no activity if a teacher has yet to choose one."""
    link, _ = course.links.get_or_create(resource_id=launch.resource_id)
    asks_for, line_item = launch.activity or "", launch.line_item or link.line_item
    if link.activity_id and (asks_for, line_item) == (link.asks_for, link.line_item):
        return link
    with transaction.atomic():
        own = Link.objects.filter(pk=link.pk)
        own.update(line_item=F("line_item"))  # so that a class which arrives together makes one copy
        link = own.get()
        if line_item != link.line_item:
            link.grades.all().delete()
        if asks_for != link.asks_for or not link.activity:
            named = named_activity(course, asks_for)
            link.activity = named if not named or named.course == course else _plain_copy(course, named)
        link.asks_for, link.line_item = asks_for, line_item
        link.save(update_fields=["activity", "asks_for", "line_item"])
        grades.look_again(own)
    return link


def named_activity(course: Course, id_: str) -> Activity | None:
    """It may be another course's. Students see this id, so knowing it gives no right to the activity's cases."""
    try:
        return Activity.objects.filter(id=UUID(id_), course__platform=course.platform_id).first()
    except ValueError:
        return None


def form_for(course: Course, kind: str, entries: list[CatalogueEntry], language: str, data: Any) -> WorkForm:
    if kind == "circuit":
        return ClassCircuitForm(Circuit(classroom=course.classroom), entries, language, data)
    if kind == "existing":
        return ExistingForm(course.classroom, data)
    return AssignmentForm(Assignment(classroom=course.classroom), entries, data)


def save(course: Course, form: WorkForm, counting: str) -> Activity | None:
    """None if the form has errors."""
    if not form.is_valid():
        return None
    if isinstance(form, ExistingForm):
        work = form.work
    elif form.save():
        work = form.assignment if isinstance(form, AssignmentForm) else form.circuit
    else:
        return None
    column = "circuit" if isinstance(work, Circuit) else "assignment"
    return course.activities.get_or_create(**{column: work}, defaults={"counting": counting})[0]


def as_in(original: Activity, language: str) -> dict[str, Any]:
    """The fields of its form, for a copy. The dates were another term's, so they are left out."""
    assignments = original.circuit.assignments if original.circuit else [original.work]
    first = assignments[0]
    assert isinstance(first, Assignment)
    fields = {name: getattr(first, name) for name in FIELDS if name not in ("opens_at", "closes_at")}
    if circuit := original.circuit:
        cases = [entry_of(case).address for one in circuit.assignments for case in one.cases.filter(language=language)]
        own = {name: getattr(circuit, name) for name in ("title", "reading_seconds", "has_viva")}
        return fields | own | {"way": "choose", "cases": cases}
    addresses = {case.language: entry_of(case).address for case in first.cases.all()}
    return fields | {f"case_{code}": addresses.get(code, NO_CASE) for code in LANGUAGES}


def _plain_copy(course: Course, original: Activity) -> Activity | None:
    """Only undated practice of a case that is open to all. Anything else waits for a teacher of the new course."""
    assignment = original.assignment
    if not assignment or assignment.is_exam or assignment.opens_at or assignment.closes_at:
        return None
    open_to_all = [entry for entry in catalogue().entries if not entry.from_studio]
    return save(course, form_for(course, "case", open_to_all, "", as_in(original, "")), original.counting)
