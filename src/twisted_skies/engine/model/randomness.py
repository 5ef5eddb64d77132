"""Chance as a pure function of a secret key and a counter, the `tick`, through BLAKE2."""

import secrets
from collections.abc import Iterable
from hashlib import blake2b
from struct import Struct

_WORDS = Struct("<8Q")


def new_key(seed: int | str | None) -> bytes:
    if seed is None:
        return secrets.token_bytes(32)
    return blake2b(str(seed).encode(), digest_size=32).digest()


def _words(key: bytes, tick: int, block: int) -> tuple[int, ...]:
    return _WORDS.unpack(blake2b(b"%d:%d" % (tick, block), key=key).digest())


def below(key: bytes, tick: int, limit: int) -> int:
    # Reducing 64 bits biases the result by less than limit / 2**64.
    return _words(key, tick, 0)[0] % limit


def die(key: bytes, tick: int) -> int:
    return below(key, tick, 6) + 1


def shuffled(key: bytes, tick: int, cards: Iterable[str]) -> list[str]:
    """Sorting first makes the order a function of the contents, so it can be checked alone."""
    deck = sorted(cards)
    words = [word for block in range(len(deck) // 8 + 1) for word in _words(key, tick, block)]
    for last in range(len(deck) - 1, 0, -1):
        other = words[last] % (last + 1)
        deck[last], deck[other] = deck[other], deck[last]
    return deck
