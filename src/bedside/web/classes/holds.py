"""Keeps a case's answers from a student until an assignment or a circuit lets go. Whatever shows answers asks here."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal
from uuid import UUID

from django.db.models import Q, QuerySet

from bedside.web.accounts.models import Person
from bedside.web.classes import rules
from bedside.web.classes.models import AssignedCase, Assignment, Classroom
from bedside.web.interviews import catalogue, display, hooks
from bedside.web.interviews.fingerprint import Family, Fingerprint, fingerprint
from bedside.web.interviews.models import Interview

Wait = Literal["attempt", "teacher", "close", "classmates", "circuit"]

_MAY_HOLD = Q(mode=Interview.Mode.EXAM) | (Q(released_at=None) & ~Q(release=Assignment.Release.AT_ONCE))


def waits_for(standing: rules.Standing) -> Wait | None:
    """What must happen before this student gets the case's answers. None if they may have them now.

    Removing a student and archiving a class can be undone, so neither frees one who has made an attempt.
    """
    assignment = standing.assignment
    if not standing.attempts and (not standing.enrolled or assignment.classroom.archived):
        return None
    to_sit = standing.attempts_left != 0 or standing.awaiting_follow_up
    if assignment.is_exam and (standing.unfinished or (to_sit and _in_time(standing))):
        return "attempt"
    if assignment.released_at or assignment.release == Assignment.Release.AT_ONCE:
        return None
    if assignment.release == Assignment.Release.BY_HAND:
        return "teacher"
    if standing.unfinished or not standing.past_close:
        return "close"
    return "classmates" if assignment.is_exam and standing.class_still_working else None


def _in_time(standing: rules.Standing) -> bool:
    return not standing.past_close or standing.resit_due  # the extension for a resit comes after the void


@dataclass(frozen=True)
class Hold:
    assignment: Assignment | None  # None: an unfinished circuit's
    waits_for: Wait
    family: Family

    @property
    def reason(self) -> str:
        return str(display.WITHHELD if self.assignment else display.IN_A_CIRCUIT)


@dataclass(frozen=True)
class Holds:
    """What is kept from one student. Each method gives the hold that stands in the way, or None."""

    holds: list[Hold] = field(default_factory=list)

    def of_assignments(self) -> "Holds":
        return Holds([hold for hold in self.holds if hold.assignment])

    def on_case(self, case: Fingerprint) -> Hold | None:
        """On free practice of the case."""
        return next((hold for hold in self.holds if case in hold.family), None)

    def on_debrief(
        self, source: str, snapshot: str, assignment: UUID | None, handed_in_at: datetime | None
    ) -> Hold | None:
        """An interview handed in before the assignment was made is held only until the student has sat the exam."""
        case = fingerprint(source, snapshot)
        if of_circuit := next((hold for hold in self.holds if not hold.assignment and case in hold.family), None):
            return of_circuit
        found = {
            hold.assignment.id: hold
            for hold in self.holds
            if hold.assignment and (hold.assignment.id == assignment or case in hold.family)
            if hold.waits_for == "attempt" or not handed_in_at or handed_in_at >= hold.assignment.created_at
        }
        return found[assignment] if assignment in found else next(iter(found.values()), None)

    def on_hints(self, interview: Interview) -> Hold | None:
        """On hints and all else that names checklist items. In an attempt, only an exam's hold withholds them."""
        free = not hasattr(interview, "attempt")
        holds = [hold for hold in self.holds if free or not hold.assignment or hold.assignment.is_exam]
        return Holds(holds).on_case(fingerprint(interview.source, interview.snapshot_id))


def holds_on(student: Person | None) -> Holds:
    if student and student.is_confined:
        return _on_instructor(student.pk)
    id_ = student.pk if student else None
    return _holds([student.pk] if student and not student.teaches else [], [id_])[id_]


def hold_on_debrief(interview: Interview) -> Hold | None:
    return held(Interview.objects.filter(pk=interview.pk)).get(interview.pk)


