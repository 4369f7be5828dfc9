"""When Bedside was down, so that no clock counts that time. Workers write heartbeats, and a gap is an outage."""

import socket
import threading
import time
from collections.abc import Callable, Iterator
from datetime import datetime, timedelta
from functools import partial
from typing import NamedTuple

from django.db import DatabaseError, InterfaceError, connection
from django.db.models import Count, Max
from django.utils import timezone

from bedside.engines.weights.machine import physical_cores
from bedside.web.core.background import release_connection, spawn
from bedside.web.interviews.models import Uptime

HEARTBEAT_S = 2
LONGEST_GAP = timedelta(seconds=8)  # after which a worker was asleep, or cut off from the database


class Machine(NamedTuple):
    workers: int
    cores: int


def start(is_ready: Callable[[], bool]) -> None:
    """Waits for the first heartbeat, so that even a quick restart is on record before the first request."""
    begun = threading.Event()
    spawn(partial(_heartbeat_loop, begun, is_ready))
    begun.wait(LONGEST_GAP.total_seconds())


def _heartbeat_loop(begun: threading.Event, is_ready: Callable[[], bool]) -> None:
    own = None
    while True:
        try:
            own = heartbeat(own, ready=is_ready())
            release_connection()
        except (DatabaseError, InterfaceError):  # away or full, which is an outage too
            connection.close()
        begun.set()
        time.sleep(HEARTBEAT_S)


def heartbeat(own: int | None, *, ready: bool = True) -> int:
    """Lengthens this worker's span, or begins a new one after a gap or a change of readiness. Returns its id."""
    now, span = timezone.now(), Uptime.objects.filter(id=own or 0)
    if own and span.filter(seen_at__gte=now - LONGEST_GAP).update(seen_at=now) and span.filter(ready=ready).exists():
        return own
    where = {"machine": socket.gethostname(), "cores": physical_cores()}
    return Uptime.objects.create(began_at=now, seen_at=now, ready=ready, **where).id


def machines() -> list[Machine]:
    """Those on which Bedside is running now. At the least, there is this worker."""
    live = Uptime.objects.filter(seen_at__gte=timezone.now() - LONGEST_GAP, ready=True)
    counted = live.values("machine").annotate(workers=Count("id"), most=Max("cores"))
    return [Machine(one["workers"], one["most"]) for one in counted] or [Machine(1, physical_cores())]


def outages(since: datetime, *, with_loading: bool = False) -> Iterator[tuple[datetime, datetime]]:
    """`with_loading` takes it as an outage too when Bedside was up but its models weren't ready."""
    now, up_to = timezone.now(), None
    spans = Uptime.objects.filter(seen_at__gte=since - LONGEST_GAP).order_by("began_at")
    if with_loading:
        spans = spans.filter(ready=True)
    for began_at, seen_at in spans.values_list("began_at", "seen_at"):
        if up_to and up_to < began_at:
            yield up_to, began_at
        up_to = max(up_to or seen_at, seen_at)
    if up_to and up_to < now - LONGEST_GAP:  # just woken, and this request came before the first heartbeat
        yield up_to, now
