"""The capacity page: a teacher's, for an assignment or a circuit, and an administrator's, for any class size."""

from collections.abc import Iterable, Iterator
from typing import Any
from uuid import UUID

from django import forms
from django.db import connection
from django.db.models import F
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.formats import number_format
from django.utils.translation import gettext_lazy as _

from bedside.web.accounts.access import administrator
from bedside.web.accounts.models import Person
from bedside.web.capacity import trials
from bedside.web.capacity.estimate import QUESTION_EVERY_S, Estimate, Measurement, Part, estimate
from bedside.web.capacity.models import Trial
from bedside.web.circuits.models import Circuit
from bedside.web.classes.access import assignment_taught, classes_taught
from bedside.web.classes.attempts import entry_of
from bedside.web.classes.models import AssignedCase, Assignment
from bedside.web.core import runtime
from bedside.web.interviews import uptime
from bedside.web.interviews.catalogue import CatalogueEntry, catalogue
from bedside.web.interviews.display import TROUBLES

PARTS: dict[Part, object] = {"model": _("The model"), "processor": _("Processors"), "database": _("The database")}
FAILURES = TROUBLES | {
    "blocked": _("The model’s content filter blocked its questions."),
    "busy": _("The model’s server refused that many calls at once. Set BEDSIDE_MODEL_SLOTS to fewer."),
    "bedside": _("Bedside failed, and its log says why."),
}


class SizeForm(forms.Form):
    students = forms.IntegerField(label=_("Students at once"), min_value=1, max_value=100_000)


def of_school(request: HttpRequest) -> HttpResponse:
    """With the case that is being measured or was measured last, whoever asked for it."""
    administrator(request)
    last = Trial.objects.order_by(F("asked_at").desc(nulls_last=True), F("measured_at").desc(nulls_last=True)).first()
    entry = CatalogueEntry(last.source, last.snapshot.case) if last else _longest(catalogue().entries)
    everyone = Person.objects.filter(role=Person.Role.STUDENT, is_active=True).count() or 1
    form = SizeForm({"students": request.GET.get("students", everyone)})
    return _page(request, entry, form.cleaned_data["students"] if form.is_valid() else None, {"form": form})


def of_assignment(request: HttpRequest, id_: UUID) -> HttpResponse:
    assignment = assignment_taught(request, id_)
    return _class_page(request, [assignment], assignment.title, reverse("assignment", args=[id_]))


def of_circuit(request: HttpRequest, id_: UUID) -> HttpResponse:
    circuit = get_object_or_404(Circuit, classroom__in=classes_taught(request), id=id_)
    return _class_page(request, circuit.assignments, circuit.title, circuit.get_absolute_url())


def _class_page(request: HttpRequest, assignments: list[Assignment], title: str, back: str) -> HttpResponse:
    classroom = assignments[0].classroom
    entry = _longest(map(entry_of, AssignedCase.objects.filter(assignment__in=assignments)))
    return _page(request, entry, classroom.members.count(), {"classroom": classroom, "title": title, "back": back})


def _longest(entries: Iterable[CatalogueEntry]) -> CatalogueEntry:
    return max(entries, key=lambda entry: (len(entry.case.facts), entry.source))


def _page(request: HttpRequest, entry: CatalogueEntry, students: int | None, context: dict[str, Any]) -> HttpResponse:
    if request.method == "POST":
        trials.ask_for(entry)
        return redirect(request.get_full_path())
    trial = Trial.objects.filter(source=entry.source).first()
    context |= {"entry": entry, "trial": trial, "every": QUESTION_EVERY_S}
    if trial:
        context |= {"step": trial.asked_at and _step(trial), "failure": FAILURES.get(trial.trouble or "")}
    if trial and (measured := trial.measurement) and students is not None:
        status, machines = runtime.engines().status(), uptime.machines()
        found = estimate(measured, machines, sqlite=connection.vendor == "sqlite", students=students)
        changed = (measured.model, measured.slots) != (trials.model_name(), status.slots)
        parts = [(PARTS[part], most) for part, most in found.carried.items()]
        context |= {
            "measured": measured,
            "processor_ms": 1000 * measured.processor_s,
            "outdated": trials.models_are_ready() and changed,
            "estimate": found,
            "parts": parts,
            "machines": len(machines),
            "workers": sum(machine.workers for machine in machines),
            "cores": sum(machine.cores for machine in machines),
            "advice": list(_advice(found, measured)),
            "most_wait": status.most_wait,
        }
    return render(request, "capacity/capacity.html", context)


def _step(trial: Trial) -> object:
    if trial.lease and trial.leased_until > timezone.now():
        return _("Measuring. It takes a minute or two.")
    if not trials.models_are_ready():
        return _("The trial will begin when the models are ready.")
    if trials.students_are_asking():
        return _("Students are being answered, so the trial will begin when they have stopped.")
    return _("The trial will begin when other background work is done.")


def _advice(found: Estimate, measured: Measurement) -> Iterator[str]:
    """For each part that falls short."""
    short = {part for part, most in found.carried.items() if most < found.students}
    if "model" in short:
        yield _(
            "The model must take %(calls)s calls a second. Run it on a faster server with more slots, or use a hosted "
            "endpoint."
        ) % {"calls": number_format(round(found.calls_needed, 2), 2)}
        if measured.at_once < measured.slots:
            yield _("Only %(tried)d of the model’s %(slots)d slots were tried, so it may carry more.") % {
                "tried": measured.at_once,
                "slots": measured.slots,
            }
    if "processor" in short:
        yield _(
            "Bedside needs %(needed)d workers, each with a core of its own, and has %(has)d. Raise --workers, and add "
            "cores or machines if there are too few."
        ) % {"needed": found.cores_needed, "has": found.cores_in_use}
    if "database" in short:
        yield str(_("Move from SQLite to PostgreSQL."))
    if short and found.most:
        yield _("Or have the students sit in %(groups)d groups, one after another.") % {"groups": found.groups}
