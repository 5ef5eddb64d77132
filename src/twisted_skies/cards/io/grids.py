"""Spreadsheets as people save them, read into plain rows of text."""

import csv
import io
import re
import zipfile
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from .bundle import ZIP_ERRORS
from .error_cells import cells_passed_over
from .findings import Findings

# The readers take 4 MB, and most processes read no file, so each is imported where it is used.
if TYPE_CHECKING:
    from python_calamine import CalamineSheet

LARGEST_UNPACKED = 30_000_000
MOST_ROWS = 20_000
MOST_COLUMNS = 100
_BETWEEN_WORDS = re.compile(rb'[\s,;"]')
# A script can write a formula with no result. One whose result is empty text is marked t="str".
_NO_RESULT = re.compile(
    rb'<c r="(\w+)"(?: s="\d+")?><f>([^<]{0,60})[^<]*</f>(?:<v ?/>|<v></v>)?</c>'
)
_FILLED_CELL = re.compile(rb'<c r="([A-Z]{1,3})(\d{1,7})"[^>]*(?<!/)>')
_DAMAGED = "is not an XLSX workbook, nor XLS or ODS, or is damaged"
_TOO_MANY_ROWS = f"has more than {MOST_ROWS:,} rows"
_TOO_MANY_COLUMNS = f"has more than {MOST_COLUMNS} columns"


class Grid(NamedTuple):
    title: str
    rows: list[list[str]]
    hidden: bool = False


def decode(data: bytes, findings: Findings) -> str:
    import chardet

    # A sheet is mostly the game's English, which would outweigh the few words that tell.
    words = [word for word in _BETWEEN_WORDS.split(data) if not word.isascii()]
    sample = data if b"\0" in data else b" ".join(words)
    encoding = chardet.detect(
        sample, encoding_era=chardet.EncodingEra.MODERN_WEB, prefer_superset=True
    )["encoding"]
    try:
        text = data.decode(encoding or "")
    except (LookupError, UnicodeError):
        raise ValueError("is not a text file, or is cut short") from None
    if encoding and words and not encoding.lower().startswith("utf"):
        findings.warnings.append(
            f"the file does not say how its letters are stored, and was read as {encoding}, "
            f"which gives '{words[0].decode(encoding, 'replace')[:40]}'"
        )
    return text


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
    except (CalamineError, *ZIP_ERRORS):
        raise ValueError(_DAMAGED) from None
    _fill_in(grids, data)
    return grids


def _fill_in(grids: list[Grid], data: bytes) -> None:
    try:
        cells = list(islice(cells_passed_over(data), MOST_ROWS))
    except Exception:  # These readers have no one error for a damaged file.
        raise ValueError(_DAMAGED) from None
    shown = {grid.title: grid.rows for grid in grids if not grid.hidden}
    for sheet, top, column, error, height in cells:
        rows = shown.get(sheet)
        if not rows or top >= MOST_ROWS or column >= max(len(rows[0]), MOST_COLUMNS):
            continue
        if error:
            rows += ([] for _ in range(top + 1 - len(rows)))
            rows[top] += [""] * (column + 1 - len(rows[top]))
            rows[top][column] = error
        for row in rows[top + 1 : top + height]:
            row[column : column + 1] = rows[top][column : column + 1]


def _sheet_parts(archive: zipfile.ZipFile) -> Iterator[bytes]:
    return (archive.read(name) for name in archive.namelist() if name.startswith("xl/worksheets/"))


def _check_parts(data: bytes) -> None:
    if not data.startswith(b"PK"):
        return
    archive = zipfile.ZipFile(io.BytesIO(data))
    if sum(part.file_size for part in archive.infolist()) > LARGEST_UNPACKED:
        raise ValueError(f"unpacks to more than {LARGEST_UNPACKED // 1_000_000} MB")
    for part in _sheet_parts(archive):
        _check_extent(part)
        if found := _NO_RESULT.search(part):
            cell, formula = (each.decode(errors="replace") for each in found.groups())
            raise ValueError(
                f"the formula '={formula}' in {cell} was never worked out; "
                "open the file in a spreadsheet program, and save it again"
            )


def _check_extent(part: bytes) -> None:
    """The reader takes memory for every cell up to the last, before it can be asked how many."""
    from openpyxl.utils import column_index_from_string

    columns, height = {b"A"}, 0
    for found in _FILLED_CELL.finditer(part):
        columns.add(found[1])
        height = max(height, int(found[2]))
    width = max(column_index_from_string(each.decode()) for each in columns)
    if height * width > MOST_ROWS * MOST_COLUMNS:
        raise ValueError(_TOO_MANY_ROWS if height > MOST_ROWS else _TOO_MANY_COLUMNS)


def _rows(sheet: "CalamineSheet") -> list[list[str]]:
    """A cell that is merged downward counts in each of its rows."""
    height, width = (last + 1 for last in sheet.end or (0, 0))
    if height > MOST_ROWS:
        raise ValueError(_TOO_MANY_ROWS)
    if height * width > MOST_ROWS * MOST_COLUMNS:
        raise ValueError(_TOO_MANY_COLUMNS)
    rows = [list(map(_text, row)) for row in sheet.to_python(skip_empty_area=False)]
    for (top, left), (bottom, _) in (sheet.merged_cell_ranges or [])[:MOST_ROWS]:
        for row in rows[top + 1 : bottom + 1]:
            row[left : left + 1] = rows[top][left : left + 1]
    return rows


def _text(value: object) -> str:
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)
