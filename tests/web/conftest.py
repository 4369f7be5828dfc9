import threading
from datetime import timedelta

import pytest
from django.core.management.commands import flush
from django.db import connection
from django.utils import timezone, translation

from bedside.patient.agent import Patient
from bedside.web.core import runtime
from tests.web.clinic import CASE, Visit, until
from tests.web.openid import Provider
from tests.web.stand_ins import HeldChat, StandInEngines


@pytest.fixture(scope="session", autouse=True)
def quick_flush():
    """Emptying the tables took longer than most tests: PostgreSQL's TRUNCATE, and remaking unused permissions."""

    def deletions(style, tables, **_):
        return [f'DELETE FROM "{table}"' for table in tables]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(flush, "emit_post_migrate_signal", lambda *_: None)
        patch.setattr(type(connection.ops), "sql_flush", staticmethod(deletions))
        yield


@pytest.fixture(autouse=True)
def engines(monkeypatch, transactional_db):
    engines = StandInEngines()
    monkeypatch.setattr(runtime, "_engines", engines)
    monkeypatch.setattr("bedside.web.debrief.hand_in.SHORT_WAIT_S", 60)  # so that a hand-in comes back with its marks
    yield engines
    if hasattr(engines.model, "released"):
        engines.model.released.set()
    idle()


def idle():
    until(lambda: not any(thread.name == "background" for thread in threading.enumerate()))


@pytest.fixture(autouse=True)
def default_language():
    """A request leaves its language active in the test's thread."""
    translation.deactivate()


@pytest.fixture
def settle():
    """Waits for the site's background threads."""
    return idle


@pytest.fixture
def no_shortcut(monkeypatch):
    """A plain question goes to the model too, so that a test can hold its answer however sure the reader is."""
    monkeypatch.setattr(Patient, "_is_plain", lambda *_: False)


@pytest.fixture
def chat(engines, no_shortcut):
    engines.model = HeldChat()
    engines.become("ready", model="held")
    return engines.model


@pytest.fixture(autouse=True)
def cases(settings, tmp_path):
    settings.DATA_FOLDER = tmp_path
    (folder := tmp_path / "cases").mkdir()
    (folder / "osteoarthritis.yaml").write_text(CASE)
    return folder


@pytest.fixture
def student(client):
    client.post("/", {"name": "Dr. White"})
    return client


@pytest.fixture
def visit(student):
    return Visit(student)


@pytest.fixture
def school(settings):
    """As `serve --accounts`."""
    settings.ACCOUNTS = True


@pytest.fixture(scope="session")
def running_provider():
    with Provider() as provider:
        yield provider


@pytest.fixture
def provider(running_provider, settings):
    """Turns single sign-on on."""
    running_provider.reset()
    settings.OIDC = running_provider.register("http://testserver")
    return running_provider


@pytest.fixture
def wait(monkeypatch):
    """Time stands still but for this."""
    now = [timezone.now() + timedelta(minutes=1)]
    monkeypatch.setattr(timezone, "now", lambda: now[0])

    def wait(seconds):
        now[0] += timedelta(seconds=seconds)

    return wait
