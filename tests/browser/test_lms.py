"""Bedside at 127.0.0.1 inside an LMS at localhost, which is another site, with third-party cookies blocked."""

import subprocess
import sys
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import chromium
from tests.browser.test_visit import ask, expect_exactly
from tests.web.clinic import MARKED_CASE, OPEN, until
from tests.web.lms_platform import CLAIM, DEPLOYMENT, INSTRUCTOR, REGISTRATION_TOKEN, Lms, member
from tests.web.running import Server

pytestmark = pytest.mark.browser

PASSWORD = "lantern gravel otter"


@pytest.fixture(scope="module")
def browser():
    with chromium("--disable-site-isolation-trials") as browser:  # so that a page's cookie rule holds in its frames
        yield browser


@pytest.fixture(autouse=True)
def no_third_party_cookies(page):
    """The headless shell ignores Chromium's flags for this."""
    tools = page.context.new_cdp_session(page)
    tools.send("Network.enable")
    rules = (
        "enableThirdPartyCookieRestriction",
        "disableThirdPartyCookieMetadata",
        "disableThirdPartyCookieHeuristics",
    )
    tools.send("Network.setCookieControls", dict.fromkeys(rules, True))


@pytest.fixture(scope="module")
def running(browser, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("lms")) as server:
        (server.home / "cases" / "knee.yaml").write_text(MARKED_CASE)
        add = [sys.executable, "-m", "bedside", "accounts", "add", "epaz", "--name", "Eva Paz", "--password-stdin"]
        subprocess.run(add, env=server.environment, input=PASSWORD, text=True, timeout=120, check=True)
        server.start("--accounts", "--workers", "1")
        yield server


@pytest.fixture
def lms(server):
    with Lms(server.url.rstrip("/")) as lms:
        yield lms


@pytest.fixture
def other_sites(lms):
    return [lms.url]


def press(within, name):
    within.get_by_role("button", name=name, exact=True).click()


def fill(within, fields):
    for label, text in fields.items():
        within.get_by_label(label, exact=True).fill(text)


def administer(page):
    page.goto("/lms/")
    fill(page, {"Username": "epaz", "Password": PASSWORD})
    press(page, "Sign in")
    expect(page.get_by_role("heading", name="Register an LMS")).to_be_visible()


def in_frame(page, lms, url):
    page.goto(lms.framing(url))
    return page.frame_locator("iframe")


def new_window(page, lms, name, *roles, **click):
    frame = in_frame(page, lms, lms.posting(lms.click(name, *roles, **click)))
    with page.context.expect_page() as opened:
        frame.get_by_role("link", name="Open Bedside").click()
    return opened.value


def test_a_course_goes_from_dynamic_registration_to_a_mark_in_the_lms(page, server, lms, accessible):
    administer(page)
    fill(page, {"Name of the LMS": "Moodle", "Address of the LMS": lms.url})
    press(page, "Make a registration link")
    link = page.locator("#link").inner_text()
    accessible(page)
    page.context.clear_cookies()
    query = {"openid_configuration": f"{lms.url}/configuration", "registration_token": REGISTRATION_TOKEN}
    in_frame(page, lms, f"{link}?{urlencode(query)}")
    expect(page.get_by_role("heading", name="org.imsglobal.lti.close")).to_be_visible()

    page.context.add_cookies(
        [{"name": "probe", "value": "1", "domain": "127.0.0.1", "path": "/", "secure": True, "sameSite": "None"}]
    )
    frame = in_frame(page, lms, lms.posting(lms.click("Marta Gil", [INSTRUCTOR], choosing=True)))
    fill(frame, {"Title": "Station 1", "Attempts allowed": "1"})
    picker = page.frames[1]
    assert picker.evaluate("document.cookie") == ""
    alone = page.context.new_page()
    for kind in ("case", "circuit"):
        alone.goto(f"{picker.url}?kind={kind}")
        accessible(alone)
    assert alone.evaluate("document.cookie") == "probe=1"  # so it is the frame that is denied it
    alone.close()
    frame.get_by_label("Case in English").select_option(label="A sore knee · Ana Ruiz")
    frame.get_by_role("radio", name="Exam").check()
    frame.get_by_role("radio", name="When the teacher releases it").check()
    press(frame, "Add to the course")
    expect(frame.get_by_role("heading", name="Added Station 1")).to_be_visible()
    [item] = lms.items

    student = new_window(page, lms, "Luis Soto", item=item)
    press(student, "Knock and go in")
    student.wait_for_url("**/interviews/**")
    assert student.evaluate("self === top && isSecureContext && document.featurePolicy.allowsFeature('microphone')")
    ask(student, OPEN)
    expect_exactly(student, OPEN)
    press(student, "Finish")
    press(student, "Finish the interview")
    student.get_by_label("Differential diagnosis").fill("Gout")
    press(student, "Hand in")
    expect(student.get_by_text("Your debrief opens when your teacher releases it.")).to_be_visible()
    student.close()

    teacher = new_window(page, lms, "Marta Gil", [INSTRUCTOR], item=item)
    expect(teacher.get_by_text("0 sent, 0 on the way")).to_be_visible()
    lms.instead["/items/link-1/scores"] = lambda handler: handler.reply(None, 503)
    press(teacher, "Release the debriefs now")
    expect(teacher.get_by_text("Debriefs released.")).to_be_visible()
    until(lambda: lms.requests.count("/items/link-1/scores"))
    until(lambda: teacher.reload() and teacher.get_by_text("The LMS refused, with status 503.").count())
    accessible(teacher)
    lms.instead.clear()
    press(teacher, "Send them again now")
    expect(teacher.get_by_text("Sending them again.")).to_be_visible()
    assert until(lambda: lms.marks("Luis Soto")) == [50]

    lms.members = [member("Marta Gil", INSTRUCTOR), member("Luis Soto"), member("Ana Sol")]
    teacher.get_by_role("link", name="Year 3").click()
    press(teacher, "Sync the roster")
    expect(teacher.get_by_role("link", name="Ana Sol")).to_be_visible()
    accessible(teacher)
    assert "Traceback" not in server.log.read_text()


