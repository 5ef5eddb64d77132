"""A packed game that came from outside. No part of it may be so large as to hold up a table."""

from msgspec.structs import asdict

from twisted_skies.cards.io.bounds import Bounds, require
from twisted_skies.cards.model import CardSet
from twisted_skies.engine.core.state import Decision, Snapshot
from twisted_skies.engine.formats import saves
from twisted_skies.engine.rules.setup import most_seats

_KEY_BYTES = 32
_MOST_ON_A_SHIP = 100
_COUNTERS = Bounds(number=1_000_000, text=0, items=10, parts=10)
_THE_REST = Bounds(number=10_000, text=200, items=5000, parts=50_000)


def vet_game(packed: bytes, cards: CardSet, seats: int, *, begun: bool = True) -> None:
    """Raises `ValueError` with the reason. It runs none of the game's steps.

    A position that has yet to be begun may have some to run before anyone decides.
    """
    state = saves.unpack(packed, cards)
    require(2 <= len(state.seats) == seats <= most_seats(state.box), "it has the wrong seats")
    require(len(state.key) == _KEY_BYTES, "the key of its dice is damaged")
    require(state.attempter in range(seats), "it is nobody's turn")
    require(state.direction in (1, -1), "its turns go in no direction")
    require(state.winner in (None, *range(seats)), "its winner has no seat")
    if begun and state.winner is None:
        step = state.steps[-1]
        require(isinstance(step, Decision) and step.seat in range(seats), "it waits for nobody")
    for seat in state.seats:
        marks = (*seat.marks.lasting, *seat.marks.phases) if seat.marks else ()
        require(max(len(seat.crew), len(marks)) <= _MOST_ON_A_SHIP, "a Ship is overloaded")
    fields = asdict(state)
    # Unpacking has matched the piles with the set.
    parts = {*Snapshot.__struct_fields__, "steps"} - {"decks", "discards", "hands"}
    counters = {"tick", "turns", "chain"}
    _COUNTERS.check([fields[name] for name in counters])
    _THE_REST.check([fields[name] for name in parts - counters])
