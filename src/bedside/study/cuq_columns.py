"""Which 16 columns of a sheet hold the CUQ: by their wording, else by their numbers, else by where they stand.

One column too many or too few turns every positive item into a negative one, so what is in doubt is never settled here.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby, pairwise, takewhile

from bedside.study import cuq_cells as cells
from bedside.study.cuq import ITEMS
from bedside.tables.reading import Row, Sheet, column_letter

_ALL = range(1, ITEMS + 1)
_MOST = 12  # of the 16
_HIGHEST_HEADER = 50  # rows from the top
_SLIP = 3  # characters, as in 44, 3.5 or N/A
_NAMED = 20  # columns in a message
_FIX = "Head the 16 columns of the CUQ, and no others, CUQ1 to CUQ16."


class SurveyError(ValueError):
    """Why a file can't be scored, and how to mend it."""


@dataclass(frozen=True)
class Layout:
    columns: tuple[int, ...]  # of items 1 to 16
    header: Row | None
    found_by: str


def is_response(row: Row) -> bool:
    """Plainly someone's answers. A header of 1 to 16 has only five numbers in range."""
    return sum(cells.answer(cell) is not None for cell in row.cells) >= ITEMS // 2 and not _counts(row.cells)


def is_heading(texts: Sequence[str]) -> bool:
    names = {text for text in texts if text and cells.number(text) is None and cells.answer(text) is None}
    return len(names) >= _MOST or _counts(texts)


def name_of(column: int, header: Row | None) -> str:
    heading = " ".join(header.cell(column).split()) if header else ""
    short = heading if len(heading) <= 80 else f"{heading[:15]}…{heading[-64:]}"  # a grid's item comes last
    return f'{column_letter(column)} ("{short}")' if short else column_letter(column)


def _counts(texts: Iterable[str]) -> bool:
    return set(map(cells.number, texts)).issuperset(range(1, _MOST + 1))


