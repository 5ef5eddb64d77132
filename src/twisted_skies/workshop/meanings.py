"""A kept card means what its words meant when they were saved, until they are edited.

Each version of a set is stored as its rows, the cards that they made, and the check that says
which row made which. The next version takes its meanings from those, and reads only new words.
"""

import re
from typing import NamedTuple, cast

from msgspec.structs import asdict

from twisted_skies.cards.io.card_text import columns_of_words
from twisted_skies.cards.io.findings import tidied
from twisted_skies.cards.io.rows import kind_named
from twisted_skies.cards.model import Card, CardSet

from . import sheets
from .documents import Cells, Column, Sheet
from .sheets import Check

FORMAT = 2
Words = tuple[str, ...]


class StoredCheck(Check):
    """Only the fields of `Check` are sent to a page, and a page sends none of them."""

    format: int = 1
    set_aside: dict[str, Card] = {}
    """The last card of each row that makes none for now, but still has the same words."""


class Compiled(NamedTuple):
    sheet: Sheet
    cards: CardSet
    check: StoredCheck


def of_cards(cards: CardSet) -> Compiled:
    """Rows for a set that has none, such as a built-in one."""
    sheet = sheets.sheet_of(cards)
    ids = zip(reversed(sheet.rows), reversed(cards.cards), strict=False)  # Declarations come first.
    check = StoredCheck(ids={row.key: card.id for row, card in ids}, format=FORMAT)
    return Compiled(sheet, cards, check)


def following(earlier: Compiled | None, sheet: Sheet) -> Compiled:
    """The version of a set that comes after `earlier`, or is a copy of it."""
    meanings = kept_for(earlier, sheet) if earlier else {}
    standing = sheets.standing(sheet, earlier.sheet, earlier.check) if earlier else {}
    cards, check = sheets.compiled(sheet, standing, meanings)
    set_aside = {key: card for key, card in meanings.items() if key not in check.ids}
    return Compiled(sheet, cards, StoredCheck(**asdict(check), format=FORMAT, set_aside=set_aside))


def kept_for(earlier: Compiled, sheet: Sheet) -> dict[str, Card]:
    """For each row whose words are not new. They may have been another row's, as in a duplicate."""
    by_id = {card.id: card for card in earlier.cards.cards}
    by_row = earlier.check.set_aside | {row: by_id[id] for row, id in earlier.check.ids.items()}
    known: dict[Words, dict[str, Card]] = {}
    for row in earlier.sheet.rows:
        if row.key in by_row and not (earlier.check.format == 1 and _lost_its_bounty(row.cells)):
            known.setdefault(_words(row.cells), {})[row.key] = by_row[row.key]
    return {
        row.key: cards.get(row.key) or next(iter(cards.values()))
        for row in sheet.rows
        if (cards := known.get(_words(row.cells)))
    }


def _lost_its_bounty(cells: Cells) -> bool:
    """Format 1 was made without reading a Bounty in words, if it was beside one of these."""
    in_words = re.search("(?i)[a-z]{3}", cells.get("bounty", ""))
    return bool(in_words and (cells.get("plays_as") or cells.get("manual")))


def _words(cells: Cells) -> Words:
    """All that a card's meaning is read from. Its name counts as far as its text repeats it."""
    kind = kind_named(cells.get("type", "")) or ""
    words = [tidied(cells.get(cast(Column, column), "")) for column in columns_of_words(kind)]
    name, text = (
        set(re.findall(r"[^\W\d]+", each.casefold()))
        for each in (tidied(cells.get("name", "")), " ".join(words))
    )
    return kind, *words, *sorted(name & text)
