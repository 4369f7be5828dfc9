"""Which addresses of an LMS may be used, and an HTTP session that keeps to those, to a time limit and to a size."""

import re
import time
from typing import Any
from urllib.parse import urlsplit

import requests
from django.conf import settings
from requests.adapters import HTTPAdapter

from bedside.web.core.network import is_loopback
from bedside.web.lms.errors import ServiceError

TIMEOUT_S = 15
MOST_BYTES = 10_000_000
# Strict, since an origin goes into a header, and so that no two parsers can disagree about the host.
_ADDRESS = re.compile(r"(https?://(?:[a-z0-9][a-z0-9.-]*|\[[0-9a-f:]+\])(?::[0-9]{1,5})?)(?:[/?][!-~]*)?", re.I | re.A)


def origin_of(url: str) -> str:
    """Empty unless it is https or, while Bedside itself serves only this computer, plain http on this computer."""
    if not (match := _ADDRESS.fullmatch(url)):
        return ""
    origin = match[1].lower()
    try:
        host = urlsplit(origin).hostname or ""
    except ValueError:
        return ""
    if origin.startswith("https:"):
        return origin.removesuffix(":443")
    return origin if settings.LOOPBACK_ONLY and is_loopback(host) else ""


def session() -> requests.Session:
    made = requests.Session()
    made.headers["User-Agent"] = "Bedside"
    for scheme in ("http://", "https://"):
        made.mount(scheme, _Guarded())
    return made


class _Guarded(HTTPAdapter):
    def send(self, request: requests.PreparedRequest, *args: Any, **options: Any) -> requests.Response:
        if not origin_of(request.url or ""):
            raise ServiceError("insecure")
        deadline, body = time.monotonic() + TIMEOUT_S, bytearray()
        options["timeout"] = TIMEOUT_S
        with super().send(request, *args, **options) as response:
            if 300 <= response.status_code < 400:
                raise ServiceError("elsewhere")
            if not response.ok:
                raise ServiceError(str(response.status_code))
            while part := _arrived(response):
                body += part
                if len(body) > MOST_BYTES:
                    raise ServiceError("too_large")
                if time.monotonic() > deadline:
                    raise ServiceError("unreachable")
        response._content = bytes(body)
        return response


def _arrived(response: requests.Response) -> bytes:
    """Whatever has come. `iter_content` waits for a full chunk, so a trickle would outlast the deadline."""
    try:
        return bytes(response.raw.read1(65_536, decode_content=True))
    except Exception:  # urllib3's own errors, which requests doesn't translate here
        raise ServiceError("unreachable") from None
