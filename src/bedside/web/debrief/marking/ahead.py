"""Marks an interview between its questions and while its task is written, so that little is left at the hand-in."""

import logging
from datetime import timedelta
from uuid import UUID

from django.db import IntegrityError
from django.db.models import Count, Q, Value
from django.db.models.functions import Coalesce, Greatest
from django.utils import timezone

from bedside.feedback.debrief import debrief
from bedside.patient.models import ModelError, YieldedError
from bedside.web.core import runtime
from bedside.web.core.background import DATABASE_DOWN
from bedside.web.debrief.forms import drafted_answer
from bedside.web.debrief.marking.examiner import can_mark, examiner_of
from bedside.web.debrief.models import Marking, VivaAnswers
from bedside.web.interviews import queue
from bedside.web.interviews.models import Exchange, Interview

RECENTLY_ACTIVE = timedelta(minutes=10)
RECENTLY_FINISHED = timedelta(minutes=30)  # its task may still be being written
A_CLASS, STILL_TALKING = 10, timedelta(minutes=2)
TYPING_PAUSE = timedelta(seconds=3)

log = logging.getLogger(__name__)


def mark_one() -> bool:
    """False if there is nothing to mark, or if any student is waiting for an answer or is about to be."""
    if _is_busy() or not runtime.engines().status().understands or not (found := _next_to_mark()):
        return False
    id_, answered = found
    try:
        Marking.objects.get_or_create(interview_id=id_)
    except IntegrityError:  # the interview has just been deleted
        return False
    if not (marking := Marking.take(pk=id_, handed_in_at=None)):
        return False
    interview, own = marking.interview, marking.ours()  # a hand-in ends the lease

    def give_way(_done: float) -> None:
        if Exchange.unanswered().exists() or not own.exists():
            raise YieldedError

    # The chat model could slow an answer, so it waits until there will be no more.
    chat = (
        queue.queued_per_call(runtime.engines().chat())
        if interview.finished_at and can_mark() and queue.has_room()
        else None
    )
    own.update(turns_read=answered)  # now, since a draft that is saved meanwhile sets it back
    try:
        with marking.renewing(), examiner_of(interview, give_way, chat) as examiner:
            answer, viva = drafted_answer(interview), VivaAnswers.of(interview)
            debrief(interview.case, interview.turns(), examiner, answer=answer, viva=viva)
    except YieldedError:
        marking.release(turns_read=0)
        return False
    except DATABASE_DOWN:
        raise  # the lease runs out
    except Exception as error:
        log.warning("Marking ahead was put off", exc_info=not isinstance(error, ModelError))
    marking.release()
    return True


def _is_busy() -> bool:
    """In a class the next question is never far off, and the careful judge would be on every core when it came."""
    talking = Interview.objects.filter(finished_at=None, active_at__gt=timezone.now() - STILL_TALKING)
    return Exchange.unanswered().exists() or talking[:A_CLASS].count() == A_CLASS


def task_changed(interview: Interview) -> None:
    """Has the interview marked again once the typing pauses."""
    soon = Greatest("leased_until", Value(timezone.now() + TYPING_PAUSE))
    Marking.objects.filter(interview=interview, handed_in_at=None).update(turns_read=0, leased_until=soon)


def _next_to_mark() -> tuple[UUID, int] | None:
    """A recent interview with answers that aren't marked yet, and how many answers it has."""
    now = timezone.now()
    return (
        Interview.objects.filter(Q(active_at__gt=now - RECENTLY_ACTIVE) | Q(finished_at__gt=now - RECENTLY_FINISHED))
        .filter(handed_in_at=None)
        .exclude(think_after__gt=now)
        .exclude(leased_until__gt=now)
        .exclude(marking__leased_until__gt=now)
        .annotate(answered=Count("exchanges", filter=Q(exchanges__state=Exchange.State.ANSWERED)))
        .filter(answered__gt=Coalesce("marking__turns_read", 0))
        .order_by("active_at")
        .values_list("id", "answered")
        .first()
    )
