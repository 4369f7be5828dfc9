"""Sends released marks to the LMS's gradebook, and keeps them in step with Bedside's.

A change makes a `Link` due. A worker then compares its students' marks with their `Grade` rows, and leaves pending
those that differ. Each of those is sent under its own lease, again and again until it arrives.
"""

from collections.abc import Collection, Iterable
from datetime import datetime, timedelta
from typing import Any
from uuid import UUID

from django.db.models import F, Max, Q, QuerySet
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from bedside.web.circuits.class_marks import ClassMarks
from bedside.web.classes import holds
from bedside.web.classes.models import Attempt
from bedside.web.core import leases
from bedside.web.core.background import Poller
from bedside.web.debrief.models import Marks, Override
from bedside.web.gradebook.book import AttemptRow, CountingRule, Gradebook, Student
from bedside.web.interviews.models import Interview
from bedside.web.lms import protocol
from bedside.web.lms.errors import ServiceError
from bedside.web.lms.models import Activity, Grade, Identity, Link

POLL_S = 3
RECHECK = timedelta(minutes=2)  # of a held mark: much that ends a hold, such as time passing, sends no signal
RETRY_DELAY = timedelta(seconds=15)  # doubled each time, up to about an hour
_NO_MARK: dict[str, Any] = {"score": None, "comment": "", "attempts": []}


def start() -> None:
    Poller(work, needed=lambda: True, pause=lambda: POLL_S).start()


def work() -> None:
    """Does all that is due."""
    while True:
        _compare_due()
        # Those that have failed come last, since an LMS that is down takes its time over each.
        if not (grade := leases.take(outbox().filter(link__in=_in_use()).order_by("failures", "leased_until"))):
            return
        with grade.renewing():
            _send(grade)


def outbox() -> QuerySet[Grade]:
    """What has yet to arrive, of those who are still in the class. With no join, so that a lease is taken safely."""
    enrolled = Grade.objects.filter(pending=True, identity__person__enrolments__classroom=F("link__course"))
    return Grade.objects.filter(pending=True, pk__in=enrolled.values("pk"))


def retry_now(grades: QuerySet[Grade]) -> None:
    grades.filter(lease=None).update(leased_until=timezone.now())


def send_all_again(links: QuerySet[Link]) -> None:
    """For when the two gradebooks have parted, as after a restore of either."""
    sent = Grade.objects.filter(link__in=links)
    sent.update(pending=True, revision=F("revision") + 1)
    retry_now(sent)


def look_again(links: QuerySet[Link]) -> None:
    links.exclude(line_item="").update(due_at=timezone.now())


def on_marks_changed(assignments: Iterable[UUID], **_: Any) -> None:
    ids = list(assignments)
    changed = Activity.objects.filter(Q(assignment__in=ids) | Q(circuit__stations__assignment__in=ids))
    look_again(Link.objects.filter(activity__in=changed))


def on_marked(instance: Marks | Override, **_: Any) -> None:
    on_marks_changed(Attempt.objects.filter(pk=instance.interview_id).values_list("assignment", flat=True))


def _in_use() -> QuerySet[Link]:
    return Link.objects.filter(course__platform__enabled=True).exclude(activity=None).exclude(line_item="")


def _compare_due() -> None:
    due = Link.objects.filter(due_at__lte=timezone.now(), pk__in=_in_use().values("pk"))
    # It stays due until it is done, in case this worker dies. A change meanwhile writes another time, and so is kept.
    while link := leases.take(due, due_at=(marker := timezone.now() + RECHECK)):
        with link.renewing():
            again = _compare(link)
        link.ours().filter(due_at=marker).update(due_at=again)
        link.release()


