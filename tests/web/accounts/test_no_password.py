"""People who come in by single sign-on or from an LMS have no password to be asked for."""

from datetime import timedelta

import pytest

from bedside.web.accounts.models import Person
from bedside.web.accounts.password_links import lifetime
from tests.web.school import person, unused

pytestmark = pytest.mark.usefixtures("school")
NEW = dict.fromkeys(("new_password1", "new_password2"), "quiet marble heron")


def test_just_after_signing_in_they_choose_a_password_which_is_asked_for_from_then_on():
    ana = person("Ana")
    assert "Present password" not in ana.client.get("/account/password/").text
    assert "Your username is ana" in ana.client.post("/account/password/", NEW, follow=True).text
    assert Person.objects.get().check_password("quiet marble heron")
    assert ana.client.post("/account/password/", NEW).status_code == 400
    assert ana.client.post("/account/erase/", {"username": "ana"}).status_code == 400


def test_just_after_signing_in_they_erase_their_account_and_an_administrator_anyones():
    ana, ben, head = person("Ana"), person("Ben"), person("Head", "administrator")
    assert ana.client.post("/account/erase/", {"username": "ben"}).status_code == 400
    assert ana.client.post("/account/erase/", {"username": "ana"}).url == "/sign-in/"
    assert head.client.post(f"/people/{ben.id}/erase/", {"username": "ben"}).url == "/people/"
    assert Person.objects.get() == head


@pytest.mark.parametrize("path", ["/account/password/", "/account/erase/"])
def test_at_a_computer_left_signed_in_they_must_sign_in_again_and_are_led_back(wait, path):
    ana = person("Ana")
    wait(11 * 60)
    assert "Sign in again first" in ana.client.get(path).text
    assert ana.client.post(path, NEW | {"username": "ana"}).status_code == 403
    assert not Person.objects.get().has_usable_password()
    assert ana.client.post("/sign-out/", {"next": path}, follow=True).context["next"] == path
    ana.client.force_login(ana)
    assert ana.client.post(path, NEW | {"username": "ana"}).status_code == 302


def test_a_link_to_their_account_is_as_short_lived_as_any_reset():
    assert (lifetime(person("Ana")), lifetime(unused("Ben"))) == (timedelta(days=3), timedelta(days=14))
