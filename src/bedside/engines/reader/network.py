"""MiniLM with a file of fine-tuned weights and heads. `training/network.py` is its PyTorch twin."""

from collections.abc import Sequence
from importlib.resources import files
from io import BytesIO
from pathlib import Path
from zlib import crc32

import numpy as np

from bedside.engines.encoder.minilm import MiniLMEncoder
from bedside.engines.reader.tokens import Tokens
from bedside.patient.models import Vectors


class Network:
    def __init__(self, folder: Path, name: str) -> None:
        packed = files(__package__).joinpath(f"{name}.npz").read_bytes()
        self.name = f"{name} {crc32(packed):x}"
        with np.load(BytesIO(packed)) as stored:
            self._weights: dict[str, Vectors] = {name: stored[name].astype(np.float32) for name in stored}
        layers = [name.removesuffix(".up") for name in self._weights if name.endswith(".up")]
        lora = {name: (self._weights.pop(f"{name}.up"), self._weights.pop(f"{name}.down")) for name in layers}
        self._encoder = MiniLMEncoder(folder, lora)

    def _states(self, texts: Sequence[Tokens]) -> list[Vectors]:
        states = self._encoder.encode([text.ids for text in texts])
        return [
            state[text.first : max(len(state) - 1, text.first + 1)] for text, state in zip(texts, states, strict=True)
        ]

    def _head(self, name: str, state: Vectors) -> Vectors:
        return state @ self._weights[f"{name}.weight"].T + self._weights[f"{name}.bias"]
