"""The layout of a Sankey diagram with two columns.

Heights are in pixels and bands run from 0 to 100 across, so it stretches to any width while its text keeps its size.
"""

import textwrap
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from bedside.study.counts import Crossing, total

FLOW = 240  # the height of all bands together
GAP = 14
LINE = 15  # the height of a line of a label
LETTERS = 14  # in a line: what fits beside the bands at 360 px


@dataclass(frozen=True)
class Node:
    key: Any
    lines: list[str]  # its name; its count goes on one more line
    count: int
    middle: float
    height: float

    @property
    def top(self) -> float:
        return self.middle - self.height / 2

    @property
    def label_height(self) -> int:
        return LINE * (len(self.lines) + 1)

    @property
    def label_top(self) -> float:
        return self.middle - self.label_height / 2


@dataclass(frozen=True)
class Band:
    source: Node
    target: Node
    count: int
    start: float  # its upper edge at the source
    end: float
    width: float

    @property
    def path(self) -> str:
        a, b, c, d = (f"{y:.3f}" for y in (self.start, self.end, self.end + self.width, self.start + self.width))
        return f"M0 {a}C50 {a} 50 {b} 100 {b}V{c}C50 {c} 50 {d} 0 {d}Z"


@dataclass(frozen=True)
class Sankey:
    sources: list[Node]
    targets: list[Node]
    bands: list[Band]
    height: float


def sankey(flows: Crossing, sources: Mapping[Any, object], targets: Mapping[Any, object]) -> Sankey | None:
    """`sources` and `targets` give the nodes' names, from top to bottom. With no flow there is no diagram."""
    if not (whole := total(flows)):
        return None
    scale = FLOW / whole
    left, left_height = _column(sources, {key: flows[key].total() for key in sources}, scale)
    right, right_height = _column(targets, {key: sum(row[key] for row in flows.values()) for key in targets}, scale)
    height = max(left_height, right_height)
    left, right = _lowered(left, (height - left_height) / 2), _lowered(right, (height - right_height) / 2)
    bands, ends = [], {node.key: node.top for node in right}
    for source in left:
        start = source.top
        for target in right:
            if count := flows[source.key][target.key]:
                bands.append(Band(source, target, count, start, ends[target.key], count * scale))
                start += count * scale
                ends[target.key] += count * scale
    return Sankey(left, right, sorted(bands, key=lambda band: -band.count), height)  # thin bands are drawn on top


def _column(names: Mapping[Any, object], counts: Mapping[Any, int], scale: float) -> tuple[list[Node], float]:
    """A node has room for its bar or its label, whichever is taller, so labels never meet however thin the flow."""
    nodes, top = [], 0.0
    for key, name in names.items():
        node = Node(key, textwrap.wrap(str(name), LETTERS), counts[key], 0, counts[key] * scale)
        room = max(node.height, node.label_height) + GAP
        nodes.append(replace(node, middle=top + room / 2))
        top += room
    return nodes, top


def _lowered(nodes: list[Node], by: float) -> list[Node]:
    return [replace(node, middle=node.middle + by) for node in nodes]
