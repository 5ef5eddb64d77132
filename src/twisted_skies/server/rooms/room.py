"""A table in memory. Every change is stored before anyone is told of it.

Any number of processes may hold the same table. The database lets only one of them store each
revision, and the others hear of it and catch up.
"""

import asyncio
import logging
import time
from collections.abc import Callable, Coroutine
from contextlib import suppress
from functools import partial
from typing import Any

from sqlalchemy.exc import SQLAlchemyError

from twisted_skies.server import metrics
from twisted_skies.server.db.changes import Stored
from twisted_skies.server.db.commit_queue import CommitQueue
from twisted_skies.server.db.peers import Peers
from twisted_skies.server.db.storage import Conflict
from twisted_skies.server.process_pool import ProcessPool
from twisted_skies.server.protocol.messages import Page, Request, Trouble
from twisted_skies.table import autopilot, dispatch
from twisted_skies.table.bot_jobs import BotJob, Thinking, solve
from twisted_skies.table.dispatch import Answer
from twisted_skies.table.model import intents
from twisted_skies.table.model.intents import Refused
from twisted_skies.table.play.players import welcome_back
from twisted_skies.table.table import Table

from .audience import Audience
from .screen import Screen
from .stored_table import StoredTable

logger = logging.getLogger(__name__)

GRACE_SECONDS = 2.0
"""How long the process that last moved a table has to move it on, before another does."""
NOT_STORED = "The server could not store that, so nothing has changed. Try again in a moment."
_BROKEN = "Something went wrong at this table, and the last step was undone."
_RETRY_SECONDS = 2.0
_OUTAGE_SECONDS = 15.0
_MOST_TRIES = 8


