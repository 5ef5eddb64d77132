"""Logs and boards know a Ship only by its name, which for a built-in one is the English."""

from functools import cache

from twisted_skies.cards.files import built_in, built_in_names
from twisted_skies.cards.model import Ship
from twisted_skies.cards.wording import names


@cache
def _built_in_ships() -> dict[str, Ship]:
    cards = (card for each in built_in_names() for card in built_in(each).cards)
    return {card.name: card for card in cards if isinstance(card, Ship)}


def ship_name(stored: str, language: str) -> str:
    ship = _built_in_ships().get(stored)
    return names.name(ship, language) if ship else stored
