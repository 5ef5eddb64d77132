"""What can be told of a set by reading it."""

from typing import Any

from twisted_skies.cards import effects as fx
from twisted_skies.cards.model import Card, CardSet, Crew, Interrupt, Ship
from twisted_skies.cards.selectors import Cards


def composition(card_set: CardSet) -> dict[str, Any]:
    ships = [card for card in card_set.cards if isinstance(card, Ship)]
    crew = [card for card in card_set.cards if isinstance(card, Crew)]
    interrupts = [card for card in card_set.cards if isinstance(card, Interrupt)]
    totals = [ship.victory_total for ship in ships]
    return {
        "victory_totals": {"least": min(totals, default=0), "most": max(totals, default=0)},
        "ships": {"different": len(ships), "only_fetch": sum(map(only_fetches, ships))},
        "crew": {"different": len(crew), "only_fetch": sum(map(only_fetches, crew))},
        "outright_failures": sum(card.copies for card in interrupts if fails_outright(card)),
    }


def only_fetches(card: Card) -> bool:
    """Whether all that it does is to bring out cards from a deck or a discard pile."""
    parts = [each for each in fx.within(card.effects) if not isinstance(each, fx.Ability)]
    return bool(parts) and all(map(_fetches, parts))


def _fetches(effect: fx.Effect) -> bool:
    if isinstance(effect, fx.TakeCards):
        return isinstance(effect.cards, Cards) and effect.cards.where in ("deck", "discard")
    return isinstance(effect, fx.Draw | fx.Search | fx.Salvage | fx.Scout | fx.LookAtDeck)


def fails_outright(card: Interrupt) -> bool:
    """Whether it fails a Mission with no roll, toll or choice."""
    return any(isinstance(fx.leading(effect), fx.FailMission) for effect in card.effects)
