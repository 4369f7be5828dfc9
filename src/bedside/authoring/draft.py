"""A case in the making, with the place that each sentence of its script went to."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any, Literal

from bedside.authoring.messages import Remark
from bedside.authoring.placing import Placed
from bedside.patient.prompts import clipped

Place = tuple[str | int, ...]  # ("facts", 12), ("door", "task")
_BEFORE = 30  # words


@dataclass(frozen=True)
class SourceLine:
    number: int
    text: str
    fate: Literal["used", "heading", "notes"]
    places: tuple[Place, ...] = ()


@dataclass
class Draft:
    parts: dict[str, Any] = field(
        default_factory=lambda: defaultdict[str, Any](list, door={}, key={}, plan={}, patient={})
    )
    warnings: list[str] = field(default_factory=list)
    doubts: list[tuple[Placed, dict[str, str]]] = field(default_factory=list)
    places: dict[int, list[Place]] = field(default_factory=lambda: defaultdict(list))  # by the script's line

    def add(self, source: Placed, part: str, value: object) -> None:
        """To one of the case's lists."""
        self.used(source, part, len(self.parts[part]))
        self.parts[part].append(value)

    def extend(self, source: Placed, part: str, key: str, values: Sequence[str]) -> None:
        self.used(source, part, key)
        self.parts[part].setdefault(key, []).extend(values)

    def write(self, source: Placed, part: str, key: str, text: str) -> None:
        """To a text, after what it holds."""
        self.used(source, part, key)
        self.parts[part][key] = f"{self.parts[part].get(key, '')} {text}".strip()

    def note(self, source: Placed) -> None:
        self.add(source, "notes", source.text)

    def doubt(self, source: Placed, why: str, text: str = "") -> None:
        """For the teacher to decide. `text` is the line as the case has it, if that differs."""
        self.warn(source, f"doubt_{why}")
        self.doubts.append((source, {"text": text or source.text, "why": why}))

    def warn(self, source: Placed, why: str, **values: object) -> None:
        self.warnings.append(Remark(why, source.sentence.line, text=source.text, **values))

    def used(self, source: Placed, *place: str | int) -> None:
        self.places[source.sentence.line].append(place)

    def account(self, placed: Sequence[Placed]) -> tuple[SourceLine, ...]:
        lines = []
        for number, group in groupby(placed, lambda one: one.sentence.line):
            places = tuple(dict.fromkeys(self.places[number]))
            fate: Any = "heading" if not places else "notes" if all(one[0] == "notes" for one in places) else "used"
            lines.append(SourceLine(number, " ".join(one.text for one in group), fate, places))
        return tuple(lines)

    def undecided(self, account: Sequence[SourceLine]) -> Iterator[dict[str, str]]:
        """Each doubt beside its source: its own line, the one before, and the heading over them."""
        numbers = [line.number for line in account]
        for source, doubt in self.doubts:
            at = numbers.index(source.sentence.line)
            around = (source.heading, clipped(account[at - 1].text, _BEFORE) if at else "", account[at].text)
            yield doubt | {"source": "\n".join(dict.fromkeys(line.rstrip(":") for line in around if line))}
