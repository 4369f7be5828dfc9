"""A click in the LMS, in three steps.

`login` sends the browser to the LMS with a state and a nonce, and gives it a cookie. The LMS posts its signed message
to `launch`, which checks it. That post comes from another site, so it brings no cookie: `launch` redirects to `enter`,
which has them, sees that this is the browser which began, and signs the person in.

Choosing an activity (deep linking) stays in the LMS's frame, so it has no cookie, and signs nobody in.
"""

import secrets
from typing import Any
from urllib.parse import urlsplit

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _

from bedside.web.accounts.access import signed_in
from bedside.web.accounts.authentication import must_sign_in_again, sign_in
from bedside.web.accounts.forms import PresentPasswordForm
from bedside.web.accounts.models import Person
from bedside.web.accounts.session_store import note_sign_in
from bedside.web.lms import activities, people, protocol
from bedside.web.lms.errors import LmsError, RefusedError
from bedside.web.lms.messages import Launch
from bedside.web.lms.models import Course, Identity, Platform
from bedside.web.lms.tickets import ARRIVALS, CHOICES, LOGINS
from bedside.web.lms.transport import origin_of
from bedside.web.lms.views.framing import cookieless, framed, public, refusal, tool_addresses

HINTS = ("iss", "client_id", "login_hint", "lti_message_hint", "target_link_uri")
COOKIE_PATH = "/lms/enter/"


@public
def keys(request: HttpRequest) -> HttpResponse:
    return JsonResponse(protocol.public_keys())


@cookieless
def login(request: HttpRequest) -> HttpResponse:
    given = request.POST or request.GET
    hints = {name: value for name in HINTS if (value := given.get(name)) and value.isprintable()}
    named = Platform.objects.filter(enabled=True, issuer=hints.get("iss", ""))
    found = list(named.filter(client_id=hints["client_id"]) if "client_id" in hints else named)
    if len(found) != 1:
        return refusal(request, RefusedError("unregistered"), None)
    platform, tool, nonce = found[0], tool_addresses(request), secrets.token_hex(16)
    if "login_hint" not in hints:
        return refusal(request, RefusedError("malformed"), platform.sites)
    if hints.get("target_link_uri", "").partition("?")[0] == tool["choose"]:
        state = LOGINS.issue(platform=str(platform.id), nonce=nonce, browser="")
        return HttpResponseRedirect(protocol.login_url(platform, hints, tool["choose"], state, nonce))
    if request.headers.get("Sec-Fetch-Dest") != "document" and "window" not in given:
        onward = reverse("lms-login", query=hints | {"window": "1"})
        return framed(request, "new_window", {"onward": onward}, platform.sites)
    browser = secrets.token_hex(24)
    state = LOGINS.issue(platform=str(platform.id), nonce=nonce, browser=browser)
    response = HttpResponseRedirect(protocol.login_url(platform, hints, tool["launch"], state, nonce))
    age, secure = LOGINS.lifetime + ARRIVALS.lifetime, request.is_secure()
    response.set_cookie(_cookie(browser), browser, age, path=COOKIE_PATH, secure=secure, httponly=True, samesite="Lax")
    return response


@cookieless
def launch(request: HttpRequest) -> HttpResponse:
    platform = None
    try:
        if not (began := LOGINS.take(request.POST.get("state", ""))):
            raise RefusedError("used")
        platform = _platform(began)
        if "id_token" not in request.POST:
            raise RefusedError("declined")
        message = protocol.checked_launch(platform, request.POST["id_token"], began["nonce"])
        if message.target and urlsplit(origin_of(message.target)).netloc != request.get_host():
            raise RefusedError("audience")
        if not message.context_id:
            raise RefusedError("no_course")
        if message.kind == "LtiDeepLinkingRequest":
            return _to_deep_linking(platform, message)
        if not began["browser"]:
            raise RefusedError("browser")
        return redirect("lms-enter", ARRIVALS.issue(**began, launch=message.model_dump()))
    except LmsError as error:
        return refusal(request, error, platform.sites if platform else None)


@public
def enter(request: HttpRequest, token: str) -> HttpResponse:
    try:
        if not (arrival := ARRIVALS.read(token)):
            raise RefusedError("used")
        if not constant_time_compare(
            request.COOKIES.get(cookie := _cookie(arrival["browser"]), ""), arrival["browser"]
        ):
            raise RefusedError("browser")
        platform, message, linking = _platform(arrival), Launch.model_validate(arrival["launch"]), None
        if _offers_to_link(request, platform, message):
            linking = PresentPasswordForm(signed_in(request), request.POST if request.method == "POST" else None)
            if not linking.is_valid():
                context = {"form": linking, "platform": platform, "member": message}
                return render(request, "lms/link.html", context, status=400 if linking.errors else 200)
        if not ARRIVALS.take(token):
            raise RefusedError("used")
        if linking:
            people.link(linking.asker, platform, message)
            messages.success(request, _("From now on, %(lms)s opens this account.") % {"lms": platform.name})
        response = _go_in(request, platform, message)
    except LmsError as error:
        return refusal(request, error, None)
    response.delete_cookie(cookie, COOKIE_PATH)
    return response


def _offers_to_link(request: HttpRequest, platform: Platform, message: Launch) -> bool:
    if not isinstance(request.user, Person) or "separate" in request.POST or must_sign_in_again(request):
        return False
    return people.may_link(request.user, platform, message)


def _go_in(request: HttpRequest, platform: Platform, message: Launch) -> HttpResponse:
    course, person = _placed(platform, message)
    link = activities.link_of(course, message)
    if link.activity:
        onward = link.activity.results_url if person.teaches else link.activity.door_url
    elif person.teaches:
        onward = reverse("lms-choice", args=[CHOICES.issue(**_chooser(course, person), link=link.id)])
    else:
        raise RefusedError("not_ready")
    if request.user != person:
        return sign_in(request, person, HttpResponseRedirect(onward))
    note_sign_in(request)  # signing in anew would change the CSRF token under an interview that is open
    return HttpResponseRedirect(onward)


def _to_deep_linking(platform: Platform, message: Launch) -> HttpResponse:
    if message.role != Identity.Role.INSTRUCTOR:
        raise RefusedError("not_instructor")
    if not (message.deep_linking and origin_of(message.deep_linking.deep_link_return_url)):
        raise RefusedError("malformed")
    choice = _chooser(*_placed(platform, message))
    return redirect("lms-choice", CHOICES.issue(**choice, deep_linking=message.deep_linking.model_dump()))


def _placed(platform: Platform, message: Launch) -> tuple[Course, Person]:
    course = people.course_of(platform, message)
    if not (identity := people.place(course, message)):
        raise RefusedError("role")
    if not identity.opens_account:
        raise RefusedError("account")
    return course, identity.person


def _chooser(course: Course, teacher: Person) -> dict[str, str]:
    return {"course": str(course.pk), "teacher": str(teacher.id)}


def _platform(ticket: dict[str, Any]) -> Platform:
    if not (platform := Platform.objects.filter(id=ticket["platform"], enabled=True).first()):
        raise RefusedError("unregistered")
    return platform


def _cookie(browser: str) -> str:
    """A name for each login, so that two tabs can launch at once."""
    return f"bedside_lms_{browser[:8]}"
