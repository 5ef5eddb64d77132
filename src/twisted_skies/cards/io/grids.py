"""Spreadsheets as people save them, read into plain rows of text."""

import csv
import io
import re
import zipfile
import zlib
from collections.abc import Callable, Iterable
from itertools import islice
from typing import NamedTuple

from charset_normalizer import from_bytes
from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    PasswordError,
    SheetVisibleEnum,
)

from .findings import Findings

LARGEST_UNPACKED = 30_000_000
MOST_ROWS = 20_000
MOST_COLUMNS = 100
# With Mac Roman or cp1250 as candidates too, short files from Windows are mistaken for those.
_ENCODINGS = [
    "utf_8",
    "utf_16",
    "utf_16_le",
    "utf_16_be",
    "utf_32",
    "cp1252",
    "cp1251",
]
# A script can write a formula with no result. One whose result is empty text is marked t="str".
_NO_RESULT = re.compile(
    rb'<c r="(\w+)"(?: s="\d+")?><f>([^<]{0,60})[^<]*</f>(?:<v ?/>|<v></v>)?</c>'
)
_TOO_MANY_ROWS = f"has more than {MOST_ROWS:,} rows"


class Grid(NamedTuple):
    title: str
    rows: list[list[str]]
    hidden: bool = False


def decode(data: bytes, findings: Findings) -> str:
    text = from_bytes(data, cp_isolation=_ENCODINGS, preemptive_behaviour=False).best()
    if text is None:
        raise ValueError("is not a text file, or is cut short")
    if not text.encoding.startswith("utf"):
        findings.warnings.append(
            f"the file is not Unicode, and was read as {text.encoding}; "
            "if its accents are wrong, save it as CSV UTF-8"
        )
    return str(text)


def from_csv(text: str, headings: Callable[[list[str]], int]) -> Grid:
    """The delimiter is whichever makes some early row read best as a header."""

    def rows(delimiter: str) -> Iterable[list[str]]:
        return csv.reader(
            io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True
        )

    def fit(delimiter: str) -> int:
        try:
            return max(map(headings, islice(rows(delimiter), 50)), default=0)
        except csv.Error:
            return 0

    try:
        read = list(islice(rows(max(",;\t|", key=fit)), MOST_ROWS + 1))
    except csv.Error as error:
        raise ValueError(
            f"can't be read as CSV ({error}); is a quotation mark left open?"
        ) from None
    if len(read) > MOST_ROWS:
        raise ValueError(_TOO_MANY_ROWS)
    return Grid("", read)


def from_workbook(data: bytes) -> list[Grid]:
    """The sheets of an XLSX, XLS or ODS file."""
    try:
        _check_parts(data)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        grids: list[Grid] = []
        for sheet in book.sheets_metadata:
            hidden = sheet.visible != SheetVisibleEnum.Visible
            rows = [] if hidden else _rows(book.get_sheet_by_name(sheet.name))
            grids.append(Grid(sheet.name, rows, hidden))
            if sum(len(grid.rows) for grid in grids) > MOST_ROWS:
                raise ValueError(_TOO_MANY_ROWS)
    except PasswordError:
        raise ValueError("is protected by a password; save it without one") from None
    except (CalamineError, zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, OSError):
        raise ValueError("is not an XLSX workbook, nor XLS or ODS, or is damaged") from None
    return grids


def _check_parts(data: bytes) -> None:
    if not data.startswith(b"PK"):
        return
    archive = zipfile.ZipFile(io.BytesIO(data))
    if sum(part.file_size for part in archive.infolist()) > LARGEST_UNPACKED:
        raise ValueError(f"unpacks to more than {LARGEST_UNPACKED // 1_000_000} MB")
    for name in archive.namelist():
        if name.startswith("xl/worksheets/") and (found := _NO_RESULT.search(archive.read(name))):
            cell, formula = (part.decode(errors="replace") for part in found.groups())
            raise ValueError(
                f"the formula '={formula}' in {cell} was never worked out; "
                "open the file in a spreadsheet program, and save it again"
            )


def _rows(sheet: CalamineSheet) -> list[list[str]]:
    """A cell that is merged downward counts in each of its rows."""
    height, width = (last + 1 for last in sheet.end or (0, 0))
    if height > MOST_ROWS:
        raise ValueError(_TOO_MANY_ROWS)
    if height * width > MOST_ROWS * MOST_COLUMNS:
        raise ValueError(f"has more than {MOST_COLUMNS} columns")
    rows = [list(map(_text, row[:MOST_COLUMNS])) for row in sheet.to_python(skip_empty_area=False)]
    for (top, left), (bottom, _) in (sheet.merged_cell_ranges or [])[:MOST_ROWS]:
        for row in rows[top + 1 : bottom + 1]:
            row[left : left + 1] = rows[top][left : left + 1]
    return rows


def _text(value: object) -> str:
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)
