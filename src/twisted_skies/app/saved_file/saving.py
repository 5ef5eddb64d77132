"""Making the file, from all that a player has and may take away."""

import logging
import zlib
from collections.abc import Mapping

import msgspec
from msgspec import Raw
from msgspec.structs import replace

from twisted_skies.app.db.belongings import Belongings, StoredDocument, StoredGame, StoredVersion
from twisted_skies.app.protocol.saved_file import LIMITS, LeftOut
from twisted_skies.cards.files import built_in_names
from twisted_skies.cards.io.prepared_pictures import vet_picture
from twisted_skies.engine.formats.saves import unpack_cards
from twisted_skies.refusals import RefusalError
from twisted_skies.table.history import travel
from twisted_skies.table.model.record import Record
from twisted_skies.table.table import Table
from twisted_skies.workshop.documents import Deck, Document
from twisted_skies.workshop.meanings import StoredCheck

from . import checks
from .format import (
    FORMAT,
    INDEX,
    LOG,
    Index,
    SavedDocument,
    SavedGame,
    SavedVersion,
    Writer,
    blaming,
    document_key,
)

logger = logging.getLogger(__name__)


def save(own: Belongings, now: float, whole: bool) -> tuple[bytes, LeftOut]:
    """With `whole`, the store is the player's own, and nothing in it is a secret from them."""
    saving = _Saving(own, whole)
    documents = saving.add_documents()
    codes = saving.add_games(now)
    log = replace(own.log, games=[replace(g, code=codes.get(g.code, "")) for g in own.log.games])
    with blaming(LOG):
        checks.log(log)
    saving.file.add(LOG, log)
    saving.file.add(INDEX, Index(FORMAT, len(codes), documents))
    return saving.file.close(), saving.left_out


class _Saving:
    def __init__(self, own: Belongings, whole: bool) -> None:
        self.file, self.left_out = Writer(), LeftOut(oldest=own.games_unread)
        self._own, self._whole, self._digests = own, whole, set[str]()
        self._bytes, self._pages = 0, 0

    def _leave_out(self, error: ValueError) -> None:
        logger.warning("Something damaged was not saved: %s", error)
        self.left_out.damaged += 1

    def _add_cards(self, cards: checks.Cards) -> None:
        if cards.digest not in self._digests:
            self._digests.add(cards.digest)
            self._bytes += len(cards.packed)
            self.file.add(f"cards/{cards.digest}.json", cards.packed)

    def add_games(self, now: float) -> dict[str, str]:
        """Returns the codes of those that went in, each as its own new code."""
        games = [found for each in self._own.games if (found := self._packed_up(each, now))]
        codes = {record.code: record.code for record, _, _ in games}
        for number, (record, updated, pages) in enumerate(games, start=1):
            linked = Raw(msgspec.json.encode(travel.relinked(record, codes)))
            self.file.add(f"games/{number}.json", SavedGame(linked, updated, [*map(Raw, pages)]))
        return codes

    def _packed_up(
        self, stored: StoredGame, now: float
    ) -> tuple[Record, float, list[bytes]] | None:
        left_out, ids = self.left_out, self._own.ids
        try:
            with blaming("a game"):
                record, cards = (
                    Table.read(stored.record),
                    checks.cards(self._own.cards[stored.cards]),
                )
                table = Table(record, cards.set, now)
                # A lobby has no game to lose, and its seed would tell a deal that others may join.
                if not table.started:
                    left_out.undealt += 1
                    return None
                if secret := not self._whole and travel.secret_in(table, ids):
                    setattr(left_out, secret, getattr(left_out, secret) + 1)
                    return None
                record = travel.packed_up(record, ids, cards.digest, with_guests=self._whole)
                log = stored.pages[: record.pages]
                pages = checks.game(record, cards.set, log, stored.updated).pages
        except RefusalError as error:
            self._leave_out(error)
            return None
        size = len(stored.record) + sum(map(len, pages))
        room = (
            LIMITS["game_bytes"]
            - self._bytes
            - len(cards.packed) * (cards.digest not in self._digests)
        )
        if size > room or self._pages + len(pages) > LIMITS["pages"]:
            left_out.oldest += 1
            return None
        self._add_cards(cards)
        self._bytes, self._pages = self._bytes + size, self._pages + len(pages)
        return replace(record, pages=len(pages)), stored.updated, pages

    def add_documents(self) -> list[SavedDocument]:
        pictures, saved = self._add_pictures(), list[SavedDocument]()
        keys = {name: name for name in built_in_names()}
        for each in sorted(self._own.documents, key=lambda each: each.kind == "deck"):
            number = len(saved) + 1
            numbers = [v.number for v in each.versions if self._add_version(number, each, v, keys)]
            if numbers:
                keys |= dict.fromkeys(each.names * (each.kind == "set"), document_key(number))
                shown = sorted(pictures.intersection(each.pictures))
                loose = [replace(it, set=keys[it.set]) for it in each.loose if it.set in keys]
                saved.append(SavedDocument(each.kind, numbers, each.removed, shown, loose))
        return saved

    def _add_pictures(self) -> set[str]:
        sound = set()
        for name, data in sorted(self._own.pictures.items()):
            try:
                vet_picture(name, data)
            except ValueError as error:
                self._leave_out(error)
            else:
                sound.add(name)
                self.file.add(f"pictures/{name}", data)
        return sound

    def _add_version(
        self, number: int, document: StoredDocument, version: StoredVersion, keys: Mapping[str, str]
    ) -> bool:
        try:
            with blaming("a version"):
                content, cards, check = (each and zlib.decompress(each) for each in version.blobs)
                saved = SavedVersion(
                    version.note,
                    version.begun,
                    version.updated,
                    msgspec.json.decode(content or b"", type=Document),
                    unpack_cards(cards) if cards else None,
                    msgspec.json.decode(check, type=StoredCheck) if check else None,
                )
                checks.version(saved, document.kind)
                if isinstance(deck := saved.document, Deck):
                    sets = (keys.get(key) or self._another_set(key) for key in deck.sets)
                    saved.document = replace(deck, sets=tuple(filter(None, sets)))
        except RefusalError as error:
            self._leave_out(error)
            return False
        self.file.add(f"documents/{number}/{version.number}.json", saved)
        return True

    def _another_set(self, key: str) -> str:
        """Its finished cards go in, and never the key, which may be another player's link."""
        if key not in self._own.cards:
            return ""
        self._add_cards(cards := checks.cards(self._own.cards[key]))
        return cards.digest
