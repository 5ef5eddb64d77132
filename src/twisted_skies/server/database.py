"""The database on a computer: its calls run in threads, and its large commits in a process.

A commit to PostgreSQL gives up the interpreter dozens of times, and a thread would wait behind the
tables each time to get it back.
"""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import Any, TypeVar

from sqlalchemy import URL, Engine

from twisted_skies.app.db.announcing import THIS_SERVER
from twisted_skies.app.db.changes import Change
from twisted_skies.app.db.connection import postgresql_engine
from twisted_skies.app.db.database import Database
from twisted_skies.app.db.storage import Store

from .process_pool import ProcessPool

T = TypeVar("T")

_READERS = 3
_FEW = 3


class _Threads(ThreadPoolExecutor):
    async def run(self, work: Callable[..., T], /, *args: Any) -> T:
        return await asyncio.get_running_loop().run_in_executor(self, work, *args)


class ThreadedDatabase(Database):
    def __init__(self, engine: Engine) -> None:
        self._readers, self._writer = _Threads(_READERS, "reader"), _Threads(1, "writer")
        super().__init__(engine, self._readers, self._writer)
        self.shared = engine.dialect.name == "postgresql"
        self._committer = ProcessPool(1, urgent=True)
        self._starting: asyncio.Task[None] | None = None

    async def _commit(self, changes: Sequence[Change]) -> set[str]:
        """The first large batch starts the process, and none waits for it to start."""
        if self.shared and len(changes) > _FEW:
            url = self.store.engine.url
            self._starting = self._starting or asyncio.create_task(self._committer.run(_start, url))
            if self._starting.done():
                return await self._committer.run(_save, url, THIS_SERVER, changes)
        return await super()._commit(changes)

    def close(self) -> None:
        self._committer.close()
        self._writer.shutdown()
        self._readers.shutdown(cancel_futures=True)
        super().close()


@cache
def _store(url: URL) -> Store:
    return Store(postgresql_engine(url))


def _start(url: URL) -> None:
    _store(url)


def _save(url: URL, server: int, changes: Sequence[Change]) -> set[str]:
    return _store(url).save(*changes, server=server)