class Room:
    def __init__(
        self,
        table: Table,
        stored: Stored,
        commit_queue: CommitQueue,
        peers: Peers,
        thinkers: ProcessPool,
        on_idle: Callable[["Room"], None],
    ) -> None:
        self.table, self.code, self.visitors = table, table.record.code, 0
        self.audience = Audience(partial(commit_queue.read, commit_queue.store.pages, self.code))
        self._stored = StoredTable(table, stored, commit_queue)
        self._commit_queue, self._peers, self._thinkers, self._on_idle = (
            commit_queue,
            peers,
            thinkers,
            on_idle,
        )
        self._lock, self._announcing = asyncio.Lock(), asyncio.Lock()
        self._alarm: asyncio.TimerHandle | None = None
        self._errands: set[asyncio.Task[None]] = set()
        self._job: BotJob | None = None
        table.thoughts = {}

    async def enter(self, screen: Screen, *, returning: bool) -> None:
        """A mere reconnection is no `returning`."""
        async with self._lock:
            self.audience.screens.add(screen)
            await self._announce()
            if not (self._peers.shared and await self._catch_up()):
                await self._tell()
            await self._change(lambda: welcome_back(self.table, screen.owner if returning else ""))

    async def leave(self, screen: Screen) -> None:
        async with self._lock:
            self.audience.screens.discard(screen)
        # Not waited for, so that a server with thousands of sockets can stop at once.
        self._errand(self._see_off())

    async def turn(self, screen: Screen, seat: int | None) -> None:
        async with self._lock:
            screen.chosen = seat
            await self._tell()

    async def serve(self, screen: Screen, request: Request) -> None:
        answer, intent, started = Answer(), request.intent, time.perf_counter()

        def work() -> None:
            nonlocal answer
            caller = screen.caller(self.table)
            answer = dispatch.serve(self.table, caller, request.id, request.version, intent)

        async with self._lock:
            await self._commit_queue.ready.wait()
            if isinstance(intent, intents.Configure):
                shelf = self._commit_queue.read(
                    self._commit_queue.store.shelf, intent.settings.sets
                )
                self.table.shelf |= await shelf
            screen.asking = True
            if request.version > self.table.record.version:
                await self._catch_up()
            if isinstance(intent, intents.Query):
                refusal = self._try(work)
            else:
                refusal = await self._change(work, halts=isinstance(intent, intents.Playing))
            screen.reply(request.id, refusal, Answer() if refusal else answer)
        metrics.served(refusal, time.perf_counter() - started)

    async def settled(self) -> Table:
        """The table between changes, never with one that has yet to be stored."""
        async with self._lock:
            if self._peers.shared:
                await self._catch_up()
            return self.table

    def heard(self, revision: int) -> None:
        """Another process has stored a revision; or, with 0, people there may have come or gone."""
        if not 0 < revision <= self._stored.stored.revision:
            self._errand(self._follow(presence=not revision))

    def wake(self) -> None:
        self._errand(self._wake())

    def close(self) -> None:
        self._set_alarm(autopilot.NEVER)
        for errand in self._errands:
            errand.cancel()

    def check_idle(self) -> None:
        """With nobody here it leaves memory, unless it is about to move by itself."""
        soon = self._alarm and self._due < time.time() + _OUTAGE_SECONDS
        if not (self.visitors or self._lock.locked() or self._errands or soon):
            self.close()
            self._on_idle(self)

    @property
    def _due(self) -> float:
        due = self._stored.stored.due
        return autopilot.NEVER if due is None else due

    def _try(self, work: Callable[[], object]) -> str | None:
        self.table.now = time.time()
        try:
            work()
        except Refused as refusal:
            self._stored.undo_if_changed()
            return str(refusal)
        except Exception:
            self._log_fault()
            self._stored.undo()
            return _BROKEN
        return None

    async def _change(self, work: Callable[[], object], *, halts: bool = True) -> str | None:
        """Do the work and whatever falls due, store it, then tell. Returns the refusal, if any."""
        due, job = autopilot.NEVER, None

        def work_and_carry_on() -> None:
            nonlocal due, job
            overdue = self.table.now > self._due + _OUTAGE_SECONDS
            if overdue or not self.table.clocks.asked_at:
                self.table.wind_clocks()
            work()
            try:
                due, job = autopilot.carry_on(self.table), None
            except Thinking as thinking:
                due, job = self.table.now + GRACE_SECONDS, thinking.job

        for _ in range(_MOST_TRIES):
            refusal = self._try(work_and_carry_on)
            if refusal == _BROKEN and halts and self.table.playing:
                self.table.record.fault, due, job = "halted", autopilot.NEVER, None
            elif refusal:
                return refusal
            revision = self._stored.stored.revision
            try:
                page = await self._stored.commit(due)
            except Exception as error:  # Whatever the cause, memory must not run ahead of the disk.
                self._stored.undo()
                metrics.CONFLICTS.inc(isinstance(error, Conflict))
                # A commit can succeed and its answer be lost. The request's id then says so.
                if await self._catch_up():
                    continue
                break
            self._set_alarm(due)
            self._ponder(job)
            if revision != self._stored.stored.revision:
                await self._tell(page)
            return refusal
        self._set_alarm(time.time() + _RETRY_SECONDS)
        return NOT_STORED

    async def _catch_up(self) -> bool:
        """Show whatever another process has stored, and be ready to take over from it."""
        if not await self._stored.reread():
            return False
        self._set_alarm((time.time() if self.table.deserted else self._due) + GRACE_SECONDS)
        await self._tell()
        return True

    async def _follow(self, *, presence: bool) -> None:
        if presence:
            await self._announce()
        async with self._lock:
            if not await self._catch_up():
                await self._tell()

    async def _see_off(self) -> None:
        await self._announce()
        async with self._lock:
            await self._tell()

    async def _announce(self) -> None:
        if not self._peers.shared:
            return
        async with self._announcing:
            with suppress(SQLAlchemyError):
                self.audience.elsewhere = await self._commit_queue.read(
                    self._peers.attend, self.code, self.audience.owners
                )

    async def _tell(self, page: Page | None = None) -> None:
        try:
            await self.audience.tell(self.table, page)
        except SQLAlchemyError:
            for screen in self.audience.screens:
                screen.outbox.close()  # It will connect again, and be told what it missed.
        except Exception:
            self._log_fault()
            if self.table.playing:
                await self._change(partial(setattr, self.table.record, "fault", "halted"))

    def _log_fault(self) -> None:
        metrics.FAULTS.inc()
        logger.exception("A table failed", extra={"table": self.code})

    def _ponder(self, job: BotJob | None) -> None:
        if job and job != self._job:
            self._job = job
            self._errand(self._fetch_thought(job))

    async def _fetch_thought(self, job: BotJob) -> None:
        try:
            actions = await self._thinkers.run(solve, job)
        except Exception:
            self._log_fault()
            actions = None
        kept = list((self.table.thoughts or {}).items())[-len(self.table.record.chairs) :]
        self.table.thoughts, self._job = dict([*kept, (job, actions)]), None
        await self._wake()

    def _set_alarm(self, due: float) -> None:
        if self._alarm:
            self._alarm.cancel()
        self._alarm = None
        if due != autopilot.NEVER:
            self._alarm = asyncio.get_running_loop().call_later(due - time.time(), self.wake)

    async def _wake(self) -> None:
        async with self._lock:
            self._set_alarm(autopilot.NEVER)
            # A table that only bots are playing stands still while nobody watches.
            if (self.visitors or not self.table.deserted) and (
                await self._change(lambda: None) == NOT_STORED
            ):
                self.audience.send(Trouble(NOT_STORED, final=False))

    def _errand(self, errand: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(errand)
        self._errands.add(task)
        task.add_done_callback(self._errand_done)

    def _errand_done(self, task: asyncio.Task[None]) -> None:
        self._errands.discard(task)
        self.check_idle()
