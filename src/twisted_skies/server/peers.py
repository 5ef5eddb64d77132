"""Other processes on the same PostgreSQL database: their changes, and their visitors.

Changes are announced with NOTIFY. Each process holds an advisory lock while it runs, so the
visits of one that has died can be found and deleted.
"""

import asyncio
import logging
import threading
from collections.abc import Callable, Collection
from contextlib import closing
from typing import Any

from sqlalchemy import delete, insert, select, text

from twisted_skies.app.db.announcing import CHANNEL, LOCKS, THIS_SERVER, notify
from twisted_skies.app.db.database import Database
from twisted_skies.app.db.schema import visits

logger = logging.getLogger(__name__)

_POLL_SECONDS = 1.0
_OF_THE_DEAD = text(
    "server NOT IN (SELECT objid::bigint FROM pg_locks "
    f"WHERE locktype = 'advisory' AND classid = {LOCKS} AND objsubid = 2)"
)


class PostgresPeers:
    def __init__(self, db: Database) -> None:
        self._reader, self._engine = db.reader, db.store.engine
        self._closed = threading.Event()

    async def listen(self, heard: Callable[[str, int], None], resumed: Callable[[], None]) -> None:
        """`resumed` is called whenever listening starts, since news may have been missed."""
        loop, listening = asyncio.get_running_loop(), asyncio.Event()

        def hear(payload: str) -> None:
            for item in payload.split()[1:]:
                code, _, revision = item.partition(":")
                heard(code, int(revision))

        def resume() -> None:
            listening.set()
            resumed()

        callbacks = (
            lambda payload: loop.call_soon_threadsafe(hear, payload),
            lambda: loop.call_soon_threadsafe(resume),
        )
        threading.Thread(target=self._keep_listening, args=callbacks, daemon=True).start()
        await listening.wait()

    def _keep_listening(self, hear: Callable[[str], object], resume: Callable[[], object]) -> None:
        while not self._closed.is_set():
            try:
                pooled = self._engine.raw_connection()
                connection: Any = pooled.driver_connection
                pooled.detach()
                with closing(connection):
                    connection.autocommit = True
                    connection.execute(
                        "SELECT pg_advisory_lock_shared(%s::int, %s::int)", [LOCKS, THIS_SERVER]
                    )
                    connection.execute(f"LISTEN {CHANNEL}")
                    resume()
                    while not self._closed.is_set():
                        for notification in connection.notifies(timeout=_POLL_SECONDS):
                            if not notification.payload.startswith(f"{THIS_SERVER} "):
                                hear(notification.payload)
            except Exception as error:
                if not self._closed.is_set():
                    logger.warning("Lost touch with PostgreSQL", extra={"cause": str(error)})
                    self._closed.wait(_POLL_SECONDS)

    async def attend(self, code: str, owners: Collection[str]) -> frozenset[str]:
        return await self._reader.run(self._attend, code, owners)

    async def clear_the_dead(self) -> None:
        await self._reader.run(self._clear_the_dead)

    def _attend(self, code: str, owners: Collection[str]) -> frozenset[str]:
        with self._engine.begin() as connection:
            query = select(visits.c.server, visits.c.owner).where(visits.c.code == code)
            rows = connection.execute(query).all()
            if {owner for server, owner in rows if server == THIS_SERVER} != set(owners):
                connection.execute(delete(visits).filter_by(code=code, server=THIS_SERVER))
                if owners:
                    here = [{"code": code, "server": THIS_SERVER, "owner": o} for o in owners]
                    connection.execute(insert(visits), here)
                notify(connection, [(code, 0)])
        return frozenset(owner for server, owner in rows if server != THIS_SERVER)

    def _clear_the_dead(self) -> None:
        with self._engine.begin() as connection:
            codes = connection.scalars(delete(visits).where(_OF_THE_DEAD).returning(visits.c.code))
            notify(connection, [(code, 0) for code in set(codes)], sender=0)

    def close(self) -> None:
        self._closed.set()
