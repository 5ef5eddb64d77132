"""How bots differ, apart from their skill."""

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
    faction: str = ""
    """It prefers this faction's cards, and its Ships."""
    missions: Literal["any", "combat", "coal", "grand", "small"] = "any"
    """The Missions that it prefers."""
    generosity: int = 0
    """How many points further ahead a rival may be, and still be aided."""
    spite: float = 0.3
    """How much more it wants to harm a rival, for each grudge."""
    patience: float = 1.0
    """It multiplies what an Interrupt is worth to keep."""


HONEST = Temperament("honest")
GREEDY = Temperament("greedy", margin=0.45, grasping=True)
TREACHEROUS = Temperament("treacherous", false=True)


def temperament_of(seed: str) -> Temperament:
    return Random(seed).choice((HONEST, GREEDY, TREACHEROUS)) if seed else HONEST
