import runpy

import pytest
from django.test import Client

from bedside.engines.errors import SettingsError
from bedside.engines.settings import Settings
from bedside.web import environment, server
from bedside.web import settings as site_settings
from tests.web.sso.steps import arrive, who, with_password

WHOLE = {"ISSUER": "https://login.school.invalid", "CLIENT_ID": "bedside", "SECRET": "hunter2"}


@pytest.fixture
def configure(monkeypatch):
    def configure(**changes):
        for name, value in (WHOLE | changes).items():
            monkeypatch.setenv(f"BEDSIDE_OIDC_{name}", value)

    return configure


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"SECRET": " "}, "BEDSIDE_OIDC_SECRET must be set"),
        ({"ISSUER": "", "CLIENT_ID": ""}, "BEDSIDE_OIDC_ISSUER and BEDSIDE_OIDC_CLIENT_ID must be set"),
        (dict.fromkeys(WHOLE, "") | {"NAME": "UniLogin"}, "BEDSIDE_OIDC_SECRET must be set"),
        ({"ISSUER": "http://login.school.invalid"}, "ISSUER must be an https"),
        ({"ISSUER": "http://localhost.school.invalid"}, "ISSUER must be an https"),
        ({"ISSUER": "login.school.invalid"}, "ISSUER must be an https"),
        ({"ISSUER": "https://me:hunter2@login.school.invalid"}, "ISSUER must be an https"),
        ({"ISSUER": "https://login.school.invalid/?p=1"}, "ISSUER must be an https"),
        ({"ISSUER": "https://[oops"}, "ISSUER must be an https"),
    ],
)
def test_a_half_set_or_unsafe_configuration_is_refused_with_its_cause(configure, changes, cause):
    configure(**changes)
    with pytest.raises(SettingsError, match=cause) as refusal:
        runpy.run_path(site_settings.__file__)
    assert "hunter2" not in str(refusal.value)


def test_a_whole_configuration_is_read_without_asking_the_provider_and_shows_no_secret(configure, provider):
    provider.answers["/.well-known/openid-configuration"] = ("Down", 503)
    configure(ISSUER=provider.url, NAME="UniLogin")
    read = runpy.run_path(site_settings.__file__)["OIDC"]
    assert read == environment.OpenIDClient(provider.url, "bedside", "hunter2", "UniLogin")
    assert "hunter2" not in repr(read)


def test_it_is_refused_without_accounts(configure, monkeypatch, tmp_path):
    configure()
    monkeypatch.setenv("BEDSIDE_HOME", str(tmp_path))
    options = {"host": "127.0.0.1", "port": 0, "workers": 1, "accounts": False, "browser": False, "say": print}
    with pytest.raises(SettingsError, match="Add --accounts"):
        server.run(Settings.from_environment("none"), **options)


@pytest.mark.parametrize("slash", ["", "/"])
def test_however_the_issuer_is_pasted_and_whichever_the_provider_writes_it_is_one_person(
    configure, provider, settings, slash
):
    provider.metadata["issuer"] = provider.claims["iss"] = provider.url + slash
    people = set()
    for ending in ("", "/ ", "/.well-known/openid-configuration", "//.well-known/openid-configuration/"):
        configure(ISSUER=provider.url + ending, CLIENT_ID=settings.OIDC.client_id, SECRET=settings.OIDC.secret)
        settings.OIDC = environment.openid_client()
        people.add(who(arrive(provider, "ana")))
    assert [one.name for one in people] == ["Ana Ruiz"]


def test_with_no_provider_nothing_shows_and_its_pages_do_not_exist(settings):
    settings.OIDC, ana = environment.openid_client(), with_password("Ana")
    assert "/sso/" not in Client().get("/sign-in/").text + ana.client.get("/account/").text
    paths = ("/sign-in/sso/", "/sign-in/sso/callback/", "/sign-in/sso/new/", "/account/sso/")
    assert {ana.client.get(path).status_code for path in paths} == {404}
