"""Other processes on the same PostgreSQL database: their changes, and their visitors.

Changes are announced with NOTIFY. Each process holds an advisory lock while it runs, so the
visits of one that has died can be found and deleted.
"""

import asyncio
import logging
import secrets
import threading
from collections.abc import Callable, Collection, Sequence
from contextlib import closing
from typing import Any

from sqlalchemy import Connection, Engine, delete, func, insert, select, text

from twisted_skies.app.db.schema import visits

logger = logging.getLogger(__name__)

_CHANNEL = "twisted_skies"
# The first half of this program's advisory lock keys. The second is a process's number.
LOCKS = 0x74736B79
THIS_SERVER = 1 + secrets.randbelow(2**31 - 1)
_NEWS_AT_A_TIME = 300  # A notification holds 8,000 bytes.
_POLL_SECONDS = 1.0
_OF_THE_DEAD = text(
    "server NOT IN (SELECT objid::bigint FROM pg_locks "
    f"WHERE locktype = 'advisory' AND classid = {LOCKS} AND objsubid = 2)"
)


def notify(
    connection: Connection, news: Sequence[tuple[str, int]], sender: int = THIS_SERVER
) -> None:
    """Tables and their new revisions, or 0 for who is there. It is sent only on commit."""
    if connection.dialect.name == "postgresql":
        for start in range(0, len(news), _NEWS_AT_A_TIME):
            some = news[start : start + _NEWS_AT_A_TIME]
            payload = " ".join([str(sender), *(f"{code}:{revision}" for code, revision in some)])
            connection.execute(select(func.pg_notify(_CHANNEL, payload)))


class Peers:
    """With SQLite there are none, and `shared` is false."""

    def __init__(self, engine: Engine) -> None:
        self.shared = engine.dialect.name == "postgresql"
        self._engine = engine
        self._closed = threading.Event()

    async def listen(self, heard: Callable[[str, int], None], resumed: Callable[[], None]) -> None:
        """`resumed` is called whenever listening starts, since news may have been missed."""
        if not self.shared:
            return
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
                    connection.execute(f"LISTEN {_CHANNEL}")
                    resume()
                    while not self._closed.is_set():
                        for notification in connection.notifies(timeout=_POLL_SECONDS):
                            if not notification.payload.startswith(f"{THIS_SERVER} "):
                                hear(notification.payload)
            except Exception as error:
                if not self._closed.is_set():
                    logger.warning("Lost touch with PostgreSQL", extra={"cause": str(error)})
                    self._closed.wait(_POLL_SECONDS)

    def attend(self, code: str, owners: Collection[str]) -> frozenset[str]:
        """Record who is at a table through this process, and return who is there through others."""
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

    def clear_the_dead(self) -> None:
        with self._engine.begin() as connection:
            codes = connection.scalars(delete(visits).where(_OF_THE_DEAD).returning(visits.c.code))
            notify(connection, [(code, 0) for code in set(codes)], sender=0)

    def close(self) -> None:
        self._closed.set()
