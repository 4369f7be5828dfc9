"""A table's rows in words: each cell with the row and the column that it belongs to."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, takewhile

from bedside.authoring.lines import Cell, Line
from bedside.authoring.prose import MARK, TICK, split_label, yes_and_no
from bedside.cases.schema import Language
from bedside.patient.details import details

UNANSWERED = "?"  # a row with no mark among marked ones, or with both, is neither a yes nor a no
_NAME = 6  # words, of a column
_NUMBER = re.compile(r"\d{1,2}[.)]?")


@dataclass(frozen=True)
class Passage:
    """A line of prose, or what a row says."""

    line: Line
    table: int = 0  # the line at which its table begins
    row: str = ""  # its row's subject, where it stands in a column further along
    column: str = ""  # that column's name


def passages(lines: Sequence[Line], language: Language, headings: Collection[int] | None) -> Iterator[Passage]:
    """`headings` are the lines that the reader has taken for headings, once it has read them."""
    for is_table, group in groupby(lines, lambda line: bool(line.cells)):
        rows = list(group)
        if is_table:
            yield from (replace(one, table=rows[0].number) for one in _table(rows, language, headings))
        else:
            yield from map(Passage, rows)


def _table(rows: list[Line], language: Language, headings: Collection[int] | None) -> Iterator[Passage]:
    firsts = [_text(row.cells[0]) for row in rows]
    numbered = sum(bool(_NUMBER.fullmatch(first)) for first in firsts) > max(1, len(rows) / 2)
    marked = {at for row in rows for at, cell in enumerate(row.cells) if at and _marked(_text(cell))}
    header, above, opens = list[str](), list[Cell](), True
    for row, following in zip(rows, [*firsts[1:], None], strict=True):
        cells, texts = list(row.cells), [_text(cell) for cell in row.cells]
        if len(cells) == 1:  # a band across the table, or a box
            yield from map(Passage, cells[0])
        elif texts == header or _names_columns(row, texts, opens, language, None if marked else headings):
            # A second row of names divides a column of the first: Present, over Yes and No.
            divides = len(header) == len(texts) and not above
            header = [name or wider for name, wider in zip(texts, header, strict=True)] if divides else texts
            above = []
            if len(rows) == 2 and not marked and opens:  # it runs across
                for name, cell in zip(header, rows[1].cells, strict=False):
                    yield from _field(rows[1], name, cell) if cell else ()
                return
            yield from _fields(row, cells)
        else:
            merged = len(cells) > 2 and not numbered and following in ("", texts[0]) and bool(texts[0])
            if above and len(cells) > 2 and not numbered and texts[0] in ("", _text(above[0])):
                cells[0], merged = above[0], True
            above, first = cells, numbered and (not texts[0] or bool(_NUMBER.fullmatch(texts[0])))
            if len(header) - first > 2 and len(cells) <= len(header):
                chooses = len(marked) > 1 or (bool(marked) and any(details(one, language).negative for one in header))
                yield from _row(row, header[first:], [_text(cell) for cell in cells[first:]], merged, chooses, language)
            else:
                yield from _fields(row, cells[first:])
        opens = len(cells) == 1


def _names_columns(
    row: Line, texts: list[str], opens: bool, language: Language, headings: Collection[int] | None
) -> bool:
    if any(len(text.split()) > _NAME or _marked(text) for text in texts):
        return False
    if yes_and_no(texts, language):
        return True
    # "Name | Ana | Sex | Female" looks like one too, so the reader has the last word.
    plain = len(texts) > 2 and all(texts[1:]) and not any(re.search(r":|\d\d", text) for text in texts)
    return row.ruled or (opens and plain and (headings is None or row.number in headings))


def _fields(row: Line, cells: Sequence[Cell]) -> Iterator[Passage]:
    """A row with no header is one or more of a form's fields: Name | Ana | Age | 58."""
    filled = [cell for cell in cells if cell]
    if all(split_label(cell[0].text)[0] and split_label(cell[0].text)[1] for cell in filled):
        yield from (_said(row, line.text) for cell in filled for line in cell)
    elif len(filled) % 2 == 0 and not any(MARK.fullmatch(_text(cell)) for cell in filled[::2]):
        for name, value in zip(filled[::2], filled[1::2], strict=True):
            yield from _field(row, _text(name), value)
    elif filled:
        yield _said(row, _joined(_text(filled[0]), ", ".join(map(_text, filled[1:]))))


