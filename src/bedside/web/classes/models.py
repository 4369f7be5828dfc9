"""A class, its students, its assignments, and which interviews are attempts at those."""

import uuid

from django.db import models
from django.utils import timezone
from django.utils.crypto import get_random_string
from django.utils.translation import gettext_lazy as _

from bedside.web.accounts.models import Person
from bedside.web.interviews.models import Interview, Snapshot

CODE_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # without look-alikes, such as O and 0


def new_code() -> str:
    return get_random_string(8, CODE_LETTERS)


class Classroom(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    name = models.CharField(max_length=120)
    code = models.CharField(max_length=12, unique=True, null=True, default=new_code)  # null: nobody can join by code
    teachers = models.ManyToManyField(Person, related_name="classes_taught")
    archived = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ("name", "created_at")

    @property
    def members(self) -> "models.QuerySet[Enrolment]":
        """The enrolments, without students who have since been made teachers."""
        return self.enrolments.filter(student__role=Person.Role.STUDENT)


class Enrolment(models.Model):
    class Way(models.TextChoices):
        CODE = "code"  # the student joined
        CREATED = "created"  # this class's roster made the account
        LISTED = "listed"  # the roster named an account that was there already
        LMS = "lms"  # they are in the LMS's course

    classroom = models.ForeignKey(Classroom, on_delete=models.CASCADE, related_name="enrolments")
    student = models.ForeignKey(Person, on_delete=models.CASCADE, related_name="enrolments")
    way = models.CharField(max_length=10, choices=Way)
    joined_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = (models.UniqueConstraint(fields=("classroom", "student"), name="one_enrolment_a_class"),)


class ExtraTime(models.Model):
    """For all of a student's timed attempts in a class. It is kept if they leave, in case they come back."""

    classroom = models.ForeignKey(Classroom, on_delete=models.CASCADE, related_name="extra_times")
    student = models.ForeignKey(Person, on_delete=models.CASCADE, related_name="extra_times")
    percent = models.PositiveSmallIntegerField()

    class Meta:
        constraints = (models.UniqueConstraint(fields=("classroom", "student"), name="one_extra_time_a_class"),)


class Assignment(models.Model):
    class Release(models.TextChoices):
        AT_ONCE = "at_once", _("As soon as it is handed in")
        AT_CLOSE = "at_close", _("When the assignment closes")
        BY_HAND = "by_hand", _("When the teacher releases it")

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    classroom = models.ForeignKey(Classroom, on_delete=models.CASCADE, related_name="assignments")
    title = models.CharField(max_length=200)
    instructions = models.TextField(blank=True)
    opens_at = models.DateTimeField(null=True, blank=True)
    closes_at = models.DateTimeField(null=True, blank=True)  # the last moment to begin
    mode = models.CharField(max_length=10, choices=Interview.Mode, default=Interview.Mode.PRACTICE)
    minutes = models.PositiveSmallIntegerField(null=True, blank=True)
    most_attempts = models.PositiveSmallIntegerField(null=True, blank=True)  # null: any number
    both_visits = models.BooleanField(default=False)  # each attempt goes on to the case's follow-up
    release = models.CharField(max_length=10, choices=Release, default=Release.AT_ONCE)
    released_at = models.DateTimeField(null=True)  # by the teacher, ahead of the rule
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ("created_at",)

    @property
    def is_exam(self) -> bool:
        return self.mode == Interview.Mode.EXAM


class AssignedCase(models.Model):
    """The assignment's case in one language."""

    assignment = models.ForeignKey(Assignment, on_delete=models.CASCADE, related_name="cases")
    language = models.CharField(max_length=10)
    source = models.TextField()  # an attempt takes its newest version, so that a teacher's corrections count
    snapshot = models.ForeignKey(Snapshot, on_delete=models.PROTECT)  # for when the source is no longer on offer

    class Meta:
        ordering = ("language",)
        constraints = (models.UniqueConstraint(fields=("assignment", "language"), name="one_case_a_language"),)


class Extension(models.Model):
    """A later closing date for one student."""

    assignment = models.ForeignKey(Assignment, on_delete=models.CASCADE, related_name="extensions")
    student = models.ForeignKey(Person, on_delete=models.CASCADE, related_name="extensions")
    closes_at = models.DateTimeField()

    class Meta:
        constraints = (models.UniqueConstraint(fields=("assignment", "student"), name="one_extension_a_student"),)


class Attempt(models.Model):
    """Ties an interview to an assignment, so that the class's teachers see it. Any other interview is private."""

    interview = models.OneToOneField(Interview, primary_key=True, on_delete=models.CASCADE, related_name="attempt")
    assignment = models.ForeignKey(Assignment, on_delete=models.CASCADE, related_name="attempts")
    # Of a follow-up, which uses up no attempt: its first visit.
    follows = models.ForeignKey("self", null=True, on_delete=models.CASCADE, related_name="follow_ups")
    voided_at = models.DateTimeField(null=True)  # then it is kept, but counts neither as an attempt nor as a mark
    voided_by = models.ForeignKey(Person, null=True, on_delete=models.SET_NULL, related_name="+")
    void_reason = models.TextField(blank=True)
    after_answers = models.BooleanField(default=False)  # its student read the case's answers before handing it in


class AnswersRead(models.Model):
    """That a student was given a debrief of a case. It stays if the interview or its assignment is deleted."""

    student = models.ForeignKey(Person, on_delete=models.CASCADE, related_name="answers_read")
    source = models.TextField()
    snapshot = models.ForeignKey(Snapshot, on_delete=models.PROTECT)
    read_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = (models.UniqueConstraint(fields=("student", "source", "snapshot"), name="one_reading_a_case"),)


class RosterLink(models.Model):
    """A teacher's choice that a roster's row is this student, kept so that the next upload doesn't add them again."""

    classroom = models.ForeignKey(Classroom, on_delete=models.CASCADE, related_name="roster_links")
    student = models.ForeignKey(Person, on_delete=models.CASCADE, related_name="roster_links")
    listed_as = models.TextField()  # the row's username or, in a list of names only, its name

    class Meta:
        constraints = (models.UniqueConstraint(fields=("classroom", "listed_as"), name="one_student_a_row"),)
