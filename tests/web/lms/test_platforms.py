import html
import re

import pytest

from bedside.web.accounts.models import Person
from bedside.web.lms.models import Platform, ToolKey
from bedside.web.lms.transport import origin_of
from tests.web.campus import BEDSIDE, arrive, browser
from tests.web.lms_platform import DEPLOYMENT, REGISTRATION_TOKEN, TOOL
from tests.web.school import person


@pytest.fixture
def head(school):
    return browser(person("Head", "administrator"))


def invitation(head, site):
    page = head.post("/lms/", {"name": "Moodle", "site": site})
    return html.unescape(re.search(rf"<code>{BEDSIDE}(\S+)</code>", page.text)[1])


def follow(link, lms, token=REGISTRATION_TOKEN):
    return browser().get(link, {"openid_configuration": f"{lms.url}/configuration", "registration_token": token})


def test_a_platform_registers_itself_once_by_an_administrators_link(head, unregistered):
    lms, link = unregistered, invitation(head, f"{unregistered.url}/my/courses.php")
    assert "Paste this link" in browser().get(link).text
    assert "status 401" in follow(link, lms, "a wrong one").text
    page = follow(link, lms)
    assert "Bedside is registered" in page.text
    assert page["Content-Security-Policy"].endswith(f"frame-ancestors {lms.url}")
    assert Platform.objects.filter(**lms.details).values_list("sites", "deployment_ids").get() == (
        [lms.url],
        [DEPLOYMENT],
    )
    assert lms.described["redirect_uris"] == [f"{BEDSIDE}/lms/launch/", f"{BEDSIDE}/lms/choose/"]
    assert "email" not in lms.described[TOOL]["claims"]
    lms.requests.clear()
    assert "has been used" in follow(link, lms).text
    assert lms.requests == []
    assert "registered already" in follow(invitation(head, lms.url), lms).text


def test_a_registration_link_ends_with_time_or_with_its_administrator(head, unregistered, wait):
    old = invitation(head, unregistered.url)
    wait(3 * 24 * 3600)
    assert "has expired" in follow(old, unregistered).text
    link = invitation(browser(Person.objects.get()), unregistered.url)
    Person.objects.update(role="teacher")
    assert "has expired" in follow(link, unregistered).text
    assert unregistered.requests == []


def test_a_platform_cannot_register_as_another_or_with_plain_http(head, unregistered, settings):
    lms, other_name = unregistered, unregistered.url.replace("localhost", "127.0.0.1")
    lms.about = {"issuer": other_name}
    assert "isn’t the one that the link was made for" in follow(invitation(head, other_name), lms).text
    lms.about, link = {"jwks_uri": "/keys"}, invitation(head, lms.url)
    assert "doesn’t begin with https" in follow(link, lms).text
    assert "/register" not in lms.requests
    lms.requests.clear()
    settings.LOOPBACK_ONLY = False
    assert "doesn’t begin with https" in follow(link, lms).text
    assert (lms.requests, Platform.objects.count()) == ([], 0)


def test_only_https_addresses_pass_or_loopback_ones_while_bedside_is_on_loopback(settings):
    assert origin_of("HTTPS://LMS.example.edu:443/a?b=c") == "https://lms.example.edu"
    assert origin_of("http://[::1]:8080/") == "http://[::1]:8080"
    wrong = ["http://lms.example.edu", "lms.example.edu", "javascript:alert(1)", "https://a.example; script-src *"]
    wrong += [
        "https://a.example\\@b.example/",
        "https://a@b.example",
        "https://*.example",
        "https://[:]",
        "https://a/\n",
    ]
    assert [url for url in wrong if origin_of(url)] == []
    settings.LOOPBACK_ONLY = False
    assert origin_of("http://localhost:8080") == ""


def test_an_administrator_registers_changes_and_removes_a_platform_by_hand(head, unregistered):
    fields = unregistered.details | {"name": "Canvas", "sites": unregistered.url, "enabled": "on"}
    assert "begins with https" in head.post("/lms/platforms/new/", fields | {"keys_url": "keys"}).text
    assert "Needs a deployment ID" in head.post("/lms/platforms/new/", fields, follow=True).text
    assert "registered already" in head.post("/lms/platforms/new/", fields).text
    page = f"/lms/platforms/{Platform.objects.get().id}/"
    head.post(page, fields | {"deployment_ids": f"7:abc \r\n\r\n{DEPLOYMENT}"})
    assert Platform.objects.get().deployment_ids == ["7:abc", DEPLOYMENT]
    assert f"7:abc\n{DEPLOYMENT}</textarea>" in head.get(page).text
    head.post(f"{page}delete/")
    assert not Platform.objects.exists()


def test_removing_a_platform_keeps_its_classes_and_accounts(head, lms, item):
    luis = arrive(lms, "Luis Soto", item=item)
    head.post(f"/lms/platforms/{lms.platform.id}/delete/")
    assert luis.enrolments.get().classroom.assignments.count() == 1


def test_one_key_pair_is_made_and_only_its_public_half_is_served(school):
    [key] = browser().get("/lms/keys/").json()["keys"]
    assert set(key) == {"kty", "n", "e", "kid", "alg", "use"}
    assert (browser().get("/lms/keys/").json()["keys"], ToolKey.objects.count()) == ([key], 1)
