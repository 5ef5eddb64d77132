"""Background tasks: waking overdue tables, logging finished games, and deleting old things."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from functools import partial

from sqlalchemy.exc import SQLAlchemyError

from twisted_skies.server import metrics
from twisted_skies.server.db import devices, expiry, lives, logbooks
from twisted_skies.server.db.connection import report
from twisted_skies.server.protocol.limits import RequestRefused
from twisted_skies.table.scenes.alerts import Alert

from .authority import GRACE_SECONDS
from .registry import Registry

logger = logging.getLogger(__name__)

_AT_A_TIME, _FEW = 100, 5
_WARNING = (
    "A game will be deleted",
    f"Make a move within {lives.WARNING // lives.DAY} days to keep it.",
)


async def sweep_forever(registry: Registry, keep_days: float | None) -> None:
    await asyncio.gather(
        _every(1, partial(_wake_the_overdue, registry)),
        _every(5, partial(_clear_away, registry, keep_days)),
        _every(60, partial(_note_visits, registry)),
        _every(3600, lambda: expire(registry, time.time())),
    )


async def _every(seconds: float, work: Callable[[], Awaitable[None]]) -> None:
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


async def _clear_away(registry: Registry, keep_days: float | None) -> None:
    queue, began = registry.commit_queue, time.time()
    if registry.peers.shared:
        await queue.read(registry.peers.clear_the_dead)
    await registry.results.catch_up()
    # A game goes only once its players' logs have it.
    if keep_days is not None and not await queue.read(logbooks.unlogged, queue.store.engine, 1):
        ended_by = began - keep_days * lives.DAY
        if games := await queue.write(registry.store.forget, ended_by, _AT_A_TIME):
            logger.info("Finished games were deleted", extra={"games": games})


async def _note_visits(registry: Registry) -> None:
    while some := [*registry.visitors][: 5 * _AT_A_TIME]:
        await registry.commit_queue.write(
            devices.note_visits, registry.store.engine, some, time.time()
        )
        registry.visitors.difference_update(some)


async def expire(registry: Registry, now: float) -> None:
    """It deletes a few at a time, so that no move waits long for the database."""
    queue, engine = registry.commit_queue, registry.store.engine
    await _note_visits(registry)
    for owner, code in await queue.write(expiry.to_warn, engine, now):
        registry.push.send(Alert(owner, code, *_WARNING))
    codes = [
        code for code in await queue.read(expiry.expired, engine, now) if code not in registry.rooms
    ]
    for start in range(0, len(codes), _FEW):
        await queue.write(expiry.delete_tables, registry.store, codes[start : start + _FEW], now)
    if codes:
        logger.info("Expired tables were deleted", extra={"tables": len(codes)})
    cards = await queue.read(expiry.unused_cards, engine, now)
    await queue.write(expiry.delete_the_rest, engine, cards[:_AT_A_TIME], now)
