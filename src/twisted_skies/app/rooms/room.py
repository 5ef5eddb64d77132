"""A table in memory: it joins the table's authority, its timer and its audience.

Everything happens under one lock, and every change is stored before anyone is told of it.
"""

import asyncio
import secrets
import time
from collections.abc import Callable, Collection, Coroutine
from functools import partial
from typing import Any

from sqlalchemy.exc import SQLAlchemyError

from twisted_skies.app import measures
from twisted_skies.app.db.changes import Stored
from twisted_skies.app.db.database import Database
from twisted_skies.app.machine import Clock, Peers, Workers
from twisted_skies.app.protocol.limits import Limits, RequestRefused
from twisted_skies.app.protocol.messages import Page, Request, Trouble
from twisted_skies.app.protocol.refusals import NotStored, TableFailed
from twisted_skies.refusals import Refusal
from twisted_skies.table import dispatch
from twisted_skies.table.autopilot import NEVER
from twisted_skies.table.dispatch import Answer, Caller
from twisted_skies.table.model import intents
from twisted_skies.table.model.refusals import Barred
from twisted_skies.table.play.players import welcome_back
from twisted_skies.table.table import Table
from twisted_skies.table.teaching.hints import HintJob, solve_hint

from . import lobby_sets
from .audience import Audience
from .authority import OUTAGE_SECONDS, Authority, Outcome, Work, log_fault
from .screen import Screen
from .stored_table import StoredTable
from .timer import Timer


