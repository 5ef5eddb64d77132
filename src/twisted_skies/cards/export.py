"""Writing a set to a file, with its effects as sentences. Each format reads back the same."""

import csv
import io
import re
from typing import Any

from . import effects as fx
from .files import FORMAT
from .io import bundle
from .io.card_text import says_it_all
from .io.findings import heading, slug
from .io.labels import STANDARD
from .io.pictures import Pictures
from .model import ANY_CREW, Card, CardSet, Mission
from .wording.terms import NO_EFFECT, NOUNS
from .wording.write import column_text, rules_text

SUFFIXES = (".toml", ".csv", ".xlsx", ".zip")
_COLUMNS = {
    "type": 14,
    "name": 32,
    "copies": 8,
    "faction": 16,
    "keywords": 34,
    "tech_rating": 12,
    "crew_rating": 12,
    "victory_total": 13,
    "offense": 9,
    "defense": 9,
    "coal": 7,
    "victory_points": 14,
    "keepable": 10,
    "text": 70,
    "manual": 9,
    "emblem": 20,
    "flavour": 50,
    "logo": 8,
    "id": 10,
    "plays_as": 70,
    "bounty": 18,
    "picture": 38,
}
_ONLY_IF_USED = ("plays_as", "bounty", "picture")
Row = dict[str, Any]


def export(card_set: CardSet, suffix: str, pictures: Pictures | None = None) -> bytes:
    """Only a ZIP file holds the pictures."""
    return write(rows_of(card_set), suffix, pictures or {})


def write(rows: list[Row], suffix: str, pictures: Pictures) -> bytes:
    writers = {".toml": _toml, ".csv": _csv, ".xlsx": _xlsx}
    if suffix.lower() == ".zip":
        return bundle.pack(_csv(rows), pictures)
    if suffix.lower() not in writers:
        raise ValueError(f"A set is written as {', '.join(SUFFIXES)}, not as '{suffix}'.")
    return writers[suffix.lower()](rows)


def rows_of(card_set: CardSet) -> list[Row]:
    factions = {faction.name for faction in card_set.factions}
    labels = (
        label
        for card in card_set.cards
        for label in (*card.labels, *getattr(card, "needs", ()), *fx.labels_in(card.effects))
    )
    keywords = [
        word
        for word in dict.fromkeys(labels)
        if word not in (*STANDARD, *NOUNS, ANY_CREW, *factions)
    ]
    return [
        {"type": "set", "name": card_set.name},
        *(
            {"type": "faction", "name": f.name, "emblem": f.emblem, "logo": f.logo}
            for f in card_set.factions
        ),
        *({"type": "keyword", "name": word} for word in keywords),
        *map(_row, card_set.cards),
    ]


def _row(card: Card) -> Row:
    """What has a column is left out of the text, so that it is changed in one place."""
    row = {field: getattr(card, field) for field in _COLUMNS if hasattr(card, field)}
    if isinstance(card, Mission):
        row["keywords"], row["bounty"] = card.requires, None
    text = column_text(card)
    row["text"], row["manual"] = card.typed or text, (card.manual and card.manual == text) or None
    if card.typed and not says_it_all(card):
        row["plays_as"] = text or rules_text(card) or NO_EFFECT
    row["id"] = card.id if card.id != slug(card.name) else None
    return {field: value for field, value in row.items() if value not in (None, "")}


def _toml(rows: list[Row]) -> bytes:
    import tomlkit

    document: dict[str, Any] = {"format": FORMAT, "name": rows[0]["name"]}
    for row in rows[1:]:
        names = {"keywords": "requires"} if row["type"] == "mission" else {}
        table = {
            names.get(key, key): value
            for key, value in row.items()
            if key != "type" and value != ""
        }
        document.setdefault(row["type"], []).append(table)
    return tomlkit.dumps(document).encode()


def as_typed(field: str, value: Any) -> Any:
    """A value as a person would put it in a cell."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, tuple):
        return ", ".join(value)
    return value.replace("_", " ").title() if field == "type" and value else value


def _cells(rows: list[Row]) -> list[list[Any]]:
    def cell(field: str, value: Any) -> Any:
        value = as_typed(field, value)
        # A spreadsheet would run such a cell as a formula, at once or when it is next edited.
        return f"'{value}" if isinstance(value, str) and re.match(r"'*[=+\-@]", value) else value

    used = {field for row in rows for field in row}
    columns = [field for field in _COLUMNS if field in used or field not in _ONLY_IF_USED]
    body = ([cell(field, row.get(field)) for field in columns] for row in rows)
    return [list(map(heading, columns)), *body]


def _csv(rows: list[Row]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(_cells(rows))
    # Excel takes a file for UTF-8 only if it has a byte order mark.
    return text.getvalue().encode("utf-8-sig")


def _escaped(text: str) -> str:
    """In XLSX `_x0041_` stands for A, and openpyxl writes such text as it is."""
    return re.sub(r"_(?=x[0-9A-Fa-f]{4}_)", "_x005F_", text)


def _xlsx(rows: list[Row]) -> bytes:
    from openpyxl import Workbook
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    book, packed = Workbook(), io.BytesIO()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = "Cards", "C2"
    for cells in _cells(rows):
        sheet.append([_escaped(cell) if isinstance(cell, str) else cell for cell in cells])
    for cell in (cell for row in sheet.iter_rows() for cell in row if cell.data_type == "e"):
        cell.data_type = "s"  # Text such as #N/A was taken for an error.
    widths = {heading(field): width for field, width in _COLUMNS.items()}
    for column, title in enumerate(sheet[1], start=1):
        title.font = Font(bold=True)
        sheet.column_dimensions[get_column_letter(column)].width = widths[str(title.value)]
    book.save(packed)
    return packed.getvalue()
