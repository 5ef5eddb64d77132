"""Measuring a card by experiment: the same game goes on with it, and with a blank in its place.

The two games part at the moment when the card first reaches a hand. Whatever made that seat likely
to draw it is then the same in both, so a change in that seat's wins is the card's doing.
"""

from collections import Counter
from collections.abc import Collection
from functools import lru_cache

from msgspec.structs import replace

from twisted_skies.cards.decks import printed_id
from twisted_skies.cards.model import Card, CardSet, Crew, Interrupt, PersonalTech, Tech
from twisted_skies.engine import events as ev

from .match import Match, Trial

Pairs = Counter[tuple[str, bool, bool]]
"""Games by card, by whether its holder won with it, and by whether they won with the blank."""


def can_be_held(card: Card) -> bool:
    return isinstance(card, Crew | Tech) or (isinstance(card, Interrupt) and card.keepable)


def blank(card: Card) -> Card:
    """A card of the same type that brings nothing: no keyword, slot, figure or effect."""
    card = replace(card, effects=(), manual="", typed="")
    if isinstance(card, Crew):
        return replace(card, keywords=(), faction=None, tech_rating=0)
    if isinstance(card, Tech):
        card = replace(card, keywords=(), coal=0, offense=0, defense=0)
    return replace(card, trait=None) if isinstance(card, PersonalTech) else card


@lru_cache(maxsize=256)
def _with_blank(cards: CardSet, card: str) -> CardSet:
    changed = (blank(each) if printed_id(each.id) == card else each for each in cards.cards)
    return replace(cards, cards=tuple(changed))


def play_pairs(trial: Trial, cards: Collection[str], numbers: range) -> Pairs:
    pairs = Pairs()
    for number in numbers:
        match, without = Match(trial, number), dict[str, tuple[int, int]]()
        events = match.events
        while not match.game.over:
            for card in _seen(events):
                if card in cards and card not in without and (seat := _holder(match, card)) >= 0:
                    without[card] = seat, match.with_cards(_with_blank(match.cards, card)).finish()
            events = match.step()
        won = match.game.winner
        pairs.update((card, seat == won, seat == other) for card, (seat, other) in without.items())
    return pairs


def _seen(events: list[ev.Event]) -> list[str]:
    return [printed_id(e.card) for e in events if isinstance(e, ev.Seen | ev.Moved) and e.card]


def _holder(match: Match, card: str) -> int:
    hands = (match.game.look(seat).hand for seat in range(len(match.seated)))
    return next((seat for seat, hand in enumerate(hands) if card in map(printed_id, hand)), -1)
