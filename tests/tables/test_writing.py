import csv
import io
import unicodedata
from datetime import UTC, datetime

import openpyxl
import pytest

from bedside.tables.writing import as_csv, as_xlsx

FORMULAS = [
    *("=1+1", "+1", "-1+2", "@SUM(A1)", "\uff1d1+1", "\uff0b1", "\uff0d1", "\uff20A1", "  =1", "\t=1", "\r\n=1"),
    *("\x00=1", "\u200b=1", "a;=1", "a\t=1", "a; \t+1", "a\n=1", 'a;"=1"', "a;;=1", "{=1+1}", "<r><t>&</r>"),
]


def workbook(sheets):
    return openpyxl.load_workbook(io.BytesIO(as_xlsx(sheets)))


@pytest.mark.parametrize("separator", ",;\t")
def test_no_csv_cell_begins_as_a_formula_wherever_excel_splits(separator):
    text = as_csv(FORMULAS, [FORMULAS, *([each] for each in FORMULAS)]).decode("utf-8-sig")
    cells = [cell for row in csv.reader(io.StringIO(text, newline=""), delimiter=separator) for cell in row]
    starts = {unicodedata.normalize("NFKC", cell).lstrip(' \t\r\n"\u200b')[:1] for cell in cells}
    assert "'" in starts
    assert not starts & set("=+-@")


def test_a_csv_has_its_mark_and_leaves_numbers_and_ordinary_text_alone():
    row = ["Muñoz-Peña; a@b.es", -3, -0.5, None, float("nan"), datetime(2026, 9, 1, 8, 30, tzinfo=UTC)]
    assert as_csv(["a"], [row]) == "\ufeffa\r\nMuñoz-Peña; a@b.es,-3,-0.5,,,2026-09-01 08:30:00\r\n".encode()


def test_no_excel_cell_is_a_formula():
    sheet = workbook({"Marks": (FORMULAS, [FORMULAS])}).active
    assert {cell.data_type for row in sheet for cell in row} == {"s"}
    assert (sheet["A2"].value, sheet["A2"].quotePrefix) == ("=1+1", True)


def test_excel_cells_keep_their_kind_under_a_frozen_bold_header():
    when = datetime(2026, 9, 1, 8, 30, tzinfo=UTC)
    sheet = workbook({"Marks": (list("abcde"), iter([["007", -3, None, when, 0.5]]))}).active
    assert [cell.value for cell in sheet[2]] == ["007", -3, None, when.replace(tzinfo=None), 0.5]
    assert (sheet.freeze_panes, sheet["A1"].font.bold) == ("A2", True)
    assert sheet.column_dimensions["D"].width > 16


def test_text_that_excel_cannot_hold_is_mended():
    sheet = workbook({"Marks": (["a"], [["a\x07b\ud800", "x" * 40_000]])}).active
    assert sheet["A2"].value == "a b "
    assert sheet["B2"].value == "x" * 32_766 + "…"


def test_sheet_names_are_legal_and_distinct():
    wanted = ["A/B", "a:b", "", "'History'", "x" * 40, "x" * 41]
    names = workbook(dict.fromkeys(wanted, (["a"], []))).sheetnames
    assert names == ["A B", "a b (2)", "Sheet", "History (2)", "x" * 30 + "…", "x" * 26 + "… (2)"]
