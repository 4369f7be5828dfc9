"""Signs, checks and sends LTI's messages. It is the only module that imports `pylti1p3`, and makes up for its gaps."""

import secrets
import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from datetime import datetime, timedelta
from typing import Any, cast
from urllib.parse import urlencode, urlsplit

import requests
from django.utils import timezone
from pylti1p3.assignments_grades import AssignmentsGradesService
from pylti1p3.deep_link import DeepLink
from pylti1p3.deep_link_resource import DeepLinkResource
from pylti1p3.dynamic_registration import generate_key_pair
from pylti1p3.exception import LtiException
from pylti1p3.grade import Grade as Score
from pylti1p3.lineitem import LineItem
from pylti1p3.message_launch import MessageLaunch
from pylti1p3.names_roles import NamesRolesProvisioningService
from pylti1p3.registration import Registration
from pylti1p3.service_connector import ServiceConnector
from requests.utils import parse_header_links

from bedside.web.accounts.throttle import Limit
from bedside.web.core.background import release_connection
from bedside.web.lms import messages, transport
from bedside.web.lms.errors import RefusedError, ServiceError
from bedside.web.lms.messages import DeepLinking, Launch, Member
from bedside.web.lms.models import Grade, Platform, ToolKey

FULL_MARKS = 100
CLOCK_SKEW_S = 60
KEYS_KEPT = timedelta(hours=1)  # so that a key which the platform has withdrawn stops working
KEY_FETCHES = Limit("fetches of an LMS's keys", most=10, seconds=60)  # anyone can send a badly signed launch
MOST_PAGES = 500
SCORE_SCOPE: Any = "https://purl.imsglobal.org/spec/lti-ags/scope/score"
ROSTER_SCOPE = "https://purl.imsglobal.org/spec/lti-nrps/scope/contextmembership.readonly"

_access_tokens: dict[tuple[object, ...], tuple[str, float]] = {}  # with when each ends. In memory, so in no backup.


def public_keys() -> dict[str, Any]:
    return {"keys": [Registration.get_jwk(_tool_key().public)]}


def login_url(platform: Platform, hints: Mapping[str, str], launch_url: str, state: str, nonce: str) -> str:
    """Where the browser asks the platform for a launch."""
    query = {"scope": "openid", "response_type": "id_token", "response_mode": "form_post", "prompt": "none"}
    query |= {"client_id": platform.client_id, "redirect_uri": launch_url, "state": state, "nonce": nonce}
    query |= {name: hints[name] for name in ("login_hint", "lti_message_hint") if hints.get(name)}
    return f"{platform.login_url}{'&' if '?' in platform.login_url else '?'}{urlencode(query)}"


def checked_launch(platform: Platform, id_token: str, nonce: str) -> Launch:
    """Raises LmsError unless this platform has just signed it, for this tool and this login."""
    signed = _signed(platform, id_token)
    try:
        launch = Launch.model_validate(signed.get_launch_data())
        signed.validate_message()
    except (ValueError, LtiException, AttributeError):  # the last, if a claim is no JSON object
        raise RefusedError("malformed") from None
    audience = {launch.aud} if isinstance(launch.aud, str) else set(launch.aud)
    if (launch.iss, audience) != (platform.issuer, {platform.client_id}) or launch.azp not in (None, *audience):
        raise RefusedError("audience")
    if not launch.iat - CLOCK_SKEW_S <= time.time() <= launch.exp + CLOCK_SKEW_S:
        raise RefusedError("expired")
    if launch.nonce != nonce:
        raise RefusedError("used")
    if launch.deployment_id not in platform.deployment_ids:
        raise RefusedError("deployment", launch.deployment_id)
    return launch


def deep_link_reply(
    platform: Platform, deployment_id: str, asked: DeepLinking, *, url: str, title: str, activity: str
) -> str:
    column = LineItem().set_score_maximum(FULL_MARKS).set_label(title)
    resource = DeepLinkResource().set_url(url).set_title(title).set_lineitem(column)
    link = DeepLink(_registration(platform), deployment_id, {"data": asked.data})
    claims = link.get_message_jwt([resource.set_custom_params({messages.ACTIVITY: activity})])
    claims["nonce"] = secrets.token_hex(16)  # the library's holds this machine's network address
    return str(cast(Any, link).encode_jwt({name: value for name, value in claims.items() if value is not None}))


