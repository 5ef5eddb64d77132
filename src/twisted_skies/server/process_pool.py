"""Processes of low priority for slow work. In a thread it would hold up every table."""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Awaitable, Callable, Hashable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

T = TypeVar("T")


def die_with_parent() -> None:
    """A parent that is killed has no chance to end its children."""
    if parent := multiprocessing.parent_process():

        def watch() -> None:
            parent.join()
            os._exit(1)

        threading.Thread(target=watch, daemon=True).start()


def _settle_in(background: bool) -> None:
    die_with_parent()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(19 if background else 10)
    if background and sys.platform == "linux":
        # However nice it is, a busy process makes its core look taken, and the server's threads
        # crowd onto the others. With this policy the core still counts as idle.
        with suppress(OSError):
            os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))


class ProcessPool:
    """Its processes start when they are first needed, and again if they are killed."""

    def __init__(self, count: int, *, background: bool = False) -> None:
        self._count, self._settle_in = count, partial(_settle_in, background)
        self._in_hand: dict[Hashable, asyncio.Future[Any]] = {}
        self._pool: ProcessPoolExecutor | None = None

    async def run(self, work: Callable[..., T], *args: Any) -> T:
        try:
            return await self._in_pool(work, *args)
        except BrokenExecutor:
            return await self._in_pool(work, *args)

    async def once(self, key: Hashable, job: Callable[[], Awaitable[T]]) -> T:
        """All who ask for the same thing while it is in hand share the one result."""
        if key not in self._in_hand:
            self._in_hand[key] = asyncio.ensure_future(job())
            self._in_hand[key].add_done_callback(lambda _: self._in_hand.pop(key))
        result: T = await asyncio.shield(self._in_hand[key])
        return result

    async def _in_pool(self, work: Callable[..., T], *args: Any) -> T:
        context = multiprocessing.get_context("spawn")
        pool = self._pool = self._pool or ProcessPoolExecutor(self._count, context, self._settle_in)
        try:
            return await asyncio.wrap_future(pool.submit(work, *args))
        except BrokenExecutor:
            self._pool = None if self._pool is pool else self._pool
            raise

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)
