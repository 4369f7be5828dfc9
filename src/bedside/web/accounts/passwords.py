"""One-time links to set a password, handed over by a person because a school may have no mail server."""

from datetime import UTC, datetime, timedelta

from django.conf import settings
from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX
from django.contrib.auth.tokens import PasswordResetTokenGenerator
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.http import base36_to_int

from bedside.web.accounts.models import Person, Reset
from bedside.web.classes.models import Attempt, Classroom, Enrolment

RESET_LASTS = timedelta(days=3)


def lifetime(person: Person) -> timedelta:
    """A first link is printed before term begins. A reset is for someone who is waiting for it."""
    return RESET_LASTS if person.has_usable_password() else timedelta(seconds=settings.PASSWORD_RESET_TIMEOUT)


class Tokens(PasswordResetTokenGenerator):
    def _make_hash_value(self, user: Person, timestamp: int) -> str:
        """With the role, so that a link that a teacher made for a student never opens a teacher's account."""
        return f"{super()._make_hash_value(user, timestamp)} {user.role} {user.deactivations}"

    def _now(self) -> datetime:
        return datetime.now(UTC).replace(tzinfo=None)  # machines may be in different zones

    def check_token(self, user: Person | None, token: str | None) -> bool:
        if not (user and token and user.is_active and super().check_token(user, token)):
            return False
        age = self._num_seconds(self._now()) - base36_to_int(token.partition("-")[0])
        return age <= lifetime(user).total_seconds()


tokens = Tokens()


def link_for(request: HttpRequest, person: Person) -> str:
    """Dies when the person sets a password or signs in. The caller checks `may_reset`."""
    if person.has_usable_password():
        Reset.objects.create(person=person, issued_by=request.user if isinstance(request.user, Person) else None)
    return request.build_absolute_uri(reverse("set-password", args=[person.id, tokens.make_token(person)]))


def may_reset(teacher: Person, person: Person) -> bool:
    return resettable_by(teacher).filter(id=person.id).exists()


def resettable_by(teacher: Person) -> QuerySet[Person]:
    """A link opens the whole account, so a teacher gets none that would show them another teacher's class."""
    active = Person.objects.filter(is_active=True)
    if teacher.administers:
        return active
    if not teacher.teaches:
        return active.none()
    # Not LISTED: any teacher can write any username on a roster.
    own = Enrolment.objects.filter(classroom__teachers=teacher, way__in=(Enrolment.Way.CODE, Enrolment.Way.CREATED))
    others = Classroom.objects.exclude(teachers=teacher)
    # An account that was never opened holds nothing, and its maker must be able to hand it over.
    unopened = Q(student__last_login=None, student__password__startswith=UNUSABLE_PASSWORD_PREFIX)
    enrolled = Enrolment.objects.filter(classroom__in=others).exclude(unopened)
    worked = Attempt.objects.filter(assignment__classroom__in=others, interview__student__isnull=False)
    return (
        active.filter(role=Person.Role.STUDENT, id__in=own.values("student"))
        .exclude(id__in=enrolled.values("student"))
        .exclude(id__in=worked.values("interview__student"))
    )
