"""Background tasks: waking overdue tables, pushing, logging games, and deleting old things."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from functools import partial

from sqlalchemy.exc import SQLAlchemyError

from twisted_skies.app.db import expiry, last_visits
from twisted_skies.app.db.connection import report
from twisted_skies.app.db.running_time import Reading, Ticker
from twisted_skies.app.protocol.limits import RequestRefused
from twisted_skies.server import metrics

from .authority import GRACE_SECONDS
from .registry import Registry

logger = logging.getLogger(__name__)

_AT_A_TIME, _FEW = 100, 5


async def sweep_forever(registry: Registry, keep_days: float | None) -> None:
    ticker = Ticker(registry.store.engine, keep_days)
    await asyncio.gather(
        _every(1, partial(_wake_the_overdue, registry)),
        _every(1, registry.push.send_what_is_due),
        _every(1, registry.door.follow_devices),
        _every(5, registry.door.tidy),
        _every(5, partial(_catch_up, registry)),
        _every(60, partial(_tick, registry, ticker))
        if keep_days is None
        else _every(5, partial(_delete_finished, registry, ticker)),
        _every(3600, partial(_expire, registry, ticker)),
    )


async def _every(seconds: float, work: Callable[[], Awaitable[object]]) -> None:
    while True:
        try:
            await work()
        except SQLAlchemyError as error:
            report(error)
        except Exception:
            metrics.FAULTS.inc()
            logger.exception("A background task failed")
        await asyncio.sleep(seconds)


async def _wake_the_overdue(registry: Registry) -> None:
    commit_queue, store = registry.commit_queue, registry.store
    for code in await commit_queue.read(store.overdue, time.time() - GRACE_SECONDS, _AT_A_TIME):
        try:
            if room := await registry.room(code):
                room.wake()
        except RequestRefused:
            await commit_queue.write(store.set_aside, code)


async def _catch_up(registry: Registry) -> None:
    if registry.peers.shared:
        await registry.commit_queue.read(registry.peers.clear_the_dead)
    await registry.results.catch_up()


async def _tick(registry: Registry, ticker: Ticker) -> Reading:
    """Count the time that has passed, and note who has been here in it."""
    queue = registry.commit_queue
    clock = await queue.write(ticker.tick)
    while some := [*registry.visitors][: 5 * _AT_A_TIME]:
        await queue.write(last_visits.note_visits, registry.store.engine, some)
        registry.visitors.difference_update(some)
    return clock


async def _delete_finished(registry: Registry, ticker: Ticker) -> None:
    clock = await _tick(registry, ticker)
    if games := await registry.commit_queue.write(expiry.delete_finished, registry.store, clock):
        logger.info("Finished games were deleted", extra={"games": games})


async def _expire(registry: Registry, ticker: Ticker) -> None:
    """It deletes a few at a time, so that no move waits long for the database."""
    queue, store, engine = registry.commit_queue, registry.store, registry.store.engine
    clock = await _tick(registry, ticker)
    await queue.write(expiry.warn, engine, clock)
    found = await queue.read(expiry.abandoned, engine, clock)
    codes = [code for code in found if code not in registry.rooms]
    for start in range(0, len(codes), _FEW):
        await queue.write(expiry.delete_abandoned, store, codes[start : start + _FEW], clock)
    if codes:
        logger.info("Abandoned tables were deleted", extra={"tables": len(codes)})
    cards = await queue.read(expiry.unused_cards, engine, clock)
    await queue.write(expiry.delete_the_rest, engine, cards[:_AT_A_TIME], clock)
