"""A teacher reads an attempt, comments, overrides marks, replies to flags or voids it. Each is safe to send twice.

Its student's notes are never read here.
"""

from collections.abc import Callable
from functools import wraps
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.db import transaction
from django.db.models import Q, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from bedside.web.accounts.access import teacher
from bedside.web.classes import rules
from bedside.web.classes.access import attempts_taught
from bedside.web.classes.models import Attempt
from bedside.web.classes.signals import marks_changed
from bedside.web.debrief import loading, overrides
from bedside.web.debrief.access import open_to_teachers
from bedside.web.debrief.hand_in import wait_for_marks
from bedside.web.debrief.models import Marks, Reply
from bedside.web.gradebook import unmarked
from bedside.web.gradebook.review.forms import CommentForm, NamedForm, OverrideForm, ReplyForm, VoidForm
from bedside.web.gradebook.review.page import ReviewPage
from bedside.web.interviews import clock
from bedside.web.interviews.downloads import attachment, transcript_of


def attempt_taught(request: HttpRequest, id_: UUID) -> Attempt:
    attempts = attempts_taught(request).select_related("interview__student", "assignment__classroom")
    attempt = get_object_or_404(attempts, pk=id_)
    clock.enforce(attempt.interview)
    return attempt


def render_page(
    request: HttpRequest, attempt: Attempt, refused: NamedForm | None = None, status: int = 400
) -> HttpResponse:
    context = ReviewPage(attempt, refused).context()
    context["has_workings"] = open_to_teachers(request).filter(interview=attempt.interview).exists()
    return render(request, "gradebook/review/attempt.html", context, status=status if refused else 200)


def page(request: HttpRequest, id_: UUID) -> HttpResponse:
    return render_page(request, attempt_taught(request, id_))


def download(request: HttpRequest, id_: UUID) -> HttpResponse:
    interview = attempt_taught(request, id_).interview
    return attachment(interview, transcript_of(interview, str(interview.student)), ".txt")


FULL_MARKS = {"item": True, "skill": "shown", "harm": False}


