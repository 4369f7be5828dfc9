"""One-time links to set a password, handed over by a person because a school may have no mail server."""

from datetime import UTC, datetime, timedelta

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.tokens import PasswordResetTokenGenerator
from django.db import transaction
from django.http import HttpRequest
from django.urls import reverse
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.http import base36_to_int
from django.utils.translation import gettext as _

from bedside.web.accounts.models import Person, Reset

RESET_LIFETIME = timedelta(days=3)
BY_LINK = "entered_by_link"  # a session key: true if the session began with a link


def lifetime(person: Person) -> timedelta:
    """A first link lasts longer than a reset: it may be printed before term begins."""
    return RESET_LIFETIME if person.has_been_used else timedelta(seconds=settings.PASSWORD_RESET_TIMEOUT)


class Tokens(PasswordResetTokenGenerator):
    def _make_hash_value(self, user: Person, timestamp: int) -> str:
        """With the role, so that a link that a teacher made for a student never opens a teacher's account."""
        made = user.link_made_at.timestamp() if user.link_made_at else ""
        return f"{super()._make_hash_value(user, timestamp)} {user.role} {user.deactivations}{made}"

    def make_token(self, user: Person) -> str:
        """The same each time, until `renew`: looking at a slip again neither replaces nor prolongs it."""
        assert user.link_made_at
        made = user.link_made_at.astimezone(UTC).replace(tzinfo=None)
        return self._make_token_with_timestamp(user, self._num_seconds(made), self.secret)

    def _now(self) -> datetime:
        return datetime.now(UTC).replace(tzinfo=None)  # machines may be in different zones

    def check_token(self, user: Person | None, token: str | None) -> bool:
        if not (user and token and user.is_active and super().check_token(user, token)):
            return False
        age = self._num_seconds(self._now()) - base36_to_int(token.partition("-")[0])
        return age <= lifetime(user).total_seconds()


tokens = Tokens()


def renew(people: list[Person], by: Person | None) -> None:
    """Gives each a new link, and voids their earlier ones. The caller checks that `by` may do that."""
    now = timezone.now()
    for person in people:
        person.link_made_at = now
    with transaction.atomic():
        Person.objects.bulk_update(people, ["link_made_at"], batch_size=500)
        Reset.objects.bulk_create(
            Reset(person=one, issued_by=by, told=one == by) for one in people if one.has_been_used
        )


def link_for(request: HttpRequest, person: Person) -> str:
    """The person's latest link. It stops working once they set a password or sign in."""
    return request.build_absolute_uri(reverse("set-password", args=[person.id, tokens.make_token(person)]))


def link_ends(person: Person) -> datetime | None:
    """When the person's link expires. None if they have none, or it has expired."""
    end = person.link_made_at and person.link_made_at + lifetime(person)
    return end if end and end > timezone.now() else None


def warn_of_resets(request: HttpRequest, person: Person) -> None:
    """Says who reset this person's password. Repeats at the next sign-in: whoever used the link may not be them."""
    if not person.link_made_at or request.session.get("told_of") == (latest := person.link_made_at.timestamp()):
        return
    request.session["told_of"] = latest
    untold = list(person.resets.filter(told=False).select_related("issued_by"))
    said = _("%(who)s asked to reset your password on %(when)s. If you didn’t want that, tell your school.")
    for reset in untold:
        when = date_format(timezone.localtime(reset.issued_at), "j M Y, H:i")
        messages.warning(request, said % {"who": reset.issued_by or _("A member of staff"), "when": when})
    if not request.session.get(BY_LINK):
        person.resets.filter(id__in=[reset.id for reset in untold]).update(told=True)
