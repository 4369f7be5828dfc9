"""Questions wait their turn for the model. The queue is in the tables, so that all workers and machines share it.

A question joins it when it calls the model, and leaves when it is settled. The first `slots` in it may call.
A student's place is kept in its exchange, and that of any other call (the studio's, the marking's) in a ticket.
"""

import threading
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import partial
from uuid import UUID

from django.db.models import Count, Min, Q, QuerySet
from django.utils import timezone

from bedside.patient.models import Chat, ModelError, Prompt
from bedside.web.core import leases, runtime
from bedside.web.core.background import DATABASE_DOWN, Poller, release_connection
from bedside.web.interviews import model_health
from bedside.web.interviews.models import Exchange, Ticket

USUAL_WAIT = timedelta(seconds=20)  # outside an exam, unless BEDSIDE_MOST_WAIT is set
POLL_S = 0.1  # for a slot that another worker frees: one query a worker, however many wait
TICKET_EXPIRY = timedelta(days=1)  # a ticket that has only just run out may be a live worker's, after an outage


class LeaseLostError(Exception):
    """The interview was deleted, or another worker has the question."""


@dataclass(eq=False)
class _Waiter:
    lease: UUID | None
    ahead: int | None  # None once it may call
    since: datetime | None  # when it began to wait here, if it waits until the model is down
    gone: bool = False
    model_is_down: bool = False
    changed: threading.Event = field(default_factory=threading.Event)


_waiters: set[_Waiter] = set()


@dataclass(frozen=True)
class Overview:
    """The students' questions that wait for the model, in the queue or in a slot."""

    waiting: int
    longest_s: int
    down: bool
    most_wait: float | None


@dataclass(frozen=True)
class QueuedChat:
    """A chat model that makes one question wait for a slot."""

    chat: Chat
    wait: Callable[[], None]

    @property
    def name(self) -> str:
        return self.chat.name

    @property
    def languages(self) -> tuple[str, ...]:
        return self.chat.languages

    @property
    def most_characters(self) -> int:
        return self.chat.most_characters

    def stream(self, prompt: Prompt) -> Generator[str, None, None]:
        self.wait()
        yield from self.chat.stream(prompt)

    def chances(self, prompt: Prompt) -> Sequence[float]:
        self.wait()
        return self.chat.chances(prompt)

    def warm(self, prompt: Prompt, on_progress: Callable[[float], object] = lambda _: None) -> None:
        self.chat.warm(prompt, on_progress)


class _QueuedPerCall(QueuedChat):
    def stream(self, prompt: Prompt) -> Generator[str, None, None]:
        with queued(self.chat) as chat:
            assert chat
            yield from chat.stream(prompt)

    def chances(self, prompt: Prompt) -> Sequence[float]:
        with queued(self.chat) as chat:
            assert chat
            return chat.chances(prompt)


def queued_per_call(chat: Chat | None) -> Chat | None:
    """The same model, for marking. Those calls are far apart, so each joins the queue and leaves it."""
    return chat and _QueuedPerCall(chat, lambda: None)


@contextmanager
def queued(chat: Chat | None) -> Iterator[Chat | None]:
    """The same model, for the studio. It joins the queue at its first call, and leaves with the block."""
    if chat is None:
        yield None
        return
    ticket = Ticket(**leases.new())
    try:
        with ticket.renewing():
            yield QueuedChat(chat, partial(_wait_with_ticket, ticket))
    finally:
        if ticket.id:
            with suppress(*DATABASE_DOWN):  # the lease then runs out
                Ticket.objects.filter(Q(id=ticket.id) | Q(leased_until__lt=timezone.now() - TICKET_EXPIRY)).delete()
            slot_freed()


def wait_with(exchange: Exchange, on_move: Callable[[int | None], None], *, until_down: bool) -> None:
    """Until a student's question may call. `on_move` is told how many wait ahead of it, then None."""
    exchange.queued_at = exchange.queued_at or timezone.now()
    if not exchange.ours().update(queued_at=exchange.queued_at):
        raise LeaseLostError
    _wait(exchange, on_move, until_down=until_down)


def ahead_of(exchange: Exchange) -> int | None:
    """How many wait for a slot before it. None if it isn't waiting for one."""
    return _ahead_of(exchange) if exchange.waiting and exchange.queued_at else None


