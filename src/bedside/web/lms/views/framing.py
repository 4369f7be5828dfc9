"""The pages that an LMS may show in a frame, where Bedside has no cookies."""

from collections.abc import Callable, Iterable
from functools import wraps
from typing import Any

from django.conf import settings
from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.csrf import csrf_exempt

from bedside.web.core.guards import content_policy
from bedside.web.lms.errors import LmsError, ServiceError
from bedside.web.lms.models import Platform

View = Callable[..., HttpResponse]


def public(view: View) -> View:
    """A view that needs no sign-in, and exists only with accounts."""

    @login_not_required
    @wraps(view)
    def guarded(request: HttpRequest, **parts: Any) -> HttpResponse:
        if not settings.ACCOUNTS:
            raise Http404
        return view(request, **parts)

    return guarded


def cookieless(view: View) -> View:
    """A public view that reads no session, so that a forged post gains nothing."""
    return csrf_exempt(public(view))


def framed(
    request: HttpRequest,
    template: str,
    context: dict[str, Any],
    sites: Iterable[str],
    *,
    posts_to: Iterable[str] = (),
    status: int = 200,
) -> HttpResponse:
    """The template must use no CSRF token: a post from the LMS brings no cookie, so it would replace the browser's."""
    response = render(request, f"lms/{template}.html", context, status=status)
    response["Content-Security-Policy"] = content_policy(framed_by=sites, posts_to=posts_to)
    response.xframe_options_exempt = True
    return response


def refusal(request: HttpRequest, error: LmsError, sites: Iterable[str] | None) -> HttpResponse:
    """With no `sites`, it isn't known which LMS asked, so any that is registered may show the page."""
    if sites is None:
        sites = {site for own in Platform.objects.values_list("sites", flat=True) for site in own}
    status = 502 if isinstance(error, ServiceError) else 400
    return framed(request, "refused", {"reason": str(error)}, sites, status=status)


def tool_addresses(request: HttpRequest) -> dict[str, str]:
    return {name: request.build_absolute_uri(reverse(f"lms-{name}")) for name in ("launch", "login", "choose", "keys")}
