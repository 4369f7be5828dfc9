"""The tables of an interview. A worker keeps none of it in memory, so any worker can serve any turn."""

import hashlib
import uuid
from functools import cached_property, lru_cache

from django.db import models
from django.db.models.functions import Cast
from django.urls import reverse
from django.utils import timezone

from bedside.cases.schema import Case
from bedside.patient.record import Turn
from bedside.web.accounts.models import LONGEST_CALLED, Person
from bedside.web.core.leases import Leased

LONGEST_NOTES = 50_000


class Snapshot(models.Model):
    """A case as it stood when an interview began. Interviews of the same version share one."""

    digest = models.CharField(primary_key=True, max_length=64)
    content = models.TextField()  # not a JSONField: PostgreSQL would reorder the door note's vital signs
    first = models.ForeignKey("self", null=True, on_delete=models.PROTECT, related_name="+")  # of a follow-up's case

    @staticmethod
    def of(case: Case, first: str | None = None) -> "Snapshot":
        """For the case of a follow-up, `first` is the digest of the case that it was made from."""
        content = case.model_dump_json(exclude_defaults=True)
        digest = hashlib.sha256(f"{first or ''}{content}".encode()).hexdigest()
        return Snapshot.objects.get_or_create(digest=digest, defaults={"content": content, "first_id": first})[0]

    @property
    def case(self) -> Case:
        return case_in(self.digest)


@lru_cache(maxsize=256)
def case_in(digest: str) -> Case:
    return Case.model_validate_json(Snapshot.objects.get(digest=digest).content)


class Interview(Leased):
    class Mode(models.TextChoices):
        PRACTICE = "practice"
        EXAM = "exam"

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    student = models.ForeignKey(Person, null=True, on_delete=models.CASCADE, related_name="interviews")
    snapshot = models.ForeignKey(Snapshot, on_delete=models.PROTECT)
    source = models.TextField()  # which case this is an attempt at, whatever its version
    title = models.TextField()
    doctor = models.CharField(max_length=LONGEST_CALLED)
    profile = models.CharField(max_length=20, default="default")
    began_at = models.DateTimeField(default=timezone.now)
    finished_at = models.DateTimeField(null=True)
    handed_in_at = models.DateTimeField(null=True)  # when its task was handed in or skipped; the marks come later
    mode = models.CharField(max_length=10, choices=Mode, default=Mode.PRACTICE)
    minutes = models.PositiveSmallIntegerField(null=True)  # on the clock, if there is one
    timed_out = models.BooleanField(default=False)
    voided = models.BooleanField(default=False)  # it was a void attempt when its assignment was deleted
    notes = models.TextField(default="")  # the student's own: never in a prompt
    focus = models.JSONField(default=list)  # in a practice of what was missed: the id and label of each item
    last_visit = models.JSONField(null=True)  # in a follow-up: the patient's `LastVisit`, in the student's words

    # For the patient's thinking, which also takes the lease. The revision rises with every question and step,
    # so that a thought begun on an older state is never committed.
    revision = models.PositiveIntegerField(default=0)
    thinking = models.JSONField(default=dict)
    think_after = models.DateTimeField(null=True, db_index=True)  # null when nothing is left to think about
    failed_thoughts = models.PositiveSmallIntegerField(default=0)
    active_at = models.DateTimeField(default=timezone.now)
    typed_at = models.DateTimeField(null=True)

    def get_absolute_url(self) -> str:
        return reverse("interview", args=[self.id])

    @property
    def case(self) -> Case:
        return case_in(self.snapshot_id)

    @property
    def speaker(self) -> str:
        person = self.case.patient
        return (person.carer.name or person.carer.relation) if person.carer else person.name

    @property
    def has_follow_up(self) -> bool:
        """Only a whole first visit does."""
        return bool(self.case.follow_up) and not self.focus

    @property
    def is_follow_up(self) -> bool:
        return self.last_visit is not None

    @property
    def focus_ids(self) -> list[str]:
        """Of the checklist's items. A second try at anything else has a focus with no id."""
        return [item["id"] for item in self.focus if item["id"]]

    @property
    def gives_hints(self) -> bool:
        return self.mode == self.Mode.PRACTICE and not self.finished_at

    @property
    def shows_progress(self) -> bool:
        return self.mode == self.Mode.PRACTICE or bool(self.finished_at)

    def turns(self) -> list[Turn]:
        answered = self.exchanges.filter(state=Exchange.State.ANSWERED, record__isnull=False)
        # Every turn reads all that came before, and pydantic reads JSON faster than Django makes rows.
        records = answered.values_list(Cast("record", models.TextField()), flat=True)
        return [Turn.model_validate_json(record) for record in records]

    def heard(self) -> dict[int, str]:
        """By the number of each interrupted turn, the part of its answer that was heard in full."""
        interrupted = self.exchanges.exclude(cut_off=None)
        return {one.turn.number: " ".join(one.sentences[: one.cut_off]) for one in interrupted if one.turn}


