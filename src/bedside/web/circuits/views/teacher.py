"""A teacher sets a circuit for a class, reads its marks, and releases, reopens or deletes it."""

from uuid import UUID

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _

from bedside.tables.writing import as_csv
from bedside.web.accounts.access import teacher
from bedside.web.circuits import runs
from bedside.web.circuits.class_marks import ClassMarks
from bedside.web.circuits.forms import ClassCircuitForm
from bedside.web.circuits.models import Circuit
from bedside.web.circuits.report import Report
from bedside.web.circuits.views.student import language_asked
from bedside.web.classes import attempts, holds, rules
from bedside.web.classes.access import class_taught, classes_taught
from bedside.web.classes.models import Assignment, Attempt
from bedside.web.classes.signals import marks_changed
from bedside.web.classes.views.classrooms import confirm_deletion
from bedside.web.core.downloads import download
from bedside.web.core.language import page_language
from bedside.web.debrief.access import open_to_teachers
from bedside.web.interviews.catalogue import assignable
from bedside.web.interviews.models import Interview


def _circuit_taught(request: HttpRequest, id_: UUID) -> Circuit:
    return get_object_or_404(Circuit, classroom__in=classes_taught(request), id=id_)


def new(request: HttpRequest, id_: UUID) -> HttpResponse:
    return _form_page(request, Circuit(classroom=class_taught(request, id_)))


def edit(request: HttpRequest, id_: UUID) -> HttpResponse:
    return _form_page(request, _circuit_taught(request, id_))


def _form_page(request: HttpRequest, circuit: Circuit) -> HttpResponse:
    language, posted = language_asked(request), request.POST if request.method == "POST" else None
    form = ClassCircuitForm(circuit, assignable(teacher(request)), language, posted)
    if form.is_valid() and form.save():
        messages.success(request, _("Saved."))
        return redirect(circuit)
    context = {"circuit": circuit, "classroom": circuit.classroom, "form": form, "cases_in": language}
    return render(request, "circuits/set.html", context, status=400 if form.errors else 200)


def results(request: HttpRequest, id_: UUID) -> HttpResponse:
    circuit = _circuit_taught(request, id_)
    marks, first = ClassMarks(circuit), circuit.assignments[0]
    handed_in = Interview.objects.filter(attempt__assignment__in=circuit.assignments, handed_in_at__isnull=False)
    cases = [min(one.cases.all(), key=lambda case: case.language != page_language()) for one in circuit.assignments]
    context = {
        "circuit": circuit,
        "classroom": circuit.classroom,
        "assignment": first,
        "window": rules.window_for(first),
        "terms": vars(circuit) | {"minutes": first.minutes},
        "size": len(cases),
        "stations": [(case.assignment_id, attempts.entry_of(case)) for case in cases],
        "marks": marks,
        "held": len(holds.held(handed_in)),
        "all_released": all(one.released_at for one in circuit.assignments),
    }
    return render(request, "circuits/results.html", context)


def marks_csv(request: HttpRequest, id_: UUID) -> HttpResponse:
    circuit = _circuit_taught(request, id_)
    return download(as_csv(*ClassMarks(circuit).table()), f"bedside {circuit.classroom.name} {circuit.title}", ".csv")


def report(request: HttpRequest, id_: UUID, student: UUID) -> HttpResponse:
    run = get_object_or_404(_circuit_taught(request, id_).runs, student=student)
    context = {"run": run, "report": Report(run, open_to_teachers(request)), "teacher": True}
    return render(request, "circuits/report.html", context)


def reopen(request: HttpRequest, id_: UUID, student: UUID) -> HttpResponse:
    circuit = _circuit_taught(request, id_)
    run = get_object_or_404(circuit.runs, student=student)
    if run.student and rules.standing(run.student, circuit.assignments[0]).window == "closed":
        messages.warning(request, _("It has closed for them. Give them an extension first."))
    else:
        runs.reopen(run, circuit.assignments)
        messages.success(request, _("They can now sit the stations that are left."))
    return redirect(circuit)


def release(request: HttpRequest, id_: UUID) -> HttpResponse:
    circuit, undo = _circuit_taught(request, id_), "undo" in request.POST
    Assignment.objects.filter(circuit_station__circuit=circuit).update(released_at=None if undo else timezone.now())
    marks_changed.send(Assignment, assignments=[one.id for one in circuit.assignments])
    messages.success(request, _("Debriefs follow the assignment’s rule again.") if undo else _("Debriefs released."))
    return redirect(circuit)


def delete(request: HttpRequest, id_: UUID) -> HttpResponse:
    circuit = _circuit_taught(request, id_)
    first, *others = circuit.assignments
    first.title = circuit.title  # for the page that asks
    with transaction.atomic():
        if asking := confirm_deletion(request, first, Attempt.objects.filter(assignment__in=circuit.assignments)):
            return asking
        for doomed in (*others, circuit):
            doomed.delete()
    return redirect("class", circuit.classroom_id)
