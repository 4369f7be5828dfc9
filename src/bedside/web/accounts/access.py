"""Who is asking. A role that may not use a page is refused; a thing that isn't theirs is not found."""

from django.conf import settings
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest

from bedside.web.accounts.models import Person


def person_of(request: HttpRequest) -> Person | None:
    """None with no accounts, where all that has no owner belongs to whoever is at this computer."""
    return signed_in(request) if settings.ACCOUNTS else None


def signed_in(request: HttpRequest) -> Person:
    """For the pages that only a school has."""
    if not settings.ACCOUNTS:
        raise Http404
    if not isinstance(request.user, Person):
        raise PermissionDenied
    return request.user


def teacher(request: HttpRequest) -> Person:
    if not (person := signed_in(request)).teaches:
        raise PermissionDenied
    return person


def administrator(request: HttpRequest) -> Person:
    if not (person := signed_in(request)).administers:
        raise PermissionDenied
    return person


def may_teach(request: HttpRequest) -> bool:
    """With no accounts, whoever is at this computer is its teacher."""
    return not settings.ACCOUNTS or getattr(request.user, "teaches", False)
