import io
import logging
import socket
import time
import zipfile
from dataclasses import replace

import pytest
from authlib.oauth2.rfc7636 import create_s256_code_challenge
from django.contrib.sessions.models import Session
from django.test import Client
from joserfc.jwk import RSAKey
from typer.testing import CliRunner

from bedside.cli import app
from bedside.web.accounts.models import Person
from bedside.web.sso import provider as sso_provider
from bedside.web.sso.models import Identity
from tests.web.sso.steps import PASSWORD, arrive, link, query_of, visit, who, with_password

DISCOVERY = "/.well-known/openid-configuration"


def test_a_newcomer_is_asked_once_and_becomes_a_student_with_no_password(provider, client):
    provider.knows("ana", name="Ana\nRuiz", email="Ana@u.example", email_verified=True, role="administrator")
    assert "Ana@u.example" in visit(provider, client, "ana").text
    assert (who(client), Person.objects.count()) == (None, 0)
    client.post("/sign-in/sso/new/", {"name": "Someone Else", "role": "teacher"})
    ana = who(client)
    assert (ana.name, ana.username, ana.role) == ("Ana Ruiz", "ana@u.example", "student")
    assert not ana.has_usable_password()

    provider.knows("ana", name="Ana Sol", email="sol@u.example", email_verified=True)
    assert "Signed in as Ana Ruiz" in visit(provider, elsewhere := Client(), "ana").text
    assert who(elsewhere) == ana


def test_the_same_subject_at_another_issuer_is_someone_else(provider):
    first = who(arrive(provider, "ana"))
    Identity.objects.update(issuer="https://old.school.invalid")
    assert who(arrive(provider, "ana")) != first


def test_two_browsers_that_arrive_together_get_one_account(provider):
    browsers = Client(), Client()
    for browser in browsers:
        visit(provider, browser, "ana")
    for browser in browsers:
        browser.post("/sign-in/sso/new/")
    assert [who(browser) for browser in browsers] == [Person.objects.get()] * 2


def test_a_first_page_that_is_left_open_expires(provider, client, wait):
    visit(provider, client, "ana")
    wait(16 * 60)
    assert "took too long" in client.post("/sign-in/sso/new/", follow=True).text
    assert not Person.objects.exists()


def test_a_name_comes_from_the_userinfo_if_the_token_has_none_or_else_is_asked_for(provider, client):
    provider.claims = dict.fromkeys(("name", "given_name", "family_name", "email", "email_verified"))
    provider.knows("eva", given_name="Eva", family_name="Paz", email="eva@u.example", email_verified=True)
    eva = who(arrive(provider, "eva"))
    assert (eva.name, eva.username) == ("Eva Paz", "eva@u.example")
    provider.answers["/userinfo"] = ("Down", 503)
    visit(provider, client, "ben")
    assert client.post("/sign-in/sso/new/").status_code == 400
    client.post("/sign-in/sso/new/", {"name": "李雷"})
    assert who(client).name == "李雷"


def test_the_providers_words_stay_text_and_are_cut_to_fit(provider, client):
    provider.knows("odd", name="<b>Jo</b>\0 " + "x" * 400, preferred_username=["not", "text"])
    assert "&lt;b&gt;Jo" in visit(provider, client, "odd").text
    client.post("/sign-in/sso/new/")
    assert who(client).name == "<b>Jo</b> " + "x" * 140


def test_the_code_is_bound_to_this_browser_by_pkce_state_and_nonce(provider, client):
    asked = query_of(address := client.get("/sign-in/sso/").url)
    back = provider.answer(address, sub="ana")
    assert "another browser" in Client().get(back, follow=True).text
    assert provider.exchanges == []
    assert client.get(back).url == "/sign-in/sso/new/"
    [(sent, _)] = provider.exchanges
    assert (asked["response_type"], asked["code_challenge_method"]) == ("code", "S256")
    assert asked["code_challenge"] == create_s256_code_challenge(sent["code_verifier"])
    assert client.get(back).url == "/sign-in/"  # and it works once


def test_a_sign_in_that_is_left_at_the_provider_expires(provider, client, monkeypatch):
    monkeypatch.setattr(sso_provider._states, "expires_in", -1)
    assert "took too long" in visit(provider, client, "ana").text


