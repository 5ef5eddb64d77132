"""What moves a table on when nobody acts: a timer, and the answers of bots that search."""

import asyncio
from collections.abc import Callable

from twisted_skies.app.machine import Clock, Runner
from twisted_skies.table.autopilot import NEVER
from twisted_skies.table.bot_jobs import BotJob, solve
from twisted_skies.table.table import Table

from .authority import log_fault


class Timer:
    def __init__(self, table: Table, now: Clock, bots: Runner, wake: Callable[[], None]) -> None:
        self._table, self._now, self._bots, self._wake = table, now, bots, wake
        self._handle: asyncio.TimerHandle | None = None
        self._job: BotJob | None = None
        table.thoughts = {}

    @property
    def is_set(self) -> bool:
        return self._handle is not None

    def set(self, due: float) -> None:
        if self._handle:
            self._handle.cancel()
        self._handle = None
        if due != NEVER:
            self._handle = asyncio.get_running_loop().call_later(due - self._now(), self._wake)

    def stop(self) -> None:
        """It lets go of its room, which can then be freed without a garbage collection."""
        self.set(NEVER)
        self._wake = lambda: None

    async def wait_for_bot(self, job: BotJob) -> None:
        """Have the job done elsewhere, give the table the answer, and wake it."""
        if job == self._job:
            return
        self._job, table = job, self._table
        try:
            actions = await self._bots.run(solve, job)
        except Exception:
            log_fault(table)
            actions = None
        # A question that goes round the table needs an answer from each bot at once.
        kept = list((table.thoughts or {}).items())[-len(table.names) :]
        table.thoughts, self._job = dict([*kept, (job, actions)]), None
        self._wake()
