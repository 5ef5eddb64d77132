"""A process that commits a busy server's changes to PostgreSQL.

A commit there gives up the interpreter dozens of times, and a thread would wait behind the tables
each time to get it back.
"""

import asyncio
from collections.abc import Sequence
from functools import cache

from sqlalchemy import URL

from twisted_skies.app.db.changes import Change
from twisted_skies.app.db.connection import postgresql_engine
from twisted_skies.app.db.storage import Store
from twisted_skies.server.process_pool import ProcessPool

from .peers import THIS_SERVER

_FEW = 3


class Committer:
    def __init__(self, url: URL) -> None:
        self._url, self._pool = url, ProcessPool(1, urgent=True)
        self._starting: asyncio.Task[None] | None = None

    def takes(self, changes: Sequence[Change]) -> bool:
        """The first large batch starts the process, and none waits for it to start."""
        if len(changes) <= _FEW:
            return False
        self._starting = self._starting or asyncio.create_task(self._pool.run(_start, self._url))
        return self._starting.done()

    async def save(self, changes: Sequence[Change]) -> set[str]:
        return await self._pool.run(_save, self._url, THIS_SERVER, changes)

    def close(self) -> None:
        self._pool.close()


@cache
def _store(url: URL) -> Store:
    return Store(postgresql_engine(url))


def _start(url: URL) -> None:
    _store(url)


def _save(url: URL, server: int, changes: Sequence[Change]) -> set[str]:
    return _store(url).save(*changes, server=server)
