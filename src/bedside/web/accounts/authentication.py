"""Signing in, making sure who is at the computer, and the limits on wrong passwords."""

from datetime import timedelta

from django.conf import settings
from django.contrib import auth
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.crypto import constant_time_compare, salted_hmac

from bedside.web.accounts.access import signed_in
from bedside.web.accounts.models import Person
from bedside.web.accounts.session_store import KEPT_S, SIGNED_IN_AT, SessionStore
from bedside.web.accounts.throttle import Limit, address_of

# Short, because a classmate can spend someone else's tries.
BY_USERNAME = Limit("sign-in by username", most=10, seconds=300)
# Room for a whole year behind one campus address, all signing in at once and many mistyping.
BY_ADDRESS = Limit("sign-in by address", most=600, seconds=300)
# The browser in which someone last signed in has tries of its own, which nobody can spend from elsewhere.
BY_BROWSER = Limit("sign-in by browser", most=10, seconds=300)
# A session left open must not be a place to guess its password.
PASSWORD_CHECKS = Limit("present password", most=10, seconds=300)
BROWSER_COOKIE = "bedside_browser"
SIGNED_OUT_COOKIE = "bedside_signed_out"
RECENT_MINUTES = 10  # for so long, having signed in stands in for a password


def sign_in(request: HttpRequest, person: Person, response: HttpResponse, keep: bool = False) -> HttpResponse:
    """The response gets the cookie that gives this browser its own allowance of tries for this person."""
    csrf_secret = request.META.get("CSRF_COOKIE")
    auth.login(request, person)
    if csrf_secret and _is_remembered(request, person.username):
        request.META["CSRF_COOKIE"] = csrf_secret  # so that the tabs they left open can still save what they hold
    request.session.set_expiry(KEPT_S if keep else None)
    SessionStore.clear_expired()
    return _with_cookie(request, response, BROWSER_COOKIE, _browser_cookie_for(person.username))


def mark_signed_out(request: HttpRequest, response: HttpResponse) -> HttpResponse:
    """The cookie tells single sign-on that the next person at this browser may be someone else."""
    return _with_cookie(request, response, SIGNED_OUT_COOKIE, "1")


def must_sign_in_again(request: HttpRequest) -> bool:
    """For a page that asks for the present password: someone who has none must have signed in just now."""
    since = timezone.now().timestamp() - request.session.get(SIGNED_IN_AT, 0)
    return not signed_in(request).has_usable_password() and since > RECENT_MINUTES * 60


def ask_to_sign_in_again(request: HttpRequest) -> HttpResponse:
    status = 403 if request.method == "POST" else 200
    return render(request, "accounts/sign_in_again.html", {"minutes": RECENT_MINUTES}, status=status)


def unlock(person: Person) -> None:
    """Forgets the wrong passwords tried for this person."""
    BY_USERNAME.clear(person.username)
    BY_BROWSER.clear(person.username)


class SignInAttempt:
    """Counted before the password is checked, so that guesses sent at once can't exceed the limit."""

    def __init__(self, request: HttpRequest, username: str) -> None:
        if _is_remembered(request, username):
            self._limits = [(BY_BROWSER, username)]
        else:
            self._limits = [(BY_ADDRESS, address_of(request)), (BY_USERNAME, username)]
        self._taken: list[tuple[Limit, str]] = []

    def take(self) -> int:
        """0, or the seconds to wait."""
        for limit, who in self._limits:
            if wait := limit.take(who):
                self.give_back()
                return wait
            self._taken.append((limit, who))
        return 0

    def give_back(self) -> None:
        for limit, who in self._taken:
            limit.give_back(who)


def _with_cookie(request: HttpRequest, response: HttpResponse, name: str, value: str) -> HttpResponse:
    response.set_cookie(
        name,
        value,
        max_age=timedelta(days=180),
        path=settings.LOGIN_URL,
        secure=request.is_secure(),
        httponly=True,
        samesite="Lax",
    )
    return response


def _is_remembered(request: HttpRequest, username: str) -> bool:
    return constant_time_compare(request.COOKIES.get(BROWSER_COOKIE, ""), _browser_cookie_for(username))


def _browser_cookie_for(username: str) -> str:
    return salted_hmac("bedside.browser", username, algorithm="sha256").hexdigest()
