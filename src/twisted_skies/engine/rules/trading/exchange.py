"""What Open and Pirate Trading share: which cards fit an offer, and the exchange itself."""

from collections.abc import Sequence

from twisted_skies.engine.core.known_cards import Passing, passed
from twisted_skies.engine.core.moving import move, without
from twisted_skies.engine.core.promises import record
from twisted_skies.engine.core.state import State
from twisted_skies.engine.events import Traded
from twisted_skies.engine.model.box import Box
from twisted_skies.engine.model.deals import Offer
from twisted_skies.engine.model.pieces import Receipt
from twisted_skies.engine.model.places import Place

# The rules set no limit. This one only ensures that a game between programs ends.
MOST_OFFERS = 100


def may_haggle(state: State) -> bool:
    """R4: in Retribution nobody trades."""
    return (
        not state.box.retribution and len(state.notes.offers) + len(state.notes.heard) < MOST_OFFERS
    )


def unspent(cards: tuple[str, ...], spent: Sequence[str]) -> tuple[str, ...]:
    for card in spent:
        cards = without(cards, card)
    return cards


def manifest_hand(state: State, seat: int) -> tuple[str, ...]:
    return tuple([card for card in state.hands[seat] if card not in state.box.interrupts])


def fits(box: Box, cards: tuple[str, ...], wants: Sequence[str]) -> list[str]:
    """The cards that meet the first want and still leave a way to meet the others."""
    return [
        card
        for card in dict.fromkeys(cards)
        if wants[0] in box.descriptions[card]
        and (len(wants) == 1 or fits(box, without(cards, card), wants[1:]))
    ]


def exchange(state: State, offer: Offer, returned: Sequence[str], *, pirate: bool) -> None:
    terms = offer.terms
    state.emit(Traded(terms, pirate))
    given = _hand_over(state, terms.by, terms.to, terms.gives, offer.cards)
    passed(state, given + _hand_over(state, terms.to, terms.by, terms.wants, tuple(returned)))
    record(state, terms.by, terms.to, terms.promises)
    record(state, terms.to, terms.by, terms.demands)

    traded = state.notes.pirates if pirate else state.notes.traders
    for seat in (terms.by, terms.to):
        if seat not in traded:
            state.trigger(seat, "pirate_trade" if pirate else "trade")
            traded += (seat,)
        state.trigger(seat, "any_trade")
        state.trigger(seat, "any_pirate_trade" if pirate else "open_trade")
    state.note(**{"pirates" if pirate else "traders": traded})


def _hand_over(
    state: State, giver: int, taker: int, told: tuple[str, ...], cards: tuple[str, ...]
) -> list[Passing]:
    source, target = Place("hand", giver), Place("hand", taker)
    for card in cards:
        move(state, card, source, target, "trade")
    if any(map(state.box.is_vague, told)):
        number = max((each.number for each in state.receipts), default=0) + 1
        others = (each for each in state.receipts if each.taker != taker)
        state.receipts = (*others, Receipt(number, giver, taker, told, cards))
    return [Passing(giver, taker, *each) for each in zip(cards, told, strict=True)]
