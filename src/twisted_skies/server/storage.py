"""Tables in the database. Each call is one transaction, and blocks."""

from collections.abc import Iterable
from typing import NamedTuple

import msgspec
from sqlalchemy import Connection, Engine, delete, insert, select, update

from ..cards.model import CardSet
from ..engine.saves import pack_cards, unpack_cards
from ..table.log import Entry
from ..table.scene import awaited, stage_of
from ..table.table import Table, digest
from .messages import Page, Summary
from .schema import card_sets, pages, players, tables

_GAMES_LISTED = 50
_entries = msgspec.json.Decoder(list[Entry])


class Conflict(Exception):
    """Another process has stored a change to this table since it was read."""


class Change(NamedTuple):
    """A table as it is to be stored, in a form that is safe to hand to another thread."""

    code: str
    revision: int
    record: bytes
    summary: bytes
    updated: float
    players: dict[str, bool]
    page: Page | None


def change_of(table: Table, revision: int) -> Change:
    """Turn the table's unstored entries into the next page of its log, and pack it all."""
    record, page = table.record, None
    if table.unstored:
        record.pages += 1
        page, table.unstored = Page(record.pages, table.unstored), []
    waiting = {record.chairs[seat].owner for seat in awaited(table)}
    owners = [chair.owner for chair in record.chairs if chair.owner and not record.progress]
    summary = Summary(
        record.code,
        stage_of(table),
        [chair.name for chair in record.chairs],
        table.game.look(0).round if table.started else 0,
        table.game.winner if table.started else None,
        table.now,
    )
    return Change(
        record.code,
        revision,
        table.write(),
        msgspec.json.encode(summary),
        table.now,
        {owner: owner in waiting for owner in owners},
        page,
    )


class Store:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine

    def save(self, *changes: Change) -> None:
        """Revision 1 makes a table; any other must follow the one that is stored."""
        with self.engine.begin() as connection:
            for change in changes:
                _write(connection, change)

    def load(self, code: str) -> tuple[int, bytes] | None:
        with self.engine.connect() as connection:
            query = select(tables.c.revision, tables.c.record).where(tables.c.code == code)
            row = connection.execute(query).first()
        return None if row is None else (row.revision, row.record)

    def pages(self, code: str, after: int) -> list[Page]:
        query = (
            select(pages.c.number, pages.c.entries)
            .where(pages.c.code == code, pages.c.number > after)
            .order_by(pages.c.number)
        )
        with self.engine.connect() as connection:
            return [
                Page(row.number, _entries.decode(row.entries)) for row in connection.execute(query)
            ]

    def games_of(self, owner: str) -> list[Summary]:
        """Those that are waiting for this player come first, then the latest."""
        query = (
            select(tables.c.summary, players.c.awaited)
            .join_from(players, tables)
            .where(players.c.owner == owner)
            .order_by(players.c.awaited.desc(), tables.c.updated.desc())
            .limit(_GAMES_LISTED)
        )
        with self.engine.connect() as connection:
            rows = connection.execute(query).all()
        return [
            msgspec.structs.replace(
                msgspec.json.decode(row.summary, type=Summary), awaited=row.awaited
            )
            for row in rows
        ]

    def keep_cards(self, cards: CardSet) -> str:
        packed = pack_cards(cards)
        key = digest(packed)
        if self.cards(key) is None:
            with self.engine.begin() as connection:
                connection.execute(insert(card_sets).values(digest=key, cards=packed))
        return key

    def shelf(self, keys: Iterable[str]) -> dict[str, CardSet]:
        return {key: cards for key in keys if (cards := self.cards(key))}

    def cards(self, key: str) -> CardSet | None:
        with self.engine.connect() as connection:
            packed = connection.scalar(select(card_sets.c.cards).where(card_sets.c.digest == key))
        return None if packed is None else unpack_cards(packed)


def _write(connection: Connection, change: Change) -> None:
    code = change.code
    values = {name: getattr(change, name) for name in ("revision", "record", "summary", "updated")}
    if change.revision == 1:
        connection.execute(insert(tables), {"code": code, **values})
    else:
        follows = (tables.c.code == code) & (tables.c.revision == change.revision - 1)
        if connection.execute(update(tables).where(follows), values).rowcount != 1:
            raise Conflict(code)
    if change.page:
        entries = msgspec.json.encode(change.page.entries)
        connection.execute(
            insert(pages), {"code": code, "number": change.page.number, "entries": entries}
        )
    connection.execute(delete(players).where(players.c.code == code))
    rows = [{"owner": owner, "code": code, "awaited": due} for owner, due in change.players.items()]
    if rows:
        connection.execute(insert(players), rows)
