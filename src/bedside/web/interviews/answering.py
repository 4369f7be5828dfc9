"""A question is saved, claimed by one worker, answered in a thread of its own, and committed whole."""

import logging
import time
import uuid
from contextlib import closing
from copy import copy
from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from bedside.patient.agent import Step
from bedside.patient.limits import check_question
from bedside.web.interviews import claims, line, news, pace, store, warming
from bedside.web.interviews.models import Exchange, Interview
from bedside.web.interviews.threads import DATABASE_AWAY, release_connection, spawn
from bedside.web.site import runtime

LONGEST_WAIT_S = 120
READING_AHEAD = timedelta(seconds=30)  # the longest that it holds up thinking, should its worker die

log = logging.getLogger(__name__)


class FinishedError(Exception):
    """The interview takes no more questions."""


class ReusedKeyError(Exception):
    """The key already stands for a different question."""


def ask(interview: Interview, key: str, question: str) -> Exchange:
    """Saves the question, and starts on it if it is the interview's next. Raises as `save_question` does."""
    claim = uuid.uuid4() if runtime.engines().status().understands else None
    exchange = save_question(interview, key, question, claim)
    if claim and exchange.claim == claim:
        spawn(partial(answer, copy(exchange), interview))
    else:
        pick_up(interview.id)
    return exchange


@transaction.atomic
def save_question(interview: Interview, key: str, question: str, claim: UUID | None = None) -> Exchange:
    """Saving it again changes nothing. A new one gets `claim`, unless an earlier one is unanswered.

    Raises LimitError, TooFastError, FinishedError or ReusedKeyError.
    """
    under_way = store.revise(interview.id, unless_finished=True, active_at=timezone.now(), typed_at=None)
    states = dict(interview.exchanges.order_by().values_list("key", "state"))
    if key in states:
        saved = interview.exchanges.get(key=key)
        if saved.question != question:
            raise ReusedKeyError
        return saved
    if not under_way:
        raise FinishedError
    check_question(question, len(states))
    pace.count_question(interview)
    exchange = Exchange(interview_id=interview.id, position=len(states) + 1, key=key, question=question)
    if claim and Exchange.State.WAITING not in states.values():
        exchange.claim, exchange.claimed_until = claim, exchange.asked_at + claims.CLAIM
    exchange.save()
    return exchange


def pick_up(interview_id: UUID) -> None:
    """Start on the interview's first unanswered question, unless somebody has. Safe to call at any time.

    Until the embedder is here, the question stays saved and unclaimed.
    """
    if runtime.engines().status().understands and (exchange := claims.claim_next(interview_id)):
        spawn(partial(answer, exchange))


def pick_up_the_forsaken() -> None:
    """Those left by a killed worker, whose students haven't come back."""
    lapsed = claims.waiting().filter(claimed_until__lte=timezone.now())
    for interview_id in set(lapsed.values_list("interview_id", flat=True)):
        pick_up(interview_id)


def wait_for_answers(interview_id: UUID) -> bool:
    """So that a transcript or a mark made in mid-answer doesn't lack the last question. False if one never came."""
    deadline, pause = time.monotonic() + LONGEST_WAIT_S, 0.1
    while claims.waiting().filter(interview_id=interview_id).exists():
        if time.monotonic() >= deadline:
            return False
        pick_up(interview_id)
        release_connection()
        time.sleep(pause)
        pause = min(1.2 * pause, 1)
    return True


def answer(exchange: Exchange, interview: Interview | None = None) -> None:
    """If the database goes away, the question is still waiting when it comes back, and the claim runs out."""
    think_after = None
    try:
        news.announce(exchange)
        with claims.holding(exchange):
            if interview := interview or Interview.objects.filter(id=exchange.interview_id).first():
                think_after = _take_turn(exchange, interview)
    except line.OvertakenError:
        pass
    except DATABASE_AWAY:
        raise
    except Exception:
        # Trying again would most likely fail again, and every later question would wait behind this one.
        log.exception("A question couldn't be answered")
        claims.ours(exchange).update(state=Exchange.State.FAILED, sentences=[], settled_at=timezone.now())
    finally:
        news.sign_off(exchange)
        line.move_up()
    pick_up(exchange.interview_id)
    if think_after and think_after > timezone.now():
        _read_ahead(exchange.interview_id, think_after)


def _read_ahead(interview_id: UUID, think_after: datetime) -> None:
    try:
        if not warming.useless_for():
            warming.read_ahead(interview_id)
    finally:
        Interview.objects.filter(id=interview_id, think_after=think_after).update(think_after=timezone.now())
        news.something_to_think_about.set()


def _take_turn(exchange: Exchange, interview: Interview) -> datetime | None:
    """Returns the time from which the patient may think."""
    models, think_after = runtime.engines().models(), None
    if models.chat:
        wait = partial(line.wait_with, exchange, partial(news.announce, exchange))
        models = replace(models, chat=line.InTurn(models.chat, wait))
    with closing(store.patient_of(interview, models).answer(exchange.question)) as parts:
        for part in parts:
            if isinstance(part, Step):
                think_after = _commit(exchange, part)
            else:
                _say(exchange, part)
    return think_after


def _say(exchange: Exchange, sentence: str) -> None:
    """Saved before it is shown, since any worker may be asked for its sound."""
    exchange.sentences = [*exchange.sentences, sentence]
    if not claims.ours(exchange).update(sentences=exchange.sentences):
        raise line.OvertakenError
    release_connection()
    news.announce(exchange)


def _commit(exchange: Exchange, step: Step) -> datetime:
    assert step.turn is not None
    record, now = step.turn.model_dump(mode="json"), timezone.now()
    think_after = now + READING_AHEAD if runtime.engines().status().reads_ahead else now
    with transaction.atomic():
        store.revise(exchange.interview_id, think_after=think_after, failed_thoughts=0)
        if not claims.ours(exchange).update(state=Exchange.State.ANSWERED, record=record, settled_at=now):
            raise line.OvertakenError
        store.save_step(exchange.interview_id, step)
    exchange.state, exchange.record = Exchange.State.ANSWERED, record
    news.something_to_think_about.set()
    return think_after
