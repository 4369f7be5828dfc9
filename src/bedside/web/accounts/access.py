"""Gives a view the person who is asking, and refuses a role that may not use it."""

from django.conf import settings
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest

from bedside.web.accounts.models import Person


def person_of(request: HttpRequest) -> Person | None:
    """The signed-in person. None with no accounts, where whatever has no owner belongs to this computer's user."""
    return signed_in(request) if settings.ACCOUNTS else None


def signed_in(request: HttpRequest) -> Person:
    """The signed-in person, for pages that exist only with accounts."""
    if not settings.ACCOUNTS:
        raise Http404
    if not isinstance(request.user, Person):
        raise PermissionDenied
    return request.user


def teacher(request: HttpRequest) -> Person:
    if not (person := signed_in(request)).teaches:
        raise PermissionDenied
    return person


def school_teacher(request: HttpRequest) -> Person:
    """For what reaches past a class, to the school's accounts or its studies. An LMS's instructor is refused."""
    if (person := teacher(request)).is_confined:
        raise PermissionDenied
    return person


def administrator(request: HttpRequest) -> Person:
    if not (person := signed_in(request)).administers:
        raise PermissionDenied
    return person


def may_teach(request: HttpRequest) -> bool:
    """With no accounts, whoever is at this computer is its teacher."""
    return not settings.ACCOUNTS or getattr(request.user, "teaches", False)
