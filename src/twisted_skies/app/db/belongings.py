"""Reading all that a player has, as it is stored. It blocks."""

import zlib
from contextlib import suppress
from typing import Literal, NamedTuple

import msgspec
from sqlalchemy import Connection, Engine, select

from twisted_skies.app.protocol.saved_file import LIMITS
from twisted_skies.app.protocol.workshop import Contents
from twisted_skies.cards.io.pictures import Pictures
from twisted_skies.engine.formats.saves import pack_cards
from twisted_skies.modes.logbook.book import Logbook
from twisted_skies.workshop.documents import Deck
from twisted_skies.workshop.renaming import Loose

from . import documents as kept
from . import former_ids, logbooks, set_copies
from .schema import card_sets, documents, pages, picture_uses, pictures, tables, versions
from .storage import Store
from .versions import Blobs


class StoredGame(NamedTuple):
    code: str
    record: bytes
    updated: float
    cards: str
    pages: list[bytes]


class StoredVersion(NamedTuple):
    number: int
    note: str
    begun: float
    updated: float
    blobs: Blobs


class StoredDocument(NamedTuple):
    names: tuple[str, ...]
    """Its id, its alias and its link."""
    kind: Literal["set", "deck"]
    removed: float | None
    loose: list[Loose]
    versions: list[StoredVersion]
    pictures: list[str]


class Belongings(NamedTuple):
    ids: tuple[str, ...]
    games: list[StoredGame]
    """Unfinished ones first, then the latest, and no more than a file has room for."""
    games_unread: int
    documents: list[StoredDocument]
    cards: dict[str, bytes]
    """The finished cards of each other set that a game or a deck names, by the key that it uses."""
    pictures: Pictures
    log: Logbook


def of(engine: Engine, owner: str) -> Belongings:
    log = logbooks.of(engine, owner)
    with engine.connect() as connection:
        games, unread = _games(connection, owner)
        own = _documents(connection, owner)
        named = {game.cards for game in games}.union(*map(_sets_named, own))
        named.difference_update(*(each.names for each in own))
        used = select(picture_uses.c.picture).join(documents).where(documents.c.owner == owner)
        shown = select(pictures.c.name, pictures.c.data).where(pictures.c.name.in_(used))
        found = dict(connection.execute(shown).all())
        ids = (owner, *former_ids.of(connection, owner))
    cards = {key: packed for key in named if (packed := _cards(engine, key, owner))}
    for game in games:
        if game.cards not in cards:
            with suppress(ValueError):
                if restored := Store(engine).restore_cards(game.code, game.cards):
                    cards[game.cards] = pack_cards(restored)
    return Belongings(ids, games, unread, own, cards, found, log)


def _games(connection: Connection, owner: str) -> tuple[list[StoredGame], int]:
    query = select(tables.c.code).where(tables.c.code.in_(former_ids.tables_of(owner)))
    in_order = query.order_by(tables.c.ended.is_not(None), tables.c.updated.desc())
    codes, room = connection.scalars(in_order).all(), LIMITS["game_bytes"]
    games: list[StoredGame] = []
    for read, code in enumerate(codes):
        if room < 0 or read == LIMITS["games"]:
            return games, len(codes) - read
        # The record is read first, so its log has every page that it counts.
        if row := connection.execute(select(tables).filter_by(code=code)).first():
            log = log_of(connection, code)
            games.append(StoredGame(code, row.record, row.updated, row.cards or "", log))
            room -= len(row.record) + sum(map(len, log))
    return games, 0


def log_of(connection: Connection, code: str) -> list[bytes]:
    query = select(pages.c.entries).filter_by(code=code).order_by(pages.c.number)
    return [*connection.scalars(query)]


def _documents(connection: Connection, owner: str) -> list[StoredDocument]:
    found = []
    for head in connection.execute(select(documents).filter_by(owner=owner).order_by("id")).all():
        query = select(versions).filter_by(document=head.id).order_by(versions.c.number)
        history = [
            StoredVersion(
                v.number, v.note, v.begun, v.updated, Blobs(v.content, v.cards, v.checked)
            )
            for v in connection.execute(query)
        ]
        shown = connection.scalars(select(picture_uses.c.picture).filter_by(document=head.id))
        loose = msgspec.json.decode(head.summary, type=Contents).loose
        names = (head.id, head.alias, head.link)
        found.append(StoredDocument(names, head.kind, head.removed, loose, history, [*shown]))
    return found


def _sets_named(document: StoredDocument) -> set[str]:
    decks = (
        msgspec.json.decode(zlib.decompress(version.blobs.content), type=Deck)
        for version in (document.versions if document.kind == "deck" else ())
    )
    return {key for deck in decks for key in deck.sets}


def _cards(engine: Engine, key: str, reader: str) -> bytes | None:
    if kept.KEY.fullmatch(key):
        cards = kept.cards_of(engine, [key], reader).get(key)
        return pack_cards(cards) if cards else None
    if set_copies.KEY.fullmatch(key):
        return set_copies.packed_cards(engine, key)
    with engine.connect() as connection:
        packed: bytes | None = connection.scalar(select(card_sets.c.cards).filter_by(digest=key))
    return packed