def _compare(link: Link) -> datetime | None:
    """Gives when to look again, if any mark is still to come."""
    assert link.activity
    book, waiting = _gradebook(link.activity), False
    held = _held(Interview.objects.filter(attempt__assignment__in=book.assignments).exclude(handed_in_at=None))
    circuit = link.activity.circuit
    still_sitting = set(circuit.runs.filter(ended_at=None).values_list("student", flat=True) if circuit else ())
    learners = link.course.platform.identities.filter(
        role=Identity.Role.LEARNER, person__enrolments__classroom=book.classroom
    )
    identities, grades = dict(learners.values_list("person", "id")), {one.identity_id: one for one in link.grades.all()}
    for student in book.enrolled:
        if not (identity := identities.get(student.id)):
            continue
        grade = grades.get(identity)
        counted = [attempt for visit in book.visits if (attempt := book.counted(student, visit))]
        if student.id not in still_sitting and all(one.marked and one.id not in held for one in counted):
            _queue(link, identity, grade, _mark(book, student, counted))
            continue
        waiting = True
        if grade and not _still_count(grade.attempts, student):
            _queue(link, identity, grade, _NO_MARK)
    now, closes_at = timezone.now(), book.assignments[0].closes_at
    return min(now + RECHECK, closes_at if closes_at and closes_at > now else now + RECHECK) if waiting else None


def _held(attempts: QuerySet[Interview]) -> Collection[UUID]:
    """Not by another circuit with the same case: a student could leave one unfinished, to keep a mark back."""
    return holds.held(attempts, by_circuits=False)


def _gradebook(activity: Activity) -> Gradebook:
    if activity.circuit:
        return ClassMarks(activity.circuit).book
    assert activity.assignment
    return Gradebook(activity.course.classroom, [activity.assignment], CountingRule(activity.counting))


def _still_count(attempts: Collection[str], student: Student) -> bool:
    return set(attempts) <= {str(one.id) for visit in student.attempts.values() for one in visit if not one.voided}


def _mark(book: Gradebook, student: Student, counted: list[AttemptRow]) -> dict[str, Any]:
    """A part that wasn't sat is a zero, or stopping after a good one would pay. One that was voided is left out."""
    if not (scored := [attempt for attempt in counted if attempt.scores.coverage is not None]):
        return _NO_MARK
    visits = len(book.visits)
    missed = sum(not any(one.handed_in_at or one.voided for one in student.attempts[visit]) for visit in book.visits)
    share = sum(attempt.scores.coverage or 0 for attempt in scored) / (len(scored) + missed)
    with translation.override(scored[0].language):
        comment = _("Only %(scored)d of the %(all)d parts are marked.") % {"scored": len(scored), "all": visits}
        if missed:
            comment += " " + _("A part that wasn’t sat counts as zero.")
    return {
        "score": round(protocol.FULL_MARKS * share, 2),
        "comment": comment if len(scored) < visits else "",
        "attempts": [str(attempt.id) for attempt in scored],
    }


def _queue(link: Link, identity: int, grade: Grade | None, mark: dict[str, Any]) -> None:
    if mark == ({name: getattr(grade, name) for name in mark} if grade else _NO_MARK) or not link.ours().exists():
        return
    own = link.grades.filter(identity=identity)
    if not own.update(**mark, pending=True, revision=F("revision") + 1):
        link.grades.create(identity_id=identity, **mark)
    retry_now(own)


def _send(leased: Grade) -> None:
    """Each try has a later timestamp than the last, so the LMS drops an older one that reaches it late."""
    if not (grade := leased.ours().select_related("identity__platform", "link").first()):
        return
    attempts = Interview.objects.filter(pk__in=grade.attempts, attempt__voided_at=None)
    if attempts.count() < len(grade.attempts) or _held(attempts):  # since it was queued
        grade.release(after=RECHECK)
        return
    stamp = timezone.now().replace(microsecond=0)
    stamp = max(stamp, grade.stamped_at + timedelta(seconds=1)) if grade.stamped_at else stamp
    if not grade.ours().update(stamped_at=stamp):
        return
    try:
        protocol.send_score(grade, stamp, attempts.aggregate(last=Max("handed_in_at"))["last"])
    except ServiceError as error:
        grade.release(RETRY_DELAY * 2 ** min(grade.failures, 8), failures=F("failures") + 1, trouble=error.trouble)
    else:
        grade.ours().filter(revision=grade.revision).update(pending=False)
        grade.release(failures=0, trouble="")
