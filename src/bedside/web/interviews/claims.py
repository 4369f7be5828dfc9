"""Who is answering a question. A claim that isn't renewed runs out, and the question is picked up again."""

import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from uuid import UUID

from django.db.models import QuerySet
from django.utils import timezone

from bedside.web.interviews.models import Exchange, Ticket
from bedside.web.interviews.threads import Rounds

CLAIM = timedelta(seconds=6)  # the longest that a question waits for a worker that has died

_held: set[UUID | None] = set()  # by this worker


def waiting() -> QuerySet[Exchange]:
    return Exchange.objects.filter(state=Exchange.State.WAITING)


def claim_next(interview_id: UUID) -> Exchange | None:
    exchange, now = waiting().filter(interview_id=interview_id).first(), timezone.now()
    if exchange is None or (exchange.claim and exchange.claimed_until > now) or exchange.claim in _held:
        return None
    unchanged = ours(exchange)
    exchange.claim, exchange.sentences = uuid.uuid4(), []
    return exchange if unchanged.update(claim=exchange.claim, claimed_until=now + CLAIM, sentences=[]) else None


def ours(exchange: Exchange) -> QuerySet[Exchange]:
    """Empty once the interview is deleted or the claim has passed on, so a stalled worker writes nothing."""
    return Exchange.objects.filter(state=Exchange.State.WAITING, id=exchange.id, claim=exchange.claim)


@contextmanager
def holding(claimed: Exchange | Ticket) -> Iterator[None]:
    _held.add(claimed.claim)
    try:
        _renewals.start()
        yield
    finally:
        _held.discard(claimed.claim)
        if not _held:
            _renewals.hurry()


def _renew() -> None:
    for claimed in (waiting(), Ticket.objects.all()):
        claimed.filter(claim__in=list(_held.copy())).update(claimed_until=timezone.now() + CLAIM)


_renewals = Rounds(_renew, needed=lambda: _held, pause=lambda: CLAIM.total_seconds() / 4)
