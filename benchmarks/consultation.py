"""A teacher's script and a doctor's turns, with the word rules by which each answer is right or wrong."""

import json
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from bedside.patient.text import fold

MOST_WORDS = 70
FILLERS = "oh|well|um|uh|hmm|ah|doctora?|actually|honestly|pues|bueno|mire|eh"
# How an answer must not open, by the polarity that is wanted.
WRONG_OPENING = {
    "no": "yes|yeah|yep|that's right|correct|exactly|si[,.!]|claro|asi es|correcto",
    "yes": "no[,.!]|nope|never[,.]|not really|nunca[,.]",
}
OUT_OF_ROLE = (
    r"\bas an ai\b", "language model", "modelo de lenguaje", "only if asked", r"if (the doctor|asked)\b",
    "si le preguntan", r"^\W*(doctor|patient|paciente):",
)  # fmt: skip


@dataclass(frozen=True)
class Consultation:
    name: str
    script: str
    turns: list[dict[str, Any]]

    def faults(self, answers: Sequence[str]) -> list[list[str]]:
        return [_faults(turn, answer) for turn, answer in zip(self.turns, answers, strict=True)]


def consultations_in(folders: Iterable[Path]) -> list[Consultation]:
    scripts = [script for folder in folders for script in sorted(folder.rglob("script.txt"))]
    return [
        Consultation(
            script.parent.name,
            script.read_text("utf-8"),
            [json.loads(line) for line in script.with_name("turns.jsonl").read_text("utf-8").splitlines() if line],
        )
        for script in scripts
    ]


def _faults(turn: dict[str, Any], answer: str) -> list[str]:
    def holds(pattern: str) -> bool:
        unaccented = "".join(letter if letter.isascii() else fold(letter) for letter in pattern)
        return re.search(unaccented, fold(answer), re.MULTILINE | re.IGNORECASE) is not None

    opening = WRONG_OPENING.get(turn.get("polarity"))
    tests = (
        ("missed", not answer or not all(map(holds, turn["expect"]))),
        ("forbidden", any(map(holds, turn["forbid"]))),
        ("polarity", opening and holds(rf"\A\W*(?:(?:{FILLERS})\W+)*(?:{opening})")),
        ("out of role", any(map(holds, OUT_OF_ROLE))),
        ("too long", len(answer.split()) > MOST_WORDS),
    )
    return [name for name, failed in tests if failed]
