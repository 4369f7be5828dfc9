"""The engines, with no model behind them."""

import threading
from dataclasses import replace

from bedside.engines.ears import Ears
from tests.characters import CharacterEmbedder
from bedside.engines.errors import SetupError
from bedside.engines.runtime import Status
from bedside.patient.models import Models


class StandInVoices:
    def __init__(self):
        self.now, self.broken, self.said = "ready", False, []

    def state(self, voice):
        return self.now

    def warm(self, voice):
        if self.broken:
            raise SetupError("It is damaged.")

    def speak(self, voice, text, pace):
        self.warm(voice)
        self.said.append((voice.model, text, pace))
        yield from ({"rate": 22050, "duration": 1, "phonemes": []}, {"samples": "AAAA"})


class StandInBooth:
    broken = False

    def meanwhile(self):
        pass

    def call(self, job, **request):
        if self.broken:
            raise SetupError("It doesn't answer.")
        self.meanwhile()
        yield {"text": f"Words in {request['language']}"} if job == "hear" else {"state": "ready"}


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
        self.chat, self.voices, self.booth = None, StandInVoices(), StandInBooth()
        self.ears = Ears(self.booth)
        self._status = Status("none", "none", remote=False, languages=("en", "es"))

    def become(self, state, **changes):
        self._status = replace(self._status, state=state, **changes)

    def status(self):
        return self._status

    def models(self):
        return Models(self.chat, CharacterEmbedder(), Ratings())
