"""How single sign-on meets the accounts that rosters, codes and administrators make."""

import pytest
from django.test import Client

from bedside.web.accounts.models import Person
from bedside.web.sso.models import Identity
from tests.web.classes.test_rosters import Office
from tests.web.school import person, unused
from tests.web.sso.steps import (
    NEW_PASSWORD,
    PASSWORD,
    arrive,
    leave_to_link,
    link,
    query_of,
    visit,
    who,
    with_password,
)

pytestmark = pytest.mark.database
ROSTER = "Name,Email\nAna Ruiz,ana@u.example"


def test_a_matching_email_opens_neither_an_account_in_use_nor_one_that_a_roster_made(provider):
    head = with_password("Ben Luna", "administrator", username="ben@u.example")
    Office().enrol(ROSTER)
    ana, ben = who(arrive(provider, "ana")), who(arrive(provider, "ben"))
    assert ben != head and ben.role == "student" and ben.username.startswith("ben.luna.")
    assert not ana.enrolments.exists()
    assert Person.objects.get(username="ana@u.example").last_login is None


@pytest.mark.parametrize(
    "claims",
    [
        {"email": "ana@u.example"},
        {"email": "ana@u.example", "email_verified": "false"},
        {"email": "ana@\N{FULLWIDTH LATIN SMALL LETTER U}.example", "email_verified": True},
        {"email": "ana.ruiz", "email_verified": True},
        {"preferred_username": "ana@u.example"},
    ],
)
def test_a_username_that_the_provider_does_not_vouch_for_takes_no_later_roster_row(provider, claims):
    provider.knows("ana", name="Ana Ruiz", **claims)
    ana, office = who(arrive(provider, "ana")), Office()
    assert ana.username not in ("ana@u.example", "ana.ruiz")
    preview = office.upload(ROSTER)
    assert "A student of this name has an account" in preview.text
    office.confirm(preview)
    assert office.members() == set()  # and no second account is made unasked
    office.enrol(f"Name,Username\nAna Ruiz,{ana.username}")
    assert office.members() == {(ana.username, "Ana Ruiz", "listed")}


def test_a_roster_names_them_by_their_verified_email(provider):
    ana, office = who(arrive(provider, "ana")), Office()
    assert "This username is taken" in office.upload("Name,Email\nEva Gil,ana@u.example").text
    office.enrol(ROSTER)
    assert office.classroom.enrolments.get().student == ana


def test_they_join_by_a_classs_link_and_no_slip_or_teachers_link_opens_their_account(provider, client):
    office, head = Office(), person("Head", "administrator")
    join = f"/join/{office.classroom.code}/"
    assert f'href="/sign-in/sso/?next={join}"' in client.get(join).text
    first_page = visit(provider, client, "ana", next=join).redirect_chain[-1][0]
    assert client.post(first_page).url == join
    client.post(join)
    ana = office.classroom.enrolments.get().student

    assert office.teacher.client.post(f"/students/{ana.id}/reset/").status_code == 403
    for staff in (office.teacher, head):
        page = staff.client.post(office.url + "slips/", {"all": "1"}, follow=True)
        assert (page.context["slips"], page.context["withheld"]) == ([], 0)
    assert who(client).link_made_at is None


def test_linking_takes_the_password_and_a_fresh_sign_in_at_the_provider(provider):
    tess = with_password("Tess Hall", "teacher")
    refused = tess.client.post("/account/sso/", {"password": "a guess"})
    assert refused.status_code == 400 and provider.url not in refused.text
    assert query_of(leave_to_link(tess.client))["prompt"] == "login"
    assert "Linked to <strong>Ana@u.example" in link(provider, tess.client, "ana").text
    assert who(arrive(provider, "ana")) == tess


def test_an_ordinary_sign_in_never_links_the_account_that_is_open(provider, client):
    address = client.get("/sign-in/sso/").url
    client.force_login(with_password("Ana Ruiz"))
    client.get(provider.answer(address, sub="ana"))
    assert not Identity.objects.exists()


def test_a_link_that_is_begun_is_not_finished_by_the_browsers_next_user(provider):
    ana, ben = with_password("Ana Ruiz"), with_password("Ben Luna")
    address = leave_to_link(ana.client)
    ana.client.force_login(ben)
    ana.client.get(provider.answer(address, sub="ben"))
    assert not Identity.objects.exists()


def test_two_tabs_link_one_school_account_only(provider):
    ana = with_password("Ana Ruiz")
    first, second = leave_to_link(ana.client), leave_to_link(ana.client)
    ana.client.get(provider.answer(first, sub="ana"))
    assert "already linked to another" in ana.client.get(provider.answer(second, sub="ben"), follow=True).text
    assert Identity.objects.get().subject == "ana"


def test_linking_while_the_provider_is_down_says_so(provider):
    provider.answers["/.well-known/openid-configuration"] = ("Down", 503)
    page = with_password("Ana Ruiz").client.post("/account/sso/", {"password": PASSWORD}, follow=True)
    assert "isn’t answering" in page.text


@pytest.mark.parametrize("keeps_it", [False, True])
def test_someone_who_made_a_second_account_follows_the_steps_back_to_their_first(provider, keeps_it):
    first, second = with_password("Ana Ruiz"), arrive(provider, "ana")
    page = link(provider, first.client, "ana").text
    assert "already opens another account" in page and "Two accounts in Bedside?" in page
    assert who(first.client) == first != Identity.objects.get().person
    if keeps_it:
        second.post("/account/password/", NEW_PASSWORD)
        second.post("/account/sso/", {"unlink": "", "password": PASSWORD})
    else:
        second.post("/account/erase/", {"username": "ana@u.example"})
    link(provider, first.client, "ana")
    assert (who(arrive(provider, "ana")), Person.objects.count()) == (first, 1 + keeps_it)


def test_unlinking_locks_nobody_out(provider):
    ana, head = arrive(provider, "ana"), person("Head", "administrator")
    by_head = f"/people/{who(ana).id}/sso/unlink/"
    assert "needs a password" in ana.post("/account/sso/", {"unlink": ""}, follow=True).text
    head.client.post(by_head)
    ana.post("/account/password/", NEW_PASSWORD)
    assert ana.post("/account/sso/", {"unlink": "", "password": "a guess"}).status_code == 400
    assert Identity.objects.exists()
    assert by_head in head.client.get(f"/people/{who(ana).id}/").text
    head.client.post(by_head)
    assert not Identity.objects.exists()
    assert Client().post("/sign-in/", {"username": "ana@u.example", "password": PASSWORD}).url == "/"


def test_someone_with_no_password_links_only_just_after_signing_in(provider, client, wait):
    client.force_login(eva := unused("Eva Paz"))
    wait(11 * 60)
    assert client.post("/account/sso/").status_code == 403
    client.force_login(eva)
    link(provider, client, "ana")
    assert Identity.objects.get().person == eva