@pytest.mark.parametrize(
    ("claims", "cause"),
    [
        ({"iss": "https://other.invalid"}, "iss"),
        ({"aud": "another client"}, "aud"),
        ({"exp": 1_000_000_000}, "expired"),
        ({"nonce": "another"}, "nonce"),
        ({"nonce": None}, "nonce"),
        ({"sub": "a\0"}, "subject"),
        ({}, "signature"),
    ],
)
def test_a_wrong_id_token_lets_nobody_in_and_the_log_says_why(provider, client, caplog, claims, cause):
    arrive(provider, "ana")
    provider.claims, provider.signing_key = claims, None if claims else RSAKey.generate_key()
    assert "sign-in didn’t work" in visit(provider, client, "ana").text
    assert who(client) is None
    assert cause in caplog.records[-1].getMessage()


def test_a_rotated_key_is_fetched_again(provider):
    ana = who(arrive(provider, "ana"))
    provider.rotates = True
    assert who(arrive(provider, "ana")) == ana


def test_a_provider_that_takes_the_secret_only_in_the_form_gets_it_there(provider, settings):
    settings.OIDC = provider.register("http://testserver", token_endpoint_auth_method="client_secret_post")
    provider.metadata["token_endpoint_auth_methods_supported"] = ["client_secret_post"]
    assert who(arrive(provider, "ana")).name == "Ana Ruiz"


def test_each_of_several_tabs_goes_on_to_its_own_page(provider, client):
    arrive(provider, "ana")
    pages = ["/account/", "/cases/?system=skin&q=a%20b"]
    tabs = [client.get("/sign-in/sso/", {"next": page}).url for page in pages]
    back = [provider.answer(tab, sub="ana") for tab in tabs]
    assert [client.get(address).url for address in back] == pages
    assert client.get(back[0]).url == "/"  # the Back button


@pytest.mark.parametrize("onward", ["https://other.invalid/", "//other.invalid", "/\\other.invalid", "people"])
def test_next_stays_on_this_site(provider, client, onward):
    assert visit(provider, client, "ana", next=onward).redirect_chain == [("/sign-in/sso/new/", 302)]
    assert client.post("/sign-in/sso/new/", QUERY_STRING=f"next={onward}").url == "/"
    assert client.get("/sign-in/sso/", {"next": onward}).url == "/"


def test_an_open_tab_keeps_its_token_when_the_same_person_signs_in_again(provider, client):
    before = arrive(provider, "ana", client).cookies["bedside_csrf"].value
    Session.objects.all().delete()
    assert arrive(provider, "ana", client).cookies["bedside_csrf"].value == before


def test_a_deactivated_account_cannot_come_in_or_start_afresh(provider, client):
    arrive(provider, "ana")
    Person.objects.update(is_active=False)
    assert "This account is deactivated" in visit(provider, client, "ana").text
    assert client.post("/sign-in/sso/new/").url == "/sign-in/"
    assert (who(client), Person.objects.count()) == (None, 1)


@pytest.mark.parametrize("leave", ["/sign-out/", "/account/erase/"])
def test_after_signing_out_the_provider_must_ask_who_is_there(provider, client, leave):
    arrive(provider, "ben")
    assert "prompt" not in query_of(earlier := client.get("/sign-in/sso/").url)
    arrive(provider, "ana", client).post(leave, {"username": "ana@u.example"})
    assert "took too long" in client.get(provider.answer(earlier, sub="ana"), follow=True).text
    assert query_of(client.get("/sign-in/sso/").url)["prompt"] == "login"

    provider.claims["auth_time"] = int(time.time()) - 3600  # it let the last person through
    assert "Someone is still signed in" in visit(provider, client, "ana").text
    assert who(client) is None
    provider.claims["auth_time"] = int(time.time())
    assert who(arrive(provider, "ben", client)).name == "Ben Luna"
    Session.objects.all().delete()
    assert "prompt" not in query_of(client.get("/sign-in/sso/").url)


@pytest.mark.parametrize("hangs", [False, True])
def test_while_the_provider_is_down_the_page_says_so_and_a_password_works(settings, client, monkeypatch, hangs):
    monkeypatch.setattr(sso_provider, "TIMEOUT_S", 0.1)
    head = with_password("Head", "administrator")
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        if hangs:
            silent.listen()
        settings.OIDC = replace(settings.OIDC, issuer=f"http://127.0.0.1:{silent.getsockname()[1]}")
        page = client.get("/sign-in/sso/", {"next": "/people/"}, follow=True)
        assert "isn’t answering" in page.text and 'action="/sign-in/?next=/people/"' in page.text
        assert client.post("/sign-in/", {"username": "head", "password": PASSWORD}).url == "/"
    assert who(client) == head


