"""Tables in the database. Each call is one transaction, and blocks."""

import time
from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import inf
from operator import attrgetter

import msgspec
from msgspec import Raw
from msgspec.structs import replace
from sqlalchemy import (
    Connection,
    Engine,
    Select,
    bindparam,
    case,
    delete,
    exists,
    insert,
    select,
    update,
)
from sqlalchemy.dialects import postgresql, sqlite

from twisted_skies.app.protocol.messages import Page, Summary
from twisted_skies.cards.model import CardSet
from twisted_skies.engine.formats.saves import pack_cards, unpack_cards
from twisted_skies.table.model.log import Entry
from twisted_skies.table.model.record_formats import read_record
from twisted_skies.table.table import digest

from . import former_ids, lives, running_time, set_copies, waiting_pushes
from .announcing import THIS_SERVER, notify
from .changes import COLUMNS, Change, Stored
from .connection import insert_new, writing
from .schema import RUNNING_TIME, card_sets, listings, pages, tables

_row_of = attrgetter(*COLUMNS)
_GAMES_LISTED = 50
_SETS_IN_MEMORY = 32
_entries = msgspec.json.Decoder(list[Entry])

_INSERTS: dict[str, sqlite.Insert | postgresql.Insert] = {
    "sqlite": sqlite.insert(tables),
    "postgresql": postgresql.insert(tables),
}
# Rows are locked in one order, so that two processes' batches can't deadlock.
_REVISIONS = (
    select(tables.c.code, tables.c.revision)
    .where(tables.c.code.in_(bindparam("codes", expanding=True)))
    .order_by(tables.c.code)
    .with_for_update(key_share=True)
)
_UPSERTS = {
    name: new.on_conflict_do_update(
        index_elements=[tables.c.code],
        set_={column: new.excluded[column] for column in (*COLUMNS[1:], "idle_since")}
        # A lobby that friends have sat in is still kept after they have left it.
        | {"disposable": tables.c.disposable & new.excluded.disposable},
        where=tables.c.revision == new.excluded.revision - 1,
    ).execution_options(preserve_rowcount=True)
    for name, new in _INSERTS.items()
}
_AT_RISK_SINCE = case((tables.c.ended.is_(None) & ~tables.c.disposable, tables.c.idle_since))


class Conflict(Exception):
    """Another process has stored a change to this table since it was read, or its code is taken."""


