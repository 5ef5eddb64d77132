"""All the tables of one server. They come into memory on demand, and leave it when idle."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from typing import Any, TypeVar

import msgspec

from ..table.table import Table
from .limits import Allowance, Limits
from .room import Room
from .storage import Store, change_of

T = TypeVar("T")


class TurnedAway(Exception):
    def __init__(self, status: int, reason: str) -> None:
        super().__init__(reason)
        self.status = status


class Hall:
    def __init__(self, store: Store, limits: Limits, lan_url: str = "") -> None:
        self.store, self.limits, self.lan_url = store, limits, lan_url
        self.rooms: dict[str, Room] = {}
        self.new_tables = Allowance(limits.new_tables)
        self.uploads = Allowance(limits.uploads)
        self._wrong_codes = Allowance(limits.wrong_codes)
        self._opening = asyncio.Lock()
        # SQLite has one writer at a time, so one thread does all the storage work, in order.
        self._thread = ThreadPoolExecutor(1, "storage")

    async def in_storage(self, work: Callable[..., T], *args: Any) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, work, *args)

    async def add(self, table: Table) -> None:
        await self.in_storage(self.store.keep_cards, table.cards)
        await self.in_storage(self.store.save, change_of(table, 1))

    @asynccontextmanager
    async def visit(self, code: str, address: str) -> AsyncIterator[Room]:
        if self._wrong_codes.left(address) < 1:
            raise TurnedAway(429, "Too many wrong table codes. Wait a minute, then try again.")
        code = code.strip().upper()
        room = self.rooms.get(code) or await self._open(code)
        if room is None:
            self._wrong_codes.spend(address)
            raise TurnedAway(404, "There is no table with that code. Check the link.")
        room.visitors += 1
        try:
            yield room
        finally:
            room.visitors -= 1
            room.check_idle()

    async def _open(self, code: str) -> Room | None:
        async with self._opening:
            if code not in self.rooms and (found := await self.in_storage(self._read, code)):
                self.rooms[code] = Room(*found, self.store, self.in_storage, self._forget)
            return self.rooms.get(code)

    def _read(self, code: str) -> tuple[Table, int] | None:
        found = self.store.load(code)
        if found is None:
            return None
        try:
            record = Table.read(found[1])
            cards = self.store.cards(record.cards)
            if cards is None:
                raise ValueError("Its cards are missing.")
            return Table(record, cards, time.time()), found[0]
        except (ValueError, msgspec.DecodeError) as error:
            raise TurnedAway(500, f"This table can't be opened. {error}") from None

    def _forget(self, room: Room) -> None:
        if self.rooms.get(room.table.record.code) is room:
            del self.rooms[room.table.record.code]

    def close(self) -> None:
        for room in self.rooms.values():
            room.close()
        self._thread.shutdown()
        self.store.engine.dispose()
