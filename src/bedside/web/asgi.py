"""One worker process: the ASGI application, and the threads that do its background work."""

import atexit
import multiprocessing
import signal
import sys
import threading
from multiprocessing.process import BaseProcess

import django
from asgiref.sync import sync_to_async
from django.conf import settings
from django.core.handlers.asgi import ASGIHandler
from django.db import connection
from django.http import HttpRequest, HttpResponseBase

from bedside.web.speech.uploads import Application, keep_recordings_in_memory


class Handler(ASGIHandler):
    """Runs a request's middleware and view in one trip to a thread. Django's own makes two for each middleware.

    Views are synchronous here. Only the body of a streamed response is written on the event loop.
    """

    def load_middleware(self, is_async: bool = False) -> None:
        super().load_middleware(is_async=False)

    async def get_response_async(self, request: HttpRequest) -> HttpResponseBase:
        return await sync_to_async(self.get_response)(request)


def worker() -> Application:
    # A turn waits for the GIL after each of its many queries: by default 5 ms each, while a background thread runs.
    sys.setswitchinterval(0.0005)
    django.setup(set_prefix=False)
    application = Handler()
    from bedside.web.capacity import trials  # their models need Django set up
    from bedside.web.debrief import intervals, marking
    from bedside.web.interviews import clock, idle_work, preloading, uptime
    from bedside.web.lms import grades

    if pool := getattr(connection, "pool", None):
        pool.open()  # now, so that a restore on another machine sees even an idle server
        atexit.register(pool.close, timeout=1)
    if settings.ACCOUNTS:
        preloading.preload()
    uptime.start(clock.can_start)
    idle_work.start(lambda: intervals.work_out_queued() or marking.work_once() or trials.run_next())
    if settings.ACCOUNTS:
        grades.start()
    if parent := multiprocessing.parent_process():
        threading.Thread(target=_stop_after, args=(parent,), daemon=True).start()
    return keep_recordings_in_memory(application)


def _stop_after(parent: BaseProcess) -> None:
    """Stops this worker when the server dies. Otherwise it would keep the port."""
    parent.join()
    signal.raise_signal(signal.SIGTERM)
