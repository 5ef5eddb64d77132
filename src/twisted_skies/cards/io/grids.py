"""Spreadsheets as people save them, read into plain rows of text."""

import codecs
import csv
import io
import warnings
import zipfile
from collections.abc import Callable, Iterable
from itertools import islice, pairwise
from typing import Any, NamedTuple

from .findings import Findings

LARGEST_UNPACKED = 30_000_000
MOST_ROWS = 20_000
MOST_COLUMNS = 100
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CODE_PAGES = ["cp1252", "mac_roman", "cp1250", "cp1251"]
_TOO_MANY_ROWS = f"has more than {MOST_ROWS:,} rows"


class Grid(NamedTuple):
    title: str
    rows: list[list[str]]


def decode(data: bytes, findings: Findings) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return _strictly(data, encoding)
    if (start := data[:200]).count(0) > len(start) / 4:
        return _strictly(
            data, "utf-16-le" if start[1::2].count(0) > start[::2].count(0) else "utf-16-be"
        )
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return _in_a_code_page(data, findings)


def _strictly(data: bytes, encoding: str) -> str:
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        raise ValueError("is not a text file, or is cut short") from None


def _in_a_code_page(data: bytes, findings: Findings) -> str:
    from charset_normalizer import from_bytes

    # Only words with accents say anything about the code page. A tie goes to the commonest.
    telling = b" ".join(word for word in data.replace(b",", b" ").split() if not word.isascii())
    mess = {
        page: guess.chaos
        for page in _CODE_PAGES
        if (guess := from_bytes(telling, cp_isolation=[page], threshold=9).best())
    }

    def oddness(page: str) -> tuple[int, float]:
        # Read in the wrong page, a word tends to get a capital in its middle.
        text = telling.decode(page, errors="replace")
        capitals = sum(a.islower() and b.isupper() and not b.isascii() for a, b in pairwise(text))
        return capitals, round(mess[page], 1)

    page = min(mess, key=oddness, default="cp1252")
    findings.warnings.append(f"the file is not Unicode, and was read as {page}; check its accents")
    return _strictly(data, page)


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
    try:
        unpacked = sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).infolist())
        if unpacked <= LARGEST_UNPACKED:
            values, formulas = _sheets(data, data_only=True), _sheets(data, data_only=False)
    except Exception:  # openpyxl raises all manner of things at a damaged file.
        raise ValueError("is not an XLSX workbook, or is damaged") from None
    if unpacked > LARGEST_UNPACKED:
        raise ValueError(f"unpacks to more than {LARGEST_UNPACKED // 1_000_000} MB")
    if sum(len(grid.rows) for grid in values) > MOST_ROWS:
        raise ValueError(_TOO_MANY_ROWS)
    # A formula that was never calculated has no value, and is reported as the text it is.
    return [
        Grid(
            grid.title,
            [
                [a or b for a, b in zip(*pair, strict=True)]
                for pair in zip(grid.rows, other.rows, strict=True)
            ],
        )
        for grid, other in zip(values, formulas, strict=True)
    ]


def _sheets(data: bytes, *, data_only: bool) -> list[Grid]:
    import openpyxl

    grids: list[Grid] = []
    with warnings.catch_warnings(action="ignore"):
        book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=data_only)
        for sheet in book.worksheets:
            sheet.reset_dimensions()
            room = MOST_ROWS + 1 - sum(len(grid.rows) for grid in grids)
            rows = islice(sheet.iter_rows(max_col=MOST_COLUMNS, values_only=True), room)
            grids.append(Grid(sheet.title, [list(map(_text, row)) for row in rows]))
    return grids


def _text(value: Any) -> str:
    return "" if value is None else str(value)