def hold_on_room(interview: Interview) -> Hold | None:
    """On going on with a free practice that was begun before its case was assigned, or drawn for a circuit."""
    if hasattr(interview, "attempt"):
        return None
    holds, case = holds_on(interview.student), fingerprint(interview.source, interview.snapshot_id)
    hold = holds.on_case(case)
    return holds.of_assignments().on_case(case) if hold and hooks.circuits.station_under_way(interview) else hold


def hold_on_follow_up(first: Interview) -> Hold | None:
    """On an assigned follow-up. Its door and its patient give results, so it waits for every exam's first visit."""
    case = fingerprint(first.source, first.snapshot_id)
    for hold in holds_on(first.student).holds:
        if first.student and hold.assignment and hold.waits_for == "attempt" and case in hold.family:
            standing = rules.standing(first.student, hold.assignment)
            begun = standing.unfinished and not standing.unfinished.follows_id
            if begun or (standing.attempts_left != 0 and _in_time(standing)):
                return hold
    return None


def held(interviews: QuerySet[Interview], *, by_circuits: bool = True) -> dict[UUID, Hold]:
    """The holds on these interviews' debriefs, handed in or not, in a fixed number of queries."""
    columns = ("pk", "student", "student__role", "source", "snapshot", "attempt__assignment", "handed_in_at")
    rows = list(interviews.values_list(*columns))
    students = {row[1] for row in rows if row[2] == Person.Role.STUDENT}
    people = {row[1] for row in rows if by_circuits}
    holds = _holds(students, people, {fingerprint(row[3], row[4]) for row in rows})
    holds.update({id_: _on_instructor(id_) for id_ in {row[1] for row in rows if row[2] == Person.Role.INSTRUCTOR}})
    return {row[0]: hold for row in rows if (hold := holds[row[1]].on_debrief(*row[3:]))}


def _on_instructor(id_: UUID) -> Holds:
    """What is kept from them as a student is kept from them as a teacher, unless it is their own class's."""
    students = hooks.instructors.student_accounts(id_)
    taught = set(Classroom.objects.filter(teachers=id_).values_list("id", flat=True))
    found = [hold for holds in _holds(students, [id_, *students]).values() for hold in holds.holds]
    return Holds([hold for hold in found if not (hold.assignment and hold.assignment.classroom_id in taught)])


def _holds(
    students: Iterable[UUID], people: Collection[UUID | None], about: Iterable[Fingerprint] | None = None
) -> defaultdict[UUID | None, Holds]:
    """Those of the students' assignments, and of anybody's circuits. With `about`, other assignments are skipped."""
    families = case_families(rules.assigned_to(students).filter(_MAY_HOLD))
    relevant = [one for one, family in families.items() if about is None or any(case in family for case in about)]
    found: defaultdict[UUID | None, Holds] = defaultdict(Holds)
    for student, standings in rules.standings_of(students, relevant).items():
        for standing in standings:
            if wait := waits_for(standing):
                found[student].holds.append(Hold(standing.assignment, wait, families[standing.assignment]))
    if under_way := hooks.circuits.cases_under_way(people):
        library = [entry.fingerprint for entry in catalogue.catalogue().entries]
        for person, cases in under_way.items():
            found[person].holds.append(Hold(None, "circuit", Family(cases, library)))
    return found


def case_families(assignments: QuerySet[Assignment] | Sequence[Assignment]) -> dict[Assignment, Family]:
    """Each assignment's case, with its translations and copies."""
    if not assignments:
        return {}
    library = [entry.fingerprint for entry in catalogue.catalogue().entries]
    cases = defaultdict(list)
    for case in AssignedCase.objects.filter(assignment__in=list(assignments)):
        cases[case.assignment_id].append(fingerprint(case.source, case.snapshot_id))
    return {one: Family(cases[one.id], library) for one in assignments}
