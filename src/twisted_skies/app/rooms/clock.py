"""What moves a table on when nobody acts: a timer, and the answers of bots that search."""

import asyncio
import time
from collections.abc import Callable

from twisted_skies.server.process_pool import ProcessPool
from twisted_skies.table.autopilot import NEVER
from twisted_skies.table.bot_jobs import BotJob, solve
from twisted_skies.table.table import Table

from .authority import log_fault


class Clock:
    def __init__(self, table: Table, pool: ProcessPool, wake: Callable[[], None]) -> None:
        self._table, self._pool, self._wake = table, pool, wake
        self._timer: asyncio.TimerHandle | None = None
        self._job: BotJob | None = None
        table.thoughts = {}

    @property
    def is_set(self) -> bool:
        return self._timer is not None

    def set(self, due: float) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = None
        if due != NEVER:
            self._timer = asyncio.get_running_loop().call_later(due - time.time(), self._wake)

    def stop(self) -> None:
        """It lets go of its room, which can then be freed without a garbage collection."""
        self.set(NEVER)
        self._wake = lambda: None

    async def wait_for_bot(self, job: BotJob) -> None:
        """Have the job done in another process, give the table the answer, and wake it."""
        if job == self._job:
            return
        self._job, table = job, self._table
        try:
            actions = await self._pool.run(solve, job)
        except Exception:
            log_fault(table)
            actions = None
        # A question that goes round the table needs an answer from each bot at once.
        kept = list((table.thoughts or {}).items())[-len(table.names) :]
        table.thoughts, self._job = dict([*kept, (job, actions)]), None
        self._wake()
