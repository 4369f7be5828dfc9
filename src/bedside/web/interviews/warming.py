"""Reads the next prompt ahead while the student reads or types. A draft is only ever held in memory, here."""

import gc
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from uuid import UUID

from django.conf import settings
from django.utils import timezone

from bedside.cases.library import shipped
from bedside.cases.schema import Case
from bedside.patient.agent import Patient
from bedside.patient.models import ModelError, YieldedError
from bedside.web.interviews import claims, line, store
from bedside.web.interviews.models import Interview
from bedside.web.interviews.threads import release_connection, spawn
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


def before_a_class() -> None:
    """A cold worker takes seconds over each case's first question, and a class asks them all at once.

    One that replaces a dead worker gets ready before it takes a request. The first ones can't wait for a download.
    """
    if _models_are_set_up():
        _read_the_library()
    else:
        shipped()
        spawn(_read_the_library)


def _models_are_set_up() -> bool:
    return runtime.engines().status().state in ("ready", "none", "failed")


def _read_the_library() -> None:
    while not _models_are_set_up():
        time.sleep(0.5)
    models = replace(runtime.engines().models(), chat=None)
    with suppress(ModelError):
        for case in shipped().values():
            Patient(case, models, doctor="", began_at=timezone.localtime(), clock=timezone.localtime).warm()
    gc.collect()
    gc.freeze()  # or every full collection would stop all turns to look through the word lists


def useless_for() -> int:
    """The seconds for which drafts would only be a load on a school's server, or 0. A laptop takes them all."""
    if not settings.ACCOUNTS:
        return 0
    status = runtime.engines().status()
    if not status.reads_ahead:
        return WHILE_POINTLESS_S if status.state in ("ready", "none") else WHILE_BUSY_S
    return 0 if line.has_room() else WHILE_BUSY_S


def at_the_door(case: Case, doctor: str) -> None:
    def warm() -> None:
        models = runtime.engines().models()
        if useless_for():
            models = replace(models, chat=None)  # the case itself is still worth reading ahead
        release_connection()
        Patient(case, models, doctor=doctor, began_at=timezone.localtime(), clock=timezone.localtime).warm()

    _jobs.submit(warm)


def while_typing(interview: Interview, draft: str) -> None:
    if draft:
        Interview.objects.filter(id=interview.id).update(typed_at=timezone.now())
    _jobs.submit(lambda: _warm(interview.id, draft))


def _warm(interview_id: UUID, draft: str) -> None:
    interview = Interview.objects.filter(id=interview_id, finished_at=None).first()
    if interview and not claims.waiting().filter(interview=interview).exists():
        store.patient_of(interview).warm(draft)
