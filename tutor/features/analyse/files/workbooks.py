"""The sheets of an Excel workbook, as the rows that each would have if it were saved as CSV."""

from __future__ import annotations

import csv
import io
import warnings
from contextlib import closing
from typing import BinaryIO
from zipfile import ZipFile

from engine import PinochleError
from tutor.features.analyse.files.rows import Row

MOST_UNPACKED = 10_000_000  # bytes
MOST_CELLS = 2_000_000

_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_TOO_LARGE = (
    "The workbook is too large: it may unpack to 10 MB and hold 2 million cells. Save it as CSV UTF-8."
)


def is_workbook(file: BinaryIO) -> bool:
    start = file.read(len(_ZIP))
    file.seek(0)
    return start in (_ZIP, _OLD_EXCEL)


def sheets_of(file: BinaryIO) -> dict[str, list[Row]]:
    """By name, without the empty ones. A formula gives the value that was saved with it."""
    try:
        # A zip file gives no more than the sizes that it declares.
        if sum(part.file_size for part in ZipFile(file).infolist()) > MOST_UNPACKED:
            raise PinochleError(_TOO_LARGE)
        with warnings.catch_warnings(action="ignore"):  # about styles and other things that are not read
            return _read(file)
    except PinochleError:
        raise
    except Exception as error:  # openpyxl has no one kind of error for a damaged file
        raise PinochleError(
            "Cannot read the file: it is damaged, has a password or is not an .xlsx workbook. "
            "Save it as .xlsx or as CSV UTF-8."
        ) from error


def _read(file: BinaryIO) -> dict[str, list[Row]]:
    import openpyxl  # too slow to load for every command

    sheets: dict[str, list[Row]] = {}
    cell_count = characters = 0
    with closing(openpyxl.load_workbook(file, read_only=True, data_only=True, keep_links=False)) as book:
        for sheet in book.worksheets:
            sheet.reset_dimensions()  # some programs state them wrongly, which would drop rows
            for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
                cells = ["" if value is None else str(value) for value in values]
                cell_count, characters = cell_count + max(len(cells), 1), characters + sum(map(len, cells))
                if cell_count > MOST_CELLS or characters > MOST_UNPACKED:
                    raise PinochleError(_TOO_LARGE)
                if any(cells):
                    csv.writer(line := io.StringIO()).writerow(cells)
                    rows = sheets.setdefault(sheet.title, [])
                    if rows and rows[-1][0] < number - 1:
                        rows.append((number - 1, ""))  # a gap, which may part two hands
                    rows.append((number, line.getvalue().removesuffix("\r\n")))
    return sheets