class Finder:
    def __init__(self, sheet: Sheet) -> None:
        self._width = sheet.width
        self._top = list(takewhile(lambda row: not is_response(row), sheet.rows))[:_HIGHEST_HEADER]
        self._body = [row for row in sheet.rows if is_response(row) and not cells.is_a("summary", row.cells[0])]
        self._headers = [row for row in self._top if is_heading(row.cells)]

    def layout(self) -> Layout:
        worded = max(self._headers, key=lambda row: len(self._claims(row)), default=None)
        claims = self._claims(worded) if worded else {}
        if len(claims) == ITEMS and (columns := self._by_wording(claims, worded)):
            return Layout(columns, worded, "wording")
        numbered = next(((row, found) for row in self._headers if (found := self._by_number(row))), None)
        if numbered:
            layout = Layout(numbered[1], numbered[0], "numbers")
        else:
            header = worded if len(claims) > ITEMS // 2 else next(iter(self._headers), None)
            self._check_none_is_missing(claims, worded)
            layout = Layout(self._by_place(header), header, "order")
        return self._as_worded(layout, worded) if worded and len(claims) > 3 else layout

    @cached_property
    def _values(self) -> list[list[str]]:
        return [[cell for row in self._body if (cell := row.cell(column))] for column in range(self._width)]

    def _may_hold_answers(self, column: int) -> bool:
        """A digit out of range may be a slip, so it doesn't rule a column out."""
        values = self._values[column]
        likely = sum(cells.answer(value) is not None or (len(value) == 1 and value.isdigit()) for value in values)
        return bool(values) and 2 * likely >= len(values)

    def _likeliest(self, columns: list[int]) -> list[int]:
        return [column for column in columns if self._may_hold_answers(column)] or columns

    def _claims(self, header: Row) -> dict[int, list[int]]:
        """The columns whose headings read like each item."""
        claims = defaultdict(list)
        for column, heading in enumerate(header.cells):
            item = cells.item(heading)
            if item and (cells.published_item(heading) or not _is_other(heading)):
                claims[item].append(column)
        for item, columns in claims.items():
            likeliest = self._likeliest(columns)
            claims[item] = [one for one in likeliest if cells.published_item(header.cell(one))] or likeliest
        return dict(claims)

    def _by_wording(self, claims: Mapping[int, list[int]], header: Row | None) -> tuple[int, ...] | None:
        sure = [columns[0] for columns in claims.values() if len(columns) == 1]
        chosen = []
        for item in _ALL:
            # A question of the study's own, such as "How useful was it?", stands outside the block.
            among = [one for one in claims[item] if sure and min(sure) < one < max(sure)] or claims[item]
            if len(among) > 1 and header and cells.published_item(header.cell(among[0])):
                raise SurveyError(f"columns {_list(among, header)} all hold item {item}. Keep one column an item.")
            chosen += among
        return tuple(chosen) if len(chosen) == ITEMS else None

    def _by_number(self, header: Row) -> tuple[int, ...] | None:
        families = {stem: family for stem, family in _families(header).items() if len(family) >= _MOST}
        named = {stem: family for stem, family in families.items() if "cuq" in stem}
        whole = []
        for family in (named or families).values():
            held = {at: self._likeliest(columns) for at, columns in family.items()}
            answered = [at for at, columns in held.items() if self._may_hold_answers(columns[0])]
            beyond = [at for at in answered if at not in _ALL and not _is_other(header.cell(held[at][0]))]
            if beyond and not (named and 0 not in held):  # the survey's own numbers, where Q1 may be the year of study
                continue
            if missing := [at for at in _ALL if at not in held]:
                if len(answered) >= _MOST and len(families) == 1:
                    raise SurveyError(_no_column(missing, header))
                continue
            if twice := next((at for at in _ALL if len(held[at]) > 1), None):
                raise SurveyError(f"columns {_list(held[twice], header)} are all numbered {twice}. {_FIX}")
            whole += [tuple(held[at][0] for at in _ALL)] if len(answered) >= ITEMS // 2 or not self._body else []
        if len(set(whole)) > 1:
            firsts = _list([columns[0] for columns in whole], header)
            raise SurveyError(f"columns {firsts} each begin a set of 16 answers. {_FIX}")
        return whole[0] if whole else None

    def _check_none_is_missing(self, claims: Mapping[int, list[int]], header: Row | None) -> None:
        """Where items have their published words, a column in quite other words is more likely another question."""
        if header and len(claims) < ITEMS:
            published = sum(bool(cells.published_item(header.cell(columns[0]))) for columns in claims.values())
            if published == len(claims) >= _MOST:
                raise SurveyError(_no_column([item for item in _ALL if item not in claims], header))

    def _by_place(self, header: Row | None) -> tuple[int, ...]:
        if not self._body:
            raise SurveyError(f"no row holds 16 answers, from 1 to 5 or in words such as Agree. {_FIX}")
        headings = [header.cell(column) if header else "" for column in range(self._width)]
        counting = [column for column in range(self._width) if self._is_counting(column)]
        others = {column for column, heading in enumerate(headings) if _is_other(heading)}
        others |= set(counting if len(counting) <= 2 else ())
        rest = [one for one in range(self._width) if one not in others and (headings[one] or self._values[one])]
        likely = [column for column in rest if self._may_hold_answers(column)]
        in_words = [column for column in likely if any(cells.number(value) is None for value in self._values[column])]
        if len(in_words) == ITEMS == in_words[-1] - in_words[0] + 1:
            return tuple(in_words)
        runs = [run for run in _runs(likely) if len(run) >= ITEMS]
        if len(runs) == 1 and header is None and (banded := self._under_a_band(runs[0])):
            return banded
        if len(runs) == 1 and len(runs[0]) == ITEMS:
            if header is None:
                self._check_first_is_no_id(runs[0])
            return runs[0]
        # With a gap, or with a column of bad answers, which the rows will then name.
        span = range(likely[0], likely[-1] + 1) if likely else range(0)
        for columns in ([one for one in span if one not in others], [one for one in rest if one in span], rest):
            if len(columns) == ITEMS and (header or columns[-1] - columns[0] < ITEMS):
                return tuple(columns)
        problem = "and nothing says which 16 are the CUQ's" if len(likely) >= ITEMS else "but the CUQ has 16 items"
        found = f": {_list(likely, header)}" if likely else ""
        raise SurveyError(f"{len(likely)} columns could hold answers, {problem}{found}. {_FIX}")

    def _under_a_band(self, run: tuple[int, ...]) -> tuple[int, ...] | None:
        """One merged heading over all 16, after those of other columns: Name, Year, CUQ."""
        band, first = self._top[-1].cells if self._top else (), run[-ITEMS]
        named = len(band) == first + 1 and all(band[run[0] :]) and "cuq" in cells.plain(band[first]).split()
        return run[-ITEMS:] if named else None

    def _check_first_is_no_id(self, run: tuple[int, ...]) -> None:
        """With a row or two, an id passes for the first answer wherever the last answer is a slip."""
        first, after = self._values[run[0]], self._values[run[-1] + 1] if run[-1] + 1 < self._width else []
        if first in (["1"], ["1", "2"]) and after and all(len(value) <= _SLIP for value in after):
            raise SurveyError(
                f"either column {column_letter(run[0])} numbers the rows and {column_letter(run[-1] + 1)} holds "
                f"answers that are not from 1 to 5, or the answers begin in {column_letter(run[0])}. {_FIX}"
            )

    def _is_counting(self, column: int) -> bool:
        """Whether it numbers the respondents."""
        numbers = [found for value in self._values[column] if (found := cells.number(value)) is not None]
        if len(numbers) < max(3, len(self._body)) or any(one >= after for one, after in pairwise(numbers)):
            return False
        return numbers[-1] >= 6 <= len(numbers) or (column == 0 and numbers[-1] - numbers[0] == len(numbers) - 1)

    def _as_worded(self, layout: Layout, header: Row) -> Layout:
        """Numbers and places give way to whatever wording is recognised."""
        read = [cells.item(header.cell(column)) for column in layout.columns]
        # A heading that reads like an item whose own column reads so too has only been misread.
        moved = [at for at, item in enumerate(read, 1) if item and (item - at) % 2 and read[item - 1] != item]
        if not moved:
            return layout
        missing = [item for item in _ALL if item not in read]
        if len(missing) == read.count(None) <= 1:
            placed = dict(zip((item or missing[0] for item in read), layout.columns, strict=True))
            return Layout(tuple(placed[item] for item in _ALL), header, "wording")
        raise SurveyError(
            f"the columns are not in the CUQ's order: {name_of(layout.columns[moved[0] - 1], header)} reads like "
            f"item {read[moved[0] - 1]}, and no heading reads like item {missing[0]}. {_FIX}"
        )


