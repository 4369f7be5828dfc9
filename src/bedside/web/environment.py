"""Reads and checks the site's environment variables. No error message quotes a secret."""

import os
import re
from dataclasses import dataclass, field
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import dj_database_url

from bedside.engines.errors import SettingsError

SHORTEST_SECRET = 50
DISCOVERY_PATH = "/.well-known/openid-configuration"
SERVER_NAME = "bedside server"  # how PostgreSQL lists a worker's connections
# For each worker. Eight of them leave room, in PostgreSQL's default 100 connections, for commands and a DBA.
POOL = {
    "min_size": 2,
    "max_size": 10,
    "timeout": 10,
    "reconnect_timeout": 5,  # then the next request tries afresh, so a long outage isn't followed by a long back-off
}


def database(folder: Path) -> dict[str, Any]:
    if url := _read("DATABASE_URL"):
        return _postgresql(url)
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": folder / "bedside.sqlite3",
        # A transaction that takes the write lock at its start waits its turn; one that takes it later fails at once.
        "OPTIONS": {"transaction_mode": "IMMEDIATE", "timeout": 30, "init_command": "PRAGMA secure_delete=ON"},
    }


def _postgresql(url: str) -> dict[str, Any]:
    if not url.startswith(("postgres://", "postgresql://")):
        raise SettingsError(
            "DATABASE_URL must name a PostgreSQL database, as in postgresql://USER:PASSWORD@HOST/NAME. "
            "Unset it to use SQLite in the data folder."
        )
    try:
        config = dict(dj_database_url.parse(url, conn_health_checks=True))
        whole = url.count("@") == urlsplit(url).netloc.count("@")  # or part of the password would pass for the name
    except ValueError:
        whole = False
    if not whole or not 0 < len(str(config["NAME"])) < 64:
        raise SettingsError(
            "DATABASE_URL must look like postgresql://USER:PASSWORD@HOST:PORT/NAME. "
            "In a password, write / as %2F, ? as %3F, # as %23 and @ as %40."
        )
    given: Any = config.get("OPTIONS", {})
    return config | {"OPTIONS": {"connect_timeout": 5, **given, "application_name": SERVER_NAME, "pool": dict(POOL)}}


def secret_key(file: Path) -> str:
    """BEDSIDE_SECRET_KEY, or else the key in the data folder. Empty until that folder has been made."""
    if not (key := _read("BEDSIDE_SECRET_KEY")):
        return file.read_text("ascii").strip() if file.is_file() else ""
    if len(key) < SHORTEST_SECRET or len(set(key)) < 5 or not key.isascii():
        raise SettingsError(
            f"BEDSIDE_SECRET_KEY must be at least {SHORTEST_SECRET} random ASCII characters. "
            "Make one with `openssl rand -hex 32`."
        )
    return key


def public_url() -> str:
    """BEDSIDE_URL in the form of an Origin header, or empty if it isn't set."""
    if not (url := _read("BEDSIDE_URL")):
        return ""
    match = re.fullmatch(r"(https://(?:[a-z0-9][a-z0-9.-]*|\[[0-9a-f:]+\])(?::[0-9]{1,5})?)/?", url.lower())
    if not match:
        raise SettingsError(
            "BEDSIDE_URL must be an https address with no path, as in https://bedside.example.edu. "
            "Unset it to serve plain HTTP."
        )
    return match[1].removesuffix(":443")


def allowed_hosts(url: str) -> list[str]:
    if url:
        return [re.sub(r"^https://|:[0-9]+$", "", url)]
    return ["localhost", "127.0.0.1", "[::1]", *_read("_BEDSIDE_HOST").split()]


def proxies() -> list[IPv4Network | IPv6Network]:
    names = _read("BEDSIDE_PROXIES").replace(",", " ").split() or ["127.0.0.0/8", "::1"]
    try:
        return [ip_network(name, strict=False) for name in names]
    except ValueError as error:
        raise SettingsError(
            f"BEDSIDE_PROXIES must list addresses or networks, as in 10.0.0.5,10.0.1.0/24: {error}."
        ) from None


@dataclass(frozen=True)
class OpenIDClient:
    issuer: str  # with no slash at the end
    client_id: str
    secret: str = field(repr=False)
    name: str = ""  # the provider's, for the button


def openid_client() -> OpenIDClient | None:
    """None if single sign-on isn't set up. The provider isn't asked, so Bedside starts while it is down."""
    needed = {name: _read(name) for name in ("BEDSIDE_OIDC_ISSUER", "BEDSIDE_OIDC_CLIENT_ID", "BEDSIDE_OIDC_SECRET")}
    name = _read("BEDSIDE_OIDC_NAME")
    if not (name or any(needed.values())):
        return None
    if missing := [variable for variable, value in needed.items() if not value]:
        raise SettingsError(
            f"{' and '.join(missing)} must be set too, for single sign-on. To go without, unset every BEDSIDE_OIDC_ "
            "variable."
        )
    pasted, client_id, secret = needed.values()
    issuer = pasted.rstrip("/").removesuffix(DISCOVERY_PATH).rstrip("/")
    if not (re.fullmatch(r"\w+://[^/?#@\s]+(/[^?#\s]*)?", issuer) and is_secure_address(issuer)):
        raise SettingsError(
            "BEDSIDE_OIDC_ISSUER must be an https address with no query or password, as in "
            "https://login.example.edu/realms/school. Plain http is allowed only on this computer."
        )
    return OpenIDClient(issuer, client_id, secret, name)


def is_secure_address(url: str) -> bool:
    """HTTPS, or plain HTTP that stays on this computer."""
    try:
        parts = urlsplit(url)
        return (parts.scheme == "https" and bool(parts.hostname)) or (
            parts.scheme == "http" and (parts.hostname == "localhost" or ip_network(parts.hostname or "").is_loopback)
        )
    except ValueError:
        return False


def _read(name: str) -> str:
    return os.environ.get(name, "").strip()
