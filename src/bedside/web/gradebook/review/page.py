"""The review page's context: the debrief's own rows, each with the teacher's forms."""

from collections import defaultdict
from dataclasses import dataclass, replace
from typing import Any

from django.db.models import QuerySet
from django.utils.text import slugify
from django.utils.translation import gettext as _

from bedside.feedback.debrief import Debrief
from bedside.feedback.task import asked_for
from bedside.web.classes import answers_read, holds
from bedside.web.classes.models import Attempt
from bedside.web.debrief import loading, overrides, page_context, remarks, scores, second_visits
from bedside.web.debrief.forms import TaskForm, drafted_answer
from bedside.web.debrief.models import Marks
from bedside.web.debrief.page_context import Row
from bedside.web.gradebook import unmarked
from bedside.web.gradebook.review.forms import CommentForm, NamedForm, OverrideForm, ReplyForm, VoidForm
from bedside.web.interviews import clock, display
from bedside.web.interviews.models import Exchange


@dataclass(frozen=True)
class ReviewRow(Row):
    change: NamedForm | None = None
    overridden: bool = False
    reply: NamedForm | None = None
    may_agree: bool = False
    comment: NamedForm | None = None
    earned: tuple[Row, ...] = ()


class ReviewPage:
    def __init__(self, attempt: Attempt, refused: NamedForm | None) -> None:
        self.attempt, self.interview = attempt, attempt.interview
        self.refused = {refused.name: refused.autofocused()} if refused else {}
        self.remarks = remarks.on(self.interview)
        self.overrides = list(self.interview.overrides.select_related("author"))
        self.marks: dict[tuple[str, str], overrides.Mark] = {}
        self.earned: defaultdict[int, list[Row]] = defaultdict(list)

    def context(self) -> dict[str, Any]:
        interview, marks = self.interview, Marks.objects.filter(interview=self.interview).first()
        context = self._marked(marks, loading.current_debrief(marks)) if marks else self._unmarked()
        context["exchanges"] = [(one, row and self._with_forms(row), said) for one, row, said in context["exchanges"]]
        if reading := clock.read(interview):
            context["minutes_used"] = round((interview.minutes or 0) - reading["seconds"] / 60)
            context["timed_out"] = interview.timed_out
        student, assignment, follow_up = interview.student_id, self.attempt.assignment, interview.is_follow_up
        own = _of_the_same_visit(self.attempt).filter(interview__student=interview.student)
        troubled = Exchange.without_model().filter(interview=interview)
        return context | {
            "attempt": self.attempt,
            "interview": interview,
            "case": interview.case,
            "attempts": own.order_by("interview__began_at"),
            "without_model": [one.turn.number for one in troubled if one.turn],
            "flags": interview.flags.select_related("reply"),
            "remarks": self.remarks.get(("attempt", ""), ()),
            "comment_form": self._refused_or(CommentForm(None)),
            "held": holds.hold_on_debrief(interview),
            "has_read": bool(student and answers_read.students_who_read(assignment, [student], follow_up=follow_up)),
            "void_form": self._refused_or(VoidForm()),
            **_neighbours(self.attempt),
        }

    def _marked(self, marks: Marks, debrief: Debrief) -> dict[str, Any]:
        self.marks = overrides.marks_in(debrief)
        page = page_context.build(marks, debrief, self.remarks, teacher=True)
        for row in (row for group in page["groups"] for row in group.rows if row.mark.covered):
            if row.mark.quote:
                self.earned[row.mark.quote.turn].append(row)
            elif row.flag:
                self.earned[row.flag.turn].append(row)
        return page | {
            "marks": marks,
            "current": scores.with_overrides(marks, self.overrides),
            "debrief": debrief,
            "thread": second_visits.thread_context(self.interview),
            "groups": [replace(group, rows=[*map(self._with_forms, group.rows)]) for group in page["groups"]],
            "skills": [*map(self._with_forms, page["skills"])],
            "harms": [*map(self._with_forms, page["harms"])],
            "parts": [(self._with_forms(row), *rest) for row, *rest in page["parts"]],
            "whole_task": self._with_forms(page["whole_task"]),
            "viva": self._with_forms(page["viva"]),
            "changes": [
                {
                    "override": one,
                    "label": self.marks[one.kind, one.subject].label or _("The task"),
                    "was": remarks.in_words(one.kind, one.was),
                    "now": remarks.in_words(one.kind, one.now),
                    "author": remarks.name_of(one.author),
                }
                for one in self.overrides
            ],
        }

    def _unmarked(self) -> dict[str, Any]:
        interview = self.interview
        bases = loading.patient_side_of(interview).bases
        rows = {one.turn: Row("answer", one.turn, str(one.turn), one, None, (), ("", "")) for one in bases}
        shown = [display.exchange_json(exchange) for exchange in interview.exchanges.all()]
        answer, fields = drafted_answer(interview), TaskForm(asked_for(interview.case), None).fields
        return {
            "exchanges": [
                (one, rows.get(one["number"] or 0), self.remarks.get(("turn", str(one["number"])), ())) for one in shown
            ],
            "over": unmarked.is_over(self.attempt),
            "draft": [(field.label, page_context.written(answer, name)) for name, field in fields.items()]
            if answer
            else [],
        }

    def _with_forms(self, row: Row) -> ReviewRow:
        about, flag, extras = (row.kind, row.subject), row.flag, dict[str, Any]()
        if mark := self.marks.get(about):
            extras["change"] = self._refused_or(
                OverrideForm(row.kind, row.number, mark.value, levels=overrides.levels_of(self.interview, *about))
            )
            extras["overridden"] = about in scores.in_force(self.overrides)
        if flag and not hasattr(flag, "reply"):
            extras |= {"reply": self._refused_or(ReplyForm(flag.id)), "may_agree": row.kind != "answer"}
        if row.kind == "answer":
            extras |= {"comment": self._refused_or(CommentForm(row.number)), "earned": tuple(self.earned[row.number])}
        return ReviewRow(**vars(row), **extras)

    def _refused_or(self, blank: NamedForm) -> NamedForm:
        return self.refused.get(blank.name, blank)


def _of_the_same_visit(attempt: Attempt) -> QuerySet[Attempt]:
    """The assignment's first visits, or its follow-ups."""
    return attempt.assignment.attempts.filter(follows__isnull=not attempt.follows_id)


def _neighbours(attempt: Attempt) -> dict[str, Any]:
    """The students on either side by name, each at their latest attempt that counts, or else their latest."""
    rows = (
        _of_the_same_visit(attempt)
        .order_by("interview__began_at")
        .values_list("pk", "voided_at", "interview__student", "interview__student__name")
    )
    latest: dict[object, dict[str, Any]] = {
        student: {"id": id_, "name": name}
        for id_, _voided, student, name in sorted(rows, key=lambda row: row[1] is None)
    }
    students = sorted(latest, key=lambda student: (slugify(latest[student]["name"]), latest[student]["name"]))
    around = [None, *(latest[student] for student in students), None]
    at = students.index(attempt.interview.student_id) + 1
    return {"previous": around[at - 1], "next": around[at + 1]}
