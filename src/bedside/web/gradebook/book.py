"""Every student's attempts and scores, read in a fixed number of queries and without any large column."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import cached_property
from statistics import fmean
from typing import Any, NamedTuple
from uuid import UUID

from django.db import models
from django.db.models import Count, OuterRef, Q, Subquery
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from bedside.feedback.history import passes
from bedside.patient.text import fold
from bedside.web.accounts.models import Person
from bedside.web.classes.models import Assignment, Attempt, Classroom
from bedside.web.classes.rules import close_for
from bedside.web.debrief.models import Marks
from bedside.web.debrief.scores import overrides_of, with_overrides
from bedside.web.interviews import clock, uptime
from bedside.web.interviews.models import Exchange, GivenHint, Interview, case_in

NOT_BEGUN = _("Not begun")


class CountingRule(models.TextChoices):
    """Which of a student's attempts counts. The first is the default: later ones may follow a debrief."""

    FIRST = "first", _("First attempt")
    LATEST = "latest", _("Latest attempt")
    BEST = "best", _("Best attempt")

    @classmethod
    def asked_for(cls, request: HttpRequest) -> "CountingRule":
        return cls(rule) if (rule := request.GET.get("counts", "")) in cls.values else cls.FIRST


class State(models.TextChoices):
    IN_PROGRESS = "in_progress", _("In progress")
    FINISHED = "finished", _("Finished, not handed in")
    MARKING = "marking", _("Being marked")
    HANDED_IN = "handed_in", _("Handed in")


class AssignedVisit(NamedTuple):
    """What has a column of marks: an assignment's first visit, or its follow-up."""

    assignment: Assignment
    follow_up: bool = False

    @property
    def title(self) -> str:
        title = self.assignment.title
        return _("%(title)s (follow-up)") % {"title": title} if self.follow_up else title


class Scores(NamedTuple):
    coverage: float | None
    communication: float | None
    task: float | None


@dataclass
class AttemptRow:
    """One attempt, with all that the gradebook shows of it."""

    id: UUID
    number: int
    language: str
    began_at: datetime
    finished_at: datetime | None
    handed_in_at: datetime | None
    state: State
    hints: int
    without_model: int  # turns of an exam
    timed: bool
    circuit_began_at: datetime | None  # if it is a station of one
    downtime: timedelta  # how long Bedside was down between its beginning and its hand-in
    voided: bool
    after_answers: bool
    automatic: Scores
    scores: Scores
    viva: float | None
    overridden: bool
    coverage_overridden: bool
    pass_mark: float | None
    passed: bool | None  # None with no pass mark, or no score

    @property
    def minutes(self) -> float | None:
        return (self.finished_at - self.began_at) / timedelta(minutes=1) if self.finished_at else None

    @property
    def marked(self) -> bool:
        return self.state == State.HANDED_IN

    @property
    def status(self) -> str:
        return str(_("Voided") if self.voided else self.state.label)

    @property
    def result(self) -> str:
        return "" if self.passed is None or self.voided else str(_("Pass") if self.passed else _("Fail"))

    def is_late(self, assignment: Assignment, extended_to: datetime | None) -> bool:
        """The close is the last moment to begin, and a clock then gives its own time."""
        closes_at = close_for(assignment, extended_to)
        moment = self.began_at if self.timed or not self.handed_in_at else self.handed_in_at - self.downtime
        return closes_at is not None and (self.circuit_began_at or moment) > closes_at


@dataclass
class Student:
    id: UUID
    name: str
    username: str
    enrolled: bool  # one who has left keeps their work, but is in none of the class's figures
    attempts: defaultdict[AssignedVisit, list[AttemptRow]] = field(default_factory=lambda: defaultdict(list))


class Summary(NamedTuple):
    handed_in: int
    being_marked: int  # of those
    means: Scores
    counts: tuple[int, ...]  # how many marks each mean is of
    passed: int
    judged: int  # those with a pass mark and a score

    @property
    def marked(self) -> int:
        return self.handed_in - self.being_marked


