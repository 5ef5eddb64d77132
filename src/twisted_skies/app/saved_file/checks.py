"""What each part of a file must be. Saving checks them too, so that no file is made in vain."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import msgspec
from msgspec import Raw
from msgspec.structs import replace

from twisted_skies.app.protocol.messages import catalogue_of
from twisted_skies.app.protocol.saved_file import within
from twisted_skies.cards.decks import MOST_SETS
from twisted_skies.cards.io.bounds import Bounds, require
from twisted_skies.cards.io.findings import tidied
from twisted_skies.cards.io.vetting import vet_card, vet_set
from twisted_skies.cards.model import CardSet
from twisted_skies.engine.formats.saves import pack_cards, unpack_cards
from twisted_skies.modes.logbook.book import Logbook
from twisted_skies.refusals import RefusalError
from twisted_skies.table.dispatch import Caller
from twisted_skies.table.history.travel import TRAVELLER
from twisted_skies.table.history.vetting import MOST_ENTRIES, vet_log, vet_record
from twisted_skies.table.model.log import Entry
from twisted_skies.table.model.record import Record
from twisted_skies.table.model.refusals import UnknownFormat
from twisted_skies.table.scenes.builder import SceneBuilder
from twisted_skies.table.table import Table, digest
from twisted_skies.workshop import documents, meanings
from twisted_skies.workshop.documents import MOST_ROWS, Deck

from .format import LAST_DATE, SavedVersion

_ENTRIES_A_PAGE = 50
_A_LOG = Bounds(LAST_DATE, text=300, items=20_000, parts=1_000_000)
_A_CHECK = Bounds(0, text=100_000, items=2 * MOST_ROWS, parts=1_000_000)
_MOST_STARS = 2
_entries = msgspec.json.Decoder(list[Entry])


class Cards(NamedTuple):
    digest: str
    packed: bytes
    set: CardSet


@lru_cache(maxsize=8)
def cards(packed: bytes) -> Cards:
    """Of a game or a deck. Their digest is worked out anew, so they can't stand for others."""
    found = unpack_cards(packed)
    vet_set(found, mixed_from=MOST_SETS)
    catalogue_of(found)
    return Cards(digest(pack_cards(found)), pack_cards(found), found)


class Game(NamedTuple):
    table: Table
    entries: list[Entry]
    pages: list[bytes]


def game(record: Record, cards: CardSet, log: Sequence[bytes | Raw], updated: float) -> Game:
    """`record` is as `travel.packed_up` leaves it."""
    vet_record(record, cards)
    require(len(log) <= MOST_ENTRIES, f"its log has more than {MOST_ENTRIES:,} pages")
    pages = [*map(_entries.decode, log)]
    require(all(pages), "a page of its log is empty")
    entries = [entry for page in pages for entry in page]
    vet_log(entries, cards, len(record.chairs))
    if Table(record, cards, updated).ended:  # It will add no more pages, so few rows will do.
        starts = range(0, len(entries), _ENTRIES_A_PAGE)
        pages = [entries[start : start + _ENTRIES_A_PAGE] for start in starts]
    table = Table(replace(record, pages=len(pages)), cards, updated)
    require(TRAVELLER in table.owners, "it is not one of the player's games")
    seated = [Caller(table.owner_of(seat), seat) for seat in table.people]
    SceneBuilder().sights(table, [Caller("", None), *seated], ())
    return Game(table, entries, [*map(msgspec.json.encode, pages)])


def version(saved: SavedVersion, kind: str) -> None:
    document, cards, check = saved.document, saved.cards, saved.check
    if document.format != documents.FORMAT:
        raise RefusalError(UnknownFormat("document", document.format, documents.FORMAT))
    require(saved.note == tidied(saved.note), "its note has a control character")
    documents.named_apart(document, {document.name})
    if isinstance(document, Deck):
        require(kind == "deck" and cards is None and check is None, "it is not a set")
        return
    if kind != "set" or cards is None or check is None:
        raise ValueError(f"it is not a whole {kind}")
    if not 1 <= check.format <= meanings.FORMAT:
        raise RefusalError(UnknownFormat("document", check.format, meanings.FORMAT))
    vet_set(cards)
    for card in check.set_aside.values():
        vet_card(card)
    require(not cards.powers and all(card.owner < 0 for card in cards.cards), "it is a game's set")
    _A_CHECK.check((check.mistakes, check.warnings, check.keywords, check.factions))
    rows = {row.key for row in document.rows}
    require(len(rows) == len(document.rows), "two rows have one key")
    made = {*check.ids, *check.set_aside} <= rows
    require(
        made and {*check.ids.values()} == {c.id for c in cards.cards}, "its rows and cards differ"
    )


def log(book: Logbook) -> None:
    within("log_games", len(book.games))
    _A_LOG.check(book)
    lines = [line for each in (book.ships, book.captains, book.friends) for line in each.values()]
    counts = [*book.totals.values(), *(n for e in lines for n in (e.games, e.wins, e.losses))]
    visits = book.voyages.values()
    require(min([0, *counts, *(visit.tries for visit in visits)]) == 0, "a count is below nought")
    require(all(0 <= visit.stars <= _MOST_STARS for visit in visits), "a voyage has too many stars")
