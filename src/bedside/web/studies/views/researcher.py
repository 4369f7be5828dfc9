"""A researcher's pages. They count participants, and never list them."""

from uuid import UUID

from django.conf import settings
from django.contrib import messages
from django.db import transaction
from django.db.models import Count
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _

from bedside.web.accounts.access import person_of, school_teacher
from bedside.web.classes.access import classes_taught
from bedside.web.studies import visitors, words
from bedside.web.studies.access import studies_managed, study_managed
from bedside.web.studies.collection import collect
from bedside.web.studies.forms import StudyForm, usual_information
from bedside.web.studies.interview_hooks import has_chat_model
from bedside.web.studies.models import Conversation, Pair, Questionnaire, Study


def studies(request: HttpRequest) -> HttpResponse:
    run, person = studies_managed(request), person_of(request)
    listed = run.select_related("classroom").annotate(consented=Count("participants")).order_by("-created_at")
    to_rate = person and person.rater_roles.filter(removed=False).select_related("study").order_by("-study__created_at")
    return render(request, "studies/studies.html", {"studies": listed, "to_rate": to_rate})


def new(request: HttpRequest) -> HttpResponse:
    classes = classes_taught(request) if settings.ACCOUNTS and school_teacher(request) else None
    initial = {"information": usual_information(), "patient": Study.Patient.DEFAULT}
    form = StudyForm(request.POST if request.method == "POST" else None, initial, classes)
    if form.is_valid():
        return redirect(Study.objects.create(**form.cleaned_data))
    context = {"form": form, "no_class": classes is not None and not classes.exists()}
    return render(request, "studies/edit.html", context, status=400 if form.errors else 200)


def overview(request: HttpRequest, id_: UUID) -> HttpResponse:
    study = study_managed(request, id_)
    collect(study)
    context = {"study": study, "counts": _counts(study), "patient": words.PATIENTS[study.patient]}
    context["lacks_model"] = study.patient != Study.Patient.DEFAULT and not has_chat_model()
    return render(request, "studies/overview.html", context)


def edit(request: HttpRequest, id_: UUID) -> HttpResponse:
    study = study_managed(request, id_)
    initial = {"title": study.title, "information": study.information, "patient": study.patient}
    form = StudyForm(request.POST if request.method == "POST" else None, initial)
    if form.is_valid():
        Study.objects.filter(id=id_).update(**form.cleaned_data)
        messages.success(request, _("The study is saved."))
        return redirect(study)
    return render(request, "studies/edit.html", {"study": study, "form": form}, status=400 if form.errors else 200)


def close(request: HttpRequest, id_: UUID) -> HttpResponse:
    study = study_managed(request, id_)
    if "undo" in request.POST:
        with transaction.atomic():
            closed = Study.objects.filter(id=id_, class_deleted=False, closed_at=study.closed_at)
            if study.closed_at and closed.update(closed_at=None):
                study.closures.create(closed_at=study.closed_at)
    else:
        Study.objects.filter(id=id_, closed_at=None).update(closed_at=timezone.now())  # the first close stands
    return redirect(study)


def delete(request: HttpRequest, id_: UUID) -> HttpResponse:
    study = study_managed(request, id_)
    if request.method != "POST":
        return render(request, "studies/delete.html", {"study": study, "counts": _counts(study)})
    with transaction.atomic():
        study.lock()
        study.delete()
    messages.success(request, _("Deleted."))
    return redirect("studies")


def next_participant(request: HttpRequest) -> HttpResponse:
    if settings.ACCOUNTS:
        raise Http404
    visitors.leave(request)
    messages.success(request, _("Ready for the next participant."))
    return redirect("welcome")


def _counts(study: Study) -> dict[str, int]:
    return {
        "participants": study.participants.count(),
        "questionnaires": Questionnaire.objects.filter(participant__study=study).count(),
        "conversations": Conversation.objects.filter(participant__study=study).count(),
        "pairs": Pair.objects.filter(conversation__participant__study=study).count(),
    }
