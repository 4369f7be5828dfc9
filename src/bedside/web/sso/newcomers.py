"""Someone whom the provider knows and Bedside doesn't: they wait in the session until they ask for an account."""

import secrets
from collections.abc import Iterator
from contextlib import suppress

from django.core.exceptions import ValidationError
from django.core.validators import validate_email
from django.db import IntegrityError, transaction
from django.http import HttpRequest
from django.utils import timezone
from django.utils.text import slugify

from bedside.web.accounts.models import LONGEST_FULL_NAME, LONGEST_USERNAME, Person
from bedside.web.sso.models import Identity
from bedside.web.sso.provider import LIFETIME_S, Profile, configured

KEY = "sso_newcomer"


def remember(request: HttpRequest, profile: Profile) -> None:
    request.session[KEY] = [timezone.now().timestamp() + LIFETIME_S, profile]


def waiting(request: HttpRequest) -> Profile | None:
    until, profile = request.session.get(KEY, (0, ()))
    return Profile(*profile) if until > timezone.now().timestamp() else None


def forget(request: HttpRequest) -> None:
    request.session.pop(KEY, None)


def make_student(profile: Profile, name: str) -> Person:
    """A student with no password or, if another browser has just made it, that account."""
    usernames = _usernames(profile, name)
    while not (identity := Identity.objects.current().filter(subject=profile.subject).first()):
        # Marked as used from the start, since a teacher may make a password link for an unused account.
        person = Person(username=next(usernames), name=name[:LONGEST_FULL_NAME], last_login=timezone.now())
        person.set_unusable_password()
        with suppress(IntegrityError), transaction.atomic():
            person.save()
            person.sso_identities.create(issuer=configured().issuer, subject=profile.subject, label=profile.label)
    return identity.person


def _usernames(profile: Profile, name: str) -> Iterator[str]:
    """A roster's row joins the account that has its username. So it is an address that is theirs, or nobody's name."""
    if _is_plain_email(profile.verified_email):
        yield Person.normalize_username(profile.verified_email)
    stem = slugify(name).replace("-", ".")[:40].strip(".") or "student"
    while True:
        yield f"{stem}.{secrets.token_hex(3)}"


def _is_plain_email(text: str) -> bool:
    """ASCII, since normalising a username could turn other letters into someone else's address."""
    try:
        validate_email(text)
    except ValidationError:
        return False
    return text.isascii() and text.isprintable() and len(text) <= LONGEST_USERNAME
