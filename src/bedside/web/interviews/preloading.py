"""A school's worker answers a question of its own before it serves, so that no student waits while models load."""

import gc
import importlib
import time
from dataclasses import replace
from typing import get_args

from django.urls import get_resolver
from django.utils import timezone

from bedside.cases.schema import Case, Language
from bedside.patient.agent import Patient
from bedside.patient.judge import Query
from bedside.web.core import runtime
from bedside.web.core.background import spawn

POLL_S = 0.1
LONGEST_WAIT_S = 20
_LINE = "OK."


def preload() -> None:
    """Returns when it is done, or at once where the embedder is still to be downloaded."""
    thread, deadline = spawn(_once_ready), time.monotonic() + LONGEST_WAIT_S
    while thread.is_alive() and time.monotonic() < deadline:
        if not (status := runtime.engines().status()).understands and status.state != "starting":
            return
        thread.join(POLL_S)


def _once_ready() -> None:
    engines, now = runtime.engines(), timezone.localtime
    _ = get_resolver().reverse_dict  # imports every view
    if engines.settings.source != "none":
        importlib.import_module("bedside.engines.chat.client")
    while not engines.status().understands:
        time.sleep(POLL_S)
    models = replace(engines.models(), chat=None)
    for language in get_args(Language):
        person, facts = {"name": "A", "age": 1}, [{"id": "a", "text": _LINE}]
        case = Case.model_validate({"format": 1, "language": language, "patient": person, "facts": facts})
        list(Patient(case, models, doctor="", began_at=now(), clock=now).answer("?"))
    for judge in models.judges[:1]:
        judge.chances([Query("doctor", _LINE)])
    gc.freeze()  # what is loaded by now stays, so no later collection need go through it
