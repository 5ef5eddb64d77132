"""Spreadsheets as people save them, read into plain rows of text."""

import csv
import io
import re
import zipfile
import zlib
from collections.abc import Callable, Iterable
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from .findings import Findings

# The readers take 4 MB, and most processes read no file, so each is imported where it is used.
if TYPE_CHECKING:
    from python_calamine import CalamineSheet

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
    from charset_normalizer import from_bytes

    fitting = from_bytes(data, cp_isolation=_ENCODINGS, preemptive_behaviour=False)
    # In a short file, one "−" in UTF-8 can look more like three Windows letters.
    text = min(fitting, key=lambda each: each.encoding != "utf_8", default=None)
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

    def fit(delimiter: str) -> int:
        try:
            return max(map(headings, islice(_cells(text, delimiter), 50)), default=0)
        except csv.Error:
            return 0

    delimiter, sound = max(",;\t|", key=fit), 0
    try:
        # Spaces after a closing quotation mark are harmless. Anything else there would be lost.
        for _ in _cells(re.sub(r'" +(?=[,;|\t\r\n]|$)', '"', text), delimiter, strict=True):
            sound += 1
        rows = list(_cells(text, delimiter))
    except csv.Error as error:
        if delimiter != "\t":
            raise ValueError(
                f"can't be read as CSV from row {sound + 1} on ({error}); is a quotation mark "
                'left open? Inside a cell that is in quotation marks, write each one twice: "".'
            ) from None
        # Tab-separated text is often written with no quoting at all, so its marks are its own.
        rows = [line.split("\t") for line in islice(io.StringIO(text, newline=None), MOST_ROWS + 1)]
    if len(rows) > MOST_ROWS:
        raise ValueError(_TOO_MANY_ROWS)
    return Grid("", rows)


def _cells(text: str, delimiter: str, *, strict: bool = False) -> Iterable[list[str]]:
    lines = io.StringIO(text, newline=None)
    rows = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict)
    return islice(rows, MOST_ROWS + 1)


def from_workbook(data: bytes) -> list[Grid]:
    """The sheets of an XLSX, XLS or ODS file."""
    from python_calamine import CalamineError, CalamineWorkbook, PasswordError, SheetVisibleEnum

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


def has_unread_merges(data: bytes) -> bool:
    """The reader of ODS files does not say which cells are merged."""
    if not data.startswith(b"PK"):
        return False
    archive = zipfile.ZipFile(io.BytesIO(data))
    content = archive.read("content.xml") if "content.xml" in archive.namelist() else b""
    return bool(re.search(rb'number-rows-spanned="(?!1")', content))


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


def _rows(sheet: "CalamineSheet") -> list[list[str]]:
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
