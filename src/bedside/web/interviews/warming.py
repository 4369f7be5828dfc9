"""Reads the next prompt ahead while the student reads or types. A draft is only ever held in memory, here."""

import threading
from collections.abc import Callable
from uuid import UUID

from django.conf import settings
from django.utils import timezone

from bedside.patient.models import ModelError, YieldedError
from bedside.web.interviews import claims, line, reading, store
from bedside.web.interviews.models import Interview
from bedside.web.interviews.threads import spawn
from bedside.web.site import runtime

WHILE_BUSY_S = 30
WHILE_POINTLESS_S = 600


class _LatestOnly:
    """Runs one job at a time, and of those that came meanwhile only the last: an older draft is of no use."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._next: Callable[[], None] | None = None
        self._busy = False

    def submit(self, job: Callable[[], None]) -> None:
        with self._lock:
            if self._busy:
                self._next = job
                return
            self._busy = True
        spawn(lambda: self._run(job))

    def _run(self, job: Callable[[], None]) -> None:
        try:
            job()
        except (ModelError, YieldedError):
            pass  # the turn itself will say so, if it lasts
        finally:
            with self._lock:
                following, self._next = self._next, None
                self._busy = following is not None
            if following:
                spawn(lambda: self._run(following))


_jobs = _LatestOnly()


def useless_for() -> int:
    """The seconds for which drafts would only be a load on a school's server, or 0. A laptop takes them all."""
    if not settings.ACCOUNTS:
        return 0
    status = runtime.engines().status()
    if not status.reads_ahead:
        return WHILE_POINTLESS_S if status.state in ("ready", "none") else WHILE_BUSY_S
    return 0 if line.has_room() else WHILE_BUSY_S


def while_typing(interview: Interview, draft: str) -> None:
    if draft:
        Interview.objects.filter(id=interview.id).update(typed_at=timezone.now())
    _jobs.submit(lambda: read_ahead(interview.id, draft))


def read_ahead(interview_id: UUID, draft: str = "") -> None:
    """Not while a case is being read: the model would drop that for this."""
    if not runtime.engines().status().understands or reading.under_way().exists():
        return
    interview = Interview.objects.filter(id=interview_id, finished_at=None).first()
    if interview and not claims.waiting().filter(interview=interview).exists():
        store.patient_of(interview).warm(draft)