def action(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Gives the view its attempt. A GET, as when the language is switched on a refused form, goes to the page."""

    @wraps(view)
    def guarded(request: HttpRequest, id_: UUID, **named: Any) -> HttpResponse:
        attempt = attempt_taught(request, id_)
        return view(request, attempt, **named) if request.method == "POST" else _back(attempt)

    return guarded


@action
def comment(request: HttpRequest, attempt: Attempt) -> HttpResponse:
    turns = {"": None} | {str(turn.number): turn.number for turn in attempt.interview.turns()}
    if (given := request.POST.get("turn", "")) not in turns:
        raise Http404
    form = CommentForm(turns[given], request.POST)
    if not form.is_valid():
        return render_page(request, attempt, form)
    details = {"author": teacher(request), **form.cleaned_data}
    if not attempt.interview.comments.filter(**details).exists():
        attempt.interview.comments.create(**details)
    return _back(attempt, f"turn-{given}" if given else "comments")


@action
def delete_comment(request: HttpRequest, attempt: Attempt, comment: int) -> HttpResponse:
    if not (found := attempt.interview.comments.filter(id=comment).first()):
        return _back(attempt, "comments")
    if found.author != teacher(request):
        raise Http404
    found.delete()
    return _back(attempt, f"turn-{found.turn}" if found.turn else "comments")


@action
def override(request: HttpRequest, attempt: Attempt, kind: str, number: int) -> HttpResponse:
    """`number` counts from 1 among the debrief's marks of that kind."""
    marks, author = get_object_or_404(Marks, interview=attempt.interview), teacher(request)
    subjects = [subject for of, subject in overrides.marks_in(loading.automatic_debrief(marks)) if of == kind]
    if not 1 <= number <= len(subjects):
        raise Http404
    subject = subjects[number - 1]
    form = OverrideForm(kind, number, None, request.POST, overrides.levels_of(attempt.interview, kind, subject))
    if form.is_valid():
        reason = form.cleaned_data["reason"]
        overrides.override(marks, kind, subject, form.value(), author, reason)
        last = attempt.interview.overrides.filter(kind=kind, subject=subject).last()
        if last and (last.author, last.reason) == (author, reason):  # just now, or by the first of two clicks
            return _back(attempt, {"item": f"item-{subject}", "task": "the-task"}.get(kind, f"{kind}-{number}"))
        form.add_error(None, _("That is the mark that it already has."))
    return render_page(request, attempt, form)


@action
def reply(request: HttpRequest, attempt: Attempt, flag_id: int) -> HttpResponse:
    form, author = ReplyForm(flag_id, request.POST), teacher(request)
    text = form.cleaned_data["text"] if form.is_valid() else None
    with overrides.locked(attempt.interview):
        flag = attempt.interview.flags.filter(id=flag_id).first()
        earlier = Reply.objects.filter(objection=flag).first()
        if flag and not earlier and text is not None:
            if agreed := "agree" in request.POST and flag.kind in FULL_MARKS:
                reason = _("The student’s flag was right: see turn %(turn)d.") % {"turn": flag.turn}
                reason = reason if flag.turn else _("The student’s flag was right.")
                marks = attempt.interview.marks
                overrides.override(marks, flag.kind, flag.subject, FULL_MARKS[flag.kind], author, reason)
            if agreed or text:
                earlier = Reply.objects.create(objection=flag, author=author, text=text, agreed=agreed)
            else:
                form.add_error("text", _("Write a reply first."))
    if earlier and (earlier.author, earlier.text) == (author, text):
        return _back(attempt, f"flag-{flag_id}")
    if flag and not earlier:
        return render_page(request, attempt, form)
    kept = CommentForm(None, request.POST)
    kept.add_error(None, _("That flag has been withdrawn or already has a reply. You can add your words as a comment."))
    return render_page(request, attempt, kept, status=409 if flag else 404)


@action
def void(request: HttpRequest, attempt: Attempt) -> HttpResponse:
    form = VoidForm(request.POST)
    if not form.is_valid():
        return render_page(request, attempt, form)
    voiding = {"voided_at": timezone.now(), "voided_by": teacher(request), "void_reason": form.cleaned_data["reason"]}
    _with_follow_ups(attempt).filter(voided_at=None).update(**voiding)
    for one in _with_follow_ups(attempt):
        unmarked.end(one.interview)
    marks_changed.send(Attempt, assignments=[attempt.assignment_id])
    messages.success(request, _("The attempt is void. It no longer counts as a mark or as one of the attempts."))
    if attempt.assignment.is_exam and (student := attempt.interview.student):
        standing = rules.standing(student, attempt.assignment)
        if standing.past_close and standing.resit_due:
            messages.info(request, _("It has closed for them. Give an extension for a resit, or release the debriefs."))
    return _back(attempt)


@action
def unvoid(request: HttpRequest, attempt: Attempt) -> HttpResponse:
    if attempt.follows and attempt.follows.voided_at:
        messages.warning(request, _("Its first visit is void. Let that count again first."))
        return _back(attempt)
    voiding = {name: getattr(attempt, name) for name in ("voided_at", "voided_by_id", "void_reason")}
    voided_together = _with_follow_ups(attempt).filter(voided_at=attempt.voided_at)
    with transaction.atomic():
        for one in list(voided_together) if attempt.voided_at else ():
            if voided_together.filter(pk=one.pk).update(voided_at=None, voided_by=None, void_reason=""):
                one.interview.reinstatements.create(author=teacher(request), **voiding)
    marks_changed.send(Attempt, assignments=[attempt.assignment_id])
    messages.success(request, _("The attempt counts again."))
    counted = attempt.assignment.attempts.filter(interview__student=attempt.interview.student, voided_at=None)
    most = 1 if attempt.follows else attempt.assignment.most_attempts
    if most and counted.filter(follows=attempt.follows).count() > most:
        messages.warning(request, _("This student now has more attempts than are allowed. You may want to void one."))
    return _back(attempt)


@action
def mark(request: HttpRequest, attempt: Attempt) -> HttpResponse:
    if not unmarked.is_over(attempt):
        messages.warning(request, _("The student may still be working, so this can’t be marked yet."))
    elif not attempt.interview.handed_in_at and not unmarked.mark(attempt.interview):
        messages.warning(request, _("The patient is still answering the last question. Please try again."))
    wait_for_marks(Q(pk=attempt.pk))
    return _back(attempt)


def _with_follow_ups(attempt: Attempt) -> QuerySet[Attempt]:
    """A follow-up rests on its first visit, so it can't count without it."""
    return Attempt.objects.filter(Q(pk=attempt.pk) | Q(follows=attempt))


def _back(attempt: Attempt, anchor: str | None = None) -> HttpResponse:
    return redirect(reverse("attempt", args=[attempt.pk], fragment=anchor))
