"""What a word processor's file holds, whichever one saved it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

MOST_BASES = 10  # of a style, since styles can be based on each other in a ring
Position = Literal["level", "raised", "lowered"]
Omission = Literal["hidden_text", "placeholder", "struck_out"]  # each is the name of its warning


@dataclass(frozen=True)
class Look:
    font: str = ""
    bold: bool = False
    position: Position = "level"
    omission: Omission | None = None


@dataclass(frozen=True)
class Run:
    text: str
    look: Look


@dataclass(frozen=True)
class Paragraph:
    runs: list[Run]
    level: int = 0  # as a heading, from 1 for the title
    bullet: str | None = None  # as it is drawn, and empty in a numbered list


@dataclass(eq=False)
class Cell:
    """One that is merged downwards is in each of its rows."""

    blocks: "list[Block]"
    column: int
    width: int


@dataclass(frozen=True)
class Table:
    rows: list[list[Cell]]
    repeats_header: bool


Block = Paragraph | Table


@dataclass
class Content:
    body: list[Block] = field(default_factory=list)
    notes: list[Block] = field(default_factory=list)  # footnotes, endnotes and comments, in the order of their marks
    margins: list[Block] = field(default_factory=list)  # headers and footers
    pages: int = 1
    has_pictures: bool = False


def box(ticked: bool) -> str:
    return "☒" if ticked else "☐"


def heading_level(styles: Iterable[str]) -> int:
    """From the names of a style and of those that it is based on. 0 for none."""
    heading = next(filter(None, (re.fullmatch(r"title|heading (\d)", name.lower()) for name in styles)), None)
    return int(heading[1] or 0) + 1 if heading else 0
