"""How much one client may ask for. docs/hosting.md lists these for people."""

import time
from collections import Counter, OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal, NamedTuple, NoReturn, get_args

from twisted_skies.app import measures
from twisted_skies.refusals import Refusal

from .refusals import (
    LabIsBusy,
    ServerFull,
    TooManyConnections,
    TooManyEdits,
    TooManyFiles,
    TooManyJoins,
    TooManyNewTables,
    TooManyOpenTables,
    TooManyReplays,
    TooManySubscriptions,
    TooManyWrongCodes,
    TooMuchChat,
)

_KEYS_REMEMBERED = 20_000

Rationed = Literal[
    "chat",
    "new_tables",
    "wrong_codes",
    "uploads",
    "replays",
    "connections",
    "subscriptions",
    "edits",
    "joins",
    "saved_files",
]
_TOO_MANY: dict[Rationed, Refusal] = {
    "chat": TooMuchChat(),
    "edits": TooManyEdits(),
    "joins": TooManyJoins(),
    "new_tables": TooManyNewTables(),
    "wrong_codes": TooManyWrongCodes(),
    "uploads": TooManyFiles(),
    "saved_files": TooManyFiles(),
    "replays": TooManyReplays(),
    "subscriptions": TooManySubscriptions(),
    "connections": TooManyConnections(),
}


class RequestRefused(Exception):
    def __init__(self, status: int, reason: Refusal) -> None:
        super().__init__(reason)
        self.status, self.refusal = status, reason


class Rate(NamedTuple):
    burst: int
    each_second: float


class Limits(NamedTuple):
    message_bytes: int = 8_192
    frame_bytes: int = 1_048_576
    """Past this the socket is closed unread, with code 1009."""
    nesting: int = 12
    messages: Rate = Rate(200, 40)
    excess_messages: Rate = Rate(400, 40)
    """Past this many refusals for going too fast, the socket is closed."""
    chat: Rate = Rate(10, 0.5)
    new_tables: Rate = Rate(60, 0.2)
    wrong_codes: Rate = Rate(30, 0.2)
    uploads: Rate = Rate(30, 0.5)
    replays: Rate = Rate(120, 1)
    connections: Rate = Rate(600, 10)
    screens_a_table: int = 64
    sockets_an_address: int = 500
    sockets: int = 10_000
    unsent_bytes: int = 500_000
    screens_a_player: int = 8
    """A seated player can open this many, however many screens others have open."""
    subscriptions: Rate = Rate(60, 0.2)
    edits: Rate = Rate(300, 10)
    saved_files: Rate = Rate(8, 0.05)
    sets_a_device: int = 100
    decks_a_device: int = 200
    bytes_a_device: int = 200_000_000
    lab_runs: int = 4
    joins: Rate = Rate(20, 0.1)


class TokenBucket:
    """A token bucket for each key."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._buckets: OrderedDict[str, tuple[float, float]] = OrderedDict()

    def left(self, key: str = "") -> float:
        tokens, then = self._buckets.get(key, (self._rate.burst, time.monotonic()))
        return min(self._rate.burst, tokens + (time.monotonic() - then) * self._rate.each_second)

    def spend(self, key: str = "") -> bool:
        left = self.left(key)
        if left < 1:
            return False
        self._buckets[key] = (left - 1, time.monotonic())
        self._buckets.move_to_end(key)
        if len(self._buckets) > _KEYS_REMEMBERED:
            self._buckets.popitem(last=False)
        return True


def over(limit: str, reason: Refusal, status: int = 429) -> NoReturn:
    measures.note("limited", label=limit)
    raise RequestRefused(status, reason)


class Limiter:
    """What each client has used of one process. Its methods raise `RequestRefused`."""

    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self._allowances = {name: TokenBucket(getattr(limits, name)) for name in get_args(Rationed)}
        self._open: Counter[str] = Counter()
        self._sockets = 0
        self._testing: list[str] = []

    def has_left(self, what: Rationed, key: str) -> bool:
        return self._allowances[what].left(key) >= 1

    def check(self, what: Rationed, key: str) -> None:
        if not self.has_left(what, key):
            over(what, _TOO_MANY[what])

    def spend(self, what: Rationed, key: str) -> None:
        if not self._allowances[what].spend(key):
            over(what, _TOO_MANY[what])

    @contextmanager
    def socket(self, address: str) -> Iterator[None]:
        if self._sockets >= self.limits.sockets:
            over("sockets", ServerFull())
        if self._open[address] >= self.limits.sockets_an_address:
            over("sockets_an_address", TooManyOpenTables())
        self.spend("connections", address)
        self._count(address, 1)
        try:
            yield
        finally:
            self._count(address, -1)

    @contextmanager
    def lab_run(self, address: str) -> Iterator[None]:
        """No address can take more than half of the lab."""
        most = self.limits.lab_runs
        if len(self._testing) >= most or 2 * self._testing.count(address) >= most:
            over("lab_runs", LabIsBusy())
        self._testing.append(address)
        try:
            yield
        finally:
            self._testing.remove(address)

    def _count(self, address: str, change: int) -> None:
        self._sockets += change
        self._open[address] += change
        if not self._open[address]:
            del self._open[address]
        measures.note("sockets", self._sockets)
