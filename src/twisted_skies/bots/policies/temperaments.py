"""The characters that bots bargain in."""

from random import Random
from typing import Literal, NamedTuple

Temper = Literal["honest", "greedy", "treacherous"]
Objection = Literal[
    "wronged",
    "too_close",
    "leader",
    "wary",
    "has_none",
    "needs_it",
    "no_use",
    "too_little",
    "final",
]
"""Why a bot turns a deal down."""


class Temperament(NamedTuple):
    name: Temper
    margin: float = 0.15
    """The least profit, in cards, for which it accepts an offer."""
    grasping: bool = False
    """It asks for a second card and a share of the next Bounty, if they might be had."""
    false: bool = False
    """It promises freely, and keeps its word only while it still needs friends."""


HONEST = Temperament("honest")
GREEDY = Temperament("greedy", margin=0.45, grasping=True)
TREACHEROUS = Temperament("treacherous", false=True)


def temperament_of(seed: str) -> Temperament:
    return Random(seed).choice((HONEST, GREEDY, TREACHEROUS)) if seed else HONEST
