"""The fallback reader, for an installation that embeds at an endpoint and can't download MiniLM."""

import re
from collections.abc import Collection, Sequence

import numpy as np

from bedside.patient.models import Embedder, ModelError
from bedside.patient.reader import Layout, Part, ScriptLabels

_UNRELATED, _ALIKE = 0.3, 0.9  # cosines
_UNKNOWN = 0.15  # too little to tell a line, and too much to deny it
_MOST = 0.7  # never so sure that the chat model isn't asked


class CosineReader:
    """Takes each sentence for a question, and leaves the understanding to the chat model."""

    def __init__(self, embedder: Embedder) -> None:
        self._embedder = embedder

    def read_turn(
        self, utterance: str, before: tuple[str, str], lines: tuple[str, ...], told: Collection[int]
    ) -> list[Part]:
        spans = [one.span() for one in re.finditer(r"\S[^.?!\n]*[.?!]*", utterance)]
        try:
            asked = self._embedder.embed([utterance[start:end] for start, end in spans])
            cosines = asked @ self._embedder.embed(lines, keep=True).T
            chances = np.clip((cosines - _UNRELATED) / (_ALIKE - _UNRELATED), 0, _MOST)
        except ModelError:
            chances = np.full((len(spans), len(lines)), _UNKNOWN, np.float32)
        return [Part(start, end, "closed", 0.0, row.tolist()) for (start, end), row in zip(spans, chances, strict=True)]

    def keep(self, lines: tuple[str, ...]) -> None:
        pass  # `read_turn` does

    def speech(self, lines: tuple[str, ...]) -> list[float]:
        return [0.5] * len(lines)

    def read_script(self, sentences: Sequence[tuple[str, str, Layout]]) -> ScriptLabels:
        raise ModelError("unavailable", "Reading a script needs the embedder. Run `bedside models pull`.")
