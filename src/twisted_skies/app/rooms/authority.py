"""The authority over a table: it applies a change, stores it, and undoes whatever is not stored.

Any number of processes may hold the same table. The database lets only one of them store each
revision, and the others read it and try again.
"""

import logging
from collections.abc import Callable
from functools import partial

from msgspec import Struct

from twisted_skies.app import measures
from twisted_skies.app.db.storage import Conflict
from twisted_skies.app.machine import Clock
from twisted_skies.app.protocol.messages import Page
from twisted_skies.app.protocol.refusals import NotStored, TableFailed
from twisted_skies.refusals import Refusal
from twisted_skies.table import autopilot
from twisted_skies.table.bot_jobs import BotJob, Thinking
from twisted_skies.table.model.intents import Refused
from twisted_skies.table.play import admission
from twisted_skies.table.scenes import alerts
from twisted_skies.table.table import Table

from .stored_table import StoredTable

logger = logging.getLogger(__name__)

GRACE_SECONDS = 2.0
"""How long the process that last moved a table has to move it on, before another does."""
OUTAGE_SECONDS = 15.0
"""A table that is this far overdue had no server, so its clocks start afresh."""
_RETRY_SECONDS = 2.0
_MOST_TRIES = 8

Work = Callable[[], object]


class Outcome(Struct):
    refusal: Refusal | None = None
    changed: bool = False
    """Whether the stored table is now another than the one that the screens were shown."""
    page: Page | None = None
    due: float | None = None
    """When the table next moves by itself, or None if that is as it was."""
    job: BotJob | None = None
    """What a bot must work out before the table can go on."""
    alerted: tuple[str, ...] = ()
    """The owners who are to be sent a push message."""


class Authority:
    """It knows nothing of screens or timers. Its caller makes one call at a time."""

    def __init__(self, stored: StoredTable, now: Clock) -> None:
        self._stored, self._table, self._now = stored, stored.table, now

    @property
    def revision(self) -> int:
        return self._stored.stored.revision

    @property
    def due(self) -> float:
        due = self._stored.stored.due
        return autopilot.NEVER if due is None else due

    def run(self, work: Work) -> Refusal | None:
        """Do the work in memory. If it is refused or fails, go back to what is stored."""
        self._table.now = self._now()
        try:
            work()
        except Refused as error:
            self._stored.undo_if_changed()
            return error.refusal
        except Exception:
            log_fault(self._table)
            self._stored.undo()
            return TableFailed()
        return None

    async def change(self, work: Work, *, halts: bool = True) -> Outcome:
        """Do the work and whatever falls due, and store it. With `halts`, an error stops play."""
        outcome, revision = Outcome(), self.revision
        for _ in range(_MOST_TRIES):
            outcome.refusal = self.run(partial(self._work_and_carry_on, work, outcome))
            if isinstance(outcome.refusal, TableFailed) and halts and self._table.playing:
                self._table.set_fault("halted")
                outcome.due, outcome.job = autopilot.NEVER, None
            elif outcome.refusal:
                return outcome
            try:
                outcome.page = await self._stored.commit(
                    outcome.due or autopilot.NEVER, outcome.alerted
                )
            except Exception as error:  # Whatever the cause, memory must not run ahead of the disk.
                self._stored.undo()
                measures.note("conflicts", isinstance(error, Conflict))
                # A commit can succeed and its answer be lost. The request's id then says so.
                outcome = await self.catch_up()
                if not outcome.changed:
                    break
            else:
                outcome.changed = self.revision != revision
                return outcome
        return Outcome(NotStored(), self.revision != revision, due=self._now() + _RETRY_SECONDS)

    async def catch_up(self) -> Outcome:
        """Take up what another process has stored, and be ready to take over from it."""
        if not await self._stored.reread():
            return Outcome()
        due = self._now() if self._table.deserted else self.due
        return Outcome(changed=True, due=due + GRACE_SECONDS)

    def _work_and_carry_on(self, work: Work, outcome: Outcome) -> None:
        table = self._table
        if table.now > self.due + OUTAGE_SECONDS or not table.clocks.asked_at:
            table.wind_clocks()
            admission.start_afresh(table)
        work()
        try:
            outcome.due = autopilot.carry_on(table)
        except Thinking as thinking:
            outcome.due, outcome.job = table.now + GRACE_SECONDS, thinking.job
        raised, next_alert = alerts.take(table)
        outcome.alerted = tuple(alert.owner for alert in raised)
        outcome.due = min(outcome.due, next_alert)


def log_fault(table: Table) -> None:
    measures.note("faults")
    logger.exception("A table failed", extra={"table": table.code})
