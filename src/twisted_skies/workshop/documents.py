"""What a designer keeps: a set as rows of typed cells, or a deck list. Neither need be finished."""

import re
import secrets
from typing import Annotated, Literal

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from twisted_skies.cards.decks import LONGEST_LIST, MOST_SETS
from twisted_skies.cards.io.assembly import MOST_CARDS, id_of
from twisted_skies.cards.io.findings import slug, tidied
from twisted_skies.cards.refusals import NoRoomForName, TooManyRows
from twisted_skies.refusals import RefusalError

FORMAT = 1
LONGEST_NAME = 60
LONGEST_CELL = 2000
MOST_ROWS = MOST_CARDS + 200
# Overwriting more rows than this at once is a paste, which may be a mistake.
_FEW_ROWS = 3
_DECK_LINE = re.compile(r"(?im)^ *deck *:(.*)$")

Column = Literal[
    "type",
    "name",
    "copies",
    "faction",
    "keywords",
    "tech_rating",
    "crew_rating",
    "victory_total",
    "offense",
    "defense",
    "coal",
    "victory_points",
    "bounty",
    "keepable",
    "text",
    "plays_as",
    "manual",
    "emblem",
    "picture",
    "flavour",
    "logo",
    "id",
]
Cells = dict[Column, Annotated[str, Meta(max_length=LONGEST_CELL)]]
Key = Annotated[str, Meta(pattern=r"^[\w-]{1,64}\Z")]
Name = Annotated[str, Meta(max_length=200)]


class Row(Struct, frozen=True):
    """Its key stays the same whatever is typed in it, so that two tabs' edits can be merged."""

    cells: Cells
    key: Key = field(default_factory=lambda: secrets.token_hex(6))


class _Document(Struct, frozen=True, kw_only=True, tag_field="kind"):
    format: int = FORMAT
    name: Name


class Sheet(_Document, frozen=True, kw_only=True, tag="set"):
    rows: Annotated[list[Row], Meta(max_length=MOST_ROWS)] = []


class Deck(_Document, frozen=True, kw_only=True, tag="deck"):
    text: Annotated[str, Meta(max_length=LONGEST_LIST)] = ""
    sets: Annotated[tuple[Key, ...], Meta(max_length=MOST_SETS)] = ()


Document = Sheet | Deck


class Edit(Struct, forbid_unknown_fields=True):
    """Only the cells that have changed since `revision`. Sent twice, it changes nothing more."""

    revision: int = 0
    name: Name | None = None
    rows: Annotated[list[Row], Meta(max_length=MOST_ROWS)] = []
    removed: Annotated[list[Key], Meta(max_length=MOST_ROWS)] = []
    text: Annotated[str, Meta(max_length=LONGEST_LIST)] | None = None
    sets: Annotated[tuple[Key, ...], Meta(min_length=1, max_length=MOST_SETS)] | None = None
    note: Annotated[str, Meta(max_length=LONGEST_NAME)] = ""
    """With one, the resulting version is kept as it is."""
    editor: Key | None = None
    """The page that made it. It is skipped if that page's edits are stored up to `serial`."""
    serial: Annotated[int, Meta(ge=0, le=10**9)] = 0


def declares(cells: Cells) -> str:
    """What a row declares, if it is no card: "faction" or "keyword"."""
    kind = slug(cells.get("type", "")).removesuffix("s")
    return kind if kind in ("faction", "keyword") else ""


def card_id(cells: Cells) -> str:
    return id_of({"id": cells.get("id", ""), "name": cells.get("name", "")})


def edited(document: Document, edit: Edit) -> Document:
    if isinstance(document, Sheet):
        rows = {row.key: row for row in document.rows}
        for row in edit.rows:
            cells = (rows[row.key].cells if row.key in rows else {}) | row.cells
            rows[row.key] = Row({column: cell for column, cell in cells.items() if cell}, row.key)
        for key in edit.removed:
            rows.pop(key, None)
        if len(rows) > MOST_ROWS:
            raise RefusalError(TooManyRows(MOST_ROWS))
        document = replace(document, rows=list(rows.values()))
    elif edit.text is not None:
        document = replace(document, text=edit.text, name=name_in(edit.text) or document.name)
    if isinstance(document, Deck) and edit.sets:
        document = replace(document, sets=edit.sets)
    return named(document, edit.name or document.name)


def loses_work(before: Document, edit: Edit) -> bool:
    """Whether the version before must be kept, however recent it is."""
    if isinstance(before, Deck):
        return edit.text is not None and len(edit.text) < len(before.text) / 2
    old = {row.key: row.cells for row in before.rows}
    emptied = sum(
        not cell and column in old.get(row.key, ())
        for row in edit.rows
        for column, cell in row.cells.items()
    )
    return bool(edit.removed) or len(edit.rows) > _FEW_ROWS or emptied > 1


def name_in(deck_list: str) -> str:
    found = _DECK_LINE.search(deck_list)
    return found[1].strip() if found else ""


def without_its_name(deck_list: str) -> str:
    return _DECK_LINE.sub("", deck_list, count=1).strip()


def named(document: Document, name: str) -> Document:
    """A deck's list carries its name too."""
    name = tidied(name)[:LONGEST_NAME].strip() or "Untitled"
    if isinstance(document, Sheet):
        return replace(document, name=name)
    text, lines = _DECK_LINE.subn(lambda _: f"Deck: {name}", document.text, count=1)
    text = text if lines else f"Deck: {name}\n{text}"
    if len(text) > LONGEST_LIST:
        raise RefusalError(NoRoomForName(LONGEST_LIST))
    return replace(document, name=name, text=text)


def named_apart(document: Document, taken: set[str]) -> Document:
    """A name that is taken gets a number."""
    folded, name = {each.casefold() for each in taken}, named(document, document.name).name
    stem = re.sub(r" \d+$", "", name)[: LONGEST_NAME - 4]
    names = (name, *(f"{stem} {number}" for number in range(2, len(taken) + 3)))
    return named(document, next(each for each in names if each.casefold() not in folded))
