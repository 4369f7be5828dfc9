"""No keystroke is lost, and nobody conflicts with themselves."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_studio import press, saved_case, step

pytestmark = pytest.mark.browser

NAME = "Patient’s name"
KEPT = "Object.values(localStorage).join()"


class Saves:
    """Stands between a tab and the server. `fate` is what becomes of each save."""

    def __init__(self, page, fate):
        self.page, self.fate, self.sent = page, fate, []
        page.route("**/content/", self._take)

    def _take(self, route):
        if route.request.method != "PUT" or self.fate == "arrives":
            return route.continue_()
        self.sent.append(route.request)
        if self.fate == "reply is lost":
            route.fetch()
        return route.abort()

    def cut_off(self):
        """Until the page is gone. The save that it makes as it goes would slip past the route."""
        self.page.evaluate("() => { window.fetch = () => Promise.reject(new TypeError()) }")

    def deliver(self, request):
        return self.page.request.fetch(request).status


@pytest.fixture
def editor(page):
    """Fails the test if it asks before leaving."""
    prompts = []
    page.goto("/studio/")
    press(page, "Write a new case")
    page.get_by_label("Title", exact=True).fill("The secret diagnosis")
    saved_case(page)
    page.on("dialog", lambda dialog: (prompts.append(dialog.type), dialog.accept()))
    yield page
    assert prompts == []


def opened(page, url):
    other = page.context.new_page()
    other.goto(url)
    return other


def fail_to_save(page, name):
    with page.expect_event("requestfailed"):
        page.get_by_label(NAME).fill(name)
    expect(page.locator("#saving")).to_have_text("Not saved")


def carries_on(page, name):
    expect(page.get_by_label(NAME)).to_have_value(name)
    assert saved_case(page)["patient"]["name"] == name
    page.get_by_label("Age in years").fill("24")
    assert saved_case(page)["patient"]["age"] == 24
    assert page.evaluate(KEPT) == ""


def test_unbroken_typing_is_saved_as_it_goes(editor):
    names = []
    editor.on("request", lambda sent: sent.method == "PUT" and names.append(sent.post_data_json["content"]["patient"]))
    editor.get_by_label(NAME).press_sequentially("a" * 40, delay=100)
    assert len([each for each in names if len(each["name"]) < 40]) >= 2


def test_an_instant_reload_shows_and_saves_what_was_typed(editor):
    editor.get_by_label(NAME).fill("Tom")
    editor.reload()
    carries_on(editor, "Tom")


def test_only_what_is_unsaved_is_kept_and_only_for_its_own_draft(editor):
    saves = Saves(editor, "is lost")
    fail_to_save(editor, "Tom")
    saves.cut_off()
    assert ("Tom" in editor.evaluate(KEPT), "secret" in editor.evaluate(KEPT)) == (True, False)
    url, other = editor.url, opened(editor, "/studio/")
    with editor.expect_event("close"):
        editor.close(run_before_unload=True)
    press(other, "Write a new case")
    expect(other.get_by_label(NAME)).to_have_value("")
    other.goto(url)
    carries_on(other, "Tom")


@pytest.mark.parametrize("fate", ["is lost", "reply is lost"])
@pytest.mark.parametrize("last", ["Tom Okafor", ""])
def test_an_unanswered_save_neither_conflicts_nor_overwrites(editor, fate, last):
    saves = Saves(editor, fate)
    fail_to_save(editor, "Tom")
    saves.cut_off()
    saves.fate = "is lost"
    editor.get_by_label(NAME).fill(last)
    editor.reload()
    expect(editor.locator("#saving")).to_have_text("Not saved")
    saves.cut_off()
    saves.fate = "arrives"
    editor.reload()
    expect(editor.get_by_label(NAME)).to_have_value(last)
    saved_case(editor)
    assert saves.deliver(saves.sent[0]) == 200
    assert saved_case(editor).get("patient", {}).get("name", "") == last


def test_a_save_that_ends_after_the_next_page_was_drawn_is_shown(editor):
    drawn = editor.request.get(editor.url)
    editor.get_by_label(NAME).fill("Tom")
    saved_case(editor)
    editor.route(editor.url, lambda route: route.fulfill(response=drawn))
    editor.reload()
    carries_on(editor, "Tom")


def test_work_that_did_arrive_is_not_offered_over_later_work(editor):
    saves, url = Saves(editor, "reply is lost"), editor.url
    fail_to_save(editor, "Tom")
    other = opened(editor, url)
    other.get_by_label(NAME).fill("Thomas")
    saved_case(other)
    saves.cut_off()
    saves.fate = "arrives"
    editor.reload()
    carries_on(editor, "Thomas")


def test_an_open_tab_keeps_its_own_work_and_its_conflict_outlasts_a_reload(editor):
    step(editor, "History")
    for text in ("I have a cat.", "I have a dog."):
        press(editor, "Add a fact: Social history")
        editor.keyboard.type(text)
    saved_case(editor)
    saves = Saves(editor, "is lost")
    editor.keyboard.type(" It bites.")
    assert "cat" not in editor.evaluate(KEPT)

    other = opened(editor, editor.url)
    expect(other.locator(".entry summary span:first-child")).to_have_text(["I have a cat.", "I have a dog."])
    other.locator(".entry > summary").first.click()
    press(other, "Remove")
    saved_case(other)

    saves.cut_off()
    saves.fate = "arrives"
    editor.reload()
    press(editor, "Carry on with mine")
    assert [fact["text"] for fact in saved_case(editor)["facts"]] == ["I have a dog. It bites."]
    editor.get_by_role("link", name="Open the copy that was kept").click()
    expect(editor.locator("#draft-title")).to_contain_text("(copy)")
    assert [fact["text"] for fact in saved_case(editor)["facts"]] == ["I have a dog."]


def test_leaving_is_questioned_where_the_browser_can_keep_nothing(page):
    page.add_init_script("Storage.prototype.setItem = () => { throw new DOMException('Full') }")
    page.goto("/studio/")
    press(page, "Write a new case")
    Saves(page, "is lost")
    page.get_by_label(NAME).click()
    fail_to_save(page, "Tom")
    with page.expect_event("dialog") as asked:
        page.close(run_before_unload=True)
    assert asked.value.type == "beforeunload"
    asked.value.accept()