def send_score(grade: Grade, timestamp: datetime, handed_in_at: datetime | None) -> None:
    """A grade with no score clears the mark."""
    score = Score().set_user_id(grade.identity.subject).set_timestamp(timestamp.isoformat(timespec="milliseconds"))
    if grade.score is None:
        score.set_activity_progress("Initialized").set_grading_progress("NotReady")
    else:
        score.set_activity_progress("Completed").set_grading_progress("FullyGraded")
        score.set_score_given(grade.score).set_score_maximum(FULL_MARKS)
    if handed_in_at:  # or Canvas dates the work by the mark's release, and may take points off for lateness
        score.set_submitted_at(handed_in_at.isoformat(timespec="milliseconds"))
    if grade.comment:
        score.set_comment(grade.comment)
    with _connected(grade.identity.platform) as connector:
        AssignmentsGradesService(connector, {"scope": [SCORE_SCOPE], "lineitem": grade.link.line_item}).put_grade(score)


def roster(platform: Platform, first_page: str) -> list[Member]:
    """All of it, or ServiceError."""
    members, page = [], first_page
    with _connected(platform) as connector:
        service = NamesRolesProvisioningService(connector, {"context_memberships_url": first_page})
        for _ in range(MOST_PAGES):
            reply = service.get_nrps_data(page)
            members += messages.Roster.model_validate(reply["body"]).members
            # The library misses a `rel` that has no quotes, and half a roster would remove the other half.
            links = parse_header_links({name.lower(): text for name, text in reply["headers"].items()}.get("link", ""))
            if not (page := next((link["url"] for link in links if link.get("rel") == "next"), "")):
                return members
            if transport.origin_of(page) != transport.origin_of(first_page):  # it would be sent the access token
                raise ServiceError("elsewhere")
    raise ServiceError("too_large")


def register(configuration_url: str, token: str, site: str, tool: Mapping[str, str]) -> dict[str, Any]:
    """Registers Bedside, whose addresses are `tool`, with the LMS at `site`. Gives the platform's columns."""
    headers = {"Accept": "application/json"} | ({"Authorization": f"Bearer {token}"} if token else {})
    with _calling() as http:
        about = messages.Configuration.model_validate(http.get(configuration_url, headers=headers).json())
        # Every hosted Canvas has the same issuer, whatever its own address.
        if transport.origin_of(configuration_url) not in (site, transport.origin_of(about.issuer)):
            raise RefusedError("other_site")
        urls = {"login_url": about.authorization_endpoint, "token_url": about.token_endpoint}
        urls["keys_url"] = about.jwks_uri
        if not all(map(transport.origin_of, urls.values())):
            raise ServiceError("insecure")
        reply = http.post(about.registration_endpoint, json=_description(tool), headers=headers)
        registered = messages.Registered.model_validate(reply.json())
    return urls | {
        "issuer": about.issuer,
        "client_id": registered.client_id,
        "deployment_ids": [registered.deployment_id] if registered.deployment_id else [],
        "token_audience": about.authorization_server or "",
    }


def _description(tool: Mapping[str, str]) -> dict[str, Any]:
    choosing = {"type": "LtiDeepLinkingRequest", "target_link_uri": tool["choose"], "label": "Bedside"}
    return {
        "application_type": "web",
        "client_name": "Bedside",
        "response_types": ["id_token"],
        "grant_types": ["implicit", "client_credentials"],
        "token_endpoint_auth_method": "private_key_jwt",
        "initiate_login_uri": tool["login"],
        "redirect_uris": [tool["launch"], tool["choose"]],
        "jwks_uri": tool["keys"],
        "scope": f"{SCORE_SCOPE} {ROSTER_SCOPE}",
        messages.TOOL: {
            "domain": urlsplit(tool["launch"]).netloc,
            "target_link_uri": tool["launch"],
            "claims": ["iss", "sub", "name", "given_name", "family_name"],
            "messages": [choosing | {"placements": ["assignment_selection", "link_selection"]}],  # Canvas's names
            "https://canvas.instructure.com/lti/privacy_level": "name_only",
        },
    }


