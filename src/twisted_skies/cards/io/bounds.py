"""Limits on every part of data that came from outside, beyond those that its types state."""

from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import astuple

_DEEPEST = 24


class Bounds(NamedTuple):
    number: float
    """The furthest that any may be from nought."""
    text: int
    items: int
    """In any one list; and below, in all."""
    parts: int

    def check(self, whole: object) -> None:
        """Raises `ValueError` with the reason."""
        level, left = [whole], self.parts
        for _ in range(_DEEPEST):
            level = [inner for part in level for inner in self._inside(part)]
            if not level:
                return
            if (left := left - len(level)) < 0:
                raise ValueError(f"it has more than {self.parts:,} parts")
        raise ValueError(f"it is nested more than {_DEEPEST} deep")

    def _inside(self, part: object) -> tuple[object, ...]:
        if isinstance(part, Struct):
            return astuple(part)
        if isinstance(part, str):
            if len(part) > self.text:
                raise ValueError(f"a text is longer than {self.text:,} characters")
        elif isinstance(part, int | float):
            if not abs(part) <= self.number:
                raise ValueError(f"a number is larger than {self.number:,.0f}")
        elif isinstance(part, list | tuple | frozenset | dict):
            if len(part) > self.items:
                raise ValueError(f"a list is longer than {self.items:,}")
            return (*part, *part.values()) if isinstance(part, dict) else tuple(part)
        return ()


def require(holds: object, otherwise: str) -> None:
    if not holds:
        raise ValueError(otherwise)
