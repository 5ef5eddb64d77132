"""The words on the buttons by which a player takes up an ability, or one of a card's options.

A table sends only a key, and each reader finds its words in their own catalogue.
"""

from collections.abc import Iterator
from hashlib import sha256

import msgspec

from twisted_skies.cards import effects as fx
from twisted_skies.cards.model import CardSet

from .write import describe


def offer_key(deeds: fx.Outcomes) -> str:
    return sha256(msgspec.json.encode(deeds)).hexdigest()[:12] if deeds else ""


def offers(cards: CardSet, language: str) -> dict[str, str]:
    effects = (effect for card in cards.cards for effect in fx.within(card.effects))
    offered = (deeds for effect in effects for deeds in _offered_by(effect) if deeds)
    return {offer_key(deeds): describe(deeds, language) for deeds in offered}


def _offered_by(effect: fx.Effect) -> Iterator[fx.Outcomes]:
    match effect:
        case fx.Ability():
            yield effect.costs + effect.deeds
        case fx.Protect():
            yield effect.costs + effect.instead
        case fx.ChooseOne():
            yield from effect.options
