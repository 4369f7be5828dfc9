"""Security: the response headers, safe redirects, and the rule that with no accounts only this computer is served."""

from collections.abc import Iterable

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin
from django.utils.http import url_has_allowed_host_and_scheme

from bedside.web.core.network import is_loopback

PROXY_HEADERS = ("forwarded", "x-forwarded-", "x-real-ip", "via", "cf-connecting-ip", "true-client-ip")
PERMISSIONS = "microphone=(self), camera=(), geolocation=(), display-capture=(), payment=(), usb=()"


class ThisComputerOnly(MiddlewareMixin):
    """With no accounts, being on this computer is the only credential, so proxies and other sites are refused."""

    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        if not settings.ACCOUNTS and (reason := _foreign(request)):
            message = f"Bedside answers only to a browser on the computer that runs it, and {reason}.\n"
            return HttpResponse(message, status=403, content_type="text/plain; charset=utf-8")
        return None


def _foreign(request: HttpRequest) -> str | None:
    """Why the request can't be trusted to come from this computer's own browser, or None if it can."""
    if not is_loopback(request.META.get("REMOTE_ADDR", "")):
        return "this request came from another"
    if any(name.lower().startswith(PROXY_HEADERS) for name in request.headers):
        return "this request came through a proxy"
    try:
        own_origin = f"{request.scheme}://{request.get_host()}"
    except DisallowedHost:
        return "this request names another host"
    if request.headers.get("Origin", own_origin) != own_origin:
        return "this request came from another site"
    # Another site may link to a page, but not load one as an image or a script, which sends no Origin.
    from_elsewhere = request.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site")
    if from_elsewhere and request.headers.get("Sec-Fetch-Dest") != "document":
        return "this request came from another site"
    return None


def content_policy(framed_by: Iterable[str] = (), posts_to: Iterable[str] = ()) -> str:
    """Both list other sites' origins, which only an LMS's pages need."""
    ancestors = " ".join(sorted(filter(None, set(framed_by)))) or "'none'"
    targets = " ".join(["'self'", *sorted(set(posts_to))])
    return (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        f"form-action {targets}; base-uri 'none'; frame-ancestors {ancestors}"
    )


class ResponsePolicy(MiddlewareMixin):
    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        response.headers.setdefault("Content-Security-Policy", content_policy())
        response.headers["Permissions-Policy"] = PERMISSIONS
        response.headers.setdefault("Cache-Control", "no-store")  # transcripts stay out of the browser's cache
        return response


def next_url(request: HttpRequest) -> str:
    """The page to go on to, if it is one of ours."""
    onward = request.GET.get("next", "")
    return onward if onward.startswith("/") and url_has_allowed_host_and_scheme(onward, allowed_hosts=None) else ""
