"""All the tables of one process. They come into memory on demand, and leave it when idle."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

from twisted_skies.app.content import Content
from twisted_skies.app.db.changes import Stored, change_of
from twisted_skies.app.db.commit_queue import CommitQueue
from twisted_skies.app.db.devices import Identity
from twisted_skies.app.db.storage import Conflict, Store
from twisted_skies.app.protocol.limits import Limiter, RequestRefused
from twisted_skies.app.protocol.refusals import DamagedTable, NoSuchTable
from twisted_skies.server import metrics
from twisted_skies.server.network import Network
from twisted_skies.server.peers import Peers
from twisted_skies.server.process_pool import ProcessPool
from twisted_skies.server.push.sender import Sender
from twisted_skies.table.play.lobby import CODE_LETTERS, new_code
from twisted_skies.table.table import Table

from .door import Door
from .results import Results
from .room import Room

logger = logging.getLogger(__name__)

NOBODY = Identity("", "")


class Registry:
    def __init__(
        self,
        store: Store,
        limiter: Limiter,
        thinkers: int,
        lan_url: str = "",
        network: Network | None = None,
        push_services: Sequence[str] = (),
        content: Content = Content(),  # noqa: B008
    ) -> None:
        self.store, self.limiter, self.network = store, limiter, network or Network(lan_url)
        self.commit_queue, self.peers = CommitQueue(store), Peers(store.engine)
        self.push = Sender(self.commit_queue, push_services)
        self.rooms: dict[str, Room] = {}
        self.door = Door(self.commit_queue, self.rooms)
        # Apart, so that nothing quick waits for something slow.
        self._thinkers, self.pool = ProcessPool(thinkers, background=True), ProcessPool(1)
        self.editor, self.printer = ProcessPool(1), ProcessPool(1)
        self.lab, self.replays = ProcessPool(1, background=True), ProcessPool(1)
        self.content = content
        self.results = Results(self.commit_queue, self.pool, content.campaign)
        self.visitors: set[str] = set()
        """The players who have been here since the database was last told."""
        self._opening: dict[str, asyncio.Task[tuple[Table, Stored] | None]] = {}

    @property
    def lan_url(self) -> str:
        return self.network.url

    async def open(self) -> None:
        await self.peers.listen(self._heard, self._resumed)

    async def add(self, table: Table) -> None:
        await self.commit_queue.write(self.store.keep_cards, table.cards, table.cards_key)
        record, entries = table.write(), table.unstored
        while True:
            try:
                await self.commit_queue.save(change_of(table, 1))
            except Conflict:
                table.revert(record)
                table.unstored = entries
                table.take_code(new_code())
            else:
                logger.info("A table was laid", extra={"table": table.code})
                return

    @asynccontextmanager
    async def visit(self, code: str, address: str, who: Identity = NOBODY) -> AsyncIterator[Room]:
        """A player is let in to their own table, whatever others at their address have guessed."""
        code = code.strip().upper()
        barred = not self.limiter.has_left("wrong_codes", address)
        if barred and not (
            code.isalnum() and await self.commit_queue.read(self.store.is_listed, who.player, code)
        ):
            self.limiter.check("wrong_codes", address)
        room = await self.room(code)
        if room is None:
            self.limiter.spend("wrong_codes", address)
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
        if code in self.rooms or not set(code) <= set(CODE_LETTERS):
            return self.rooms.get(code)
        if code not in self._opening:
            self._opening[code] = asyncio.create_task(self.commit_queue.read(self._read, code))
        reading = self._opening[code]
        try:
            found = await asyncio.shield(reading)
        finally:
            first = self._opening.get(code) is reading and self._opening.pop(code)
        if found and first:
            self.rooms[code] = Room(
                *found,
                self.commit_queue,
                self.peers,
                self._thinkers,
                self._forget,
                self.pool,
            )
            metrics.TABLES.set(len(self.rooms))
        return await self.room(code) if found else None

    def _read(self, code: str) -> tuple[Table, Stored] | None:
        stored = self.store.load(code)
        if stored is None:
            return None
        try:
            record = Table.read(stored.record)
            cards = self.store.cards(record.cards) or self.store.restore_cards(code, record.cards)
            if cards is None:
                raise ValueError("Its cards are missing.")
            table = Table(record, cards, time.time())
        except (ValueError, LookupError, TypeError) as error:
            logger.error("A stored table is damaged", extra={"table": code, "cause": str(error)})
            raise RequestRefused(500, DamagedTable(str(error))) from None
        return table, stored

    def _heard(self, code: str, revision: int) -> None:
        if room := self.rooms.get(code):
            room.heard(revision)

    def _resumed(self) -> None:
        for room in self.rooms.values():
            room.heard(0)

    def _forget(self, room: Room) -> None:
        if self.rooms.get(room.code) is room:
            del self.rooms[room.code]
            metrics.TABLES.set(len(self.rooms))

    def close(self) -> None:
        for room in self.rooms.values():
            room.close()
        self.push.close()
        self.peers.close()
        for pool in (self._thinkers, self.pool, self.editor, self.printer, self.lab, self.replays):
            pool.close()
        self.commit_queue.close()
