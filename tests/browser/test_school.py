import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.test_visit import ask, expect_exactly
from tests.web.clinic import MARKED_CASE, OPEN, until
from tests.web.running import Server

pytestmark = pytest.mark.browser

PASSWORD = "lantern gravel otter"
PHONE, DESK = {"width": 360, "height": 740}, {"width": 1280, "height": 720}


@pytest.fixture(scope="module")
def running(browser, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("school")) as server:
        (server.home / "cases" / "knee.yaml").write_text(MARKED_CASE)
        add = [sys.executable, "-m", "bedside", "accounts", "add", "epaz", "--name", "Eva Paz", "--password-stdin"]
        subprocess.run(add, env=server.environment, input=PASSWORD, text=True, timeout=120, check=True)
        server.environment["BEDSIDE_MODEL_SLOTS"] = "1"  # for a short capacity trial
        server.start("--accounts", "--workers", "1")
        yield server


def test_a_school_goes_from_its_first_administrator_to_a_students_changed_mark(page, accessible):
    def press(name, within=page):
        within.get_by_role("button", name=name, exact=True).click()

    def follow(name):
        page.get_by_role("link", name=name, exact=True).click()

    def fill(fields):
        for label, text in fields.items():
            page.get_by_label(label, exact=True).fill(text)

    def become(cookies, size, address):
        """Gives the cookies of whoever leaves."""
        leaving = page.context.cookies()
        page.context.clear_cookies()
        page.context.add_cookies(cookies)
        page.set_viewport_size(size)
        page.goto(address)
        return leaving

    page.goto("/people/")
    fill({"Username": "epaz", "Password": PASSWORD})
    press("Sign in")
    follow("Add a person")
    fill({"Full name": "Marta Gil", "Username": "mgil"})
    page.get_by_role("radio", name="Teacher").check()
    press("Add and show the link")

    become([], DESK, page.locator("#link").inner_text())
    fill({"New password": PASSWORD, "New password, again": PASSWORD})
    press("Set the password and sign in")
    follow("New class")
    fill({"Name of the class": "Year 3"})
    press("Make the class")
    code = page.locator(".join-code").inner_text()
    follow("Work")
    follow("New assignment")
    fill({"Title": "Station 1", "Minutes on the clock": "20", "Attempts allowed": "1"})
    cases = page.get_by_label("Case in English")
    cases.select_option(label=cases.get_by_role("option", name="Has a follow-up").first.inner_text())
    expect(page.get_by_label("Both visits")).to_be_visible()
    cases.select_option(label="A sore knee · Ana Ruiz")
    expect(page.get_by_label("Both visits")).to_be_hidden()
    page.get_by_role("radio", name="Exam").check()
    page.get_by_role("radio", name="When the teacher releases it").check()
    press("Save")
    expect(page.get_by_role("heading", name="Station 1")).to_be_visible()
    results = page.url
    follow("Check the capacity")
    press("Measure now")
    expect(page.get_by_text("content filter blocked its questions")).to_be_visible()  # with no reload
    accessible(page)

    teacher = become([], PHONE, "/join/")
    fill({"Class code": code.lower()})
    press("Find my class")
    fill({"Full name": "Luis Soto", "Username": "lsoto", "Password": PASSWORD})
    press("Make my account and join")
    expect(page.get_by_text("You have joined Year 3.")).to_be_visible()
    accessible(page)
    follow("Go to the door")
    press("Knock and go in")
    page.wait_for_url("**/interviews/**")
    ask(page, OPEN)
    expect_exactly(page, OPEN)
    press("Finish")
    press("Finish the interview")
    page.get_by_label("Differential diagnosis").fill("Gout")
    press("Hand in")
    expect(page.get_by_text("Your debrief opens when your teacher releases it.")).to_be_visible()

    student = become(teacher, DESK, results)
    until(lambda: page.reload() and page.locator(".heat-map td.missed").count())  # the marks come after the hand-in
    expect(page.locator(".heat-map td.missed")).to_have_count(2)
    accessible(page)
    follow("Luis Soto")
    item = page.locator("#item-allergy")
    item.get_by_text("Change this mark").click()
    item.get_by_role("radio", name="Covered").check()
    item.get_by_label("Reason").fill("You asked as she was leaving.")
    press("Change the mark", item)
    expect(item).to_contain_text("by Marta Gil")
    accessible(page)
    follow("Station 1")
    expect(page.locator(".heat-map td.missed")).to_have_count(1)
    press("Release the debriefs now")
    expect(page.get_by_text("Debriefs released.")).to_be_visible()

    become(student, PHONE, "/classes/")
    follow("Read the debrief")
    expect(page.locator(".scores")).to_contain_text("75%")
    expect(page.get_by_text("You asked as she was leaving.")).to_be_visible()
