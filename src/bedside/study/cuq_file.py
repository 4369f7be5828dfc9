"""The CUQ's answers in a file from any survey tool. Every row under the header is scored, refused or reported."""

import csv
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from statistics import fmean

from bedside.study import cuq
from bedside.study import cuq_cells as cells
from bedside.study.cuq_columns import Finder, Layout, SurveyError, is_heading, is_response, name_of
from bedside.tables.reading import Row, Sheet, column_letter

__all__ = ["Survey", "SurveyError", "survey_in"]

_MOST_FAULTS = 30
_UNUSED_ROWS = 3  # fewer numbered rows with no answers are more likely people who gave none
_NOTE = re.compile(r"^\D+:|^[#*`]|(\b[^\W\d]+\W+){3}|^\D+ \D+ \D+$")


@dataclass(frozen=True)
class Survey:
    sheet: str
    layout: Layout
    responses: dict[int, tuple[int, ...]]  # by row number
    notes: tuple[str, ...]  # what was left out

    @property
    def scores(self) -> list[float]:
        return [cuq.score(answers) for answers in self.responses.values()]


def survey_in(sheets: Sequence[Sheet]) -> Survey:
    sheets = [_split_at_spaces(sheet) for sheet in sheets]
    answered = [sheet for sheet in sheets if any(map(is_response, sheet.rows))]
    laid_out, notes, errors = [], [], []
    for sheet in answered or sheets:
        try:
            _check_upright(sheet)
            laid_out.append((sheet, Finder(sheet).layout()))
        except SurveyError as error:
            errors.append(f"{_place(sheet)}{error}")
            notes.append(f'Sheet "{sheet.name}" was left out: {error}')
    if not laid_out:
        raise SurveyError(errors[0])
    surveys = [_survey(sheet, layout) for sheet, layout in laid_out]
    if any(survey.scores != surveys[0].scores for survey in surveys):
        names = " and ".join(f'"{survey.sheet}"' for survey in surveys)
        raise SurveyError(f"sheets {names} each hold answers. Save the one to score as a file of its own.")
    return replace(surveys[0], notes=(*surveys[0].notes, *notes))


def _survey(sheet: Sheet, layout: Layout) -> Survey:
    rows = _under_the_header(sheet, layout)
    end = _foot(rows, layout)
    if not end:
        raise SurveyError(f"{_place(sheet)}there are no answers under the header.")
    width = max((len(row.cells) for row in sheet.rows if row.number < rows[0].number), default=0)
    if faults := [fault for row in rows[:end] for fault in _faults(row, layout, width)]:
        more = [f"and {len(faults) - _MOST_FAULTS} more"] * (len(faults) > _MOST_FAULTS)
        raise SurveyError(
            "\n  ".join([f"{_place(sheet)}nothing was scored, because of:", *faults[:_MOST_FAULTS], *more])
            + "\nEach row needs 16 answers, from 1 (strongly disagree) to 5 (strongly agree). Mend these, or delete "
            "their rows."
        )
    responses = {row.number: tuple(filter(None, map(cells.answer, _items(row, layout)))) for row in rows[:end]}
    foot = [row.number for row in rows[end:]]
    which = f"Rows {foot[0]} to {foot[-1]} were" if len(foot) > 1 else f"Row {foot[0]} was" if foot else ""
    notes = (f"{which} left out, as a summary, a note or unused.",) if foot else ()
    return Survey(sheet.name, layout, responses, notes)


def _items(row: Row, layout: Layout) -> list[str]:
    return [row.cell(column) for column in layout.columns]


def _under_the_header(sheet: Sheet, layout: Layout) -> list[Row]:
    rows, header = list(sheet.rows), layout.header
    if header is None:
        return rows[next(at for at, row in enumerate(rows) if not _is_title(row, layout)) :]
    rows = rows[rows.index(header) + 1 :]
    headings = [_items(header, layout)]
    while rows and _is_subheading(_items(rows[0], layout)):
        headings.append(_items(rows.pop(0), layout))
    return [row for row in rows if _items(row, layout) not in headings]  # two exports, one pasted under the other


def _is_title(row: Row, layout: Layout) -> bool:
    filled = [text for text in _items(row, layout) if text]
    answers = sum(cells.answer(text) is not None or (len(text) == 1 and text.isdigit()) for text in filled)
    return len(filled) < cuq.ITEMS // 2 and answers < 3 and not (filled and answers == len(filled))


def _is_subheading(texts: Sequence[str]) -> bool:
    """Qualtrics and SurveyMonkey write more than one row of headings."""
    signs = set(texts) == {"+", "-"}
    labels = all(cells.is_a("subheading", text) and cells.answer(text) is None for text in texts)
    units = any(texts) and all(re.fullmatch(r"([(\[]\D*[)\]])?", text) and not cells.answer(text) for text in texts)
    return signs or labels or units or is_heading(texts)


