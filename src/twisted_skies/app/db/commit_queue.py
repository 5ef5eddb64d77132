"""Database calls, run away from the tables. Changes that arrive together share one commit."""

import asyncio
import logging
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from twisted_skies.server import metrics
from twisted_skies.server.committer import Committer

from .changes import Change
from .connection import is_damaged, report
from .storage import Conflict, Store

T = TypeVar("T")
logger = logging.getLogger(__name__)

_LARGEST_BATCH = 200
_READERS = 3
# A commit takes as much CPU time as an action does, so a busy server spaces them out.
_GATHERING_SECONDS = 0.02
_ENOUGH = 10


class CommitQueue:
    def __init__(self, store: Store) -> None:
        self.store = store
        self._writer = ThreadPoolExecutor(1, "writer")
        self._readers = ThreadPoolExecutor(_READERS, "reader")
        shared = store.engine.dialect.name == "postgresql"
        self._committer = Committer(store.engine.url) if shared else None
        self._waiting: list[tuple[Change, asyncio.Future[None]]] = []
        self._saving: asyncio.Task[None] | None = None
        self.ready = asyncio.Event()
        """Moves wait for this between commits. Making them in one run costs less CPU time."""
        self.ready.set()

    async def read(self, work: Callable[..., T], *args: Any) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._readers, work, *args)

    async def write(self, work: Callable[..., T], *args: Any) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._writer, work, *args)

    async def save(self, change: Change) -> None:
        """Returns once the change is durable. Raises `Conflict`, or the database's own error."""
        stored: asyncio.Future[None] = asyncio.Future()
        self._waiting.append((change, stored))
        if self._saving is None:
            self._saving = asyncio.create_task(self._save_all())
        await stored

    async def _save_all(self) -> None:
        """While one commit waits for the disk, the next batch gathers."""
        try:
            while self._waiting:
                batch = self._waiting[:_LARGEST_BATCH]
                del self._waiting[:_LARGEST_BATCH]
                started = time.monotonic()
                await self._save(batch)
                if len(batch) > 1 and len(self._waiting) < _ENOUGH:
                    await self._gather(started + _GATHERING_SECONDS - time.monotonic())
        finally:
            self._saving = None

    async def _gather(self, seconds: float) -> None:
        self.ready.clear()
        await asyncio.sleep(seconds)
        self.ready.set()
        await asyncio.sleep(0)  # Those who were waiting make their changes.

    async def _save(self, batch: list[tuple[Change, asyncio.Future[None]]]) -> None:
        started = time.perf_counter()
        try:
            late = await self._commit([change for change, _ in batch])
        except Exception as error:
            metrics.STORAGE_ERRORS.inc()
            if is_damaged(error):
                report(error)
            cause = str(getattr(error, "orig", error)).partition("\n")[0]
            logger.error("Changes were not stored", extra={"changes": len(batch), "cause": cause})
            for _, stored in batch:
                if not stored.done():
                    stored.set_exception(error)
            return
        metrics.COMMIT_SECONDS.observe(time.perf_counter() - started)
        for change, stored in batch:
            if stored.done():
                continue
            if change.code in late:
                stored.set_exception(Conflict(change.code))
            else:
                stored.set_result(None)

    async def _commit(self, changes: list[Change]) -> set[str]:
        if self._committer and self._committer.takes(changes):
            return await self._committer.save(changes)
        return await self.write(self.store.save, *changes)

    def close(self) -> None:
        if self._committer:
            self._committer.close()
        self._writer.shutdown()
        self._readers.shutdown(cancel_futures=True)
        self.store.engine.dispose()
