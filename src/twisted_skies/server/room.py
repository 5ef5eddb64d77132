"""A table in memory with its screens. Every change is stored before anyone is told of it."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from typing import Any, Protocol, TypeVar

from sqlalchemy.exc import SQLAlchemyError

from ..table import autopilot, desk, intents
from ..table.company import welcome_back
from ..table.desk import Answer
from ..table.intents import Refused
from ..table.table import Table
from .messages import Page, Reply, Request, Trouble
from .screen import Screen
from .storage import Store, change_of

T = TypeVar("T")
logger = logging.getLogger(__name__)

PAGES_ON_ARRIVAL = 600
_RETRY_SECONDS = 2.0
_NOT_STORED = "The server could not store that, so nothing has changed. Try again in a moment."
_BROKEN = "Something went wrong at this table, and the last step was undone."


class InStorage(Protocol):
    def __call__(self, work: Callable[..., T], *args: Any) -> Awaitable[T]: ...


class Room:
    def __init__(
        self,
        table: Table,
        revision: int,
        store: Store,
        in_storage: InStorage,
        on_idle: Callable[["Room"], None],
    ) -> None:
        self.table = table
        self.screens: set[Screen] = set()
        self.visitors = 0
        self._revision, self._stored = revision, table.write()
        self._stored_cards = table.record.cards
        self._store, self._in_storage, self._on_idle = store, in_storage, on_idle
        self._lock = asyncio.Lock()
        self._alarm: asyncio.TimerHandle | None = None
        self._ringing: asyncio.Task[None] | None = None

    async def enter(self, screen: Screen, since: int, *, returning: bool) -> None:
        """`since` is the last page that the screen has. A mere reconnection is no `returning`."""
        async with self._lock:
            self.screens.add(screen)
            await self._catch_up(screen, since)
            await self._change(lambda: welcome_back(self.table, screen.owner if returning else ""))

    async def leave(self, screen: Screen) -> None:
        async with self._lock:
            self.screens.discard(screen)
            await self._tell([])

    async def turn(self, screen: Screen, seat: int | None) -> None:
        async with self._lock:
            screen.chosen = seat
            await self._catch_up(screen, 0)

    async def serve(self, screen: Screen, request: Request) -> None:
        answer = Answer()

        def work() -> None:
            nonlocal answer
            caller = screen.caller(self.table)
            answer = desk.serve(self.table, caller, request.id, request.version, request.intent)

        async with self._lock:
            if isinstance(request.intent, intents.Configure):
                keys = request.intent.settings.sets
                self.table.shelf |= await self._in_storage(self._store.shelf, keys)
            asking = isinstance(request.intent, intents.Query)
            refusal = self._try(work) if asking else await self._change(work)
            screen.send(Reply(request.id, refusal, Answer() if refusal else answer))

    async def entries(self) -> list[Page]:
        return await self._in_storage(self._store.pages, self.table.record.code, 0)

    async def settled(self) -> Table:
        """The table between changes, never with one that has yet to be stored."""
        async with self._lock:
            return self.table

    def close(self) -> None:
        if self._alarm:
            self._alarm.cancel()
        self._alarm = None

    def check_idle(self) -> None:
        """With nobody here it plays on only until a person is needed, then leaves memory."""
        chairs = self.table.record.chairs
        deserted = all(chair.automatic for chair in chairs)
        if not self.visitors and not self._lock.locked() and (deserted or not self._alarm):
            self.close()
            self._on_idle(self)

    def _try(self, work: Callable[[], object]) -> str | None:
        self.table.now = time.time()
        try:
            work()
        except Refused as refusal:
            self.table.revert(self._stored)
            return str(refusal)
        except Exception:
            logger.exception("Table %s failed", self.table.record.code)
            self.table.revert(self._stored)
            return _BROKEN
        return None

    async def _change(self, work: Callable[[], object]) -> str | None:
        """Do the work and whatever falls due, store it, then tell. Returns the refusal, if any."""
        due = autopilot.NEVER

        def work_and_carry_on() -> None:
            nonlocal due
            work()
            due = autopilot.carry_on(self.table)

        if refusal := self._try(work_and_carry_on):
            return refusal
        try:
            pages = await self._commit()
        except Exception as error:  # Whatever the cause, memory must not run ahead of the disk.
            logger.error(
                "Table %s was not stored: %s", self.table.record.code, type(error).__name__
            )
            await self._reread()
            self._set_alarm(time.time() + _RETRY_SECONDS)
            return _NOT_STORED
        await self._tell(pages)
        self._set_alarm(due)
        return None

    async def _commit(self) -> list[Page]:
        table = self.table
        change = change_of(table, self._revision + 1)
        if change.record == self._stored:
            return []
        if table.record.cards != self._stored_cards:
            self._stored_cards = await self._in_storage(self._store.keep_cards, table.cards)
        rematch = [change_of(table.successor, 1)] if table.successor else []
        await self._in_storage(self._store.save, change, *rematch)
        self._revision, self._stored, table.successor = change.revision, change.record, None
        return [change.page] if change.page else []

    async def _reread(self) -> None:
        """After a failed commit the database, not memory, knows where the table stands."""
        try:
            found = await self._in_storage(self._store.load, self.table.record.code)
        except SQLAlchemyError:
            found = None
        if found and found[0] != self._revision:
            self._revision, self._stored = found
            for screen in self.screens:
                screen.swamped.set()
        self.table.revert(self._stored)

    async def _tell(self, pages: list[Page]) -> None:
        for screen in list(self.screens):
            if screen.shown == screen.caller(self.table):
                screen.show(self.table, self._connected(), pages, afresh=False)
            else:
                await self._catch_up(screen, 0)

    async def _catch_up(self, screen: Screen, since: int) -> None:
        record = self.table.record
        oldest = max(record.pages - PAGES_ON_ARRIVAL, 0)
        afresh = not oldest < since <= record.pages
        pages = await self._in_storage(self._store.pages, record.code, oldest if afresh else since)
        screen.show(self.table, self._connected(), pages, afresh=afresh)

    def _connected(self) -> set[str]:
        return {screen.owner for screen in self.screens if screen.owner}

    def _set_alarm(self, due: float) -> None:
        self.close()
        if due != autopilot.NEVER:
            self._alarm = asyncio.get_running_loop().call_later(due - time.time(), self._ring)

    def _ring(self) -> None:
        self._ringing = asyncio.create_task(self._wake())

    async def _wake(self) -> None:
        async with self._lock:
            self.close()
            if trouble := await self._change(lambda: None):
                for screen in self.screens:
                    screen.send(Trouble(trouble, final=False))
        self.check_idle()