def _is_other(heading: str) -> bool:
    """An item in other words may have "time" or "overall" in it, but a long heading that reads like one is one."""
    return cells.is_a("other", heading) and not (cells.item(heading) and len(heading.split()) > 7)


def _families(header: Row) -> dict[str, dict[int, list[int]]]:
    """Columns by their number, under what stands before it: Q3_7 is the 3rd of "q" and the 7th of "q 3"."""
    families: dict[str, dict[int, list[int]]] = defaultdict(lambda: defaultdict(list))
    for column, heading in enumerate(header.cells):
        text = cells.plain(heading[:1000])
        for found in re.finditer(r"\b\d{1,3}\b", text):
            families[text[: found.start()]][int(found[0])].append(column)
    return families


def _runs(columns: Sequence[int]) -> list[tuple[int, ...]]:
    return [tuple(one for _, one in run) for _, run in groupby(enumerate(columns), lambda pair: pair[1] - pair[0])]


def _no_column(missing: Sequence[int], header: Row) -> str:
    items = f"item{'s' * (len(missing) > 1)} {', '.join(map(str, missing))}"
    return f"the header in row {header.number} has no column for {items}. {_FIX}"


def _list(columns: Sequence[int], header: Row | None) -> str:
    return ", ".join(name_of(column, header) for column in columns[:_NAMED]) + ", …" * (len(columns) > _NAMED)
