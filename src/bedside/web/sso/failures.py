"""What a person is told, and what is logged, when single sign-on fails."""

import logging

from django.contrib import messages
from django.http import HttpRequest
from django.utils.translation import gettext as _

from bedside.web.sso.provider import DeniedError, NotFreshError, ProviderError, UnreachableError

log = logging.getLogger(__name__)


def report(request: HttpRequest, error: ProviderError) -> None:
    log.log(logging.INFO if isinstance(error, DeniedError) else logging.WARNING, "Single sign-on failed: %s", error)
    messages.error(request, _advice(error))


def _advice(error: ProviderError) -> str:
    match error:
        case UnreachableError():
            return _("The school’s sign-in isn’t answering. Try again in a few minutes. Bedside passwords still work.")
        case DeniedError():
            return _("The school’s sign-in was cancelled, or that account isn’t allowed to use Bedside.")
        case NotFreshError():
            return _("Someone is still signed in to a school account in this browser. Sign out of it, and try again.")
    return _("The school’s sign-in didn’t work. If that goes on, tell an administrator: the server’s log says why.")
