import socket
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from django.core import signing
from playwright.sync_api import expect

from bedside.web.accounts.session_store import SIGNED_IN_AT, SessionStore
from tests.web.openid import Provider
from tests.web.running import Server

pytestmark = pytest.mark.browser

PASSWORD = "lantern gravel otter"
PHONE = {"width": 360, "height": 740}


@pytest.fixture(scope="module")
def provider():
    with Provider() as provider:
        provider.knows("ana", name="Ana Ruiz", email="ana.ruiz.de.la.fuente@students.u.example", email_verified=True)
        provider.knows("eva", name="Eva Paz", email="eva@u.example")
        yield provider


@pytest.fixture(scope="module")
def running(browser, provider, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("sso")) as server:
        with socket.create_server(("127.0.0.1", 0)) as free:
            server.port = free.getsockname()[1]
        client = provider.register(f"http://127.0.0.1:{server.port}")
        given = {"ISSUER": f"{provider.url}/", "CLIENT_ID": client.client_id, "SECRET": client.secret, "NAME": "UniID"}
        server.environment |= {f"BEDSIDE_OIDC_{name}": value for name, value in given.items()}
        add = [sys.executable, "-m", "bedside", "accounts", "add", "epaz", "--name", "Eva Paz", "--password-stdin"]
        subprocess.run(add, env=server.environment, input=PASSWORD, text=True, timeout=120, check=True)
        provider.answers["/.well-known/openid-configuration"] = ("Down", 503)
        server.start("--accounts", "--workers", "1")
        yield server


@pytest.fixture
def other_sites(provider):
    return [provider.url]


def age_sessions(server):
    """As if everyone had signed in an hour ago."""
    signed = {"key": (server.home / "secret-key").read_text(), "salt": SessionStore().key_salt}
    with closing(sqlite3.connect(server.home / "bedside.sqlite3", timeout=30)) as database, database:
        for key, stored in database.execute("SELECT session_key, session_data FROM django_session").fetchall():
            session = signing.loads(stored, **signed)
            session[SIGNED_IN_AT] -= 3600
            aged = signing.dumps(session, **signed)
            database.execute("UPDATE django_session SET session_data = ? WHERE session_key = ?", (aged, key))


def test_an_administrator_gets_in_and_links_her_account_and_a_student_arrives(page, provider, server, accessible):
    def press(name):
        page.get_by_role("button", name=name, exact=True).click()

    def follow(name):
        page.get_by_role("link", name=name, exact=True).click()

    def at_the_provider(subject):
        page.get_by_placeholder("sub").fill(subject)
        press("Authorize")

    def check(text):
        expect(page.get_by_text(text).first).to_be_visible()
        accessible(page)

    page.set_viewport_size(PHONE)
    page.goto("/account/")
    follow("Sign in with UniID")
    check("The school’s sign-in isn’t answering")
    page.get_by_label("Username").fill("epaz")
    page.get_by_label("Password", exact=True).fill(PASSWORD)
    press("Sign in")

    provider.reset()
    follow("Link your school account")
    check("Two accounts in Bedside?")
    page.get_by_label("Your password").fill(PASSWORD)
    press("Continue to the school’s sign-in")
    at_the_provider("eva")
    check("Linked to eva@u.example")
    press("Menu")
    press("Sign out")

    expect(page.get_by_role("link", name="Sign in with UniID")).to_be_visible()
    page.goto("/account/")
    follow("Sign in with UniID")
    page.wait_for_url("**prompt=login**")
    at_the_provider("ana")
    check("New to Bedside?")
    press("Make my account")
    check("Signed in as Ana Ruiz")
    assert page.url == f"{server.url}account/"
    age_sessions(server)
    follow("Erase your account")
    check("Sign in again first")
    press("Sign out and sign in again")
    follow("Sign in with UniID")
    at_the_provider("ana")
    page.get_by_label("Type the username").fill("ana.ruiz.de.la.fuente@students.u.example")
    press("Erase for good")

    follow("Sign in with UniID")
    at_the_provider("eva")
    expect(page.get_by_text("Signed in as Eva Paz")).to_be_visible()
    log = server.log.read_text()
    secrets = [server.environment["BEDSIDE_OIDC_SECRET"], *(sent["code"] for sent, _ in provider.exchanges)]
    assert "Single sign-on failed: status 503" in log and not any(secret in log for secret in secrets)
