"""Between a set's rows and its cards. A row with a mistake is kept, and left out of play."""

from collections.abc import Mapping
from pathlib import PurePath
from typing import Any, NamedTuple, get_args

from msgspec import Struct
from msgspec.structs import replace

from twisted_skies.cards import export, files
from twisted_skies.cards.io import bundle, pictures, rows
from twisted_skies.cards.io.assembly import assemble, id_of
from twisted_skies.cards.io.findings import MODELS, Entry, Findings, SetError, heading, tidied
from twisted_skies.cards.io.labels import STANDARD
from twisted_skies.cards.io.pictures import Pictures
from twisted_skies.cards.model import Card, CardSet, Faction

from .documents import LONGEST_CELL, MOST_ROWS, Column, Row, Sheet, card_id, declares

_COLUMNS: dict[str, Column] = {heading(column): column for column in get_args(Column)}
_MOST_WARNINGS = 50
_MOSTLY = 2 / 3


class Mistake(Struct, frozen=True):
    column: Column | None
    text: str


class Check(Struct):
    """What came of reading a set's rows. Rows are named by their keys."""

    mistakes: dict[str, list[Mistake]] = {}
    warnings: list[str] = []
    ids: dict[str, str] = {}
    """The id of the card of each row that has no mistake."""
    keywords: list[str] = []
    factions: tuple[Faction, ...] = ()


def standing(sheet: Sheet, before: Sheet, check: Check) -> dict[str, int]:
    """Of the rows that were in play: 2 for one that is unchanged, and 1 for one that has its id."""
    old = {row.key: row.cells for row in before.rows}
    return {
        row.key: 1 + (row.cells == old[row.key])
        for row in sheet.rows
        if check.ids.get(row.key) == card_id(row.cells)
    }


def compiled(
    sheet: Sheet,
    standing: Mapping[str, int] | None = None,
    meanings: Mapping[str, Card] | None = None,
) -> tuple[CardSet, Check]:
    """Of two rows that clash, as over a name, the higher in `standing` stays, or else the first.

    The words of a row that is in `meanings` are not read. They mean what they do on that card.
    """
    places = {f"row {number}": row for number, row in enumerate(sheet.rows, start=1)}
    cards, check = _compiled(sheet, places, meanings or {})
    if not standing or standing.keys().isdisjoint(check.mistakes):
        return cards, check
    by_standing = sorted(places.items(), key=lambda each: -standing.get(each[1].key, 0))
    cards, check = _compiled(sheet, dict(by_standing), meanings or {})
    check.ids = {row.key: check.ids[row.key] for row in sheet.rows if row.key in check.ids}
    order = {card: place for place, card in enumerate(check.ids.values())}
    return replace(cards, cards=tuple(sorted(cards.cards, key=lambda c: order[c.id]))), check


def _compiled(
    sheet: Sheet, places: dict[str, Row], meanings: Mapping[str, Card]
) -> tuple[CardSet, Check]:
    check = Check()
    findings = Findings()
    cards = CardSet(sheet.name, (), ())
    entries = list[Entry]()
    # Leaving a row out can spoil another, which used its keyword.
    for _ in range(len(places) + 1):
        findings = Findings()
        sound = {at: row for at, row in places.items() if row.key not in check.mistakes}
        entries = _entries(sound, meanings, findings)
        cards = assemble(sheet.name, entries, findings)
        for where, field, text in findings.located:
            mistake = Mistake(_COLUMNS.get(heading(field)), text)
            check.mistakes.setdefault(places[where].key, []).append(mistake)
        if not findings.located:
            break
    if findings.problems and any(entry.kind in MODELS for entry in entries):
        cards, entries = replace(cards, cards=()), []
        findings.warnings = findings.problems
    check.warnings = findings.warnings[:_MOST_WARNINGS]
    check.ids = {places[e.where].key: id_of(e.fields) for e in entries if e.kind in MODELS}
    own = (word for card in cards.cards for word in (*card.labels, *getattr(card, "requires", ())))
    declared = (str(entry.fields.get("name", "")) for entry in entries if entry.kind == "keyword")
    factions = {faction.name for faction in cards.factions}
    check.keywords = [w for w in dict.fromkeys([*STANDARD, *declared, *own]) if w not in factions]
    check.factions = cards.factions
    return replace(cards, name=sheet.name), check


