import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.db import connection
from django.test import Client
from django.utils import timezone

from bedside.engines.status import Progress
from bedside.web.accounts import authentication
from bedside.web.accounts.models import Tally
from bedside.web.accounts.throttle import Limit
from tests.web.school import classroom, person

pytestmark = [pytest.mark.usefixtures("school"), pytest.mark.database]
PASSWORD = "lantern gravel otter"


@pytest.fixture
def ana():
    ana = person("Ana Ruiz")
    ana.set_password(PASSWORD)
    ana.save()
    ana.client = Client()
    return ana


def sign_in(client=None, username="ana.ruiz", password=PASSWORD, address="127.0.0.1", **more):
    return (client or Client()).post(
        "/sign-in/", {"username": username, "password": password, **more}, REMOTE_ADDR=address
    )


def guess(times, **how):
    return [sign_in(password="wrong", **how).status_code for _ in range(times)]


def test_a_stranger_is_welcomed_with_no_link_that_they_cannot_use(client):
    page = client.get("/", follow=True).text
    assert "Practise taking a history" in page and "Join with a class code" in page
    assert "<nav" not in page and "saved on this computer" not in page


def test_the_front_page_leads_to_ones_classes_or_with_none_to_the_cases():
    teacher, student = person("Eva", "teacher"), person("Ana")
    assert (teacher.client.get("/").url, student.client.get("/").url) == ("/classes/", "/cases/")
    classroom(teacher, student)
    assert student.client.get("/").url == "/classes/"


@pytest.mark.parametrize("path", ["/sign-in/", "/sign-out/", "/account/", "/people/"])
def test_with_no_accounts_these_pages_do_not_exist(client, settings, path):
    settings.ACCOUNTS = False
    assert client.post(path).status_code == (405 if path == "/people/" else 404)
    assert client.get(path).status_code == 404


def test_the_username_may_be_in_any_case_and_signing_out_takes_a_post(ana):
    assert sign_in(ana.client, " Ana.RUIZ ").url == "/"
    assert ana.client.get("/sign-out/").status_code == 405
    assert ana.client.get("/").url == "/cases/"
    assert ana.client.post("/sign-out/").url == "/sign-in/"
    assert ana.client.get("/account/").url == "/sign-in/?next=/account/"


@pytest.mark.parametrize("onward", ["https://example.org/", "//example.org", "/\\example.org", "people", "/a\nb"])
def test_next_leads_only_to_a_path_of_this_site(ana, onward):
    assert sign_in(next=onward).url == "/"
    assert sign_in(next="/cases/?system=skin").url == "/cases/?system=skin"


def test_nothing_tells_an_unknown_username_from_a_known_or_a_deactivated_one(ana):
    gone = person("Gone")
    gone.is_active = False
    gone.set_password("wrong")
    gone.save()
    for username in ("ana.ruiz", "nobody", "gone"):
        assert "The username or the password is wrong." in sign_in(username=username, password="wrong").text
        assert guess(10, username=username) == [400] * 9 + [429]


@pytest.mark.parametrize("username", ["", "a\0b", "a" * 5000])
def test_an_impossible_username_is_a_plain_error(username):
    assert sign_in(username=username).status_code == 400


def test_after_ten_wrong_passwords_from_anywhere_even_the_right_one_waits_five_minutes(ana):
    for n in range(10):
        guess(1, username="ANA.ruiz", address=f"192.0.2.{n}")
    refused = sign_in()
    assert refused.status_code == 429 and 240 < int(refused["Retry-After"]) <= 300
    assert "Try again in 5 minutes." in refused.text and 'value="ana.ruiz"' in refused.text
    Tally.objects.update(until=timezone.now())
    assert sign_in().status_code == 302


def test_a_classmate_cannot_lock_someone_out_of_their_own_browser(ana):
    sign_in(ana.client)
    ana.client.post("/sign-out/")
    assert guess(11)[-1] == 429
    assert sign_in(ana.client).status_code == 302
    assert guess(11, client=ana.client) == [400] * 10 + [429]


@pytest.mark.parametrize("first, second", [("192.0.2.1", "::ffff:192.0.2.1"), ("2001:db8::1", "2001:db8::2")])
def test_an_address_is_limited_by_its_failures_and_never_by_its_successes(ana, monkeypatch, first, second):
    monkeypatch.setattr(authentication, "BY_ADDRESS", replace(authentication.BY_ADDRESS, most=3))
    assert {sign_in(address=first).status_code for _ in range(12)} == {302}
    assert [sign_in(username=f"user{n}", address=first).status_code for n in range(4)] == [400, 400, 400, 429]
    assert sign_in(address=second).status_code == 429
    assert sign_in(address="192.0.2.2").status_code == 302


