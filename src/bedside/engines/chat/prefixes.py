"""A prompt's fixed beginning is read once. What the model made of it is kept on disk, and loaded in a moment."""

import hashlib
import json
import os
import uuid
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import openai

from bedside.engines.endpoint import CALL_ERRORS

MOST_BYTES = 2_000_000_000  # some twenty cases


class Reading(NamedTuple):
    """A prompt's tokens: those that the slot held already, and those that the model had to read."""

    held: int
    read: int


class Prefixes:
    """For the embedded server. It is only a cache: the server compares tokens, so a fault here costs time alone."""

    def __init__(self, folder: Path, marks: Path, model: str) -> None:
        """`marks` is where the workers note which prefix each slot holds."""
        self._folder, self._marks, self._model = folder, marks, model

    def load(
        self, client: openai.OpenAI, slot: int, prefix: object, read: Callable[[], Reading], prime: Callable[[], object]
    ) -> None:
        """Have the slot hold the prefix. `read` has the model read it there, and `prime` a few tokens in its place.

        A saved slot doesn't say which weights read it, so the server takes it for the last call's.
        """
        name = hashlib.sha256(json.dumps([self._model, prefix]).encode()).hexdigest()[:32]
        mark, saved = self._marks / f"slot-{slot}", self._folder / name
        with suppress(OSError):
            if mark.read_text() == name:
                return
        self.left(slot)  # in case the reading is cut short
        if saved.exists():
            prime()
        if not (saved.exists() and _ask(client, slot, "restore", name)):
            self._read_and_save(client, slot, saved, read)
        with suppress(OSError):
            mark.write_text(name)
            os.utime(saved)
            self._prune()

    def left(self, slot: int) -> None:
        """The slot is about to read something else."""
        with suppress(OSError):
            (self._marks / f"slot-{slot}").unlink()

    def _read_and_save(self, client: openai.OpenAI, slot: int, saved: Path, read: Callable[[], Reading]) -> None:
        """A student's question can reach the slot between the two, and must not stay on disk.

        One about this case makes the saved prompt longer, and any other leaves the slot without the prefix.
        """
        tokens, draft = sum(read()), self._folder / f"{uuid.uuid4().hex}.partial"
        try:
            # The server always reads a prompt's last token again.
            if _ask(client, slot, "save", draft.name).get("n_saved") == tokens and read().read == 1:
                with suppress(OSError):
                    draft.replace(saved)
        finally:
            with suppress(OSError):
                draft.unlink()

    def _prune(self) -> None:
        size = 0
        for path in sorted(self._folder.iterdir(), key=lambda path: -path.stat().st_mtime):
            size += path.stat().st_size
            if size > MOST_BYTES:
                path.unlink()


def _ask(client: openai.OpenAI, slot: int, action: str, name: str) -> dict[str, Any]:
    """The server's reply, or nothing if it failed."""
    url = f"{str(client.base_url).removesuffix('/v1/')}/slots/{slot}?action={action}"
    try:
        reply: Any = client.post(url, body={"filename": name}, cast_to=object)
        return dict(reply)
    except CALL_ERRORS:
        return {}