def _entries(
    places: Mapping[str, Row], meanings: Mapping[str, Card], findings: Findings
) -> list[Entry]:
    entries = []
    for where, row in places.items():
        filled = {str(column): text for column, cell in row.cells.items() if (text := tidied(cell))}
        if filled.keys() - {"type"} and (entry := rows.entry_of(where, filled, "", findings)):
            entries.append(entry._replace(meaning=meanings.get(row.key)))
    return entries


def sheet_of(cards: CardSet) -> Sheet:
    typed = [
        {key: str(export.as_typed(key, value)) for key, value in row.items()}
        for row in export.rows_of(cards)
    ]
    return _sheet(cards.name, typed)


def _sheet(name: str, typed: list[dict[str, str]]) -> Sheet:
    """A row that names the set gives it its name."""
    names = [row.get("name", "") for row in typed if row["type"] == "Set"]
    if len(typed) > MOST_ROWS:
        raise ValueError(f"has more than {MOST_ROWS:,} rows of cards")
    if any(len(cell) > LONGEST_CELL for row in typed for cell in row.values()):
        raise ValueError(f"has a cell of more than {LONGEST_CELL:,} characters")
    kept = [
        Row({column: row[column] for column in get_args(Column) if row.get(column)})
        for row in typed
        if row["type"] != "Set"
    ]
    return Sheet(name=next(filter(None, names), name)[:200], rows=kept)


class Imported(NamedTuple):
    sheet: Sheet
    pictures: Pictures
    problems: list[str]
    """As `cards check` words them, with the file's own row numbers."""
    warnings: list[str]


def imported(data: bytes, name: str, have: frozenset[str] = frozenset()) -> Imported:
    """`have` names the pictures that are kept already. Raises `SetError` if no row can be read."""
    try:
        packed, findings = bundle.unpack(data, name), Findings()
        grids = files.sheets_in(packed.sheet, packed.sheet_name, findings)
        if grids is None:
            sheet = sheet_of(files.read(data, name).cards)
        else:
            sheet = _sheet(PurePath(name).stem, rows.cells_of(grids, findings))
    except ValueError as error:
        raise error if isinstance(error, SetError) else SetError(name, [str(error)]) from None
    if (
        findings.problems or not sheet.rows
    ):  # Such as a misspelt heading, whose cells would be lost.
        files.read(data, name)
    try:
        problems, warnings = list[str](), files.read(data, name).warnings
    except SetError as error:
        problems, warnings = list(error.problems), findings.warnings
    wanted = (row.cells.get("picture", "") for row in sheet.rows)
    got = pictures.gather((each for each in wanted if each not in have), packed.find)
    renamed = [
        replace(row, cells=row.cells | {"picture": got.names[old]})
        if (old := row.cells.get("picture", "")) in got.names
        else row
        for row in sheet.rows
    ]
    sheet = named_as_its_own(sheet, PurePath(name).stem)
    return Imported(replace(sheet, rows=renamed), got.pictures, problems, warnings + got.warnings)


def named_as_its_own(sheet: Sheet, name: str) -> Sheet:
    """A set that began as a built-in one still has that one's name."""
    taken = [files.built_in(each).name for each in files.built_in_names()]
    if sheet.name not in taken:
        return sheet
    return replace(sheet, name=f"My {name}" if name in taken else name)


def left_out(sheet: Sheet, check: Check) -> int:
    """How many rows hold something that the set's cards don't: drafts, and cards with no copies."""
    return sum(
        row.key in check.mistakes
        or (
            row.key not in check.ids
            and not declares(row.cells)
            and bool(row.cells.keys() - {"type"})
        )
        for row in sheet.rows
    )


def exported(sheet: Sheet, suffix: str, own: Pictures) -> bytes:
    """Every row as it was typed, finished or not."""

    def value(column: str, cell: str) -> Any:
        return (
            int(cell)
            if column in rows.NUMBERS and cell.isascii() and cell.isdigit() and len(cell) < 7
            else tidied(cell)
        )

    typed = [
        {str(c): value(c, cell) for c, cell in row.cells.items() if cell} for row in sheet.rows
    ]
    return export.write([{"type": "set", "name": sheet.name}, *typed], suffix, own)


def replaced_sets(cards: CardSet) -> list[str]:
    """The built-in sets that this is a version of, the nearest first. They don't belong with it."""
    own = {card.id: card for card in cards.cards}
    unchanged = {}
    for name in files.built_in_names():
        theirs = files.built_in(name).cards
        if sum(card.id in own for card in theirs) > _MOSTLY * len(theirs):
            unchanged[name] = sum(own.get(card.id) == card for card in theirs)
    return sorted(unchanged, key=lambda name: -unchanged[name])
