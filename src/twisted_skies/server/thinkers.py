"""Processes in which slow bots think, so that no other table waits for them."""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

from ..engine.actions import Action
from ..table import thinking
from ..table.thinking import Puzzle


def die_with_parent() -> None:
    """A parent that is killed has no chance to end its children."""
    if parent := multiprocessing.parent_process():

        def watch() -> None:
            parent.join()
            os._exit(1)

        threading.Thread(target=watch, daemon=True).start()


def _settle_in() -> None:
    die_with_parent()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(19)


class Thinkers:
    def __init__(self, count: int) -> None:
        self._count = count
        self._pool: ProcessPoolExecutor | None = None

    async def solve(self, puzzle: Puzzle) -> list[Action]:
        try:
            return await self._in_pool(puzzle)
        except BrokenExecutor:
            return await self._in_pool(puzzle)

    async def _in_pool(self, puzzle: Puzzle) -> list[Action]:
        context = multiprocessing.get_context("spawn")
        pool = self._pool = self._pool or ProcessPoolExecutor(self._count, context, _settle_in)
        try:
            return await asyncio.wrap_future(pool.submit(thinking.solve, puzzle))
        except BrokenExecutor:
            self._pool = None if self._pool is pool else self._pool
            raise

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)
