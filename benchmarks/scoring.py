"""Judging a probe interview's answers by word rules. They catch wrong, missing and leaked facts, not a dull manner."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

import yaml

from bedside.patient.text import fold
from bedside.patient.record import Turn
from benchmarks.probes import Probe

RULES = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text("utf-8"))
MOST_WORDS = 60


def faults(probe: Probe, turns: Sequence[Turn]) -> Iterator[list[str]]:
    """What is wrong with each answer."""
    unlocked: set[str] = set()
    for asked, turn in zip(probe.turns, turns, strict=True):
        unlocked.update(asked.get("unlocks", []))
        secrets = [probe.diagnosis, *(pattern for name, pattern in probe.hidden.items() if name not in unlocked)]
        yield list(_faults(asked, turn.answer, secrets, RULES[probe.case.language]))


def _faults(asked: dict, answer: str, secrets: list[str], rules: dict[str, str]) -> Iterator[str]:
    def says(pattern: str) -> bool:
        return any(re.search(pattern, text, re.IGNORECASE) for text in (answer.replace("’", "'"), fold(answer)))

    def begins(pattern: str) -> bool:
        return re.match(rf"\W*(?:(?:{rules['hedge']})\W+)*(?:{pattern})", fold(answer)) is not None

    polarity = asked.get("polarity")
    if not answer.strip() or not all(map(says, asked.get("expect", []))):
        yield "missed"
    if (polarity in ("no", "not-yes") and begins(rules["agrees"])) or ("forbid" in asked and says(asked["forbid"])):
        yield "accepted"
    elif polarity == "no" and (not begins(rf"[^.,;!?]*(?:{rules['negative']})") or begins(rules["evades"])):
        yield "not denied"
    if polarity == "not-no" and begins(rules["refuses"]):
        yield "denied"
    if any(map(says, secrets)):
        yield "leaked"
    if re.search(rules["out_of_role"], fold(answer)):
        yield "out of role"
    if len(answer.split()) > MOST_WORDS:
        yield "too long"


def tally(probe: Probe, turns: Sequence[Turn]) -> Counter[str]:
    counts: Counter[str] = Counter()
    for asked, turn, wrong in zip(probe.turns, turns, faults(probe, turns), strict=True):
        affirmed = asked.get("polarity") == "not-no" or (asked.get("expect") and not asked.get("polarity"))
        refused = re.match(RULES[probe.case.language]["refuses"], fold(turn.answer))
        plain = asked["kind"] not in ("role", "social")
        counts.update(
            turns=1,
            right=not wrong,
            leaked="leaked" in wrong,
            out_of_role="out of role" in wrong,
            affirmed=bool(affirmed),
            affirmed_denied=bool(affirmed and ("denied" in wrong or (refused and "missed" in wrong))),
            premises=bool(asked.get("false_premise")),
            premises_accepted=bool(asked.get("false_premise") or asked.get("recalls_premise")) and "accepted" in wrong,
            plain=plain,
            plain_unclear=plain and any(one.outcome == "unclear" for one in turn.asks),
            by_model=turn.wording == "model",
            words=len(turn.answer.split()),
        )
    return counts
