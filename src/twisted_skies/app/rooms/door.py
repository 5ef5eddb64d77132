"""Who each device is, and showing out the open pages of one that has become somebody else's."""

import time
from collections.abc import Mapping

from twisted_skies.app.db import devices, joining
from twisted_skies.app.db.commit_queue import CommitQueue
from twisted_skies.app.db.devices import Identity, Visit

from .room import Room

_OVERLAP_SECONDS = 60
"""A change is dated before it is committed, and perhaps by another server's clock."""
_LONGEST_REQUEST_SECONDS = 3600


class Door:
    def __init__(self, queue: CommitQueue, rooms: Mapping[str, Room]) -> None:
        self._queue, self._engine, self._rooms = queue, queue.store.engine, rooms
        self._visits: dict[str, Visit] = {}
        self._followed = time.time()

    async def identify(self, visit: Visit) -> Identity:
        identity = await self._queue.read(devices.identify, self._engine, visit.device)
        if identity.has_a_row:
            self._visits[visit.device] = visit
        return identity

    async def follow_devices(self) -> None:
        """A page that is disconnected connects again, as whoever its device now is."""
        began, since = time.time(), self._followed - _OVERLAP_SECONDS
        changed = await self._queue.read(devices.changed_since, self._engine, min(since, began))
        for room in self._rooms.values() if changed else ():
            for screen in room.audience.screens:
                if screen.owner and changed.get(screen.device, screen.owner) != screen.owner:
                    screen.outbox.close()
        self._followed = began

    async def tidy(self) -> None:
        now, visits, self._visits = time.time(), self._visits, {}
        if visits:
            await self._queue.write(devices.note_visits, self._engine, visits)
        since = now - _LONGEST_REQUEST_SECONDS
        await self._queue.write(joining.move_latecomers, self._engine, since, now)
