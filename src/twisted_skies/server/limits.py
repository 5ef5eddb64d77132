"""How much one client may ask for. docs/hosting.md lists these for people."""

import time
from collections import OrderedDict
from typing import NamedTuple

_ADDRESSES_REMEMBERED = 10_000


class Rate(NamedTuple):
    burst: int
    each_second: float


class Limits(NamedTuple):
    message_bytes: int = 8_192
    frame_bytes: int = 1_048_576
    """Past this the socket is closed unread, with code 1009."""
    messages: Rate = Rate(200, 40)
    chat: Rate = Rate(10, 0.5)
    new_tables: Rate = Rate(60, 0.2)
    wrong_codes: Rate = Rate(30, 0.2)
    uploads: Rate = Rate(30, 0.5)
    screens_a_table: int = 64
    unsent_messages: int = 256


class Allowance:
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
        if len(self._buckets) > _ADDRESSES_REMEMBERED:
            self._buckets.popitem(last=False)
        return True
