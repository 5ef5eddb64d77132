"""Guessing at a rival's hand."""

from functools import lru_cache

from twisted_skies.engine.look import Look
from twisted_skies.engine.model.box import Box


@lru_cache(maxsize=1024)
def _share(box: Box, description: str) -> float:
    cards = [card for card in box.inventory if card in box.crew or card in box.tech]
    return sum(description in box.descriptions[card] for card in cards) / max(len(cards), 1)


def chance_of_holding(look: Look, seat: int, description: str) -> float:
    """The chance that a seat has a Manifest card that fits."""
    known = [card for card in look.known(seat) if card not in look.box.interrupts]
    if any(description in look.box.descriptions[card] for card in known):
        return 1.0
    return 1 - (1 - _share(look.box, description)) ** (look.holds(seat, "manifest") - len(known))