class _IdToken(MessageLaunch[Any, Any, Any, Any]):
    """The library's checks of the signature and the message. `tickets` take the place of its cookies and cache."""

    def __init__(self, platform: Platform, id_token: str) -> None:
        super().__init__(None, None, session_service=False, cookie_service=False)
        self._id_token, self._registration = id_token, Registration().set_key_set({"keys": platform.keys})
        self.set_auto_validation(False)
        # `checked_launch` checks these, with room for the clocks to differ.
        self.set_jwt_verify_options(
            {"verify_aud": False, "verify_exp": False, "verify_iat": False, "verify_nbf": False}
        )

    def _get_request_param(self, key: str) -> str:
        return self._id_token

    def is_signed(self) -> bool:
        try:
            self.validate_jwt_format().validate_jwt_signature()
        except (LtiException, AttributeError):  # the second, if the token's header is no JSON object
            return False
        return True


def _signed(platform: Platform, id_token: str) -> _IdToken:
    """If the keys at hand don't fit, the platform may have changed them."""
    recent = platform.keys_fetched_at and timezone.now() - platform.keys_fetched_at < KEYS_KEPT
    if recent and (token := _IdToken(platform, id_token)).is_signed():
        return token
    if not (recent and KEY_FETCHES.take(str(platform.id))):
        with _calling() as http:
            offered = messages.KeySet.model_validate(http.get(platform.keys_url).json()).keys
        platform.keys = [key for key in offered if (key.get("kty"), key.get("alg", "RS256")) == ("RSA", "RS256")]
        Platform.objects.filter(id=platform.id).update(keys=platform.keys, keys_fetched_at=timezone.now())
        if (token := _IdToken(platform, id_token)).is_signed():
            return token
    raise RefusedError("signature")


class _Connector(ServiceConnector):
    """Keeps each platform's access tokens apart: two platforms can share an issuer, or a client id."""

    def __init__(self, platform: Platform, registration: Registration, http: requests.Session) -> None:
        super().__init__(registration, http)
        self._owner = (platform.id, platform.client_id, platform.token_url)
        self._used: tuple[object, ...] = ()

    def _scope_key(self, scopes: Iterable[str]) -> str:
        return " ".join(scopes)

    def _get_cached_access_token(self, scope_key: str) -> str | None:
        self._used = (*self._owner, scope_key)
        token, until = _access_tokens.get(self._used, ("", 0))
        return token if time.time() < until else None

    def _cache_access_token(self, scope_key: str, access_token: str, expires_in: float) -> None:
        _access_tokens[self._used] = access_token, time.time() + float(expires_in) - CLOCK_SKEW_S

    def forget_token(self) -> None:
        _access_tokens.pop(self._used, None)


@contextmanager
def _connected(platform: Platform) -> Iterator[ServiceConnector]:
    registration = _registration(platform)
    with _calling() as http:
        connector = _Connector(platform, registration, http)
        try:
            yield connector
        except ServiceError as error:
            if error.trouble in ("401", "403"):
                connector.forget_token()
            raise


@contextmanager
def _calling() -> Iterator[requests.Session]:
    """Whatever goes wrong inside becomes a ServiceError."""
    release_connection()
    try:
        with transport.session() as http:
            yield http
    except (LtiException, ValueError, LookupError, TypeError):  # the library trusts the shape of a token's reply
        raise ServiceError("unreadable") from None
    except requests.RequestException:
        raise ServiceError("unreachable") from None


def _registration(platform: Platform) -> Registration:
    key, made = _tool_key(), Registration().set_issuer(platform.issuer).set_client_id(platform.client_id)
    made.set_auth_token_url(platform.token_url).set_auth_audience(platform.token_audience)
    return made.set_tool_private_key(key.private).set_tool_public_key(key.public)


def _tool_key() -> ToolKey:
    if not (key := ToolKey.objects.first()):
        private, public = generate_key_pair(2048)
        key, _ = ToolKey.objects.get_or_create(id=1, defaults={"private": private, "public": public})
    return key
