"""Lines as a page sets them, put back into paragraphs and tables."""

import re
from functools import cache
from itertools import groupby

from spellchecker import SpellChecker

from bedside.authoring.documents.tables import table_lines
from bedside.authoring.prose import NUMBERING, split_label

Cells = dict[int, str]  # by the column at which each starts
_BULLET = re.compile(r"^(\s*)(?:[•·▪●○◦■□➢►\x7f\uf0a7\uf0b7]\s*|[-–*o]\s{2,})")
_CELL = re.compile(r"\S+(?: {1,2}\S+)*")
_ENDED = re.compile(r"""[.!?…:]["”»')\]]*$""")
_DRIFT = 3  # columns, by which the cells of one column can differ


def reflow(lines: list[str]) -> str:
    spaced = _lowered([_cells(line) for line in lines])
    filled = [cells for cells in spaced if cells]
    neighbours = iter(zip([{}, *filled], [*filled[1:], {}], strict=False))
    blocks: list[Cells] = []  # a paragraph's line has one cell, and a blank line none
    for cells in spaced:
        beside = next(neighbours) if cells else ()
        last = blocks[-1] if blocks else {}
        if len(last) > 1 and cells and _continues_row(cells, last):
            for column, text in cells.items():
                nearest = min(last, key=lambda start: abs(start - column))
                last[nearest] = _joined(last[nearest], text)
        elif len(cells) > 1 and not any(_aligned(cells, other) for other in beside):
            gap = (
                "\t" if len(cells) == 2 and len(next(iter(cells.values())).split()) <= 3 else " "
            )  # else it is justified text
            blocks.append({0: gap.join(cells.values())})
        elif cells or len(last) < 2:
            blocks.append(cells)
    widths = sorted(len(text) for cells in blocks if len(cells) == 1 for text in cells.values())
    width = max(50, widths[len(widths) * 19 // 20] if widths else 0)
    reflowed: list[str] = []
    for is_table, group in groupby(blocks, lambda cells: len(cells) > 1):
        if is_table:
            reflowed += table_lines([[[cell] for cell in cells.values()] for cells in group])
        else:
            reflowed += _paragraphs(["".join(cells.values()) for cells in group], width)
    return "\n".join(reflowed)


def _cells(line: str) -> Cells:
    line = re.sub(r"^(\s*(?:\d{1,2}[.)]|[^:]{1,30}:(?= {3}\S)))\s+", r"\1 ", _BULLET.sub(r"\1- ", line))
    return {cell.start(): " ".join(cell[0].split()) for cell in _CELL.finditer(line)}


def _lowered(lines: list[Cells]) -> list[Cells]:
    """Where cells are centred or sit at the foot of their row, a long one begins above it, and is moved down."""
    row: Cells = {}
    held: list[Cells] = []
    for cells in reversed(lines):
        column, text = next(iter(cells.items()), (0, ""))
        nearest = min(row, key=lambda start: abs(start - column), default=0)
        above = len(cells) == 1 and len(row) > 1 and abs(nearest - column) <= _DRIFT
        if above and row[nearest][0].islower():
            held.append(cells)
            if text[0].isupper() or text[0] in "¿¡":
                for part in held:
                    row[nearest] = _joined(part.popitem()[1], row[nearest])
                held = []
        elif cells:
            row, held = cells, []
    return lines


def _starts_within(column: int, cells: Cells) -> bool:
    return any(abs(column - start) <= _DRIFT for start in cells)


def _aligned(cells: Cells, other: Cells) -> bool:
    return all(_starts_within(column, other) for column in list(cells)[1:])


def _continues_row(cells: Cells, row: Cells) -> bool:
    """Whether a line holds the rest of cells that were too long for one."""
    column, text = next(iter(cells.items()))
    begun = column > min(row) + _DRIFT or (text[0].islower() and not next(iter(row.values()))[0].islower())
    return begun and all(_starts_within(start, row) for start in cells)


def _paragraphs(lines: list[str], width: int) -> list[str]:
    paragraphs: list[str] = []
    for before, line in zip(["", *lines], lines, strict=False):
        if before and line and _wraps(before, line, paragraphs[-1], width):
            paragraphs[-1] = _joined(paragraphs[-1], line)
        else:
            paragraphs.append(line)
    return paragraphs


def _wraps(before: str, line: str, paragraph: str, width: int) -> bool:
    label, ended = split_label(line)[0], _ENDED.search(before)
    if line.startswith(("- ", "#", "//", "|")) or before.startswith(("#", "|")) or NUMBERING.match(line):
        return False
    # Letters differ in width, so a full line can have fewer of them than the longest.
    if len(before) + 1 + len(line.partition(" ")[0]) < 0.85 * width:
        return False
    if not ended and line[0].islower():
        return True
    if label or line.isupper() or (ended and line.startswith(("(", "["))):
        return False
    return not ended or paragraph != before or before.startswith("(")


def _joined(before: str, line: str) -> str:
    broken, rest = re.search(r"(?<![\w-])([^\W\d_]+)-$", before[-60:]), re.match(r"[^\W\d_]+", line)
    if broken and rest and rest[0].islower() and broken[1] + rest[0] in _dictionary():
        return before[:-1] + line
    return before + line if re.search(r"\w-$", before[-2:]) else f"{before} {line}"


@cache
def _dictionary() -> SpellChecker:
    return SpellChecker(language=["en", "es"])
