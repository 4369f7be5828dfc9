import threading
from dataclasses import replace

import pytest

from bedside.engines.embedding.characters import CharacterEmbedder
from bedside.engines.runtime import Status
from bedside.patient.models import Models
from bedside.web.site import runtime
from tests.web.clinic import CASE, Visit, until


class Ratings:
    def get(self, texts):
        return {}

    def put(self, text, importance):
        pass


class HeldChat:
    """Answers "5" to background prompts and nothing to questions, which leaves the case's wording. Can be held."""

    name = "held"
    languages = ("en", "es")
    slow = False

    def __init__(self):
        self.called, self.released = threading.Event(), threading.Event()
        self.released.set()
        self.error = None
        self.warmed = []

    def stream(self, prompt):
        self.called.set()
        assert self.released.wait(60)
        if self.error:
            raise self.error
        yield "5" if prompt.background else ""

    def warm(self, messages):
        self.warmed.append(messages)


class StandInEngines:
    def __init__(self):
        self.chat = None
        self._status = Status("none", "none", remote=False, languages=("en", "es"))

    def become(self, state, **changes):
        self._status = replace(self._status, state=state, **changes)

    def status(self):
        return self._status

    def models(self):
        return Models(self.chat, CharacterEmbedder(), Ratings())


@pytest.fixture(autouse=True)
def engines(monkeypatch, transactional_db):
    engines = StandInEngines()
    monkeypatch.setattr(runtime, "_engines", engines)
    yield engines
    if engines.chat:
        engines.chat.released.set()
    idle()


def idle():
    until(lambda: not any(thread.name == "interviews" for thread in threading.enumerate()))


@pytest.fixture
def settle():
    """Waits for the site's background threads."""
    return idle


@pytest.fixture
def chat(engines):
    engines.chat = HeldChat()
    engines.become("ready", model="held")
    return engines.chat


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
