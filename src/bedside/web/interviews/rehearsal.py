"""A school's worker answers a question of its own as it starts, so that no student waits while it loads the models."""

import time
from dataclasses import replace
from typing import get_args

from django.urls import get_resolver
from django.utils import timezone

from bedside.cases.schema import Case, Language
from bedside.patient.agent import Patient
from bedside.patient.judge import Query
from bedside.web.core import runtime

POLL_S = 0.2
_LINE = "OK."


def once_ready() -> None:
    engines, now = runtime.engines(), timezone.localtime
    _ = get_resolver().reverse_dict  # imports every view
    while not engines.status().understands:
        time.sleep(POLL_S)
    models = replace(engines.models(), chat=None)
    for language in get_args(Language):
        person, facts = {"name": "A", "age": 1}, [{"id": "a", "text": _LINE}]
        case = Case.model_validate({"format": 1, "language": language, "patient": person, "facts": facts})
        list(Patient(case, models, doctor="", began_at=now(), clock=now).answer("?"))
    for judge in models.judges[:1]:
        judge.chances([Query("doctor", _LINE)])
    while engines.status().state not in ("ready", "none", "failed"):
        time.sleep(POLL_S)
    engines.chat()
