"""The watchman's rounds: tables whose clocks no process is running, and games kept long enough."""

import asyncio
import logging
import time

from sqlalchemy.exc import SQLAlchemyError

from .hall import Hall
from .limits import TurnedAway
from .room import GRACE_SECONDS

logger = logging.getLogger(__name__)

_SECONDS_BETWEEN = 1.0
_ROUNDS_BETWEEN_CLEARING = 5
_AT_A_TIME = 100
_DAY = 24 * 3600


async def keep_watch(hall: Hall, keep_days: float | None) -> None:
    rounds = 0
    while True:
        try:
            await _wake_the_overdue(hall)
            if rounds % _ROUNDS_BETWEEN_CLEARING == 0:
                await _clear_away(hall, keep_days)
        except SQLAlchemyError as error:
            logger.warning("The database did not answer", extra={"cause": type(error).__name__})
        rounds += 1
        await asyncio.sleep(_SECONDS_BETWEEN)


async def _wake_the_overdue(hall: Hall) -> None:
    clerk, store = hall.clerk, hall.store
    for code in await clerk.read(store.overdue, time.time() - GRACE_SECONDS, _AT_A_TIME):
        try:
            if room := await hall.room(code):
                room.wake()
        except TurnedAway:
            await clerk.write(store.set_aside, code)


async def _clear_away(hall: Hall, keep_days: float | None) -> None:
    if hall.peers.shared:
        await hall.clerk.read(hall.peers.clear_the_dead)
    if keep_days is not None:
        ended_by = time.time() - keep_days * _DAY
        if games := await hall.clerk.write(hall.store.forget, ended_by, _AT_A_TIME):
            logger.info("Finished games were deleted", extra={"games": games})
