"""Counts and their shares. A share of nothing is None, never zero."""

from collections import Counter
from collections.abc import Hashable, Iterable
from typing import Any


class Tally(Counter[Any]):
    def share(self, *values: Hashable) -> float | None:
        total = self.total()
        return sum(self[value] for value in values) / total if total else None


Crossing = dict[Any, Tally]  # a Sankey diagram's flows: by source, the count for each target


def cross(sources: Iterable[Hashable], links: Iterable[tuple[Hashable, Hashable]]) -> Crossing:
    """Every source has a row, even an empty one. A link from anything else is left out."""
    crossing = {source: Tally() for source in sources}
    for (source, target), count in Counter(links).items():
        if source in crossing:
            crossing[source][target] = count
    return crossing


def total(crossing: Crossing) -> int:
    return sum(row.total() for row in crossing.values())