def test_a_platform_registered_by_hand_links_an_account_and_has_bad_launches_refused(page, lms, accessible):
    administer(page)
    page.get_by_role("link", name="Register by hand").click()
    details = lms.details
    fill(page, {"Name of the LMS": "Canvas", "Address of the LMS": lms.url, "Deployment IDs": DEPLOYMENT})
    fill(page, {"Issuer (platform ID)": details["issuer"], "Client ID": details["client_id"]})
    fill(page, {"The LMS’s public keyset URL": details["keys_url"], "Access token URL": details["token_url"]})
    fill(page, {"Authentication request URL": details["login_url"]})
    accessible(page)
    press(page, "Save")
    expect(page.get_by_role("link", name="Canvas")).to_be_visible()
    accessible(page)
    page.get_by_role("link", name="Canvas").click()
    page.get_by_role("link", name="Remove this LMS").click()
    expect(page.get_by_role("heading", name="Remove this LMS?")).to_be_visible()
    accessible(page)

    page.goto("/people/new/")
    fill(page, {"Full name": "Tess Hall", "Username": "thall"})
    page.get_by_role("radio", name="Teacher").check()
    press(page, "Add and show the link")
    page.goto(page.locator("#link").inner_text())
    fill(page, {"New password": PASSWORD, "New password, again": PASSWORD})
    press(page, "Set the password and sign in")
    expect(page.get_by_text("Your password is set.")).to_be_visible()
    page.goto(lms.posting(lms.click("Teresa Hall", [INSTRUCTOR])))  # as an LMS that opens its own new window
    fill(page, {"Your password": PASSWORD})
    accessible(page)
    press(page, "Link this account")
    expect(page.get_by_role("heading", name="Choose what this activity opens")).to_be_visible()

    page.goto(lms.posting(*lms.last_launch))
    expect(page.get_by_text("This launch has been used already")).to_be_visible()
    accessible(page)
    refusals = {
        "has expired": {"lifetime": -120},
        "isn’t signed with that LMS’s key": {"signer": "another"},
        "addressed to another tool": {"claims": {"aud": "another-tool"}},
        "The deployment ID 99 isn’t registered": {"claims": {f"{CLAIM}deployment_id": "99"}},
    }
    for reason, odd in refusals.items():
        with new_window(page, lms, "Luis Soto", **odd) as window:
            expect(window.get_by_text(reason)).to_be_visible()
    frame = in_frame(page, lms, lms.posting(lms.click("Luis Soto", choosing=True)))
    expect(frame.get_by_text("Only a teacher of this course")).to_be_visible()
    page.goto(lms.click("Luis Soto"))
    expect(page.get_by_text("This activity isn’t ready yet.")).to_be_visible()
    page.route(
        "**/lms/login/*", lambda route: route.fulfill(response=route.fetch(headers={"Sec-Fetch-Dest": "iframe"}))
    )
    page.goto(lms.click("Luis Soto"))  # the frame's page, by itself, for axe
    expect(page.get_by_role("link", name="Open Bedside")).to_be_visible()
    accessible(page)
