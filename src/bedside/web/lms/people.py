"""Turns an LMS's courses into classes, and its people into accounts that have no password."""

import secrets
from contextlib import suppress

from django.db import IntegrityError, transaction
from django.db.models import ManyToOneRel
from django.utils import timezone

from bedside.web.accounts.fields import one_line
from bedside.web.accounts.models import Person
from bedside.web.classes.models import Classroom, Enrolment
from bedside.web.lms import grades, protocol
from bedside.web.lms.errors import ServiceError
from bedside.web.lms.messages import Launch, Member
from bedside.web.lms.models import Course, Identity, Platform

_ROLES = {Identity.Role.LEARNER: Person.Role.STUDENT, Identity.Role.INSTRUCTOR: Person.Role.INSTRUCTOR}


def course_of(platform: Platform, launch: Launch) -> Course:
    """A new one's class has no code: the LMS says who is in it."""
    key = {"platform": platform, "deployment_id": launch.deployment_id, "context_id": launch.context_id}
    if not Course.objects.filter(**key).exists():
        name = one_line(launch.context_title or launch.context_label or "") or platform.name
        with suppress(IntegrityError), transaction.atomic():  # a classmate was first
            Course.objects.create(classroom=Classroom.objects.create(name=name[:120], code=None), **key)
    course = Course.objects.select_related("classroom", "platform").get(**key)
    if launch.roster_url and launch.roster_url != course.roster_url:
        course.roster_url = launch.roster_url
        course.save(update_fields=["roster_url"])
    return course


def place(course: Course, member: Member) -> Identity | None:
    """Gives them the place in the class that they have in the course, and no other. None if that is none."""
    for other in course.platform.identities.filter(subject=member.subject).exclude(role=member.role or ""):
        _withdraw(course, other)
    if not member.role:
        return None
    identity = _identity(course.platform, member, member.role)
    if not identity.opens_account:
        return identity
    if member.role == Identity.Role.INSTRUCTOR:
        course.classroom.teachers.add(identity.person)
    elif course.classroom.enrolments.get_or_create(student=identity.person, defaults={"way": Enrolment.Way.LMS})[1]:
        grades.look_again(course.links.all())  # they may be coming back
    return identity


def sync(course: Course) -> tuple[int, int]:
    """Makes the class agree with the course's roster. Gives how many students came, and how many left."""
    if not (members := protocol.roster(course.platform, course.roster_url)):
        raise ServiceError("empty")
    students = course.classroom.enrolments.values_list("student", flat=True)
    before, merged = set(students.all()), dict[str, Member]()
    for member in members:  # some list a person once for each section, or each role
        if member.is_active:
            merged.setdefault(member.subject, member.model_copy(update={"roles": []})).roles.extend(member.roles)
    for member in merged.values():
        place(course, member)
    in_class = [*before, *course.classroom.teachers.values_list("id", flat=True)]
    for identity in course.platform.identities.filter(person__in=in_class).exclude(subject__in=list(merged)):
        _withdraw(course, identity)
    Course.objects.filter(pk=course.pk).update(synced_at=timezone.now())
    after = set(students.all())
    return len(after - before), len(before - after)


def may_link(person: Person, platform: Platform, member: Member) -> bool:
    """Whether to ask if this account, which is signed in, is the member's own."""
    if not member.role or not Identity(person=person, role=member.role).opens_account:
        return False
    if any(one.platform_id == platform.id or not one.linked for one in person.lms_identities.all()):
        return False
    if not (own := platform.identities.filter(subject=member.subject, role=member.role).first()):
        return True
    used = own.linked or own.person.has_usable_password() or own.person.interviews.exists()
    return own.opens_account and not used


@transaction.atomic
def link(person: Person, platform: Platform, member: Member) -> None:
    """If a roster or an earlier launch made the member an account, all that it has moves to this one."""
    if earlier := platform.identities.filter(subject=member.subject, role=member.role).first():
        _merge(earlier.person, into=person)
    linked = {"person": person, "linked": True}
    platform.identities.update_or_create(subject=member.subject, role=member.role, defaults=linked)


def _merge(person: Person, into: Person) -> None:
    for relation in Person._meta.get_fields(include_hidden=True):
        if isinstance(relation, ManyToOneRel):
            rows, column = relation.field.model._base_manager, relation.field.name
            for pk in list(rows.filter(**{column: person}).values_list("pk", flat=True)):
                with suppress(IntegrityError), transaction.atomic():  # both have one, such as a place in a class
                    rows.filter(pk=pk).update(**{column: into})
    person.delete()


def _identity(platform: Platform, member: Member, role: Identity.Role) -> Identity:
    own = platform.identities.filter(subject=member.subject, role=role).select_related("person")
    if not own.exists():
        username = f"lms-{secrets.token_hex(5)}"
        person = Person(username=username, name=member.full_name or username, role=_ROLES[role])
        person.set_unusable_password()
        with suppress(IntegrityError), transaction.atomic():  # their other tab was first
            person.save()
            platform.identities.create(subject=member.subject, role=role, person=person)
    identity = own.get()
    if identity.opens_account and not identity.linked and member.full_name not in ("", identity.person.name):
        identity.person.name = member.full_name
        identity.person.save(update_fields=["name"])
    return identity


def _withdraw(course: Course, identity: Identity) -> None:
    if identity.role == Identity.Role.INSTRUCTOR:
        course.classroom.teachers.remove(identity.person)
    else:
        course.classroom.enrolments.filter(student=identity.person_id).delete()
