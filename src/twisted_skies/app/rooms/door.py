"""Who each device is, and showing out the open pages of one that has become somebody else's."""

from collections.abc import Mapping

from twisted_skies.app.db import devices, joining
from twisted_skies.app.db.database import Database
from twisted_skies.app.db.devices import Identity, Visit
from twisted_skies.app.machine import Clock

from .room import Room

_OVERLAP_SECONDS = 60
"""A change is dated before it is committed, and perhaps by another server's clock."""
_LONGEST_REQUEST_SECONDS = 3600


class Door:
    def __init__(self, db: Database, now: Clock, rooms: Mapping[str, Room]) -> None:
        self._db, self._now, self._rooms = db, now, rooms
        self.visitors: set[str] = set()
        """The players who have been here since the database was last told."""
        self._visits: dict[str, Visit] = {}
        self._followed = now()

    async def identify(self, visit: Visit) -> Identity:
        identity = await self._db.read(devices.identify, visit.device)
        if identity.has_a_row:
            self._visits[visit.device] = visit
        return identity

    async def follow_devices(self) -> None:
        """A page that is disconnected connects again, as whoever its device now is."""
        began, since = self._now(), self._followed - _OVERLAP_SECONDS
        changed = await self._db.read(devices.changed_since, min(since, began))
        for room in self._rooms.values() if changed else ():
            for screen in room.audience.screens:
                if screen.owner and changed.get(screen.device, screen.owner) != screen.owner:
                    screen.outbox.close()
        self._followed = began

    async def tidy(self) -> None:
        now, visits, self._visits = self._now(), self._visits, {}
        if visits:
            await self._db.write(devices.note_visits, visits)
        since = now - _LONGEST_REQUEST_SECONDS
        await self._db.write(joining.move_latecomers, since, now)
