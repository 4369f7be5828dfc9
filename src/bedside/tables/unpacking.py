"""A program: a workbook on standard input, and in JSON on standard output its sheets or the cause of a refusal."""

import io
import json
import sys
from contextlib import suppress
from datetime import datetime

from python_calamine import CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

MOST_MEMORY = 2**30
MOST_CHARACTERS = 30_000_000  # one long shared string can fill every cell of a small file


def unpack(data: bytes, most_cells: int) -> object:
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    sheets, cells, characters = [], 0, 0
    for about in book.sheets_metadata:
        if about.visible != SheetVisibleEnum.Visible or about.typ != SheetTypeEnum.WorkSheet:
            continue
        sheet = book.get_sheet_by_name(about.name)
        if sheet.start is None:
            continue
        top, left = sheet.start
        if (cells := cells + sheet.height * (left + sheet.width)) > most_cells:
            return "too_many_cells"
        rows = [[""] * left + [_text(value) for value in row] for row in sheet.to_python()]
        if (characters := characters + sum(len(cell) for row in rows for cell in row)) > MOST_CHARACTERS:
            return "too_many_cells"
        sheets.append((about.name, [(number, row) for number, row in enumerate(rows, top + 1) if any(row)]))
    return sheets


def _text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float):
        return f"{value:.15g}"  # Excel's own precision; 12345.0 is "12345"
    if isinstance(value, datetime):
        return value.isoformat(" ", "seconds")
    return str(value)


def main() -> None:
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):  # macOS may refuse
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
    try:
        answer = unpack(sys.stdin.buffer.read(), int(sys.argv[1]))
    except PasswordError:
        answer = "encrypted"
    except MemoryError:
        answer = "too_many_cells"
    except BaseException as error:  # a panic in Rust is no Exception
        answer = "too_many_cells" if "limit exceeded" in str(error) else "damaged"
    sys.stdout.write(json.dumps(answer))


if __name__ == "__main__":
    main()
