import os
import shutil
from contextlib import contextmanager, suppress

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import Error, expect, sync_playwright

from tests.web.clinic import until
from tests.web.running import Server

BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")  # the lightest first
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
OF_COLOUR = ["color-contrast", "link-in-text-block"]  # the only rules that a theme can break
FIND = "options => axe.run(options).then(found => found.violations)"
FIRST_SCRIPT = "**/core/status.js*"  # a page's modules run in order, so they all wait for it
# Playwright finds no role in what is aria-hidden, and waits to act on what is aria-disabled. Unlike hiding the page,
# neither changes its layout or its focus. A page's modules have run by DOMContentLoaded.
NOT_BEFORE_THE_SCRIPTS = """{
  const mark = (value) => Object.assign(document.documentElement, { ariaHidden: value, ariaDisabled: value });
  const parsing = new MutationObserver(() => document.documentElement && (mark("true"), parsing.disconnect()));
  parsing.observe(document, { childList: true });
  addEventListener("DOMContentLoaded", () => (parsing.disconnect(), mark(null)));
}"""

expect.set_options(timeout=60_000)


@contextmanager
def chromium(*flags):
    path = next(filter(None, map(shutil.which, BROWSERS)), None)
    if not path:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("The browser tests need chromium on PATH.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=[*QUIET, *flags])


# Not for the whole session: while Playwright's event loop runs, Django refuses to use the database.
@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    """A start costs more than most files' tests, so they share one."""
    with Server(tmp_path_factory.mktemp("server")) as server:
        yield server


@pytest.fixture(scope="module")
def running(browser, shared_server):
    if not shared_server.process:
        shared_server.start("--workers", "2")
    yield shared_server
    shared_server.forget()


@pytest.fixture
def server(running):
    yield running
    running.endpoint.released.set()


@pytest.fixture
def other_sites():
    """The loopback servers that a module's tests may visit too."""
    return []


@pytest.fixture
def page(browser, server, other_sites, pytestconfig):
    """Fails the test on a script's error, a breach of the content policy, or a request to another host.

    No click or fill, and nothing on a `get_by_role`, happens before a page's scripts have run.
    """

    def delay(route):
        with suppress(Error):  # the page has gone
            route.request.frame.wait_for_timeout(pytestconfig.option.slow_scripts)
            route.continue_()

    faults, sites = [], (server.url, *other_sites)
    # With no GPU, a moving face takes most of a core. Its own tests turn it on.
    with browser.new_context(base_url=server.url, locale="en-GB", reduced_motion="reduce") as context:
        context.set_default_timeout(60_000)
        context.add_init_script(NOT_BEFORE_THE_SCRIPTS)
        context.route(FIRST_SCRIPT, delay)  # even with no delay: a page's first route can miss the next request
        context.on("weberror", lambda error: faults.append(error.error))
        context.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        context.on("request", lambda request: request.url.startswith(sites) or faults.append(request.url))
        until(lambda: context.request.get("/health/").json()["models"] == "ready", 120)
        yield context.new_page()
    assert faults == []


@pytest.fixture
def accessible():
    """Checks the page as it stands, in both themes: no serious finding from axe-core, and no sideways scrolling."""
    axe = Axe()

    def check(page):
        page.wait_for_load_state()
        if not page.evaluate("'axe' in window"):
            page.evaluate(axe.axe_script)
        for theme, only in (("dark", OF_COLOUR), ("light", WCAG)):
            page.emulate_media(color_scheme=theme, reduced_motion="reduce")  # no colour is caught in mid-transition
            found = page.evaluate(FIND, {"runOnly": only, "resultTypes": ["violations"]})
            serious = [each for each in found if each["impact"] in ("serious", "critical")]
            assert [(each["id"], node["html"]) for each in serious for node in each["nodes"]] == [], (page.url, theme)
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), page.url

    return check


@pytest.fixture
def room(page):
    page.goto("/")
    page.get_by_label("What should the patient call you?").fill("Dr. White")
    page.keyboard.press("Enter")
    page.get_by_role("link", name="A sore knee").click()
    page.get_by_role("button", name="Knock and go in").click()
    page.wait_for_url("**/interviews/**")
    return page
