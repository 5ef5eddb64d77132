"""What a player with a perfect memory knows of other hands, from cards seen going into them.

A card stops being known only because of something that the seat saw. If it depended on a hidden
card, the change would reveal that card.
"""

from typing import NamedTuple

from twisted_skies.engine.model.descriptions import ANY, Named
from twisted_skies.engine.model.pieces import KnownCard, Peek
from twisted_skies.engine.model.places import NOBODY

from .state import State


class Passing(NamedTuple):
    giver: int
    taker: int
    card: str
    told: str = ANY
    """What the table has heard of it."""


def shown_arriving(state: State, holder: int, card: str) -> None:
    state.glimpses += (KnownCard(holder, card),)


def shown_in_hand(state: State, holder: int, card: str) -> None:
    """It may be a copy that was known already, so it counts only if none is known to all."""
    if KnownCard(holder, card) not in state.glimpses:
        shown_leaving(state, holder, card)
        shown_arriving(state, holder, card)


def shown_leaving(state: State, holder: int, card: str) -> None:
    state.glimpses = tuple([g for g in state.glimpses if g.card != card or g.holder != holder])


def passed(state: State, passings: list[Passing]) -> None:
    """Cards change hands face down. Onlookers lose track of every card that each could be."""
    box, glimpses = state.box, list(state.glimpses)
    for giver, taker, card, told in passings:
        deck = box.cards[card].deck
        suspects = [
            each
            for each in glimpses
            if each.holder == giver
            and told in box.descriptions[each.card]
            and box.cards[each.card].deck == deck
        ]
        glimpses = [each for each in glimpses if each not in suspects]
        glimpses += [
            KnownCard(giver, each.card, taker)
            for each in suspects
            if each.card != card and each.seer in (NOBODY, taker)
        ]
    glimpses += [
        KnownCard(taker, card, NOBODY if told == Named(card).key else giver)
        for giver, taker, card, told in passings
    ]
    state.glimpses = tuple(glimpses)


def known(state: State, seat: int, holder: int) -> tuple[str, ...]:
    if holder == seat:
        return state.hands[seat]
    seen = (g.card for g in state.glimpses if g.holder == holder and g.seer in (NOBODY, seat))
    return tuple(sorted(seen))


def hidden_from(state: State, holder: int) -> None:
    """A card has left a hand unseen, so nobody can be sure of any that it held."""
    state.glimpses = tuple(each for each in state.glimpses if each.holder != holder)


def hand_seen(state: State, holder: int, seer: int) -> None:
    """With no `seer`, by everyone."""
    if seer == NOBODY:
        hidden_from(state, holder)
    news = list(state.hands[holder])
    for card in known(state, seer, holder):
        news.remove(card)
    state.glimpses += tuple(KnownCard(holder, card, seer) for card in sorted(news))


def top_seen(state: State, pile: int, seer: int, cards: int) -> None:
    state.peeks += (Peek(pile, seer, cards),) * bool(cards)


def drawn(state: State, pile: int) -> None:
    peeks = (Peek(p.pile, p.seer, p.cards - (p.pile == pile)) for p in state.peeks)
    state.peeks = tuple(each for each in peeks if each.cards)


def disordered(state: State, pile: int) -> None:
    state.peeks = tuple(each for each in state.peeks if each.pile != pile)


def known_top(state: State, seat: int, pile: int) -> tuple[str, ...]:
    """The top card first."""
    seen = (p.cards for p in state.peeks if p.pile == pile and p.seer in (NOBODY, seat))
    return state.decks[pile][::-1][: max(seen, default=0)]
