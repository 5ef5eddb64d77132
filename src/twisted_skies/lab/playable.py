"""Making enough cards for a game out of a set that may have only a few."""

from twisted_skies.cards.files import SECOND_EDITION, built_in, mixed
from twisted_skies.cards.model import CardSet
from twisted_skies.engine.model.box import MANIFEST_PILE, box_of
from twisted_skies.engine.rules.setup import OPENING_HAND

SEATS = 4


def stands_alone(cards: CardSet) -> bool:
    box = box_of(cards)
    ships = sum(ship.copies for ship in box.ships.values())
    return (
        ships >= SEATS and bool(box.missions) and box.sizes[MANIFEST_PILE] >= SEATS * OPENING_HAND
    )


def playable(cards: CardSet, *, alone: bool | None = None) -> CardSet:
    """A few cards are tried among the second edition's. They come first, so they keep their ids."""
    whole = stands_alone(cards) if alone is None else alone
    return cards if whole else mixed([cards, built_in(SECOND_EDITION[0])])
