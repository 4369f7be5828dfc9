"""Questions wait their turn for the model. The line is in the tables, so that all workers and machines share it.

A question joins it when it calls the model, and leaves when it is settled. The first `slots` in it may call.
"""

import threading
from collections.abc import Callable, Generator
from dataclasses import dataclass, field
from datetime import timedelta

from django.db.models import Q, QuerySet
from django.utils import timezone

from bedside.patient.models import Chat, ModelError, Prompt
from bedside.web.interviews import claims
from bedside.web.interviews.models import Exchange
from bedside.web.interviews.threads import Rounds, release_connection
from bedside.web.site import runtime

LOOK_AGAIN_S = 0.1  # for a slot that another worker frees: one query a worker, however many wait


class OvertakenError(Exception):
    """The interview was deleted, or another worker has the question."""


@dataclass(eq=False)
class _Place:
    exchange: Exchange
    ahead: int | None  # None once it may call
    gone: bool = False
    changed: threading.Event = field(default_factory=threading.Event)


_places: set[_Place] = set()


@dataclass(frozen=True)
class InTurn:
    """A chat model that makes one question wait for a slot. `moved` is told how many wait ahead of it, then None."""

    chat: Chat
    exchange: Exchange
    moved: Callable[[int | None], None]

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
        _wait_in_line(self.exchange, self.moved)
        yield from self.chat.stream(prompt)

    def warm(self, prompt: Prompt, on_progress: Callable[[float], object] = lambda _: None) -> None:
        self.chat.warm(prompt, on_progress)


def ahead_of(exchange: Exchange) -> int | None:
    """How many wait for a slot before it. None if it isn't waiting for one."""
    if not exchange.waiting or not exchange.queued_at:
        return None
    earlier = Q(queued_at__lt=exchange.queued_at) | Q(queued_at=exchange.queued_at, id__lt=exchange.id)
    before, slots = _line().filter(earlier).count(), runtime.engines().status().slots
    return before - slots if before >= slots else None


def has_room() -> bool:
    """For work that nobody waits for. Half of the slots are kept for the questions that come meanwhile."""
    return 2 * _line().count() < runtime.engines().status().slots


def move_up() -> None:
    """A slot may have come free."""
    if _places:
        _usher.hurry()


def _line() -> QuerySet[Exchange]:
    """A dead worker's questions hold nobody up. They have their places again once they are picked up."""
    return claims.waiting().filter(queued_at__isnull=False, claimed_until__gt=timezone.now())


def _wait_in_line(exchange: Exchange, moved: Callable[[int | None], None]) -> None:
    exchange.queued_at = exchange.queued_at or timezone.now()
    if not claims.ours(exchange).update(queued_at=exchange.queued_at):
        raise OvertakenError
    place = _Place(exchange, ahead_of(exchange))
    release_connection()
    if place.ahead is None:
        return
    until = exchange.queued_at + timedelta(seconds=runtime.engines().status().most_wait)
    _places.add(place)
    try:
        _usher.start()
        while place.ahead is not None:
            moved(place.ahead)
            if not place.changed.wait((until - timezone.now()).total_seconds()):
                raise ModelError("busy", "No slot came free in time.")
            place.changed.clear()
            if place.gone:
                raise OvertakenError
    finally:
        _places.discard(place)
        moved(None)


def _call_the_next() -> None:
    places = _places.copy()  # before the line is read, so that each of them is in it
    # Our own count even if an outage has kept their claims from being renewed.
    line = _line() | claims.waiting().filter(id__in=[place.exchange.id for place in places])
    in_order = line.order_by("queued_at", "id").values_list("claim", flat=True)
    before = {claim: count for count, claim in enumerate(in_order)}
    slots = runtime.engines().status().slots
    for place in places:
        count = before.get(place.exchange.claim)
        if count is None:
            place.gone = True
            place.changed.set()
        elif place.ahead is not None and count - slots != place.ahead:
            place.ahead = count - slots if count >= slots else None
            place.changed.set()


_usher = Rounds(_call_the_next, needed=lambda: _places, pause=lambda: LOOK_AGAIN_S)