class Store:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self._cards = lru_cache(_SETS_IN_MEMORY)(self._read_cards)

    def save(self, *changes: Change, server: int = THIS_SERVER) -> set[str]:
        """Revision 1 makes a table, and any other must follow the one that is stored.

        Returns the codes of the changes that did not. The rest are stored together, and every
        other server is told.
        """
        new = [each.rematch.code for each in changes if each.rematch]
        with writing(self.engine) as connection:
            codes = [*(each.code for each in changes), *new]
            stored = dict(connection.execute(_REVISIONS, {"codes": codes}).all())
            late, accepted = set(), []
            for change in changes:
                clashes = change.rematch and change.rematch.code in stored
                if clashes or stored.get(change.code, 0) != change.revision - 1:
                    late.add(change.code)
                else:
                    accepted += [change, change.rematch] if change.rematch else [change]
            _write(connection, accepted)
            notify(connection, [(change.code, change.revision) for change in accepted], server)
        return late

    def load(self, code: str, after: int = 0) -> Stored | None:
        query = select(tables.c.revision, tables.c.record, tables.c.due).where(
            tables.c.code == code, tables.c.revision > after
        )
        with self.engine.connect() as connection:
            row = connection.execute(query).first()
        return None if row is None else Stored(*row)

    def pages(self, code: str, after: int, last: int) -> list[Page]:
        query = (
            select(pages.c.number, pages.c.entries)
            .where(pages.c.code == code, pages.c.number > after, pages.c.number <= last)
            .order_by(pages.c.number)
        )
        with self.engine.connect() as connection:
            rows = connection.execute(query).all()
        return [Page(number, _entries.decode(entries)) for number, entries in rows]

    def log(self, code: str) -> Raw:
        """Every entry in one JSON list, without the cost of reading them."""
        query = select(pages.c.entries).where(pages.c.code == code).order_by(pages.c.number)
        whole = bytearray()
        with self.engine.connect() as connection:
            for entries in connection.scalars(query):
                whole += b"," if whole else b"["
                whole += memoryview(entries)[1:-1]
        whole += b"]" if whole else b"[]"
        return Raw(whole)

    def games_of(self, owner: str, skip: int = 0) -> list[Summary]:
        """Some of them: first those that are waiting for this player, then the latest."""
        own = (listings.c.code == tables.c.code) & former_ids.names(listings.c.owner, owner)
        waiting, stood_in = (
            exists().where(own, column.contains(listings.c.owner))
            for column in (tables.c.awaited, tables.c.stood_in)
        )
        query = (
            select(tables.c.summary, waiting, stood_in, _AT_RISK_SINCE)
            .where(tables.c.code.in_(former_ids.tables_of(owner)))
            .order_by(waiting.desc(), stood_in.desc(), tables.c.updated.desc(), tables.c.code)
            .offset(skip)
            .limit(_GAMES_LISTED)
        )
        with self.engine.connect() as connection:
            rows, clock = connection.execute(query).all(), running_time.read(connection)
        return [
            replace(each, awaited=awaited, stood_in=away, expires=_expires(idle_since, clock))
            for summary, awaited, away, idle_since in rows
            for each in _listed(summary)
        ]

    def is_listed(self, owner: str, code: str) -> bool:
        with self.engine.connect() as connection:
            return (
                connection.scalar(former_ids.tables_of(owner).filter_by(code=code).limit(1))
                is not None
            )

    def overdue(self, by: float, most: int) -> Sequence[str]:
        """Tables that should have moved by themselves by then, the longest waiting first."""
        query = select(tables.c.code).where(tables.c.due < by).order_by(tables.c.due).limit(most)
        with self.engine.connect() as connection:
            return connection.scalars(query).all()

    def set_aside(self, code: str) -> None:
        """Stop trying to move on a table that can't be opened. Its record is left as it is."""
        with writing(self.engine) as connection:
            connection.execute(update(tables).where(tables.c.code == code).values(due=None))

    def delete(self, query: Select[str]) -> int:
        """The tables whose codes the query gives, as it stands in the same transaction."""
        with writing(self.engine) as connection:
            codes = connection.scalars(query.with_for_update(skip_locked=True)).all()
            for each in (pages, listings, tables) if codes else ():
                connection.execute(delete(each).where(each.c.code.in_(codes)))
        return len(codes)

    def keep_cards(self, cards: CardSet, key: str = "") -> str:
        """Store a set under the key that a table already has for it. With none, it is an upload."""
        packed, uploaded = pack_cards(cards), not key
        key = key or digest(packed)
        with writing(self.engine) as connection:
            stale = card_sets.c.idle_since < RUNNING_TIME - lives.DAY
            query = select(card_sets.c.uploaded, stale.label("stale")).filter_by(digest=key)
            if (kept := connection.execute(query).first()) is None:
                row = {"digest": key, "cards": packed, "uploaded": uploaded}
                insert_new(connection, card_sets, [row])
            elif uploaded or kept.stale:
                fresh = {"idle_since": RUNNING_TIME, "uploaded": card_sets.c.uploaded | uploaded}
                connection.execute(update(card_sets).filter_by(digest=key).values(fresh))
        return key

    def restore_cards(self, code: str, key: str) -> CardSet | None:
        """Release 0.1 could store a rematch without its cards. The game before it has them."""
        owners = select(listings.c.owner).filter_by(code=code)
        theirs = select(listings.c.code).where(listings.c.owner.in_(owners))
        query = select(tables.c.record).where(
            tables.c.code.in_(theirs), tables.c.ended.is_not(None)
        )
        with self.engine.connect() as connection:
            records = map(read_record, connection.scalars(query))
            earlier = next((each for each in records if each.rematch == code), None)
        cards = self.cards(earlier.cards) if earlier else None
        if cards:
            self.keep_cards(cards, key)
        return cards

    def shelf(self, keys: Iterable[str]) -> dict[str, CardSet]:
        return {key: cards for key in keys if key.isalnum() and (cards := self.cards(key))}

    def cards(self, key: str) -> CardSet | None:
        """By its digest; or a copy of a designer's set, by its key."""
        if set_copies.KEY.fullmatch(key):
            packed = set_copies.packed_cards(self.engine, key)
            return unpack_cards(packed) if packed else None
        try:
            return self._cards(key)
        except KeyError:  # Raised, so that a set that is yet to come is not cached as missing.
            return None

    def _read_cards(self, key: str) -> CardSet:
        with self.engine.connect() as connection:
            packed = connection.scalar(select(card_sets.c.cards).where(card_sets.c.digest == key))
        if packed is None:
            raise KeyError(key)
        return unpack_cards(packed)


def _expires(idle_since: float | None, clock: running_time.Reading) -> float | None:
    """The date on which an unfinished game would go, if the server ran without a break."""
    if idle_since is None or (life := clock.life(lives.UNFINISHED)) == inf:
        return None
    return time.time() + clock.end_of(idle_since, life) - clock.now


def _listed(summary: bytes) -> list[Summary]:
    """A damaged game must not hide its owner's others."""
    try:
        return [msgspec.json.decode(summary, type=Summary)]
    except msgspec.DecodeError:
        return []


def _write(connection: Connection, changes: Sequence[Change]) -> None:
    rows = [dict(zip(COLUMNS, _row_of(change), strict=True)) for change in changes]
    if rows and connection.execute(_UPSERTS[connection.dialect.name], rows).rowcount != len(rows):
        raise Conflict("Another process has just made a table with the same code.")
    log = [
        {"code": each.code, "number": page.number, "entries": msgspec.json.encode(page.entries)}
        for each in changes
        if (page := each.page)
    ]
    if log:
        connection.execute(insert(pages), log)
    for each in changes:
        for owner in each.alerted:
            waiting_pushes.add(connection, owner, each.code, "wanted")
    if reseated := {each.code: each.owners for each in changes if each.owners is not None}:
        connection.execute(delete(listings).where(listings.c.code.in_(reseated)))
        if seats := [{"owner": o, "code": code} for code in reseated for o in reseated[code]]:
            connection.execute(insert(listings), seats)