class Exchange(Leased):
    """A question, saved before anything else happens, and then its turn. It is leased while it is answered."""

    class State(models.TextChoices):
        WAITING = "waiting"
        ANSWERED = "answered"
        FAILED = "failed"

    interview = models.ForeignKey(Interview, on_delete=models.CASCADE, related_name="exchanges")
    position = models.PositiveIntegerField()
    key = models.CharField(max_length=64)  # chosen by the browser, so that sending twice asks once
    question = models.TextField()
    asked_at = models.DateTimeField(default=timezone.now)
    queued_at = models.DateTimeField(null=True)  # when it joined the queue for the model, if it did
    settled_at = models.DateTimeField(null=True)  # answered or failed: until then the clock is stopped
    state = models.CharField(max_length=10, choices=State, default=State.WAITING)
    sentences = models.JSONField(default=list)  # the answer so far, for whichever worker streams it
    record = models.JSONField(null=True)
    trouble = models.CharField(max_length=20, null=True)  # why it was answered without the model, if it needed it
    cut_off = models.PositiveIntegerField(null=True)  # the first sentence that the student didn't hear to its end

    class Meta:
        ordering = ("position",)
        constraints = (
            models.UniqueConstraint(fields=("interview", "key"), name="one_exchange_a_key"),
            models.UniqueConstraint(fields=("interview", "position"), name="one_exchange_a_position"),
        )
        indexes = (
            models.Index(fields=("interview",), condition=models.Q(state="waiting"), name="waiting_exchanges"),
            models.Index(fields=("interview",), condition=models.Q(trouble__isnull=False), name="exchanges_in_trouble"),
            models.Index(fields=("settled_at",), condition=models.Q(queued_at__isnull=False), name="model_calls"),
        )

    @staticmethod
    def unanswered() -> "models.QuerySet[Exchange]":
        return Exchange.objects.filter(state=Exchange.State.WAITING)

    @staticmethod
    def without_model() -> "models.QuerySet[Exchange]":
        """The exam turns in which a student didn't get the same patient as the others."""
        return Exchange.objects.filter(trouble__isnull=False, interview__mode=Interview.Mode.EXAM)

    @property
    def waiting(self) -> bool:
        return self.state == self.State.WAITING

    @cached_property
    def turn(self) -> Turn | None:
        return Turn.model_validate(self.record) if self.record else None


class Ticket(Leased):
    """A place in the queue for a model call that has no exchange, such as the studio's or the marking's."""

    queued_at = models.DateTimeField(null=True)


class CaseReading(Leased):
    """The latest time that a version of a case was read ahead. It is under way while it is leased."""

    key = models.CharField(primary_key=True, max_length=64)
    began_at = models.DateTimeField()
    done = models.FloatField(null=True)  # from 0 to 1, once the model has something to read


class Pause(models.Model):
    """A wait on the server, other than for an answer, that the clock doesn't count."""

    interview = models.ForeignKey(Interview, on_delete=models.CASCADE, related_name="pauses")
    began_at = models.DateTimeField()
    ended_at = models.DateTimeField()


class Uptime(models.Model):
    """A span in which a worker was running. No clock counts the time between spans."""

    began_at = models.DateTimeField()
    seen_at = models.DateTimeField(db_index=True)
    ready = models.BooleanField(default=True)  # False while its models loaded, when no interview could begin
    machine = models.TextField(default="")  # its host name
    cores = models.PositiveSmallIntegerField(default=1)  # that machine's


class GivenHint(models.Model):
    """Kept so that marks can tell what the student found alone."""

    interview = models.ForeignKey(Interview, on_delete=models.CASCADE, related_name="hints")
    name = models.TextField()  # the hint's own id
    text = models.TextField()
    after_turn = models.PositiveIntegerField()  # 0 before the first question

    class Meta:
        ordering = ("id",)
        constraints = (models.UniqueConstraint(fields=("interview", "name", "after_turn"), name="one_hint_a_turn"),)


class StoredMemory(models.Model):
    """A memory made or touched in this interview."""

    interview = models.ForeignKey(Interview, on_delete=models.CASCADE, related_name="memories")
    name = models.TextField()  # the memory's own id
    text = models.TextField()
    source = models.CharField(max_length=20)
    vector = models.BinaryField()  # little-endian float32
    embedder = models.TextField()
    importance = models.PositiveSmallIntegerField()
    rated = models.BooleanField()
    created_at = models.DateTimeField()
    accessed_at = models.DateTimeField()
    evidence = models.JSONField(default=list)

    class Meta:
        ordering = ("id",)
        constraints = (models.UniqueConstraint(fields=("interview", "name"), name="one_memory_a_name"),)
