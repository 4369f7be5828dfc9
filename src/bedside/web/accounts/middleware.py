"""With accounts, every route needs a sign-in unless its view says `login_not_required`."""

from collections.abc import Callable
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.contrib.auth.middleware import LoginRequiredMiddleware
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponseBase, JsonResponse
from django.shortcuts import render
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _

from bedside.web.accounts import password_links
from bedside.web.accounts.models import Person
from bedside.web.accounts.session_store import renew


def needs_sign_in(view: Callable[..., HttpResponseBase]) -> bool:
    return bool(settings.ACCOUNTS and getattr(view, "login_required", True))


class SignInRequired(LoginRequiredMiddleware):
    def process_view(
        self, request: HttpRequest, view_func: Callable[..., HttpResponseBase], view_args: Any, view_kwargs: Any
    ) -> HttpResponseBase | None:
        if not needs_sign_in(view_func):
            return None
        if isinstance(request.user, Person):
            if "X-Unattended" not in request.headers:  # a page that updates itself keeps nobody signed in
                renew(request)
            if not _from_a_script(request):
                password_links.warn_of_resets(request, request.user)
            return None
        if _from_a_script(request):
            refusal = _(
                "You have been signed out. Keep this page open, sign in again in a new tab, then carry on here."
            )
            return JsonResponse({"refusal": refusal, "error": refusal}, status=401)  # the studio reads `error`
        if "csrfmiddlewaretoken" in request.POST:
            return _return_unsent_form(request)
        return redirect_to_login(_return_address(request))


def _return_unsent_form(request: HttpRequest) -> HttpResponseBase:
    """A page that holds the form's fields, to send again after signing in. The server stores none of them."""
    fields = [(name, value) for name, values in request.POST.lists() for value in values if "password" not in name]
    return render(request, "accounts/unsent.html", {"fields": fields}, status=403)


def _from_a_script(request: HttpRequest) -> bool:
    headers = request.headers
    if "Sec-Fetch-Dest" in headers:
        return headers["Sec-Fetch-Dest"] == "empty" and headers.get("Sec-Fetch-Mode") != "navigate"
    # Over plain HTTP a browser doesn't say.
    accepts = headers.get("Accept")
    return "X-CSRFToken" in headers or accepts == "application/json" or (accepts == "*/*" and "Referer" in headers)


def _return_address(request: HttpRequest) -> str:
    """Where to go after signing in. For a POST it is the page that held the form, since the action may refuse GET."""
    referer = request.headers.get("Referer", "")
    if request.method == "POST" and url_has_allowed_host_and_scheme(referer, {request.get_host()}):
        return urlsplit(referer)._replace(scheme="", netloc="").geturl()
    return request.get_full_path()
