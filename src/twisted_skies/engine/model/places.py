"""Where a card can lie.

Cards are named by their id alone, so copies are interchangeable and nobody can track one
through a shuffle. Crew in play are told apart by a serial number, which everyone can see.
"""

from typing import Literal

from msgspec import Struct

NOBODY = -1

Zone = Literal[
    "deck", "discard", "hand", "crew", "tech", "ship_tech", "missions", "completed", "stack"
]


class Place(Struct, frozen=True, omit_defaults=True, gc=False):
    """`crew` is the Crew's own serial in the zone "crew", and the bearer's in "tech"."""

    zone: Zone
    seat: int = NOBODY
    crew: int = 0


DECK = Place("deck")
DISCARD = Place("discard")
MISSIONS = Place("missions")
IN_PLAY = frozenset({"crew", "tech", "ship_tech"})
HIDDEN = frozenset({"deck", "hand"})
