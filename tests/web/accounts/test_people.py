import re
from datetime import timedelta

import pytest
from django.test import Client, RequestFactory

from bedside.web.accounts import password_links
from bedside.web.accounts.forms import NewAccountForm
from bedside.web.accounts.models import Person
from bedside.web.core.error_pages import server_error
from tests.web.school import classroom, person, unused

pytestmark = pytest.mark.usefixtures("school")
PASSWORD = "lantern gravel otter"


@pytest.fixture
def root():
    return person("Root", "administrator")


def link_on(page):
    return re.search(r"<code>(http://testserver/.*?)</code>", page.text)[1]


def use(link, password=PASSWORD, client=None):
    client = client or Client()
    form = client.get(link)
    if form.status_code != 302:
        return form
    return client.post(form.url, {"new_password1": password, "new_password2": password})


def change(administrator, someone, **changes):
    fields = {"name": someone.name, "username": someone.username, "role": someone.role, "is_active": True} | changes
    return administrator.client.post(f"/people/{someone.id}/", fields)


def reset(administrator, someone):
    return link_on(administrator.client.post(f"/people/{someone.id}/reset/"))


def test_a_new_teacher_gets_a_link_that_signs_them_in_once(root, client):
    link = link_on(root.client.post("/people/new/", {"name": "Eva Paz", "username": "EVA", "role": "teacher"}))
    assert use(link, client=client).url == "/"
    assert "Eva Paz" in client.get("/account/").text
    eva = Person.objects.get(username="eva")
    assert eva.role == "teacher" and eva.check_password(PASSWORD)
    again = use(link, "quiet marble heron")
    assert again.status_code == 404 and "no longer works" in again.text and "Eva" not in again.text


@pytest.mark.parametrize(
    "first, days, works", [(True, 13, True), (True, 15, False), (False, 2, True), (False, 4, False)]
)
def test_a_first_link_lasts_two_weeks_and_a_reset_three_days(root, monkeypatch, first, days, works):
    ana = unused("Ana")
    if not first:
        use(reset(root, ana))
    link, later = reset(root, ana), password_links.tokens._now() + timedelta(days=days)
    monkeypatch.setattr(password_links.Tokens, "_now", lambda _: later)
    assert use(link).status_code == (302 if works else 404)


def test_a_reset_ends_other_sessions_lifts_the_wait_and_is_shown_to_its_owner(root, client):
    use(reset(root, ana := person("Ana")))
    assert ana.client.get("/account/").status_code == 302
    assert [client.post("/sign-in/", {"username": "ana", "password": "x"}) for _ in range(11)][-1].status_code == 429
    reset(root, ana)
    client.post("/sign-in/", {"username": "ana", "password": PASSWORD})
    assert "· Root" in client.get("/account/").text


def test_a_link_made_for_a_student_never_opens_a_teachers_account(root):
    link = reset(root, ana := person("Ana"))
    change(root, ana, role="teacher")
    assert use(link).status_code == 404


def test_deactivating_ends_sessions_and_links_for_good(root):
    link = reset(root, ana := person("Ana"))
    change(root, ana, is_active=False)
    assert root.client.post(f"/people/{ana.id}/reset/").status_code == 403
    change(root, ana, is_active=True)
    assert (ana.client.get("/account/").status_code, use(link).status_code) == (302, 404)


@pytest.mark.parametrize(
    "password, said",
    [
        ("x7$k", "Usa al menos 8"),
        ("password", "demasiado común"),
        ("83920174655", "solo números"),
        ("Valentina1", "se parece"),
    ],
)
def test_a_weak_password_is_refused_in_spanish(root, password, said):
    refused = use(reset(root, person("Valentina Paz")), password, Client(headers={"Accept-Language": "es"}))
    assert refused.status_code == 400 and said in refused.text


def test_a_passphrase_is_not_refused_for_sharing_letters_with_a_long_name(root):
    assert use(reset(root, person("Eva Paz Montenegro"))).status_code == 302


@pytest.mark.parametrize("changes", [{"role": "teacher"}, {"is_active": False}])
def test_the_last_active_administrator_stays_one(root, changes):
    other = person("Other", "administrator")
    assert change(root, other, is_active=False).status_code == 302
    assert "only active administrator" in change(root, root, **changes).text
    change(root, other)
    assert change(root, root, **changes).url == "/"


@pytest.mark.parametrize("role", ["student", "teacher"])
def test_only_an_administrator_looks_after_people(role):
    asker = person("Asker", role)
    assert "This page isn’t open to you" in asker.client.get("/people/").text
    assert change(asker, asker, role="administrator").status_code == 403
    assert asker.client.post("/people/new/").status_code == 403
    assert asker.client.post(f"/people/{asker.id}/reset/").status_code == 403
    assert 'href="/people/"' not in asker.client.get("/account/").text


