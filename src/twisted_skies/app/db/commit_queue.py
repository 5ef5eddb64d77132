"""Storing the changes to tables. Those that arrive together share one commit."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable

from twisted_skies.app import measures

from .changes import Change
from .connection import is_damaged, report
from .storage import Conflict

logger = logging.getLogger(__name__)

_LARGEST_BATCH = 200
# A commit takes as much CPU time as an action does, so a busy server spaces them out.
_GATHERING_SECONDS = 0.02
_ENOUGH = 10


class CommitQueue:
    def __init__(self, commit: Callable[[list[Change]], Awaitable[set[str]]]) -> None:
        """`commit` stores a batch, and returns the codes of the changes that came too late."""
        self._commit = commit
        self._waiting: list[tuple[Change, asyncio.Future[None]]] = []
        self._saving: asyncio.Task[None] | None = None
        self.ready = asyncio.Event()
        """Moves wait for this between commits. Making them in one run costs less CPU time."""
        self.ready.set()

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
            measures.note("storage_errors")
            if is_damaged(error):
                report(error)
            cause = str(getattr(error, "orig", error)).partition("\n")[0]
            logger.error("Changes were not stored", extra={"changes": len(batch), "cause": cause})
            for _, stored in batch:
                if not stored.done():
                    stored.set_exception(error)
            return
        measures.note("commit_seconds", time.perf_counter() - started)
        for change, stored in batch:
            if stored.done():
                continue
            if change.code in late:
                stored.set_exception(Conflict(change.code))
            else:
                stored.set_result(None)
