"""Django's sessions, made short in a school, where people walk away from shared computers."""

import time
from typing import Any

from django.conf import settings
from django.contrib.auth.signals import user_logged_in
from django.contrib.sessions.backends import db
from django.dispatch import receiver
from django.http import HttpRequest
from django.utils import timezone

IDLE_S = 4 * 3600
KEPT_S = 30 * 24 * 3600
RENEWAL_S = 15 * 60
SIGNED_IN_AT = "signed_in_at"  # a session key


class SessionStore(db.SessionStore):
    def get_session_cookie_age(self) -> int:
        return IDLE_S if settings.ACCOUNTS else super().get_session_cookie_age()

    def get_expire_at_browser_close(self) -> bool:
        return settings.ACCOUNTS and self.get_expiry_age() <= IDLE_S


@receiver(user_logged_in)
def note_sign_in(request: HttpRequest, **_: Any) -> None:
    request.session[SIGNED_IN_AT] = timezone.now().timestamp()


@receiver(user_logged_in)
def renew(request: HttpRequest, **_: Any) -> None:
    """Touches the session, since it expires counting from its last change. So one in use never ends in mid-exam."""
    if time.time() - request.session.get("renewed", 0) > RENEWAL_S:
        request.session["renewed"] = int(time.time())
