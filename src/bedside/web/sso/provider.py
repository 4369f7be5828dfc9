"""All that is said to the provider: OpenID Connect's code flow, by Authlib.

A sign-in that is under way is in the session, so any machine can finish it. No token is kept.
"""

import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple

from authlib.integrations.base_client.errors import InvalidIDTokenError, MismatchingIssuerError
from authlib.integrations.django_client import DjangoIntegration, DjangoOAuth2App, OAuthError
from django.conf import settings
from django.db import connection
from django.http import Http404, HttpRequest
from django.urls import reverse
from requests import HTTPError, RequestException

from bedside.web.accounts.fields import one_line
from bedside.web.environment import DISCOVERY_PATH, OpenIDClient, is_secure_address
from bedside.web.sso.models import LONGEST_CLAIM

TIMEOUT_S = 8
LIFETIME_S = 15 * 60  # of a sign-in that is under way
FRESH_S = 120  # how long ago the provider may have checked who is there, when it is asked to check again
ENDPOINTS = ("authorization_endpoint", "token_endpoint", "jwks_uri", "userinfo_endpoint")

_states = DjangoIntegration("sso")
_states.expires_in = LIFETIME_S


class ProviderError(Exception):
    """Its text is the cause, for an administrator. It quotes no secret, code or token."""


class UnreachableError(ProviderError):
    pass


class DeniedError(ProviderError):
    """The person cancelled, or the provider doesn't admit them."""


class NotFreshError(ProviderError):
    """The provider was asked to check who is there, and answered from an old session."""


class Flow(NamedTuple):
    """What a trip to the provider is for."""

    onward: str = ""  # the page to go on to
    link_to: str = ""  # the id of the person who is linking their account. Empty for signing in.
    fresh: bool = False  # the provider must check who is there, even if it has a session


class Profile(NamedTuple):
    subject: str
    name: str
    label: str
    verified_email: str


def configured() -> OpenIDClient:
    """The school's settings. With none, no page of single sign-on exists."""
    if not (settings.ACCOUNTS and settings.OIDC):
        raise Http404
    return settings.OIDC


def begin(request: HttpRequest, flow: Flow) -> str:
    """The provider's address to send the browser to."""
    callback = request.build_absolute_uri(reverse("sso-callback"))
    options = {"prompt": "login", "max_age": FRESH_S} if flow.fresh else {}
    with _client() as client:
        made = client.create_authorization_url(callback, **options)
        address: str = made.pop("url")
        client.save_authorize_data(request, redirect_uri=callback, ours=flow, began=time.time(), **made)
    return address


def flow_of(request: HttpRequest) -> Flow | None:
    """The flow that this callback ends. None unless this browser began it lately, and it hasn't ended yet."""
    state = _state_of(request)
    return Flow(*state["ours"]) if state else None


def finish(request: HttpRequest, flow: Flow) -> Profile:
    """Exchanges the code, and checks the ID token's signature, issuer, audience, expiry and nonce."""
    began = _state_of(request)["began"]
    try:
        with _client() as client:
            token = client.authorize_access_token(request)
            claims = dict(token["userinfo"])
            if flow.fresh and (claims.get("auth_time") or began) < began - FRESH_S:
                raise NotFreshError("the provider ignored prompt=login and max_age")
            if not {"name", "email"} <= claims.keys():  # some providers leave them out of the ID token
                with suppress(OAuthError, RequestException, KeyError):
                    claims = client.userinfo(token=token) | claims
    finally:
        _states.clear_state_data(request.session, request.GET["state"])
    return _profile(claims)


def _state_of(request: HttpRequest) -> Any:
    return _states.get_state_data(request.session, request.GET.get("state"))


@contextmanager
def _client() -> Iterator[DjangoOAuth2App]:
    """A new one each time, so that a rotated key is never stale, and nobody is sent to a provider that is down."""
    connection.close()  # or everyone who waits for a slow provider would hold one
    client = DjangoOAuth2App(
        _states,
        client_id=configured().client_id,
        client_secret=configured().secret,
        server_metadata_url=configured().issuer + DISCOVERY_PATH,
        client_kwargs={"scope": "openid profile email", "code_challenge_method": "S256", "default_timeout": TIMEOUT_S},
    )
    with _causes_named():
        metadata = client.load_server_metadata()
        if insecure := [name for name in ENDPOINTS if metadata.get(name) and not is_secure_address(metadata[name])]:
            raise ProviderError(f"the provider's {insecure[0]} isn't https")
        if "client_secret_basic" not in metadata.get("token_endpoint_auth_methods_supported", ["client_secret_basic"]):
            client.client_kwargs["token_endpoint_auth_method"] = "client_secret_post"
        yield client


@contextmanager
def _causes_named() -> Iterator[None]:
    """Leaves out the provider's own descriptions, which can quote the code or the secret."""
    try:
        yield
    except MismatchingIssuerError:
        raise ProviderError("BEDSIDE_OIDC_ISSUER isn't the issuer in the provider's discovery document") from None
    except InvalidIDTokenError as error:
        raise ProviderError(f"the ID token was refused: {_text(str(error)).rstrip(':')}") from None
    except OAuthError as error:
        kind = DeniedError if error.error == "access_denied" else ProviderError
        raise kind(f"the provider answered {_text(error.error)}") from None
    except HTTPError as error:
        kind = UnreachableError if error.response.status_code >= 500 else ProviderError
        raise kind(f"status {error.response.status_code} from {error.response.url}") from None
    except (ValueError, KeyError, TypeError, AttributeError, RuntimeError) as error:
        raise ProviderError(f"the provider's answer isn't OpenID Connect ({type(error).__name__})") from None
    except RequestException as error:
        raise UnreachableError(f"{type(error).__name__} at {configured().issuer}") from None


def _profile(claims: Mapping[str, object]) -> Profile:
    subject = claims["sub"]
    if not (isinstance(subject, str) and subject.isprintable() and 0 < len(subject) <= LONGEST_CLAIM):
        raise ProviderError("the ID token has no usable subject")
    name, given, family, email, username = (
        _text(claims.get(claim)) for claim in ("name", "given_name", "family_name", "email", "preferred_username")
    )
    name = name or f"{given} {family}".strip()
    verified = claims.get("email_verified") in (True, "true")
    return Profile(subject, name, (email or username or name)[:LONGEST_CLAIM], email if verified else "")


def _text(value: object) -> str:
    return one_line(value.encode(errors="ignore").decode())[:LONGEST_CLAIM] if isinstance(value, str) else ""
