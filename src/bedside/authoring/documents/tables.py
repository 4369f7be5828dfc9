"""A document's table as the Markdown that the script importer reads."""

import re
from collections.abc import Iterator

Cell = list[str]  # its paragraphs


def table_lines(rows: list[list[Cell]], *, has_header: bool = False) -> Iterator[str]:
    rows = [row for row in rows if any(row)]
    # Templates often set a whole script in two columns: a section's name, and its paragraphs.
    is_form = all(len(row) <= 2 for row in rows)
    first = True
    for row in rows:
        cells = [_text(cell) for cell in row]
        if len(row) == 1:  # a band across the table, or a box
            yield from row[0]
        elif is_form and len(row[1]) > 1:
            yield from ("", f"**{cells[0]}**", *row[1], "")
        else:
            yield _row(cells)
            if first and len(rows) > 1 and (has_header or _names_columns(cells)):
                yield "|" + "---|" * len(cells)
        first, has_header = len(row) == 1, has_header and len(row) == 1
    yield ""


def _names_columns(cells: list[str]) -> bool:
    """Whether a first row reads as a header: "Symptom | Yes | No". Two columns need none."""
    return len(cells) > 2 and all(len(cell.split()) <= 4 and not re.search(r"[\d?:]", cell) for cell in cells)


def _row(cells: list[str]) -> str:
    return "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |"


def _text(cell: Cell) -> str:
    parts = [re.sub(r"^(?:- |#+ )|^\*\*|\*\*$", "", paragraph) for paragraph in cell]
    ended = [part if re.search(r"[.!?:;,]\W?$", part) else f"{part}." for part in parts[:-1]]
    return " ".join([*ended, *parts[-1:]])
