"""The CUQ, once for each participant."""

from uuid import UUID

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from bedside.study import cuq, names
from bedside.web.debrief.marking import reader
from bedside.web.interviews.models import Exchange
from bedside.web.studies.access import participation
from bedside.web.studies.forms import QuestionnaireForm
from bedside.web.studies.gathering import gather, names_of
from bedside.web.studies.models import Pair, Participant, Questionnaire


@require_http_methods(["GET", "HEAD", "POST"])
def questionnaire(request: HttpRequest, id_: UUID) -> HttpResponse:
    participant, language = participation(request, id_), reader()
    study = participant.study
    if study.closed_at:
        messages.info(request, _("The study has closed, so its questionnaire takes no more answers."))
        return redirect("participation", id_)
    gather(study, participant)
    before = Questionnaire.objects.filter(participant=participant).first()
    pairs = Pair.objects.filter(conversation__participant=participant)
    followed = pairs.order_by("conversation__interview__finished_at", "turn").last() or before
    if not followed:
        return redirect("participation", id_)  # which says that an interview comes first
    answers, comments = (before.answers, before.comments) if before else ([], "")
    form = QuestionnaireForm(request.POST if request.method == "POST" else None, language, answers, comments)
    if not form.is_valid():
        context = {"study": study, "form": form, "credit": cuq.credit(language)}
        return render(request, "studies/questionnaire.html", context, status=400 if form.errors else 200)
    columns = {
        "answers": form.answers(),
        "comments": _unsigned(form.cleaned_data["comments"], participant, language),
        "language": language,
        "model": followed.model,
        "profile": followed.profile,
        "answered_at": timezone.now(),
    }
    with transaction.atomic():
        study.take_turns()  # and ask again, since another tab may have withdrawn
        Questionnaire.objects.update_or_create(participant=participation(request, id_), defaults=columns)
    messages.success(request, _("Thank you. Your answers are saved."))
    return redirect("participation", id_)


def _unsigned(comments: str, participant: Participant, language: str) -> str:
    doctors = participant.conversations.values_list("interview__doctor", flat=True)
    said = Exchange.objects.filter(interview__conversations__participant=participant).values_list("question", flat=True)
    called = names_of(participant, doctors, [*said, comments], language)
    return names.replace(comments, called, participant.pseudonym, language)
