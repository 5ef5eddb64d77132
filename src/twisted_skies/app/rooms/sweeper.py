"""Background tasks: waking overdue tables, logging games, and deleting old things."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from sqlalchemy.exc import SQLAlchemyError

from twisted_skies.app import measures
from twisted_skies.app.db import expiry, last_visits
from twisted_skies.app.db.connection import report
from twisted_skies.app.db.database import Database
from twisted_skies.app.db.running_time import Reading, Ticker
from twisted_skies.app.machine import Clock
from twisted_skies.app.protocol.limits import RequestRefused

from .authority import GRACE_SECONDS
from .door import Door
from .results import Results
from .rooms import Rooms

logger = logging.getLogger(__name__)

_AT_A_TIME, _FEW = 100, 5


async def every(seconds: float, work: Callable[[], Awaitable[object]]) -> None:
    while True:
        try:
            await work()
        except SQLAlchemyError as error:
            report(error)
        except Exception:
            measures.note("faults")
            logger.exception("A background task failed")
        await asyncio.sleep(seconds)


class Sweeper:
    def __init__(
        self,
        db: Database,
        now: Clock,
        rooms: Rooms,
        door: Door,
        results: Results,
        keep_days: float | None,
    ) -> None:
        self._db, self._now, self._rooms, self._door, self._results = db, now, rooms, door, results
        self._ticker, self._deletes = Ticker(db.store.engine, keep_days), keep_days is not None

    async def run_forever(self) -> None:
        await asyncio.gather(
            every(1, self._wake_the_overdue),
            every(1, self._door.follow_devices),
            every(5, self._door.tidy),
            every(5, self._results.catch_up),
            every(5, self.delete_finished) if self._deletes else every(60, self._tick),
            every(3600, self.expire),
        )

    async def _wake_the_overdue(self) -> None:
        db, since = self._db, self._now() - GRACE_SECONDS
        for code in await db.reader.run(db.store.overdue, since, _AT_A_TIME):
            try:
                if room := await self._rooms.room(code):
                    room.wake()
            except RequestRefused:
                await db.writer.run(db.store.set_aside, code)

    async def _tick(self) -> Reading:
        """Count the time that has passed, and note who has been here in it."""
        reading, visitors = await self._db.writer.run(self._ticker.tick), self._door.visitors
        while some := [*visitors][: 5 * _AT_A_TIME]:
            await self._db.write(last_visits.note_visits, some)
            visitors.difference_update(some)
        return reading

    async def delete_finished(self) -> None:
        db, reading = self._db, await self._tick()
        if games := await db.writer.run(expiry.delete_finished, db.store, reading):
            logger.info("Finished games were deleted", extra={"games": games})

    async def expire(self) -> None:
        """It deletes a few at a time, so that no move waits long for the database."""
        db, reading = self._db, await self._tick()
        await db.write(expiry.warn, reading)
        found = await db.read(expiry.abandoned, reading)
        codes = [code for code in found if code not in self._rooms.open]
        for start in range(0, len(codes), _FEW):
            some = codes[start : start + _FEW]
            await db.writer.run(expiry.delete_abandoned, db.store, some, reading)
        if codes:
            logger.info("Abandoned tables were deleted", extra={"tables": len(codes)})
        cards = await db.read(expiry.unused_cards, reading)
        await db.write(expiry.delete_the_rest, cards[:_AT_A_TIME], reading)
