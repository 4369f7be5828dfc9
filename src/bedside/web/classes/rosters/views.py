"""Uploading a roster, its preview, and confirming it."""

from uuid import UUID

from django.contrib import messages
from django.core.signing import BadSignature
from django.db import IntegrityError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from bedside.tables.reading import Sheet
from bedside.web.accounts.access import school_teacher
from bedside.web.classes.access import class_taught, classes_taught
from bedside.web.classes.models import Classroom
from bedside.web.classes.rosters.columns import best_sheet, guess
from bedside.web.classes.rosters.forms import ColumnsForm, UploadForm
from bedside.web.classes.rosters.parsing import Outcome, parse
from bedside.web.classes.rosters.plan import RosterPlan
from bedside.web.core.sheet_preview import unpack


def roster(request: HttpRequest, id_: UUID) -> HttpResponse:
    school_teacher(request)
    classroom = class_taught(request, id_)
    if classroom.archived:
        messages.warning(request, _("This class is archived. Unarchive it in its settings to add students."))
        return redirect("class-people", id_)
    form = UploadForm()
    if packed := request.POST.get("roster"):
        try:
            sheets = unpack(packed)
        except BadSignature:
            messages.warning(request, _("That preview can no longer be used. Choose the file again."))
        else:
            return _preview(request, classroom, sheets, packed)
    elif request.method == "POST" and (form := UploadForm(request.POST, request.FILES)).is_valid():
        return _preview(request, classroom, form.sheets, form.packed)
    return render(request, "classes/rosters/upload.html", {"classroom": classroom, "form": form})


def _preview(request: HttpRequest, classroom: Classroom, sheets: list[Sheet], packed: str) -> HttpResponse:
    asked = request.POST.get("sheet")
    index = next((index for index in range(len(sheets)) if str(index) == asked), None)
    index = best_sheet(sheets) if index is None else index
    guessed = guess(sheets[index])
    chosen = request.POST.get("shown") == str(index)  # another sheet has other columns
    form = ColumnsForm(sheets[index], guessed, request.POST if chosen else None)
    page = {"classroom": classroom, "form": form, "roster": packed, "sheets": sheets, "shown": index}
    page["hidden_rows"] = sheets[index].hidden_rows
    if form.is_valid():
        lines = parse(sheets[index], form.layout())
        plan = RosterPlan(classroom, lines, request.POST if chosen else {}, classes_taught(request))
        if "confirm" in request.POST and (done := _confirm(request, plan)):
            return done
        page |= {"plan": plan, "unsure": not (chosen or guessed.sure), "adding": len(plan.additions)}
        page |= {outcome.value: plan.of(outcome) for outcome in Outcome}
    return render(request, "classes/rosters/preview.html", page)


def _confirm(request: HttpRequest, plan: RosterPlan) -> HttpResponse | None:
    if plan.links_someone_twice:
        messages.warning(request, _("Two rows are linked to one student, so nobody was added. Change one of them."))
        return None
    try:
        if request.POST["confirm"] == plan.fingerprint:
            plan.apply()
            added = len(plan.additions)
            said = ngettext("%(count)s student was added.", "%(count)s students were added.", added)
            messages.success(request, said % {"count": added})
            return redirect("class-slips" if plan.of(Outcome.NEW) else "class-people", plan.classroom.id)
        if not plan.additions and plan.of(Outcome.IN_CLASS):  # a second click
            messages.info(request, _("There is nobody to add from this list."))
            return redirect("class-slips", plan.classroom.id)
    except IntegrityError:
        pass
    messages.warning(request, _("Something changed since the preview, so nobody was added. Check it again."))
    return None
