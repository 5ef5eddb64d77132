"""Handing work to this machine's cores. If a process is killed, its work is done again."""

import signal
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, ProcessPoolExecutor, wait
from itertools import chain, islice
from multiprocessing import get_context
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")

_MOST_LOSSES = 3


def in_processes(workers: int, work: Callable[[T], R], items: Iterator[T]) -> Iterator[R]:
    """The results, in any order."""
    for _ in range(_MOST_LOSSES):
        running: dict[Future[R], T] = {}
        # Ctrl+C reaches every process, and only the first should speak of it.
        ignoring = signal.signal, (signal.SIGINT, signal.SIG_IGN)
        pool, fresh = ProcessPoolExecutor(workers, get_context("spawn"), *ignoring), list[T]()
        try:
            while (fresh := [*islice(items, 2 * workers - len(running))]) or running:
                while fresh:
                    running[pool.submit(work, fresh[0])] = fresh[0]
                    del fresh[0]
                for done in wait(running, return_when=FIRST_COMPLETED).done:
                    result = done.result()
                    del running[done]
                    yield result
            return
        except BrokenExecutor:
            items = chain([*running.values(), *fresh], items)
        finally:
            pool.shutdown(wait=False, cancel_futures=True)
    raise ValueError(
        f"The processes that play the games were killed {_MOST_LOSSES} times, perhaps for lack of "
        "memory. Try fewer --jobs."
    )