def _field(row: Line, name: str, value: Cell) -> Iterator[Passage]:
    """Templates often set a whole script in two columns: a section's name, and its paragraphs."""
    if len(value) == 1:
        yield _said(row, _joined(name, value[0].text))
    else:
        yield Passage(replace(row, text=name, layout=replace(row.layout, set_off=True, opens_paragraph=True)))
        yield from map(Passage, value)


def _row(
    row: Line, header: Sequence[str], texts: Sequence[str], merged: bool, chooses: bool, language: Language
) -> Iterator[Passage]:
    """Its subject with the first thing said of it, and then each further cell, since a column may be the actor's.

    `merged`: its first cell spans several rows. `chooses`: a mark, of any shape, stands for its column's name.
    """
    if again := next((at for at in range(2, len(header) - 1) if header[at : at + 2] == header[:2]), None):
        for part in (slice(again), slice(again, None)):  # two tables, side by side
            yield from _row(row, header[part], texts[part], False, chooses, language)
        return
    cells = [
        (name, text)
        for name, text in zip(header, texts, strict=False)
        if re.search(r"\w", text) or _marked(text) or (TICK.fullmatch(text) and not chooses)
    ]
    first_mark = next((at for at, (_, text) in enumerate(cells) if _marked(text)), 0) * chooses
    grouped = (merged and len(cells) > 2 and _is_figure(cells[2][1])) or (
        first_mark == 2 and len(cells[1][1].split()) <= _NAME
    )
    width = 1 + grouped  # Skin, Rash
    subject, values = ", ".join(text.rstrip(":") for _, text in cells[:width]), cells[width:]
    chosen = [(name, mark) for name, text in values if chooses and (mark := _marked(text))]
    if chosen:
        names = [name if len(name) == 1 else name.lower() for name, _ in chosen]
        asides = [aside for _, mark in chosen if (aside := mark.string[mark.end() :].strip(" ,(-–—)"))]
        first = UNANSWERED if yes_and_no(names, language) else ", ".join([*names, *asides])
        values = [(name, text) for name, text in values if not _marked(text)]
    elif values:
        first = _named(*values[0]) if _is_figure(values[0][1]) else values[0][1]
        values = values[1:]
    else:
        first = UNANSWERED if chooses else ""
    told = [first, *(_named(name, text) for name, text in takewhile(lambda cell: _is_figure(cell[1]), values))]
    yield _said(row, _joined(subject, "; ".join(told)) if subject else "")
    for name, text in values[len(told) - 1 :]:
        yield replace(_said(row, _joined(name, text)), row=subject, column=name)


def _is_figure(text: str) -> bool:
    """A dose, a reading or an item's marks, which is never a direction."""
    return len(text.split()) < 4 and bool(re.match(r"\W*\d", text))


def _named(name: str, text: str) -> str:
    return f"{text} ({name})" if name else text


def _marked(text: str) -> re.Match[str] | None:
    """A cell that is a mark, perhaps with an aside: "X (since May)"."""
    mark = MARK.match(text)
    return mark if mark and re.fullmatch(r"|\s*[(,].*|\s+[-–—] .*", text[mark.end() :]) else None


def _joined(name: str, value: str) -> str:
    name = name.rstrip(": ")
    between = " " if name.endswith(("?", ".")) and not _is_figure(value) else ": "
    return f"{name}{between}{value}" if name and value else name or value


def _said(row: Line, text: str) -> Passage:
    return Passage(replace(row, text=text, cells=()))


def _text(cell: Cell) -> str:
    ended = [line.text if re.search(r"[.!?:;,]\W?$", line.text) else f"{line.text}." for line in cell[:-1]]
    return " ".join([*ended, *(line.text for line in cell[-1:])])