class Gradebook:
    rules = tuple(CountingRule)

    def __init__(self, classroom: Classroom, assignments: Sequence[Assignment], counting: CountingRule) -> None:
        self.classroom, self.assignments, self.counting = classroom, assignments, counting
        self.visits = [
            AssignedVisit(one, follow_up)
            for one in assignments
            for follow_up in (False, True)
            if one.both_visits or not follow_up
        ]
        self._attempts = Attempt.objects.filter(assignment__in=assignments)
        self._overrides = overrides_of(self._attempts.values("pk"))

    @cached_property
    def students(self) -> list[Student]:
        enrolled = set(self.classroom.members.values_list("student", flat=True))
        people = Person.objects.filter(
            Q(id__in=self.classroom.members.values("student")) | Q(id__in=self._attempts.values("interview__student"))
        )
        rows = people.values_list("id", "name", "username")
        students = {id_: Student(id_, name, username, id_ in enrolled) for id_, name, username in rows}
        self._add_attempts(students)
        # Sorted here, since SQLite puts Álvaro after Zoe.
        return sorted(students.values(), key=lambda one: (not one.enrolled, fold(one.name), one.username))

    @property
    def enrolled(self) -> list[Student]:
        return [student for student in self.students if student.enrolled]

    @property
    def without_model(self) -> list[tuple[Student, AssignedVisit, AttemptRow]]:
        """The exam attempts that still stand, and had turns answered without the model."""
        every = ((one, visit, row) for one in self.students for visit in self.visits for row in one.attempts[visit])
        return [(student, visit, row) for student, visit, row in every if row.without_model and not row.voided]

    def counted(self, student: Student, visit: AssignedVisit) -> AttemptRow | None:
        """The attempt that counts, even while it is still being marked."""
        given = [attempt for attempt in student.attempts[visit] if attempt.handed_in_at and not attempt.voided]
        if not given:
            return None
        if self.counting == CountingRule.BEST:
            best = max(given, key=lambda attempt: -1 if attempt.scores.coverage is None else attempt.scores.coverage)
            return next((attempt for attempt in given if not attempt.marked), best)
        return given[0 if self.counting == CountingRule.FIRST else -1]

    def shown(self, student: Student, visit: AssignedVisit) -> AttemptRow | None:
        """The attempt that counts or, failing that, the one that says most about where the student has got to."""
        attempts = student.attempts[visit]
        return self.counted(student, visit) or min(attempts[::-1], key=lambda one: one.voided, default=None)

    def summary(self, visit: AssignedVisit) -> Summary:
        attempts = [attempt for student in self.enrolled if (attempt := self.counted(student, visit))]
        means = Scores(*(mean(attempt.scores[part] for attempt in attempts) for part in range(3)))
        counts = tuple(sum(attempt.scores[part] is not None for attempt in attempts) for part in range(3))
        results = [attempt.passed for attempt in attempts if attempt.passed is not None]
        return Summary(
            len(attempts), sum(not one.marked for one in attempts), means, counts, sum(results), len(results)
        )

    def items(self, attempts: Iterable[AttemptRow]) -> dict[UUID, list[dict[str, Any]]]:
        """Each attempt's checklist as it now stands."""
        marks = Marks.objects.filter(pk__in=[attempt.id for attempt in attempts]).only(*_MARKS)
        return {one.pk: with_overrides(one, self._overrides[one.pk]).items for one in marks}

    def _add_attempts(self, students: dict[UUID, Student]) -> None:
        running = Interview.objects.filter(attempt__in=self._attempts, finished_at=None).exclude(minutes=None)
        for interview in running:  # a clock is enforced when somebody looks, and some students never come back
            clock.enforce(interview)
        changed = Marks.objects.filter(pk__in=[id_ for id_, overrides in self._overrides.items() if overrides])
        overridden = {one.pk: with_overrides(one, self._overrides[one.pk]) for one in changed.only(*_MARKS)}
        hints = GivenHint.objects.filter(interview=OuterRef("pk")).order_by().values("interview")
        rows = (
            Interview.objects.filter(attempt__assignment__in=self.assignments, student__in=students)
            .annotate(used=Subquery(hints.annotate(used=Count("name", distinct=True)).values("used")))
            .order_by("began_at", "id")
            .values(*_COLUMNS)
        )
        troubled = Exchange.without_model().filter(interview__attempt__assignment__in=self.assignments).order_by()
        without_model = dict(troubled.values_list("interview").annotate(Count("id")))
        outages = list(uptime.outages(rows[0]["began_at"])) if len(rows) else []
        assignments = {one.id: one for one in self.assignments}
        for row in rows:
            handed_in_at = row["handed_in_at"]
            downtime = (end - start for start, end in outages if handed_in_at and row["began_at"] < end <= handed_in_at)
            visit = AssignedVisit(assignments[row["attempt__assignment"]], bool(row["attempt__follows"]))
            attempts = students[row["student"]].attempts[visit]
            automatic = Scores(row["marks__coverage"], row["marks__communication"], row["marks__task"])
            current = overridden.get(row["id"])
            scores = Scores(current.coverage, current.communication, current.task) if current else automatic
            case = case_in(row["snapshot"])
            attempt = AttemptRow(
                id=row["id"],
                number=len(attempts) + 1,
                language=case.language,
                began_at=row["began_at"],
                finished_at=row["finished_at"],
                handed_in_at=handed_in_at,
                state=_state(row),
                hints=row["used"] or 0,
                without_model=without_model.get(row["id"], 0),
                downtime=sum(downtime, timedelta()),
                timed=bool(row["minutes"]),
                voided=row["attempt__voided_at"] is not None,
                after_answers=row["attempt__after_answers"] and row["attempt__voided_at"] is None,
                automatic=automatic,
                scores=scores,
                viva=current.viva if current else row["marks__viva"],
                circuit_began_at=row["circuit_station__run__began_at"],
                overridden=bool(current and current.overridden),
                coverage_overridden=bool(current and any(item.get("overridden") for item in current.items)),
                pass_mark=case.pass_mark,
                passed=passes(scores.coverage, case),
            )
            attempts.append(attempt)


_MARKS = ("items", "viva", *Scores._fields)
_COLUMNS = (
    "id", "student", "snapshot", "began_at", "finished_at", "minutes", "used", "attempt__assignment",
    "attempt__voided_at", "marks__marked_at", "marks__coverage", "marks__communication", "marks__task",
    "handed_in_at", "attempt__after_answers", "attempt__follows", "marks__viva", "circuit_station__run__began_at",
)  # fmt: skip


def _state(row: dict[str, Any]) -> State:
    if row["marks__marked_at"]:
        return State.HANDED_IN
    if row["handed_in_at"]:
        return State.MARKING
    return State.FINISHED if row["finished_at"] else State.IN_PROGRESS


def mean(scores: Iterable[float | None]) -> float | None:
    """What wasn't scored is left out, never taken for zero."""
    scored = [score for score in scores if score is not None]
    return fmean(scored) if scored else None