@pytest.mark.parametrize("username", ["ROOT", "ro ot", "ro\u200bot", "a\0", "a" * 151, ""])
def test_a_taken_or_impossible_username_is_refused_and_what_was_typed_is_kept(root, username):
    refused = change(root, person("Ana"), name="Ana Paz", username=username)
    assert refused.status_code == 400 and 'value="Ana Paz"' in refused.text


def test_a_new_account_is_a_student_and_loses_a_race_for_its_username_politely():
    typed = {"name": "Ana", "username": "ana", "password": PASSWORD, "role": "administrator"}
    first, second = NewAccountForm(typed), NewAccountForm(typed)
    assert first.is_valid() and second.is_valid()
    assert first.save().role == "student"
    assert second.save() is None and second.errors == {"username": ["That username is taken."]}


def test_people_are_found_without_accents_and_by_role_a_page_at_a_time(root):
    Person.objects.bulk_create(Person(name=f"Álvarez {n:02}", username=f"s{n}") for n in range(60))

    def names(**query):
        return [one.name for one in root.client.get("/people/", query).context["page"]]

    assert names(q="07 ALVAREZ") == ["Álvarez 07"]
    assert names(role="administrator") == ["Root"]
    assert names(page=2)[-2:] == ["Álvarez 59", "Root"]
    assert names(q="\0", role="\0", page="x") == []
    assert "?q=alv&amp;page=2" in root.client.get("/people/?q=alv").text


def reset_by(teacher, student):
    page = teacher.client.post(f"/students/{student.id}/reset/")
    assert ("/password/" in page.text) == (page.status_code == 200)
    return page.status_code


def test_a_teacher_resets_their_own_unused_student_and_only_by_a_post():
    teacher, ana = person("Eva", "teacher"), unused("Ana")
    classroom(teacher, ana)
    assert "/password/" not in teacher.client.get(f"/students/{ana.id}/reset/").text
    assert (reset_by(teacher, ana), reset_by(person("Luis", "teacher"), ana), reset_by(person("Ben"), ana)) == (
        200,
        404,
        403,
    )


def test_naming_an_account_on_a_roster_does_not_win_it():
    teacher, ana = person("Eva", "teacher"), unused("Ana")
    classroom(teacher).enrolments.create(student=ana, way="listed")
    assert reset_by(teacher, ana) == 403


@pytest.mark.parametrize("role", ["teacher", "administrator"])
def test_a_teacher_never_resets_a_colleague_who_is_in_their_class(role):
    teacher, colleague = person("Eva", "teacher"), person("Luis", role)
    classroom(teacher, colleague)
    assert reset_by(teacher, colleague) == 404


def test_once_an_account_is_used_only_an_administrator_resets_it(root):
    teacher, signed_in, with_password = person("Eva", "teacher"), person("Ana"), unused("Ben")
    Person.objects.filter(id=with_password.id).update(password="md5$set")
    classroom(teacher, signed_in, with_password)
    for student in signed_in, with_password:
        assert (reset_by(teacher, student), reset_by(root, student)) == (403, 200)


def test_a_new_link_ends_the_old_even_with_its_form_open(root, client):
    old = reset(root, ana := person("Ana"))
    form = client.get(old).url
    new = reset(root, ana)
    assert client.post(form, {"new_password1": PASSWORD, "new_password2": PASSWORD}).status_code == 404
    assert (use(old).status_code, use(new).status_code) == (404, 302)


def test_the_owner_is_told_of_a_reset_and_whoever_holds_the_link_cannot_clear_the_notice(root):
    def told(client):
        return "Root asked to reset your password" in client.get("/classes/").text

    use(reset(root, person("Ana")), client=(holder := Client()))
    assert (told(holder), told(holder)) == (True, False)
    for expected in True, False:
        (owner := Client()).post("/sign-in/", {"username": "ana", "password": PASSWORD})
        assert told(owner) == expected


def test_the_maker_of_an_unopened_account_can_hand_it_over_though_another_roster_names_it():
    maker, other, ana = person("Eva", "teacher"), person("Luis", "teacher"), person("Ana")
    Person.objects.filter(id=ana.id).update(last_login=None)
    classroom(maker).enrolments.create(student=ana, way="created")
    classroom(other).enrolments.create(student=ana, way="listed")
    assert (reset_by(maker, ana), reset_by(other, ana)) == (200, 403)


def test_the_page_for_a_fault_needs_no_database_and_names_no_terminal(django_assert_num_queries):
    with django_assert_num_queries(0):
        page = server_error(RequestFactory().get("/")).text
    assert "tell an administrator" in page and "terminal" not in page
