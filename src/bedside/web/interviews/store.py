"""Builds a `Patient` from an interview's tables, and saves the patient's steps back to them."""

from dataclasses import replace
from datetime import tzinfo
from typing import Any
from uuid import UUID

import numpy as np
from django.conf import settings
from django.db.models import F
from django.utils import timezone

from bedside.patient.agent import Patient, Step
from bedside.patient.cognition.memory import Memory
from bedside.patient.last_visit import LastVisit
from bedside.patient.models import Models
from bedside.patient.profiles import PROFILES, Profile
from bedside.patient.thinking import Thinking
from bedside.web.core import runtime
from bedside.web.core.background import release_connection
from bedside.web.interviews.models import Interview, StoredMemory

IN_VIEW_IN_A_SCHOOL = 2  # exchanges
_CHANGEABLE = ["text", "source", "vector", "embedder", "importance", "rated", "created_at", "accessed_at", "evidence"]


def patient_of(interview: Interview, models: Models | None = None) -> Patient:
    case, turns, memories = interview.case, interview.turns(), memories_of(interview)
    release_connection()  # whatever a patient does next may wait on a model
    return Patient(
        case,
        models or runtime.engines().models(),
        doctor=interview.doctor,
        began_at=timezone.localtime(interview.began_at),
        clock=timezone.localtime,
        profile=_profile(interview),
        last_visit=last_visit_of(interview),
        turns=turns,
        memories=memories,
        thinking=Thinking.model_validate(interview.thinking),
    )


def _profile(interview: Interview) -> Profile:
    """In a school, llama.cpp's slots change hands at every turn. The case stays cached, but a conversation doesn't."""
    shared = settings.ACCOUNTS and runtime.engines().status().reads_ahead
    return replace(PROFILES[interview.profile], most_in_view=IN_VIEW_IN_A_SCHOOL if shared else None)


def last_visit_of(interview: Interview) -> LastVisit | None:
    return LastVisit.model_validate(interview.last_visit) if interview.is_follow_up else None


def memories_of(interview: Interview) -> list[Memory]:
    zone = timezone.get_current_timezone()
    return [_memory(row, zone) for row in interview.memories.values("name", *_CHANGEABLE)]


def bump_revision(interview_id: UUID, *, unless_finished: bool = False, **changes: object) -> bool:
    """Start a new revision. First in a transaction, it also locks the interview, on SQLite and PostgreSQL alike."""
    interview = Interview.objects.filter(id=interview_id, **({"finished_at": None} if unless_finished else {}))
    return bool(interview.update(revision=F("revision") + 1, **changes))


def save_step(interview_id: UUID, step: Step) -> None:
    """Call inside the transaction that revised the interview."""
    if step.thinking is not None:
        Interview.objects.filter(id=interview_id).update(thinking=step.thinking.model_dump(mode="json"))
    latest = {memory.id: memory for memory in step.memories}  # PostgreSQL won't upsert one row twice
    StoredMemory.objects.bulk_create(
        [_row(interview_id, memory) for memory in latest.values()],
        update_conflicts=True,
        unique_fields=["interview", "name"],
        update_fields=_CHANGEABLE,
    )


def _row(interview_id: UUID, memory: Memory) -> StoredMemory:
    columns = {name: getattr(memory, name) for name in _CHANGEABLE} | {"vector": memory.vector.astype("<f4").tobytes()}
    return StoredMemory(interview_id=interview_id, name=memory.id, **columns)


def _memory(row: dict[str, Any], zone: tzinfo) -> Memory:
    row |= {name: row[name].astimezone(zone) for name in ("created_at", "accessed_at")}
    row |= {"vector": np.frombuffer(row["vector"], dtype="<f4").astype(np.float32), "evidence": tuple(row["evidence"])}
    return Memory(id=row.pop("name"), **row)
