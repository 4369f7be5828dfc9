"""The registered platforms, their people, courses and links, and the marks on their way back."""

import uuid
from functools import cached_property

from django.db import models
from django.urls import reverse

from bedside.web.accounts.models import Person
from bedside.web.circuits.models import Circuit
from bedside.web.classes.models import Assignment, Classroom
from bedside.web.core.leases import Leased
from bedside.web.gradebook.book import CountingRule

LONGEST_ID = 255  # as LTI has it


class ToolKey(models.Model):
    """The one key pair with which every node signs."""

    private = models.TextField()
    public = models.TextField()


class Platform(models.Model):
    """An LMS, as registered."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    name = models.CharField(max_length=120)
    sites = models.JSONField()  # the origins at which people use it, which alone may frame Bedside
    issuer = models.CharField(max_length=LONGEST_ID)
    client_id = models.CharField(max_length=LONGEST_ID)
    deployment_ids = models.JSONField()
    login_url = models.TextField()
    token_url = models.TextField()
    keys_url = models.TextField()
    token_audience = models.TextField(blank=True)  # blank: `token_url`
    enabled = models.BooleanField(default=True)
    keys = models.JSONField(default=list)  # its public ones, as last fetched
    keys_fetched_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ("name", "issuer", "client_id")
        constraints = (models.UniqueConstraint(fields=("issuer", "client_id"), name="one_platform_a_client"),)


class Ticket(models.Model):
    """See `tickets`."""

    key = models.CharField(max_length=64, primary_key=True)
    content = models.TextField()
    expires_at = models.DateTimeField(db_index=True)


class Identity(models.Model):
    """Opens an account. A role is the whole account's, so someone who both teaches and studies has one for each."""

    class Role(models.TextChoices):
        LEARNER = "learner"
        INSTRUCTOR = "instructor"

    platform = models.ForeignKey(Platform, on_delete=models.CASCADE, related_name="identities")
    subject = models.CharField(max_length=LONGEST_ID)
    role = models.CharField(max_length=10, choices=Role)
    person = models.ForeignKey(Person, on_delete=models.CASCADE, related_name="lms_identities")
    linked = models.BooleanField(default=False)  # to an account that was there before, by its owner

    class Meta:
        constraints = (models.UniqueConstraint(fields=("platform", "subject", "role"), name="one_account_a_role"),)

    @property
    def opens_account(self) -> bool:
        """Not once it is deactivated, or an administrator's, or has changed between student and teacher."""
        person = self.person
        return person.is_active and not person.administers and person.teaches == (self.role == self.Role.INSTRUCTOR)


class Course(models.Model):
    classroom = models.OneToOneField(Classroom, primary_key=True, on_delete=models.CASCADE, related_name="course")
    platform = models.ForeignKey(Platform, on_delete=models.CASCADE, related_name="courses")
    deployment_id = models.CharField(max_length=LONGEST_ID)
    context_id = models.CharField(max_length=LONGEST_ID)
    roster_url = models.TextField(blank=True)
    synced_at = models.DateTimeField(null=True)

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=("platform", "deployment_id", "context_id"), name="one_class_a_course"),
        )


class Activity(models.Model):
    """An assignment or a circuit that a teacher has put in the LMS, which keeps this id and sends it with a launch."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    course = models.ForeignKey(Course, on_delete=models.CASCADE, related_name="activities")
    assignment = models.OneToOneField(Assignment, null=True, on_delete=models.CASCADE, related_name="lms_activity")
    circuit = models.OneToOneField(Circuit, null=True, on_delete=models.CASCADE, related_name="lms_activity")
    counting = models.CharField(max_length=10, choices=CountingRule, default=CountingRule.FIRST)

    @cached_property
    def work(self) -> Assignment | Circuit:
        work = self.assignment or self.circuit
        assert work
        return work

    @property
    def door_url(self) -> str:
        return reverse("circuit-begin" if self.circuit_id else "assignment-door", args=[self.work.id])

    @property
    def results_url(self) -> str:
        if self.circuit_id:
            return reverse("circuit", args=[self.circuit_id])
        return reverse("assignment", args=[self.assignment_id], query={"counts": self.counting})


class Link(Leased):
    """One place in a course from which Bedside is opened. It is leased while its marks are compared with those sent."""

    course = models.ForeignKey(Course, on_delete=models.CASCADE, related_name="links")
    resource_id = models.CharField(max_length=LONGEST_ID)
    asks_for = models.CharField(max_length=LONGEST_ID, blank=True)  # an activity: in a copied course, the original's
    activity = models.ForeignKey(Activity, null=True, on_delete=models.CASCADE, related_name="links")
    line_item = models.TextField(blank=True)  # the address of its column in the LMS's gradebook
    due_at = models.DateTimeField(null=True, db_index=True)  # when to compare; null: when something changes

    class Meta:
        constraints = (models.UniqueConstraint(fields=("course", "resource_id"), name="one_link_a_resource"),)


class Grade(Leased):
    """The outbox: what one student's cell in the LMS's gradebook should hold, and whether it has arrived."""

    link = models.ForeignKey(Link, on_delete=models.CASCADE, related_name="grades")
    identity = models.ForeignKey(Identity, on_delete=models.CASCADE, related_name="grades")
    score = models.FloatField(null=True)  # out of 100; null clears the cell
    comment = models.TextField(blank=True)
    attempts = models.JSONField(default=list)  # the ids of those that the score is of
    revision = models.PositiveIntegerField(default=0)  # of those three
    pending = models.BooleanField(default=True, db_index=True)
    stamped_at = models.DateTimeField(null=True)  # the timestamp of the last try, in whole seconds
    failures = models.PositiveIntegerField(default=0)
    trouble = models.CharField(max_length=20, blank=True)  # of the last try, as in `errors.ServiceError`

    class Meta:
        constraints = (models.UniqueConstraint(fields=("link", "identity"), name="one_grade_a_student"),)
