"""All the tables of one process. They come into memory on demand, and leave it when idle."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from twisted_skies.app import measures
from twisted_skies.app.db.changes import Stored, change_of
from twisted_skies.app.db.database import Database
from twisted_skies.app.db.devices import Identity
from twisted_skies.app.db.storage import Conflict
from twisted_skies.app.machine import Clock, Peers, Workers
from twisted_skies.app.protocol.limits import Limiter, RequestRefused
from twisted_skies.app.protocol.messages import TableCode
from twisted_skies.app.protocol.refusals import CardsMissing, DamagedTable, NoSuchTable
from twisted_skies.refusals import RefusalError
from twisted_skies.table.play.lobby import CODE_LETTERS, new_code
from twisted_skies.table.table import Table

from .room import Room

logger = logging.getLogger(__name__)

NOBODY = Identity("", "")


class Rooms:
    def __init__(
        self,
        db: Database,
        now: Clock,
        workers: Workers,
        limiter: Limiter,
        peers: Peers | None = None,
    ) -> None:
        self.open: dict[str, Room] = {}
        self._db, self._now, self._workers = db, now, workers
        self._limiter, self._peers = limiter, peers
        self._opening: dict[str, asyncio.Task[tuple[Table, Stored] | None]] = {}

    async def add(self, table: Table) -> TableCode:
        await self._db.writer.run(self._db.store.keep_cards, table.cards, table.cards_key)
        record, entries = table.write(), table.unstored
        while True:
            try:
                await self._db.commits.save(change_of(table, 1))
            except Conflict:
                table.revert(record)
                table.unstored = entries
                table.take_code(new_code())
            else:
                logger.info("A table was laid", extra={"table": table.code})
                return TableCode(table.code)

    @asynccontextmanager
    async def visit(self, code: str, address: str, who: Identity = NOBODY) -> AsyncIterator[Room]:
        """A player is let in to their own table, whatever others at their address have guessed."""
        code = code.strip().upper()
        barred = not self._limiter.has_left("wrong_codes", address)
        if barred and not (
            code.isalnum() and await self._db.reader.run(self._db.store.is_listed, who.player, code)
        ):
            self._limiter.check("wrong_codes", address)
        room = await self.room(code)
        if room is None:
            self._limiter.spend("wrong_codes", address)
            raise RequestRefused(404, NoSuchTable())
        room.visitors += 1
        try:
            if who.former_ids and (refusal := await room.recognise(who.player, who.former_ids)):
                raise RequestRefused(503, refusal)
            yield room
        finally:
            room.visitors -= 1
            room.check_idle()

    async def room(self, code: str) -> Room | None:
        """The caller must put the room to use before it next awaits anything."""
        if code in self.open or not set(code) <= set(CODE_LETTERS):
            return self.open.get(code)
        if code not in self._opening:
            self._opening[code] = asyncio.create_task(self._db.reader.run(self._read, code))
        reading = self._opening[code]
        try:
            found = await asyncio.shield(reading)
        finally:
            first = self._opening.get(code) is reading and self._opening.pop(code)
        if found and first:
            self.open[code] = Room(
                *found, self._db, self._now, self._workers, self._peers, self._forget
            )
            measures.note("tables", len(self.open))
        return await self.room(code) if found else None

    def _read(self, code: str) -> tuple[Table, Stored] | None:
        stored = self._db.store.load(code)
        if stored is None:
            return None
        try:
            record = Table.read(stored.record)
            cards = self._db.store.cards(record.cards) or self._db.store.restore_cards(
                code, record.cards
            )
            if cards is None:
                raise RefusalError(CardsMissing())
            table = Table(record, cards, self._now())
        except (ValueError, LookupError, TypeError) as error:
            logger.error("A stored table is damaged", extra={"table": code, "cause": str(error)})
            reason = error.refusal if isinstance(error, RefusalError) else DamagedTable(str(error))
            raise RequestRefused(500, reason) from None
        return table, stored

    def heard(self, code: str, revision: int) -> None:
        if room := self.open.get(code):
            room.heard(revision)

    def resumed(self) -> None:
        """News from other processes may have been missed."""
        for room in self.open.values():
            room.heard(0)

    def _forget(self, room: Room) -> None:
        if self.open.get(room.code) is room:
            del self.open[room.code]
            measures.note("tables", len(self.open))

    def close(self) -> None:
        for room in self.open.values():
            room.close()
