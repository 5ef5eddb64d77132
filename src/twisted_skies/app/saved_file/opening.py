"""Reading a file that anyone may have written, into what the database can take."""

import re
import zlib
from contextlib import suppress
from itertools import pairwise

import msgspec
from msgspec.structs import replace

from twisted_skies.app.db import versions
from twisted_skies.app.db.arrivals import Arrivals, ArrivingDocument, ArrivingGame, likeness
from twisted_skies.app.db.belongings import StoredVersion
from twisted_skies.app.db.changes import change_of
from twisted_skies.app.protocol.saved_file import within
from twisted_skies.app.protocol.workshop import Contents
from twisted_skies.app.rooms.results import UNREADABLE
from twisted_skies.cards.files import built_in_names
from twisted_skies.cards.io.bounds import Bounds, require
from twisted_skies.cards.io.pictures import Pictures
from twisted_skies.cards.io.prepared_pictures import vet_picture
from twisted_skies.engine.formats.saves import pack_cards
from twisted_skies.modes.logbook import book
from twisted_skies.modes.logbook.book import Logbook, Logged, Visit
from twisted_skies.modes.results import result_of
from twisted_skies.table.history import travel
from twisted_skies.table.table import Table
from twisted_skies.workshop.documents import Deck
from twisted_skies.workshop.sheets import replaced_sets

from . import checks
from .format import (
    INDEX,
    LOG,
    Reader,
    SavedDocument,
    SavedGame,
    SavedVersion,
    blaming,
    document_key,
)

_A_DIGEST = re.compile(r"[0-9a-f]{64}")
_LOOSE = Bounds(0, text=2000, items=2000, parts=10_000)


def read(data: bytes, now: float, with_guests: bool) -> Arrivals:
    """With `with_guests`, other people keep the seats that the file says are theirs."""
    return _Opening(Reader(data), now, with_guests).arrivals()


class _Opening:
    def __init__(self, file: Reader, now: float, with_guests: bool) -> None:
        self._file, self._now, self._with_guests = file, now, with_guests
        self._sets: dict[str, checks.Cards] = {}
        """By the digests that the file gives them."""
        self._pictures: Pictures = {}
        self._tallies: dict[float, Logbook] = {}
        self._game_bytes = self._document_bytes = self._pages = 0
        index = file.index
        numbered = enumerate(index.documents, start=1)
        self._known_sets = {document_key(n) for n, each in numbered if each.kind == "set"}
        self._known_sets.update(built_in_names())
        with file.part(LOG) as data:
            within("log_bytes", len(data))
            self._log = book.read(data)
            checks.log(self._log)
        self._logged = {game.code: game for game in self._log.games}
        self._friends = {line.name: key for key, line in self._log.friends.items()}

    def arrivals(self) -> Arrivals:
        index = self._file.index
        games = [*map(self._game, range(1, within("games", index.games) + 1))]
        with blaming(INDEX):
            require(len({g.change.code for g in games}) == len(games), "two games have one code")
        documents = [self._document(*each) for each in enumerate(index.documents, start=1)]
        cards = {each.digest: each.packed for each in self._sets.values()}
        return Arrivals(games, documents, cards, self._pictures, self._log, self._tallies)

    def _set(self, given: str) -> checks.Cards:
        if given not in self._sets:
            with self._file.part(f"cards/{given}.json") as data:
                cards = self._sets[given] = checks.cards(data)
            self._game_bytes = within("game_bytes", self._game_bytes + len(cards.packed))
        return self._sets[given]

    def _game(self, number: int) -> ArrivingGame:
        with self._file.part(f"games/{number}.json") as data:
            saved = msgspec.json.decode(data, type=SavedGame)
            record = Table.read(bytes(saved.record))
            cards = self._set(record.cards)
            record = travel.packed_up(
                record, [travel.TRAVELLER], cards.digest, with_guests=self._with_guests
            )
            game = checks.game(record, cards.set, saved.pages, min(saved.updated, self._now))
            change = change_of(game.table, 1)
        size = len(change.record) + sum(map(len, game.pages))
        self._game_bytes = within("game_bytes", self._game_bytes + size)
        self._pages = within("pages", self._pages + len(game.pages))
        if line := self._logged.get(change.code):
            with suppress(*UNREADABLE):
                self._tallies[line.ended] = self._tally(line, game)
        return ArrivingGame(change, record.seed, game.pages)

    def _tally(self, line: Logged, game: checks.Game) -> Logbook:
        added = book.added_by(line, result_of(game.table, game.entries, line.ended))
        # Neither its friends' ids nor its club have come with it.
        friends = {self._friends.get(it.name, key): it for key, it in added.friends.items()}
        if added.totals.pop("game_games", 0):
            added.totals[f"{line.kind}_games"] = 1
        if (scenario := game.table.scenario) and scenario.kind == "voyage":
            added.voyages[scenario.key] = Visit(tries=1)
        return replace(added, friends=friends)

    def _document(self, number: int, saved: SavedDocument) -> ArrivingDocument:
        with blaming(INDEX):
            require(all(a < b for a, b in pairwise(saved.versions)), "versions are out of order")
            _LOOSE.check(saved.loose)
        history, likenesses = [], []
        for each in saved.versions:
            with self._file.part(f"documents/{number}/{each}.json") as data:
                version = msgspec.json.decode(data, type=SavedVersion)
                checks.version(version, saved.kind)
                if isinstance(deck := version.document, Deck):
                    version.document = replace(deck, sets=tuple(map(self._key, deck.sets)))
            blobs = _blobs(version)
            self._document_bytes += sum(map(len, filter(None, blobs)))
            within("file", self._document_bytes // 2)  # Filling in defaults can make it larger.
            history.append(StoredVersion(each, version.note, version.begun, version.updated, blobs))
            likenesses.append(likeness(version.document))
        contents = Contents(loose=saved.loose)
        if version.cards and version.check:
            copies = sum(card.copies for card in version.cards.cards)
            contents = Contents(copies, len(version.check.mistakes), replaced_sets(version.cards))
        for name in {*saved.pictures} - self._pictures.keys():
            with self._file.part(f"pictures/{name}") as data:
                vet_picture(name, data)
                self._pictures[name] = data
        key, pictures = document_key(number), {*saved.pictures}
        return ArrivingDocument(
            key, saved.kind, saved.removed, contents, history, likenesses, pictures
        )

    def _key(self, given: str) -> str:
        """A deck can name only what the file holds, and so nothing of another player's here."""
        if given in self._known_sets:
            return given
        require(_A_DIGEST.fullmatch(given), f"it needs the set '{given}', which is unknown here")
        return self._set(given).digest


def _blobs(version: SavedVersion) -> versions.Blobs:
    cards = zlib.compress(pack_cards(version.cards)) if version.cards else None
    check = zlib.compress(msgspec.json.encode(version.check)) if version.check else None
    return versions.Blobs(versions.packed(version.document), cards, check)
