"""A trial: simulated students interview a case's patient, one for each of the model's slots, and are timed.

Their turns go through the pipeline and the queue as anyone's do, but nothing of them is kept. One trial runs at a time,
and only while no student is being answered.
"""

import logging
import random
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass, replace
from datetime import timedelta
from pathlib import PurePath
from statistics import fmean

from django.db import connection, transaction
from django.utils import timezone

from bedside.authoring.checker.rehearsal import consultation
from bedside.cases.schema import Case
from bedside.patient.agent import Patient, Step
from bedside.patient.models import ModelError, Models, YieldedError
from bedside.patient.record import Turn
from bedside.patient.resources import load_yaml
from bedside.web.capacity.estimate import Measurement
from bedside.web.capacity.models import Trial
from bedside.web.core import leases, runtime
from bedside.web.core.background import DATABASE_DOWN, release_connection
from bedside.web.interviews import answering, notifications, queue, store
from bedside.web.interviews.catalogue import CatalogueEntry
from bedside.web.interviews.models import Exchange, Interview, Snapshot, case_in

MOST_AT_ONCE = 32
MOST_TURNS = 192  # in all
LONGEST_S = 60  # after which no turn is begun
MOST_FAILED = 0.1  # of the turns that call the model
QUIET = timedelta(seconds=30)  # since any student's last question

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class _Timed:
    turn: Turn
    step: Step
    processor_s: float
    slot_s: float | None  # None if it didn't call the model


def ask_for(entry: CatalogueEntry) -> None:
    """Asking again before it has run changes nothing."""
    version = {"snapshot": Snapshot.of(entry.case)}
    Trial.objects.get_or_create(source=entry.source, defaults=version)
    Trial.objects.filter(source=entry.source, asked_at=None).update(asked_at=timezone.now(), trouble=None, **version)
    notifications.work_is_waiting.set()


def models_are_ready() -> bool:
    return runtime.engines().status().state in ("ready", "none")


def model_name() -> str:
    """Without the folders of a file's path, which teachers aren't shown."""
    return PurePath(runtime.engines().status().model).name


def students_are_asking() -> bool:
    last = Exchange.objects.order_by("-id").values_list("asked_at", flat=True).first()
    return bool(last and timezone.now() - last < QUIET) or Exchange.unanswered().exists()


def run_next() -> bool:
    """Runs the trial that was asked for first. False if there is none, or it must wait."""
    first = Trial.objects.exclude(asked_at=None).order_by("asked_at").values_list("pk", flat=True).first()
    if not first or not models_are_ready() or students_are_asking():
        return False
    if not (trial := leases.take(Trial.objects.filter(pk=first).exclude(asked_at=None))):
        return False
    try:
        with trial.renewing():
            measured = _measure(trial.snapshot_id)
    except YieldedError:
        trial.release(after=QUIET)
    except DATABASE_DOWN:
        raise  # the lease runs out
    except ModelError as error:
        trial.release(asked_at=None, trouble=error.trouble)
    except Exception:
        log.exception("A capacity trial failed")
        trial.release(asked_at=None, trouble="bedside")
    else:
        trial.release(asked_at=None, measured_at=timezone.now(), measured=asdict(measured))
    return True


def _measure(snapshot: str) -> Measurement:
    """Raises ModelError, or YieldedError as soon as a student asks something."""
    case, models, status = case_in(snapshot), runtime.engines().models(), runtime.engines().status()
    release_connection()
    _patient(case, models, []).read_case()  # as at the door
    questions = [*consultation(case, models.reader), *load_yaml("web.capacity", "turns")[case.language]]
    at_once, deadline = min(status.slots, MOST_AT_ONCE), time.monotonic() + LONGEST_S
    each = min(len(questions), MOST_TURNS // at_once)
    with ThreadPoolExecutor(at_once) as pool:
        asked = [random.Random(student).sample(questions, each) for student in range(at_once)]
        interviews = list(pool.map(lambda own: _interview(case, models, own, deadline), asked))
    turns = [one for interview in interviews for one in interview]
    calls = [one.slot_s for one in turns if one.slot_s is not None]
    troubles = [one.turn.trouble for one in turns if one.turn.trouble]
    if len(troubles) > MOST_FAILED * len(calls):
        raise ModelError(troubles[0], "Too many of a trial's calls failed.")
    return Measurement(
        model=model_name(),
        slots=status.slots,
        at_once=at_once,
        turns=len(turns),
        processor_s=fmean(one.processor_s for one in turns) + _storing_s(snapshot, max(interviews, key=len)),
        model_share=len(calls) / len(turns),
        slot_s=fmean(calls) if calls else 0,
    )


def _interview(case: Case, models: Models, questions: list[str], deadline: float) -> list[_Timed]:
    done: list[_Timed] = []
    try:
        for question in questions:
            if students_are_asking():
                raise YieldedError
            release_connection()
            # No two students type alike, so the spaces keep a text's cached vector from being used.
            done.append(_timed_turn(case, models, done, question + " " * random.randrange(1000)))
            if time.monotonic() > deadline:
                break
    finally:
        connection.close()
    return done


def _timed_turn(case: Case, models: Models, earlier: list[_Timed], question: str) -> _Timed:
    calls: list[float] = []  # when each was let through
    began = time.thread_time()
    with queue.queued(models.chat and queue.QueuedChat(models.chat, lambda: calls.append(time.perf_counter()))) as chat:
        *_sentences, step = _patient(case, replace(models, chat=chat), earlier).answer(question)
    assert isinstance(step, Step)
    assert step.turn
    return _Timed(step.turn, step, time.thread_time() - began, time.perf_counter() - calls[0] if calls else None)


def _patient(case: Case, models: Models, earlier: list[_Timed]) -> Patient:
    """Made anew for each turn, as a worker does."""
    now = timezone.localtime
    turns, memories = [one.turn for one in earlier], [memory for one in earlier for memory in one.step.memories]
    return Patient(case, models, doctor="doctor", began_at=now(), clock=now, turns=turns, memories=memories)


@transaction.atomic
def _storing_s(snapshot: str, turns: list[_Timed]) -> float:
    """The processor time that it takes to load and save a turn. It is all rolled back, so nobody ever sees it."""
    interview, began = Interview.objects.create(snapshot_id=snapshot), time.thread_time()
    for one in turns:
        exchange = answering.save_question(interview, str(one.turn.number), one.turn.question)
        interview.turns()
        store.memories_of(interview)
        answering.commit(exchange, one.step)
    transaction.set_rollback(True)
    return (time.thread_time() - began) / len(turns)