def test_tries_that_race_never_get_past_a_limit():
    def take(_):
        try:
            return Limit("race", most=5, seconds=60).take("ana")
        finally:
            connection.close()

    with ThreadPoolExecutor(8) as threads:
        assert list(threads.map(take, range(24))).count(0) == 5


def test_counts_hold_no_username_and_old_ones_are_purged():
    limit = Limit("purged", most=1, seconds=60)
    limit.take("ana")
    Tally.objects.update(until=timezone.now())
    limit.take("ruiz")
    assert "ruiz" not in Tally.objects.get().key


@pytest.mark.parametrize("more, lasts", [({}, timedelta(hours=4)), ({"keep": "on"}, timedelta(days=30))])
def test_a_session_ends_with_the_browser_or_after_hours_unless_it_is_kept(ana, more, lasts):
    cookie = sign_in(**more).cookies["bedside_session"]
    assert bool(cookie["max-age"]) == bool(more)
    assert abs(Session.objects.get(pk=cookie.value).expire_date - timezone.now() - lasts) < timedelta(minutes=5)


def test_a_session_is_renewed_by_use_and_not_by_a_page_that_updates_itself(ana):
    sign_in(ana.client)
    session = ana.client.session
    session["renewed"] = int(time.time()) - 3600
    session.save()
    Session.objects.update(expire_date=timezone.now() + timedelta(minutes=5))
    ana.client.get("/account/", headers={"X-Unattended": "1"})
    assert Session.objects.get(pk=session.session_key).expire_date < timezone.now() + timedelta(hours=1)
    ana.client.get("/account/")
    assert Session.objects.get(pk=session.session_key).expire_date > timezone.now() + timedelta(hours=3)


@pytest.mark.parametrize(
    "headers", [{"Sec-Fetch-Dest": "empty"}, {"X-CSRFToken": "x"}, {"Accept": "*/*", "Referer": "http://testserver/"}]
)
def test_a_script_with_no_session_is_refused_in_json(client, headers):
    refused = client.get("/status/", headers=headers)
    assert refused.status_code == 401 and "sign in again" in refused.json()["refusal"]


def test_a_form_sent_with_no_session_leads_back_to_its_page(client):
    assert (
        client.post("/people/new/", headers={"Referer": "http://testserver/people/"}).url == "/sign-in/?next=/people/"
    )


def test_an_open_tab_keeps_its_token_only_if_the_same_person_signs_in_again(ana):
    def token_after_signing_in():
        ana.client.get("/sign-in/")
        sign_in(ana.client)
        Session.objects.all().delete()
        return ana.client.cookies["bedside_csrf"].value

    ana.client.get("/sign-in/")
    strangers = ana.client.cookies["bedside_csrf"].value
    assert strangers != token_after_signing_in() == token_after_signing_in()


def test_changing_a_password_needs_the_present_one_and_ends_other_sessions(ana):
    sign_in(ana.client)
    sign_in(elsewhere := Client())
    new = dict.fromkeys(("new_password1", "new_password2"), "quiet marble heron")
    assert ana.client.post("/account/password/", new | {"old_password": "wrong"}).status_code == 400
    assert ana.client.post("/account/password/", new | {"old_password": PASSWORD}).url == "/account/"
    assert (ana.client.get("/account/").status_code, elsewhere.get("/account/").status_code) == (200, 302)
    tries = [ana.client.post("/account/password/", new | {"old_password": "wrong"}).status_code for _ in range(10)]
    assert tries == [400] * 9 + [429]


def test_the_patient_uses_the_persons_name_cut_to_fit_until_they_choose_another():
    long = person("María de los Ángeles Fernández de Córdoba y Álvarez de Toledo Ruiz")
    assert 'value="María de los Ángeles Fernández de Córdoba y Álvarez de"' in long.client.get("/account/").text
    assert long.client.post("/account/", {"called": "x" * 61}).status_code == 400
    long.client.post("/account/", {"called": "Dra.\nRuiz", "role": "teacher"})
    long.refresh_from_db()
    assert (long.called, long.role) == ("Dra. Ruiz", "student")
    assert "Dra. Ruiz" in long.client.get("/cases/").text


@pytest.mark.parametrize("state", ["ready", "none", "downloading", "converting", "starting", "failed"])
def test_a_student_is_told_of_an_outside_model_in_every_state_and_shown_no_detail(engines, state):
    secret = "/srv/secret"
    engines.become(state, remote=True, model=secret, error=secret, progress=Progress("starting", secret))
    student, administrator = person("Ana"), person("Root", "administrator")
    for path in ("/cases/", "/status/"):
        assert "outside the school" in (text := student.client.get(path).text) and "secret" not in text
    assert ("/srv/secret" in administrator.client.get("/status/").text) == (state != "none")