def is_far_back(exchange: Exchange) -> bool:
    """Whether it still has no slot after the usual wait, and so may be minutes from its answer."""
    long = exchange.queued_at and timezone.now() - exchange.queued_at > USUAL_WAIT
    return bool(long) and ahead_of(exchange) is not None


def overview() -> Overview:
    engines, now = runtime.engines(), timezone.now()
    found = Exchange.unanswered().aggregate(count=Count("queued_at"), first=Min("queued_at"))
    first, status = found["first"] or now, engines.status()
    health = model_health.read()
    down = status.state != "none" and (not engines.chat() or health.failing or health.is_down(first))
    return Overview(found["count"], int((now - first).total_seconds()), down, status.most_wait)


def has_room() -> bool:
    """Whether background work may call the model. Half of the slots are kept free for questions."""
    return 2 * _queue(_alive()).count() < runtime.engines().status().slots


def slot_freed() -> None:
    """Makes this worker's waiters check the queue now."""
    if _waiters:
        _poller.wake()


def _alive() -> Q:
    """A dead worker's questions hold nobody up. They have their places again once they are requeued."""
    return Q(leased_until__gt=timezone.now())


def _queue(which: Q) -> QuerySet[Exchange, tuple[datetime | None, int, UUID | None]]:
    columns = ("queued_at", "id", "lease")
    students = Exchange.unanswered().filter(which, queued_at__isnull=False).order_by().values_list(*columns)
    return students.union(Ticket.objects.filter(which).values_list(*columns), all=True)


def _ahead_of(asker: Exchange | Ticket) -> int | None:
    earlier = Q(queued_at__lt=asker.queued_at) | Q(queued_at=asker.queued_at, id__lt=asker.id)
    before, slots = _queue(_alive() & earlier).count(), runtime.engines().status().slots
    return before - slots if before >= slots else None


def _wait_with_ticket(ticket: Ticket) -> None:
    if not ticket.id:
        ticket.queued_at = now = timezone.now()
        ticket.leased_until = now + leases.LEASE
        ticket.save()
    try:
        _wait(ticket, lambda _: None)
    except LeaseLostError:
        raise ModelError("busy", "The place in the queue was lost.") from None


def _wait(asker: Exchange | Ticket, on_move: Callable[[int | None], None], *, until_down: bool = False) -> None:
    assert asker.queued_at
    waiter = _Waiter(asker.lease, _ahead_of(asker), since=timezone.now() if until_down else None)
    release_connection()
    if waiter.ahead is None:
        return
    most_wait = runtime.engines().status().most_wait
    until = asker.queued_at + (USUAL_WAIT if most_wait is None else timedelta(seconds=most_wait))
    _waiters.add(waiter)
    try:
        _poller.start()
        while waiter.ahead is not None:
            on_move(waiter.ahead)
            if not waiter.changed.wait(None if until_down else (until - timezone.now()).total_seconds()):
                raise ModelError("busy", "No slot came free in time.")
            waiter.changed.clear()
            if waiter.gone:
                raise LeaseLostError
            if waiter.model_is_down:
                raise ModelError("unavailable", "The model has answered nobody for too long.")
    finally:
        _waiters.discard(waiter)
        on_move(None)


def _update_waiters() -> None:
    waiters = _waiters.copy()  # before the queue is read, so that each of them is in it
    # This worker's waiters keep their places, even if their leases ran out during a database outage.
    queue = _queue(_alive() | Q(lease__in=[waiter.lease for waiter in waiters]))
    before = {lease: count for count, (*_, lease) in enumerate(queue.order_by("queued_at", "id"))}
    slots = runtime.engines().status().slots
    long_ago = timezone.now() - model_health.AFTER_A_FAILURE
    health = model_health.read() if any(one.since and one.since < long_ago for one in waiters) else None
    for waiter in waiters:
        count = before.get(waiter.lease)
        if count is None:
            waiter.gone = True
            waiter.changed.set()
        elif health and waiter.since and health.is_down(waiter.since):
            waiter.model_is_down = True
            waiter.changed.set()
        elif waiter.ahead is not None and count - slots != waiter.ahead:
            waiter.ahead = count - slots if count >= slots else None
            waiter.changed.set()


_poller = Poller(_update_waiters, needed=lambda: _waiters, pause=lambda: POLL_S)
