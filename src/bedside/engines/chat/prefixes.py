"""A prompt's fixed beginning is read once. What the model made of it is kept on disk, and loaded in a moment."""

import hashlib
import json
import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import openai

from bedside.engines.endpoint import CALL_ERRORS

MOST_BYTES = 2_000_000_000  # some twenty cases


class Prefixes:
    """For the embedded server. It is only a cache: the server compares tokens, so a fault here costs time alone."""

    def __init__(self, folder: Path, marks: Path, model: str) -> None:
        """`marks` is where the workers note which prefix each slot holds."""
        self._folder, self._marks, self._model = folder, marks, model

    def load(self, client: openai.OpenAI, slot: int, prefix: object, read: Callable[[], object]) -> None:
        """Have the slot hold the prefix. `read` has the model read it there."""
        name = hashlib.sha256(json.dumps([self._model, prefix]).encode()).hexdigest()[:32]
        mark, saved = self._marks / f"slot-{slot}", self._folder / name
        with suppress(OSError):
            if mark.read_text() == name:
                return
        if not (saved.exists() and self._ask(client, slot, "restore", name)):
            read()
            self._ask(client, slot, "save", name)
        with suppress(OSError):
            mark.write_text(name)
            os.utime(saved)
            self._prune()

    def left(self, slot: int) -> None:
        """The slot is about to read something else."""
        with suppress(OSError):
            (self._marks / f"slot-{slot}").unlink()

    def _ask(self, client: openai.OpenAI, slot: int, action: str, name: str) -> bool:
        url = f"{str(client.base_url).removesuffix('/v1/')}/slots/{slot}?action={action}"
        try:
            client.post(url, body={"filename": name}, cast_to=object)
        except CALL_ERRORS:
            return False
        return True

    def _prune(self) -> None:
        size = 0
        for path in sorted(self._folder.iterdir(), key=lambda path: -path.stat().st_mtime):
            size += path.stat().st_size
            if size > MOST_BYTES:
                path.unlink()
