"""A document's table as the Markdown that the script importer reads."""

from collections.abc import Iterator

Cell = list[str]  # its paragraphs


def table_lines(rows: list[list[Cell]], *, has_header: bool = False) -> Iterator[str]:
    """A row of one cell is a band across the table, or a box."""
    for row in filter(any, rows):
        yield "| " + " | ".join("<br>".join(cell).replace("|", "\\|") for cell in row) + " |"
        if has_header and len(row) > 1:
            yield "|" + "---|" * len(row)
            has_header = False
    yield ""