class Room:
    def __init__(
        self,
        table: Table,
        stored: Stored,
        db: Database,
        now: Clock,
        workers: Workers,
        peers: Peers | None,
        on_idle: Callable[["Room"], None],
    ) -> None:
        self.table, self.code, self.visitors = table, table.code, 0
        self.audience = Audience(
            partial(db.reader.run, db.store.pages, self.code),
            partial(peers.attend, self.code) if peers else None,
        )
        self._authority = Authority(StoredTable(table, stored, db), now)
        self._timer = Timer(table, now, workers.bots, self.wake)
        self._db, self._now, self._shared, self._on_idle = db, now, bool(peers), on_idle
        self._hints, self._lock = workers.games, asyncio.Lock()
        self._tasks: set[asyncio.Task[None]] = set()

    async def enter(self, screen: Screen, *, returning: bool) -> None:
        """With `returning`, the screen's owner takes their seats back from any stand-in."""
        async with self._lock:
            self.audience.screens.add(screen)
            await self.audience.share_presence()
            if not (self._shared and await self._catch_up()):
                await self._tell()
            await self._change(lambda: welcome_back(self.table, screen.owner if returning else ""))

    async def leave(self, screen: Screen) -> None:
        async with self._lock:
            self.audience.screens.discard(screen)
        # Not waited for, so that a server with thousands of sockets can stop at once.
        self._start(self._refresh(presence=True, reread=False))

    async def turn(self, screen: Screen, seat: int | None) -> None:
        """Show a shared device another of its seats."""
        async with self._lock:
            screen.chosen = seat
            await self._tell()

    async def serve(self, screen: Screen, request: Request) -> None:
        answer, intent, started = Answer(), request.intent, time.perf_counter()
        if isinstance(intent, intents.Hint):
            await self._give_hint(screen, request.id)
            return

        def work() -> None:
            nonlocal answer
            caller = screen.caller(self.table)
            answer = dispatch.serve(self.table, caller, request.id, request.version, intent)

        async with self._lock:
            intent = await lobby_sets.shelve(self.table, screen.owner, intent, self._db)
            if request.version > self.table.version:
                await self._catch_up()
            screen.asking = True
            if isinstance(intent, intents.Query):
                refusal = self._authority.run(work)
            else:
                await self._db.commits.ready.wait()
                refusal = await self._change(work, halts=isinstance(intent, intents.Playing))
            screen.reply(request.id, refusal, Answer() if refusal else answer)
        measures.note("request_seconds", time.perf_counter() - started)
        if refusal:
            measures.note("refusals")

    async def serve_unseen(self, owner: str, intent: intents.Intent) -> Refusal | None:
        """For a player who has no screen here."""
        serve = partial(dispatch.serve, self.table, Caller(owner, None), secrets.token_hex(8))
        async with self._lock:
            if self._shared:
                await self._catch_up()
            return await self._change(lambda: serve(0, intent), halts=False)

    async def recognise(self, player: str, former_ids: Collection[str]) -> Refusal | None:
        """Give a player who has been joined with others the seats that those had here."""
        async with self._lock:
            if self._shared:
                await self._catch_up()
            if not self.table.has_known(former_ids):
                return None
            renaming = partial(self.table.rename_owners, former_ids, player)
            return await self._change(renaming, halts=False)

    async def check_is_welcome(self, player: str) -> None:
        if self.table.bars(player) and (await self.settled()).bars(player):
            raise RequestRefused(403, Barred())

    def is_crowded_for(self, owner: str, limits: Limits) -> bool:
        """A seated player has an allowance that watchers can't use up."""
        own = sum(screen.owner == owner for screen in self.audience.screens)
        spared = bool(self.table.seats_of(owner)) and own < limits.screens_a_player
        return self.visitors > limits.screens_a_table and not spared

    async def settled(self) -> Table:
        """The table between changes, never with one that has yet to be stored."""
        async with self._lock:
            if self._shared:
                await self._catch_up()
            return self.table

    def heard(self, revision: int) -> None:
        """Another process has stored a revision; or, with 0, people there may have come or gone."""
        if not 0 < revision <= self._authority.revision:
            self._start(self._refresh(presence=not revision, reread=True))

    def wake(self) -> None:
        self._start(self._wake())

    def close(self) -> None:
        self._timer.stop()
        for task in self._tasks:
            task.cancel()

    def check_idle(self) -> None:
        """With nobody here it leaves memory, unless it is about to move by itself."""
        soon = self._timer.is_set and self._authority.due < self._now() + OUTAGE_SECONDS
        if not (self.visitors or self._lock.locked() or self._tasks or soon):
            self.close()
            self._on_idle(self)

    async def _give_hint(self, screen: Screen, request: str) -> None:
        """The search runs elsewhere, and the table does not wait for it."""
        jobs: list[HintJob] = []
        async with self._lock:
            caller = screen.caller(self.table)
            refusal = self._authority.run(
                lambda: jobs.append(dispatch.hint_job(self.table, caller))
            )
        try:
            advice = await self._hints.run(solve_hint, jobs[0]) if jobs else None
        except Exception:
            log_fault(self.table)
            advice, refusal = None, TableFailed()
        screen.reply(request, refusal, Answer(advice=advice))

    async def _change(self, work: Work, *, halts: bool = True) -> Refusal | None:
        if not self.audience.screens:
            await self.audience.share_presence()  # It has had no reason to ask who is elsewhere.
        self.table.present = self.audience.owners | self.audience.elsewhere
        outcome = await self._authority.change(work, halts=halts)
        await self._follow_up(outcome)
        return outcome.refusal

    async def _catch_up(self) -> bool:
        outcome = await self._authority.catch_up()
        await self._follow_up(outcome)
        return outcome.changed

    async def _follow_up(self, outcome: Outcome) -> None:
        if outcome.due is not None:
            self._timer.set(outcome.due)
        if outcome.job:
            self._start(self._timer.wait_for_bot(outcome.job))
        if outcome.changed:
            await self._tell(outcome.page)

    async def _refresh(self, *, presence: bool, reread: bool) -> None:
        if presence:
            await self.audience.share_presence()
        async with self._lock:
            if not (reread and await self._catch_up()):
                await self._tell()
            if presence and (self.table.in_company or self.table.advertised):
                await self._change(lambda: None)

    async def _tell(self, page: Page | None = None) -> None:
        try:
            await self.audience.tell(self.table, page)
        except SQLAlchemyError:
            self.audience.disconnect()
        except Exception:
            log_fault(self.table)
            if self.table.playing:
                await self._change(lambda: self.table.set_fault("halted"))

    async def _wake(self) -> None:
        async with self._lock:
            self._timer.set(NEVER)
            # A table that only bots are playing stands still while nobody watches.
            if self.visitors or not self.table.deserted:
                refusal = await self._change(lambda: None)
                if isinstance(refusal, NotStored):
                    self.audience.send(Trouble(refusal, final=False))

    def _start(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finish)

    def _finish(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        self.check_idle()
