"""The database, together with where its calls run, since each of them blocks."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from sqlalchemy import Engine

from twisted_skies.app.machine import INLINE, Runner

from .changes import Change
from .commit_queue import CommitQueue
from .storage import Store

T = TypeVar("T")


class Database:
    def __init__(self, engine: Engine, reader: Runner = INLINE, writer: Runner = INLINE) -> None:
        """The writer must run one call at a time."""
        self.store, self.reader, self.writer = Store(engine), reader, writer
        self.commits = CommitQueue(self._commit)

    async def read(self, work: Callable[..., T], *args: Any) -> T:
        """Call a function of `db`, which takes the engine first; and below, one that writes."""
        return await self.reader.run(work, self.store.engine, *args)

    async def write(self, work: Callable[..., T], *args: Any) -> T:
        return await self.writer.run(work, self.store.engine, *args)

    async def _commit(self, changes: Sequence[Change]) -> set[str]:
        return await self.writer.run(self.store.save, *changes)

    def close(self) -> None:
        self.store.engine.dispose()
