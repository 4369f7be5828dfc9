"""A question is saved, leased to one worker, answered in a thread of its own, and committed whole."""

import logging
import time
from contextlib import closing
from copy import copy
from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial
from typing import Any
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from bedside.patient.agent import Step
from bedside.patient.limits import check_question
from bedside.patient.models import Trouble
from bedside.web.core import leases, runtime
from bedside.web.core.background import DATABASE_DOWN, release_connection, spawn
from bedside.web.interviews import notifications, prompt_warmup, queue, rate_limits, store
from bedside.web.interviews.models import Exchange, Interview
from bedside.web.interviews.turn_chat import TurnChat

LONGEST_WAIT_S = 120
LONGEST_WARMUP = timedelta(seconds=30)  # thinking waits for the next prompt's warm-up, but no longer than this

log = logging.getLogger(__name__)


class FinishedError(Exception):
    """The interview takes no more questions."""


class ReusedKeyError(Exception):
    """The key already stands for a different question."""


def ask(interview: Interview, key: str, question: str) -> Exchange:
    """Saves the question, and starts on it if it is the interview's next. Raises as `save_question` does."""
    lease = leases.new() if runtime.engines().status().understands else None
    exchange = save_question(interview, key, question, lease)
    if lease and exchange.lease == lease["lease"]:
        spawn(partial(answer, copy(exchange), interview))
    else:
        answer_next(interview.id)
    return exchange


@transaction.atomic
def save_question(interview: Interview, key: str, question: str, lease: dict[str, Any] | None = None) -> Exchange:
    """Saving it again changes nothing. A new one gets `lease`, unless an earlier one is unanswered.

    Raises LimitError, TooFastError, FinishedError or ReusedKeyError.
    """
    under_way = store.bump_revision(interview.id, unless_finished=True, active_at=timezone.now(), typed_at=None)
    states = dict(interview.exchanges.order_by().values_list("key", "state"))
    if key in states:
        saved = interview.exchanges.get(key=key)
        if saved.question != question:
            raise ReusedKeyError
        return saved
    if not under_way:
        raise FinishedError
    check_question(question, len(states))
    rate_limits.count_question(interview)
    is_next = Exchange.State.WAITING not in states.values()
    place = {"interview_id": interview.id, "position": len(states) + 1}
    return Exchange.objects.create(key=key, question=question, **place, **(lease if lease and is_next else {}))


def answer_next(interview_id: UUID) -> None:
    """Starts on the interview's first unanswered question, unless a worker has it. Safe to call at any time.

    Until the embedder is loaded, the question only stays saved.
    """
    if runtime.engines().status().understands and (exchange := take_next(interview_id)):
        spawn(partial(answer, exchange))


def take_next(interview_id: UUID) -> Exchange | None:
    first = Exchange.unanswered().filter(interview_id=interview_id).values("pk")[:1]
    return leases.take(Exchange.unanswered().filter(pk__in=first), sentences=[])


def requeue_abandoned() -> None:
    """The questions that a killed worker left, and whose students haven't come back."""
    for interview_id in set(leases.free(Exchange.unanswered()).values_list("interview_id", flat=True)):
        answer_next(interview_id)


def wait_for_answers(interview_id: UUID) -> bool:
    """So that a transcript or a mark made in mid-answer doesn't lack the last question. False if it isn't here soon."""
    deadline, pause = time.monotonic() + LONGEST_WAIT_S, 0.1
    while first := Exchange.unanswered().filter(interview_id=interview_id).first():
        if time.monotonic() >= deadline or queue.is_far_back(first):
            return False
        answer_next(interview_id)
        release_connection()
        time.sleep(pause)
        pause = min(1.2 * pause, 1)
    return True


def answer(exchange: Exchange, interview: Interview | None = None) -> None:
    """Answers a leased question, then starts on the next. After a database outage, the lease expires and it retries."""
    think_after = None
    try:
        notifications.publish(exchange)
        with exchange.renewing():
            if interview := interview or Interview.objects.filter(id=exchange.interview_id).first():
                think_after = _take_turn(exchange, interview)
    except queue.LeaseLostError:
        pass
    except DATABASE_DOWN:
        raise
    except Exception:
        # Trying again would most likely fail again, and every later question would wait behind this one.
        log.exception("A question couldn't be answered")
        exchange.release(state=Exchange.State.FAILED, sentences=[], settled_at=timezone.now())
    finally:
        notifications.finish(exchange)
        queue.slot_freed()
    answer_next(exchange.interview_id)
    if think_after and think_after > timezone.now():
        _warm_up_next_prompt(exchange.interview_id, think_after)


def _warm_up_next_prompt(interview_id: UUID, think_after: datetime) -> None:
    try:
        if not prompt_warmup.seconds_to_skip():
            prompt_warmup.warm_up(interview_id)
    finally:
        Interview.objects.filter(id=interview_id, think_after=think_after).update(think_after=timezone.now())
        notifications.work_is_waiting.set()


def _take_turn(exchange: Exchange, interview: Interview) -> datetime | None:
    """Returns the time from which the patient may think."""
    models, think_after = runtime.engines().models(), None
    chat = TurnChat.of(exchange, interview, models.chat)
    with closing(store.patient_of(interview, replace(models, chat=chat)).answer(exchange.question)) as parts:
        for part in parts:
            if isinstance(part, Step):
                think_after = commit(exchange, part, chat.trouble if chat else None)
            elif exchange.queued_at:
                _save_sentence(exchange, part)
            else:  # no model is speaking, so the whole answer is here at once, and is saved with its turn
                exchange.sentences = [*exchange.sentences, part]
    return think_after


def _save_sentence(exchange: Exchange, sentence: str) -> None:
    """Saved before it is shown, since any worker may be asked for its sound."""
    exchange.sentences = [*exchange.sentences, sentence]
    if not exchange.ours().update(sentences=exchange.sentences):
        raise queue.LeaseLostError
    release_connection()
    notifications.publish(exchange)


def commit(exchange: Exchange, step: Step, trouble: Trouble | None = None) -> datetime:
    """`trouble` is that of any of the turn's calls. Returns the time from which the patient may think."""
    assert step.turn is not None
    record, now = step.turn.model_dump(mode="json"), timezone.now()
    think_after = now + LONGEST_WARMUP if runtime.engines().status().reads_ahead else now
    with transaction.atomic():
        store.bump_revision(exchange.interview_id, think_after=think_after, failed_thoughts=0)
        settled = {"sentences": exchange.sentences, "record": record, "trouble": trouble or step.turn.trouble}
        if not exchange.ours().update(state=Exchange.State.ANSWERED, lease=None, settled_at=now, **settled):
            raise queue.LeaseLostError
        store.save_step(exchange.interview_id, step)
    exchange.state, exchange.record = Exchange.State.ANSWERED, record
    notifications.work_is_waiting.set()
    return think_after
