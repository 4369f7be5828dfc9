"""Rows to CSV or Excel. Text stays text, whoever typed it, and numbers stay numbers."""

import csv
import io
import math
import re
from collections.abc import Iterable, Mapping, Sequence
from datetime import date, datetime
from decimal import Decimal
from typing import Any

import xlsxwriter

Row = Sequence[object]

LONGEST_CELL = 32_767  # Excel's limit, in UTF-16 units
LONGEST_SHEET_NAME = 31
NARROWEST, WIDEST = 8, 60

_UNWRITABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_SIGNS = "=+\\-@\uff1d\uff0b\uff0d\uff20\ufe66\ufe62\ufe63\ufe6b\u2212"  # with their full-width and small forms
# Where Excel splits on semicolons or tabs it no longer sees our quotes, so one of those or a line break starts a cell.
_CELL_START = re.compile(r'(?:^|(?<=[;\t\r\n]))[\s"\u200b-\u200f\u2060\ufeff]*+' + f"(?P<sign>[{_SIGNS}])?")
_BREAKS = re.compile(r"(?<=[\t\r\n])")


def as_csv(header: Row, rows: Iterable[Row]) -> bytes:
    """UTF-8 with a byte-order mark, without which Excel garbles accents."""
    file = io.StringIO()
    csv.writer(file).writerows([_csv_cell(value) for value in row] for row in (header, *rows))
    return file.getvalue().encode("utf-8-sig")


def as_xlsx(sheets: Mapping[str, tuple[Row, Iterable[Row]]]) -> bytes:
    """A time is written as its own clock reads, for Excel has no time zones."""
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True, "remove_timezone": True}) as book:
        styles = {
            "header": book.add_format({"bold": True, "text_wrap": True, "valign": "top", "quote_prefix": True}),
            "signed": book.add_format({"quote_prefix": True}),  # still text after someone edits the cell
            "time": book.add_format({"num_format": "yyyy-mm-dd hh:mm"}),
            "day": book.add_format({"num_format": "yyyy-mm-dd"}),
        }
        for name, (header, rows) in zip(_sheet_names(sheets), sheets.values(), strict=True):
            _fill(book.add_worksheet(name), header, rows, styles)
    return file.getvalue()


def _csv_cell(value: object) -> object:
    if _is_empty(value):
        return ""
    if isinstance(value, datetime):
        return f"{value:%Y-%m-%d %H:%M:%S}"
    if isinstance(value, int | float | Decimal):
        return value
    return _CELL_START.sub(_disarm, _text(value))


def _disarm(start: re.Match[str]) -> str:
    return "'" + _BREAKS.sub("'", start[0]) if start["sign"] else start[0]


def _fill(sheet: Any, header: Row, rows: Iterable[Row], styles: Mapping[str, Any]) -> None:
    widths = {}
    for column, label in enumerate(map(_text, header)):
        _write_text(sheet, 0, column, label, styles["header"])
        widths[column] = min(len(label), 24)  # a longer heading wraps
    for number, row in enumerate(rows, 1):
        for column, value in enumerate(row):
            if not _is_empty(value):
                widths[column] = max(widths.get(column, 0), _write(sheet, number, column, value, styles))
    for column, width in widths.items():
        sheet.set_column(column, column, min(max(width + 2, NARROWEST), WIDEST))
    sheet.freeze_panes(1, 0)


def _write(sheet: Any, row: int, column: int, value: object, styles: Mapping[str, Any]) -> int:
    """Writes one cell and says how wide it is."""
    if isinstance(value, bool):
        sheet.write_boolean(row, column, value)
    elif isinstance(value, int | float | Decimal):
        sheet.write_number(row, column, value)
    elif isinstance(value, date):
        sheet.write_datetime(row, column, value, styles["time" if isinstance(value, datetime) else "day"])
        return 16
    else:
        text = _text(value)
        start = _CELL_START.match(text)
        _write_text(sheet, row, column, text, styles["signed"] if start and start["sign"] else None)
        return len(text)
    return NARROWEST


def _write_text(sheet: Any, row: int, column: int, text: str, style: Any) -> None:
    if text.startswith("<r>") and text.endswith("</r>"):
        text += " "  # XlsxWriter would take it for its own markup and write it unescaped
    sheet.write_string(row, column, _cut(text, LONGEST_CELL), style)


def _sheet_names(wanted: Iterable[str]) -> list[str]:
    names: dict[str, str] = {"history": ""}  # Excel keeps that one for itself
    for wish in wanted:
        stem = " ".join(re.sub(r"[\[\]:*?/\\]", " ", _text(wish)).split()).strip("' ") or "Sheet"
        name, copy = _cut(stem, LONGEST_SHEET_NAME), 1
        while name.lower() in names:
            copy += 1
            name = _cut(stem, LONGEST_SHEET_NAME - len(f" ({copy})")) + f" ({copy})"
        names[name.lower()] = name
    return list(names.values())[1:]


def _is_empty(value: object) -> bool:
    return value is None or (isinstance(value, float | Decimal) and not math.isfinite(value))


def _text(value: object) -> str:
    return "" if value is None else _UNWRITABLE.sub(" ", str(value))


def _cut(text: str, longest: int) -> str:
    units = text.encode("utf-16-le")
    return text if len(units) <= 2 * longest else units[: 2 * (longest - 1)].decode("utf-16-le", "ignore") + "…"