def _foot(rows: Sequence[Row], layout: Layout) -> int:
    """Where the respondents end."""
    end = len(rows)
    while end and _is_afterword(rows[end - 1], rows[: end - 1], layout):
        end -= 1
    blank = end
    while blank and not any(_items(rows[blank - 1], layout)):
        blank -= 1
    # A calculator sheet comes with its rows numbered, and a formula in each.
    unused = end - blank >= _UNUSED_ROWS and len({_filled(row)[1:] for row in rows[blank:end]}) == 1
    return blank if unused else end


def _is_afterword(row: Row, above: Sequence[Row], layout: Layout) -> bool:
    texts, label = _items(row, layout), _filled(row)[0]
    complete = all(map(cells.answer, texts))
    if cells.is_a("summary", label):
        # "Media" may also be someone's level, and "Moda" their name.
        worded = any(cells.answer(text) and cells.number(text) is None for text in texts)
        return not worded and not (complete and any(_filled(other)[0] == label for other in above))
    if not any(map(cells.answer, texts)) and len(_filled(row)) <= 2 and _NOTE.search(label):
        return True
    return not complete and _sums_up(texts, [_items(other, layout) for other in above])


def _sums_up(texts: Sequence[str], above: Sequence[Sequence[str]]) -> bool:
    """Whether a row with no label holds the mean or the total of every column."""
    numbers = [found for text in texts if (found := cells.number(text)) is not None]
    if len(numbers) < cuq.ITEMS:
        return False
    columns = list(zip(*(answers for row in above if all(answers := list(map(cells.answer, row)))), strict=True))
    return len(next(iter(columns), ())) > 1 and any(
        all(abs(found - figure(column)) <= 0.051 for found, column in zip(numbers, columns, strict=True))
        for figure in (fmean, sum)
    )


def _filled(row: Row) -> tuple[str, ...]:
    return tuple(filter(None, row.cells))


def _faults(row: Row, layout: Layout, width: int) -> Iterator[str]:
    texts, after = _items(row, layout), max(layout.columns) + 1
    for column, text in enumerate(row.cells):
        if any(is_response(Row(0, tuple(re.split(r"\s*[,;|\t]\s*", line)))) for line in text.splitlines()[1:]):
            where = f"row {row.number}, column {name_of(column, layout.header)}"
            yield f"{where}: a stray quotation mark has pulled the next rows into this cell"
    if not any(texts):
        span = f"{name_of(min(layout.columns), layout.header)} to {name_of(after - 1, layout.header)}"
        yield f"row {row.number}, columns {span}: all 16 answers are missing"
        return
    for column, text in zip(layout.columns, texts, strict=True):
        if cells.answer(text) is None:
            shown = " ".join(text.split())[:40]
            fault = f'"{shown}" is not an answer from 1 to 5' if text else "the answer is missing"
            yield f"row {row.number}, column {name_of(column, layout.header)}: {fault}"
    if layout.header and len(row.cells) > width and cells.answer(row.cell(after)):
        yield f"row {row.number}, column {column_letter(after)}: a 17th answer, in a row that is longer than the header"


def _check_upright(sheet: Sheet) -> None:
    for column in range(min(sheet.width, 2)):
        labels = [row.cell(column) for row in sheet.rows[:40]]
        numbered = {re.sub(r"^(q|cuq|item|question|pregunta) ", "#", cells.plain(label)) for label in labels}
        if len(set(map(cells.published_item, labels)) - {None}) == cuq.ITEMS or {"#1", "#16"} <= numbered:
            raise SurveyError(f"the items run down column {column_letter(column)}. Transpose them: one row a person.")


def _split_at_spaces(sheet: Sheet) -> Sheet:
    if any(is_response(row) or len(row.cells) >= cuq.ITEMS for row in sheet.rows):
        return sheet
    lines = (" ".join(" ".join(row.cells).split())[:10_000] for row in sheet.rows)
    rows = [
        Row(row.number, tuple(next(csv.reader([line], delimiter=" "))))
        for row, line in zip(sheet.rows, lines, strict=True)
    ]
    # Only bare numbers: "Strongly agree" would fall apart.
    in_numbers = all(len(row.cells) == 1 for row in sheet.rows[-1:]) and not any(
        cells.answer(cell) and cells.number(cell) is None for row in rows if is_response(row) for cell in row.cells
    )
    return Sheet(sheet.name, tuple(rows)) if in_numbers and any(map(is_response, rows)) else sheet


def _place(sheet: Sheet) -> str:
    return f'sheet "{sheet.name}": ' if sheet.name else ""
