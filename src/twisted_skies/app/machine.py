"""What the application is handed. It has no thread, process or socket of its own."""

import asyncio
from collections.abc import Callable, Collection
from typing import Any, NamedTuple, Protocol, TypeVar

T = TypeVar("T")


class Runner(Protocol):
    """Somewhere to run a call that blocks."""

    async def run(self, work: Callable[..., T], /, *args: Any) -> T: ...


class Inline:
    """Runs a call on the event loop itself, where there is nowhere else."""

    async def run(self, work: Callable[..., T], /, *args: Any) -> T:
        await asyncio.sleep(0)  # Other tasks go first, as they would while a thread worked.
        return work(*args)


INLINE = Inline()


class Workers(NamedTuple):
    """Where slow jobs run. They are apart, so that nothing quick waits for something slow."""

    bots: Runner = INLINE
    games: Runner = INLINE
    """For hints, closing stories, results and opening positions."""
    editor: Runner = INLINE
    printer: Runner = INLINE
    replays: Runner = INLINE
    files: Runner = INLINE
    """For saving everything to a file, and opening one."""


class Premises(NamedTuple):
    """Whose the store is."""

    owner: str | None = None
    """The player in whose own browser it is. A server's is nobody's.

    Nothing in it can be kept from them. So their saved file holds friends' games whole, and when
    they open one, its tables keep their codes and its guests their seats.
    """


class Clock(Protocol):
    """Tells the time in seconds since 1970, as `time.time` does."""

    def __call__(self) -> float: ...


class Peers(Protocol):
    """Other processes that serve the same database."""

    async def attend(self, code: str, owners: Collection[str]) -> frozenset[str]:
        """Record who is at a table through this process, and return who is there through others."""
