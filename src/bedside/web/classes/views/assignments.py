"""A teacher makes, edits, releases, extends or deletes an assignment."""

from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _

from bedside.web.accounts.access import teacher
from bedside.web.classes import answers_read, attempts, rules
from bedside.web.classes.access import assignment_taught, class_taught
from bedside.web.classes.assignment_form import AssignmentForm
from bedside.web.classes.forms import ExtensionForm
from bedside.web.classes.models import Assignment, Extension
from bedside.web.classes.signals import marks_changed
from bedside.web.classes.views.classrooms import confirm_deletion
from bedside.web.interviews.catalogue import assignable


def new(request: HttpRequest, id_: UUID) -> HttpResponse:
    return _form_page(request, Assignment(classroom=class_taught(request, id_)), {})


def edit(request: HttpRequest, id_: UUID) -> HttpResponse:
    assignment = assignment_taught(request, id_)
    if circuit := rules.circuit_of(assignment):
        return redirect("circuit-edit", circuit)
    context = {
        "saved": Assignment.objects.get(id=id_),  # a second copy, since the form changes the first
        "overdue": attempts.overdue(assignment).count(),
        "extensions": assignment.extensions.filter(student__enrolments__classroom=assignment.classroom_id)
        .select_related("student")
        .order_by("student__name"),
    }
    return _form_page(request, assignment, context)


def _form_page(request: HttpRequest, assignment: Assignment, context: dict[str, object]) -> HttpResponse:
    posted = request.POST if request.method == "POST" else None
    form = AssignmentForm(assignment, assignable(teacher(request)), posted)
    if form.is_valid() and form.save():
        messages.success(request, _("Saved."))
        return redirect("assignment", assignment.id)
    context |= {"classroom": assignment.classroom, "form": form}
    return render(request, "classes/assignment.html", context, status=400 if form.errors else 200)


def release(request: HttpRequest, id_: UUID) -> HttpResponse:
    assignment, undo = assignment_taught(request, id_), "undo" in request.POST
    Assignment.objects.filter(id=assignment.id).update(released_at=None if undo else timezone.now())
    marks_changed.send(Assignment, assignments=[assignment.id])
    messages.success(request, _("Debriefs follow the assignment’s rule again.") if undo else _("Debriefs released."))
    return redirect("assignment", id_)


def extension(request: HttpRequest, id_: UUID, student: UUID) -> HttpResponse:
    assignment = assignment_taught(request, id_)
    person = get_object_or_404(assignment.classroom.enrolments, student=student).student
    standing = rules.standing(person, assignment)
    posted = request.POST if request.method == "POST" else None
    form = ExtensionForm(assignment, posted, initial={"closes_at": standing.extended_to})
    if not form.is_valid():
        context = {"assignment": assignment, "student": person, "standing": standing, "form": form}
        context["has_read"] = bool(answers_read.students_who_read(assignment, [person.pk]))
        return render(request, "classes/extension.html", context, status=400 if form.errors else 200)
    for one in rules.extended_together(assignment):
        if form.cleaned_data["closes_at"]:
            Extension.objects.update_or_create(assignment_id=one, student=person, defaults=form.cleaned_data)
        else:
            Extension.objects.filter(assignment=one, student=person).delete()
    messages.success(request, _("Saved."))
    if circuit := rules.circuit_of(assignment):
        return redirect("circuit", circuit)
    return redirect("assignment", id_)


def delete(request: HttpRequest, id_: UUID) -> HttpResponse:
    assignment = assignment_taught(request, id_)
    if circuit := rules.circuit_of(assignment):
        return redirect("circuit-delete", circuit)
    return confirm_deletion(request, assignment, assignment.attempts.all()) or redirect(
        "class", assignment.classroom_id
    )
