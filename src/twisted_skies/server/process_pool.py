"""Processes for slow work, of low priority as a rule. In a thread it would hold up every table."""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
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


def _initialise(background: bool, urgent: bool) -> None:
    die_with_parent()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32" and not urgent:
        os.nice(19 if background else 5)
    if background and sys.platform == "linux":
        # Linux avoids a core that runs even a low-priority process, so the server's threads would
        # share the other cores. Under SCHED_IDLE that core still counts as free.
        with suppress(OSError):
            os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))


class ProcessPool:
    """Its processes start when they are first needed, and again if they are killed."""

    def __init__(self, count: int, *, background: bool = False, urgent: bool = False) -> None:
        self._count, self._initialise = count, partial(_initialise, background, urgent)
        self._pool: ProcessPoolExecutor | None = None

    async def run(self, work: Callable[..., T], /, *args: Any) -> T:
        try:
            return await self._in_pool(work, *args)
        except BrokenExecutor:
            return await self._in_pool(work, *args)

    async def _in_pool(self, work: Callable[..., T], *args: Any) -> T:
        context = multiprocessing.get_context("spawn")
        pool = self._pool = self._pool or ProcessPoolExecutor(
            self._count, context, self._initialise
        )
        try:
            return await asyncio.wrap_future(pool.submit(work, *args))
        except BrokenExecutor:
            self._pool = None if self._pool is pool else self._pool
            raise

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)
