"""A SQLite file in the worker's memory, with every change copied to the browser's storage."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from sqlalchemy import Engine
from sqlalchemy.exc import OperationalError

from twisted_skies.app.db.database import Database

T = TypeVar("T")

Save = Callable[[], Awaitable[bool]]
"""Stores what has changed in the file. If it can't, it undoes those changes and gives False."""


class SavedDatabase(Database):
    """A call returns only once its changes are stored, and no other call sees them until then."""

    def __init__(self, engine: Engine, save: Save) -> None:
        super().__init__(engine, self, self)
        self._save, self._turn = save, asyncio.Lock()

    async def run(self, work: Callable[..., T], /, *args: Any) -> T:
        # A caller that is cancelled must not let the next one in before the save has ended.
        return await asyncio.shield(self._run(work, *args))

    async def _run(self, work: Callable[..., T], *args: Any) -> T:
        async with self._turn:
            try:
                return work(*args)
            finally:
                if not await self._save():
                    self.store.engine.dispose()  # Its connections remember the undone pages.
                    raise OperationalError(None, None, OSError("The browser did not store it"))
