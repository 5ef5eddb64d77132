"""The tables to which this browser has invited friends, and which of them it should answer for."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import suppress
from typing import Literal

import msgspec
from msgspec import Struct
from sqlalchemy import Engine, delete, insert, select
from sqlalchemy.exc import SQLAlchemyError

from twisted_skies.app.db.connection import writing
from twisted_skies.app.db.database import Database
from twisted_skies.app.db.lives import DAY
from twisted_skies.app.db.schema import server_keys, tables
from twisted_skies.app.machine import Clock
from twisted_skies.app.protocol.messages import Summary
from twisted_skies.table.model.record import Record
from twisted_skies.table.model.record_formats import read_record

from .bridge import OWNER_ID

MOST_OPEN = 8
_ROW = "invite:"
_LOBBY_WAITS = DAY
_GAME_WAITS = 30 * DAY


class Invitation(Struct):
    secret: str
    """It is in the link. The page makes it from `key`, so that a guest can check the host."""
    key: str
    """What the host's page signs with."""
    tables: list[str]
    """The table that it was made for, then its rematches."""
    format: Literal[1] = 1


class Invitations:
    """An invitation is open while the page waits at the relays for its guests."""

    def __init__(self, db: Database, now: Clock, site: str) -> None:
        self._db, self._now, self._site = db, now, site
        self._all: list[Invitation] = []
        self._open: dict[str, Invitation] = {}
        self._turn, self._changed = asyncio.Lock(), asyncio.Event()

    async def load(self) -> None:
        """Open those that friends may be waiting on. Others open when their table is visited."""
        self._all = await self._db.read(_read)
        for each in self._all:
            await self._follow(each)
            if await self._db.read(_is_awaited, each.tables[-1], self._now()):
                self._set_open(each)

    async def add(self, code: str, secret: str, key: str) -> str:
        """The table's link. If it has one already, `secret` and `key` are not used."""
        await self.link(code)
        async with self._turn:
            if not self._covering(code):
                made = Invitation(secret, key, [code])
                await self._db.write(_keep, made)
                self._all.append(made)
        return await self.link(code)

    async def link(self, code: str) -> str:
        """Empty if nobody has been invited to this table."""
        for each in [] if self._covering(code) else list(self._open.values()):
            await self._follow(each)
        if not (found := self._covering(code)):
            return ""
        self._set_open(found)
        return f"{self._site}#join={code}-{found.secret}"

    def with_secret(self, secret: str) -> Invitation | None:
        return next((each for each in self._all if each.secret == secret), None)

    async def covers(self, invitation: Invitation, code: str) -> bool:
        if code not in invitation.tables:
            await self._follow(invitation)
        return code in invitation.tables

    async def cards_of(self, invitation: Invitation) -> set[str]:
        """The keys of its tables' cards."""
        return await self._db.read(_cards_of, invitation.tables)

    async def watch(self) -> AsyncIterator[list[Invitation]]:
        """The open ones, now and after each change."""
        while True:
            changed = self._changed
            yield list(self._open.values())
            await changed.wait()

    def _covering(self, code: str) -> Invitation | None:
        return next((each for each in self._all if code in each.tables), None)

    def _set_open(self, invitation: Invitation) -> None:
        was_open = self._open.pop(invitation.secret, None)
        self._open = dict([*self._open.items(), (invitation.secret, invitation)][-MOST_OPEN:])
        if not was_open:
            self._announce()

    def _announce(self) -> None:
        self._changed.set()
        self._changed = asyncio.Event()

    async def _follow(self, invitation: Invitation) -> None:
        async with self._turn:
            while True:
                record = await self._db.read(_record, invitation.tables[-1])
                if not (record and record.rematch) or record.rematch in invitation.tables:
                    return
                invitation.tables.append(record.rematch)
                self._announce()
                with suppress(SQLAlchemyError):  # It will be found again in the same way.
                    await self._db.write(_keep, invitation)


def _read(engine: Engine) -> list[Invitation]:
    """Those whose tables are still there, the latest last. A damaged one must not stop the game."""
    query = select(server_keys.c.value).where(server_keys.c.name.startswith(_ROW))
    found = []
    with engine.connect() as connection:
        updated = dict(connection.execute(select(tables.c.code, tables.c.updated)).all())
        for value in connection.scalars(query):
            try:
                found.append(msgspec.json.decode(value, type=Invitation))
            except msgspec.DecodeError:
                continue
    kept = [each for each in found if updated.keys() & each.tables]
    return sorted(kept, key=lambda each: updated.get(each.tables[-1], 0))


def _keep(engine: Engine, invitation: Invitation) -> None:
    name = _ROW + invitation.tables[0]
    with writing(engine) as connection:
        connection.execute(delete(server_keys).filter_by(name=name))
        row = {"name": name, "value": msgspec.json.encode(invitation)}
        connection.execute(insert(server_keys), row)


def _record(engine: Engine, code: str) -> Record | None:
    with engine.connect() as connection:
        stored = connection.scalar(select(tables.c.record).filter_by(code=code))
    try:
        return read_record(stored) if stored else None
    except ValueError:
        return None


def _cards_of(engine: Engine, codes: list[str]) -> set[str]:
    with engine.connect() as connection:
        return set(connection.scalars(select(tables.c.cards).where(tables.c.code.in_(codes))))


def _is_awaited(engine: Engine, code: str, now: float) -> bool:
    query = select(tables.c.summary).filter_by(code=code, ended=None)
    with engine.connect() as connection:
        stored = connection.scalar(query.where(tables.c.updated > now - _GAME_WAITS))
    if not (stored and (record := _record(engine, code))):
        return False
    summary = msgspec.json.decode(stored, type=Summary)
    has_guests = any(chair.owner and chair.owner != OWNER_ID for chair in record.chairs)
    return has_guests or (summary.stage == "lobby" and summary.updated > now - _LOBBY_WAITS)
