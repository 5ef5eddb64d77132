"""Cells that show an error, which the workbook reader gives as empty, and ODS's merged cells."""

import io
import re
import zipfile
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element, fromstring

ERROR = re.compile(
    r"#(N/A|N/B|N/D|NV|Н/Д|GETTING_DATA)|Err:\d{3}|#[¡¿]?(NULL?O?|(DIV|ДЕЛ)/0|VALUE|VALEUR|VALORE?"  # noqa: RUF001
    r"|WERT|ЗНАЧ|REF|BEZUG|RIF|ССЫЛКА|NAME|NOM|NOME|NOMBRE|ИМЯ|NUM|ZAHL|SPILL|CALC|ERROR)[!?]"
)
"""What a spreadsheet shows in place of a formula's result, in its commonest languages."""

_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_TYPE = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}value-type"
_MOST_REPEATS = 20_000


class Cell(NamedTuple):
    sheet: str
    row: int
    column: int
    error: str = ""
    height: int = 1
    """In rows, if it is merged downward."""


def cells_passed_over(data: bytes) -> Iterator[Cell]:
    """Of a workbook that the reader could open. Rows and columns count from 0."""
    if not data.startswith(b"PK"):
        return _in_xls(data)
    archive = zipfile.ZipFile(io.BytesIO(data))
    if "content.xml" in archive.namelist():
        return _in_ods(archive.read("content.xml"))
    sheets = (name for name in archive.namelist() if name.startswith("xl/worksheets/"))
    return _in_xlsx(data) if any(b' t="e"' in archive.read(name) for name in sheets) else iter(())


def _shown(text: object) -> str:
    return str(text) if ERROR.fullmatch(str(text)) else "#ERROR!"


def _in_xlsx(data: bytes) -> Iterator[Cell]:
    import openpyxl

    for sheet in openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True):
        sheet.reset_dimensions()  # Some programs state a sheet's size wrongly.
        for row, cells in enumerate(sheet.iter_rows(min_row=1, min_col=1)):
            for column, cell in enumerate(cells):
                if cell.data_type == "e":
                    yield Cell(sheet.title, row, column, _shown(cell.value))


def _in_xls(data: bytes) -> Iterator[Cell]:
    import xlrd

    book = xlrd.open_workbook(file_contents=data, logfile=io.StringIO(), ragged_rows=True)
    for sheet in book.sheets():
        for row, cells in enumerate(sheet.get_rows()):
            for column, cell in enumerate(cells):
                if cell.ctype == xlrd.XL_CELL_ERROR:
                    yield Cell(
                        sheet.name, row, column, _shown(xlrd.error_text_from_code.get(cell.value))
                    )


def _in_ods(content: bytes) -> Iterator[Cell]:
    if not re.search(rb'number-rows-spanned="(?!1")|value-type="error"', content):
        return
    for table in fromstring(content).iter(f"{_TABLE}table"):
        name = table.get(f"{_TABLE}name", "")
        for rows, line in _placed(table.iter(f"{_TABLE}table-row"), "rows"):
            for columns, cell in _placed(iter(line), "columns"):
                error = _shown("".join(cell.itertext())) if cell.get(_TYPE) == "error" else ""
                height = int(cell.get(f"{_TABLE}number-rows-spanned", 1))
                if error or height > 1:
                    yield from (Cell(name, r, c, error, height) for r in rows for c in columns)


def _placed(elements: Iterator[Element], kind: str) -> Iterator[tuple[range, Element]]:
    """One element can stand for many equal rows or cells."""
    place = 0
    for element in elements:
        count = int(element.get(f"{_TABLE}number-{kind}-repeated", 1))
        yield range(place, place + min(count, _MOST_REPEATS)), element
        place += count
