"""A background task that wakes overdue tables and deletes expired games."""

import asyncio
import logging
import time

from sqlalchemy.exc import SQLAlchemyError

from twisted_skies.server.protocol.limits import RequestRefused

from .authority import GRACE_SECONDS
from .registry import Registry

logger = logging.getLogger(__name__)

_SECONDS_BETWEEN = 1.0
_SWEEPS_BETWEEN_CLEARING = 5
_AT_A_TIME = 100
_DAY = 24 * 3600


async def sweep_forever(registry: Registry, keep_days: float | None) -> None:
    sweeps = 0
    while True:
        try:
            await _wake_the_overdue(registry)
            if sweeps % _SWEEPS_BETWEEN_CLEARING == 0:
                await _clear_away(registry, keep_days)
        except SQLAlchemyError as error:
            logger.warning("The database did not answer", extra={"cause": type(error).__name__})
        sweeps += 1
        await asyncio.sleep(_SECONDS_BETWEEN)


async def _wake_the_overdue(registry: Registry) -> None:
    commit_queue, store = registry.commit_queue, registry.store
    for code in await commit_queue.read(store.overdue, time.time() - GRACE_SECONDS, _AT_A_TIME):
        try:
            if room := await registry.room(code):
                room.wake()
        except RequestRefused:
            await commit_queue.write(store.set_aside, code)


async def _clear_away(registry: Registry, keep_days: float | None) -> None:
    if registry.peers.shared:
        await registry.commit_queue.read(registry.peers.clear_the_dead)
    if keep_days is not None:
        ended_by = time.time() - keep_days * _DAY
        if games := await registry.commit_queue.write(registry.store.forget, ended_by, _AT_A_TIME):
            logger.info("Finished games were deleted", extra={"games": games})
