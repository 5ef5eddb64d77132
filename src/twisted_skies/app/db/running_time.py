"""The clock by which things grow old: the seconds for which a server has run on this database.

It stands still in a backup and while every server is off, and the date has no effect on it.
"""

import time
from math import inf
from typing import NamedTuple

from sqlalchemy import Connection, Engine, select, update

from . import lives
from .connection import writing
from .schema import running_time

_LONGEST_STEP = 300
"""A longer time between two ticks was spent asleep, or without the database."""
_BREAK = 3600
"""The date moves this far between two ticks after an outage or a restore, or if it is wrong."""


class Reading(NamedTuple):
    now: float
    resumed: float
    """When the last break in service ended, or `keep_days` last changed."""
    keep_days: float | None

    def life(self, shortest: float) -> float:
        """How long something that a person made may lie unused."""
        return inf if self.keep_days is None else max(shortest, self.keep_days * lives.DAY)

    def end_of(self, idle_since: float, life: float) -> float:
        """After a break, people have time to come back before anything goes."""
        return max(idle_since + life, self.resumed + min(life, lives.WARNING))

    def cutoff(self, life: float) -> float:
        """What has been idle since this time, or since an earlier one, has come to its end."""
        rested = self.now >= self.resumed + min(life, lives.WARNING)
        return self.now - life if rested else -inf


def read(connection: Connection) -> Reading:
    row = connection.execute(select(running_time)).one()
    return Reading(row.seconds, row.resumed, row.keep_days)


class Ticker:
    """Each process has one. However many there are, no second is counted twice."""

    def __init__(self, engine: Engine, keep_days: float | None) -> None:
        self._engine, self._keep_days = engine, keep_days
        self._seen: float | None = None
        self._seen_at = 0.0

    def tick(self) -> Reading:
        with writing(self._engine) as connection:
            row = connection.execute(select(running_time).with_for_update()).one()
            now, moment, date = row.seconds, time.monotonic(), time.time()
            # If it has moved since this process saw it, another process is doing the counting.
            if now == self._seen:
                now += min(moment - self._seen_at, _LONGEST_STEP)
            unbroken = abs(date - row.date) < _BREAK and row.keep_days == self._keep_days
            reading = Reading(now, row.resumed if unbroken else now, self._keep_days)
            connection.execute(
                update(running_time).values(
                    seconds=now, resumed=reading.resumed, keep_days=self._keep_days, date=date
                )
            )
        self._seen, self._seen_at = now, moment
        return reading