@pytest.mark.parametrize(
    ("path", "answer", "said", "logged"),
    [
        (DISCOVERY, ("Not found", 404), "didn’t work", "status 404"),
        (DISCOVERY, ("<h1>Welcome</h1>", 200), "didn’t work", "isn't OpenID Connect"),
        (DISCOVERY, ([], 200), "didn’t work", "isn't OpenID Connect"),
        (DISCOVERY, ({"issuer": "https://other.invalid"}, 200), "didn’t work", "BEDSIDE_OIDC_ISSUER"),
        ("/oauth2/token", ("Bad gateway", 502), "isn’t answering", "status 502"),
        ("/oauth2/token", ({"access_token": "x", "token_type": "Bearer"}, 200), "didn’t work", "isn't OpenID Connect"),
        ("/jwks", ({"keys": []}, 200), "didn’t work", "ID token was refused"),
    ],
)
def test_a_broken_provider_gives_a_clear_page(provider, client, caplog, path, answer, said, logged):
    back = provider.answer(client.get("/sign-in/sso/").url, sub="ana")
    provider.answers[path] = answer
    assert said in client.get(back, follow=True).text
    assert logged in caplog.text


def test_nobody_is_sent_to_an_endpoint_that_is_not_https(provider, client, caplog):
    provider.metadata["authorization_endpoint"] = "http://login.school.invalid/authorize"
    assert client.get("/sign-in/sso/").url == "/sign-in/"
    assert "authorization_endpoint isn't https" in caplog.text


def test_someone_who_is_refused_or_cancels_is_told_so(provider, client):
    state = query_of(client.get("/sign-in/sso/", {"next": "/account/"}).url)["state"]
    refusal = {"state": state, "error": "access_denied", "error_description": "Ring 555 0100"}
    page = client.get("/sign-in/sso/callback/", refusal, follow=True)
    assert "was cancelled" in page.text and "555" not in page.text
    assert page.redirect_chain == [("/sign-in/?next=%2Faccount%2F", 302)]


@pytest.mark.database
def test_an_identity_is_exported_backed_up_and_erased_but_no_secret_code_or_token_is(
    provider, settings, caplog, monkeypatch, tmp_path, tmp_path_factory
):
    def bedside(*arguments):
        assert CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False).exit_code == 0

    def unzipped(content):
        with zipfile.ZipFile(io.BytesIO(content)) as files:
            return "".join(files.read(name).decode("latin-1") for name in files.namelist())

    monkeypatch.setenv("BEDSIDE_HOME", str(tmp_path))
    caplog.set_level(logging.INFO)
    ana, ben = arrive(provider, "ana"), with_password("Ben Luna")
    link(provider, ben.client, "ben")
    right = settings.OIDC
    settings.OIDC = replace(right, secret="a mistyped secret")
    visit(provider, Client(), "ana")
    settings.OIDC = right
    provider.answers["/oauth2/token"] = ({"error": "invalid_grant", "error_description": right.secret}, 400)
    visit(provider, Client(), "ana")
    assert "invalid_client" in caplog.text and "invalid_grant" in caplog.text
    del provider.answers["/oauth2/token"]

    export = unzipped(ana.get("/account/export/").content)
    assert f'"issuer": "{provider.url}"' in export and '"subject": "ana"' in export and "ben" not in export
    bedside("backup", file := tmp_path_factory.mktemp("safe") / "bedside.zip")
    sessions = repr([one.get_decoded() for one in Session.objects.all()])
    kept = caplog.text + export + unzipped(file.read_bytes()) + sessions
    secrets = [right.secret, "a mistyped secret"]
    for sent, given in provider.exchanges:
        secrets += [sent["code"], sent["code_verifier"], given["access_token"], given["id_token"]]
    assert (len(secrets), [secret for secret in secrets if secret in kept]) == (10, [])

    ana.post("/account/erase/", {"username": "ana@u.example"})
    assert Identity.objects.get().subject == "ben"
    Identity.objects.all().delete()
    bedside("restore", file, "--replace")
    assert Identity.objects.get().subject == "ben"
    assert who(arrive(provider, "ben")) == ben
