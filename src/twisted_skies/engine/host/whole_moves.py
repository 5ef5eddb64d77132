"""Whole moves, spelled out as the small actions that make them. Legality is not judged here."""

from collections.abc import Iterable, Sequence
from itertools import permutations
from typing import assert_never

from twisted_skies.engine.actions import (
    CALL,
    LAUNCH,
    LISTEN,
    MAKE_THE_ROLL,
    MORE_COAL,
    OFFER,
    PROPOSE,
    Action,
    IllegalAction,
    Kind,
)
from twisted_skies.engine.model.box import Box
from twisted_skies.engine.model.deals import Aid, Offer
from twisted_skies.engine.model.descriptions import ANY, Named
from twisted_skies.engine.model.pieces import Seat
from twisted_skies.engine.model.places import MISSIONS, Place
from twisted_skies.engine.refusals import (
    NotWithAttempter,
    Undescribed,
    WrongCards,
    WrongNumberOfCards,
)
from twisted_skies.engine.rules.trading.pirate_trading import WANT


def stands_alone(action: Action) -> bool:
    """Whether it can be sent by itself. The others are only parts of the moves below."""
    match action.kind:
        case "pass" | "pick" | "accept" | "swap" | "honour" | "interrupt" | "pay":
            return True
        case "drop" | "move" | "use" | "resurrect" | "activate" | "agree" | "option":
            return True
        case "offer" | "listen" | "give" | "tell" | "want" | "name" | "propose" | "counter":
            return False
        case "attempt" | "send" | "launch" | "call" | "coal" | "roll":
            return False
        case "share" | "promise" | "demand":
            return False
    assert_never(action.kind)


def giving(seat: int, cards: Iterable[str]) -> list[Action]:
    return [Action("give", card, Place("hand", seat)) for card in cards]


def opening(attempter: int, by: int, to: int) -> list[Action]:
    """From the Attempter's floor to an empty draft, whichever side proposes."""
    if by == attempter:
        return [OFFER, Action("pick", seat=to)]
    if to != attempter:
        raise IllegalAction(NotWithAttempter())
    return [LISTEN, Action("pick", seat=by), OFFER]


def drafting(box: Box, offer: Offer) -> list[Action]:
    terms, actions = offer.terms, []
    if len(offer.cards) != len(terms.gives):
        raise IllegalAction(Undescribed())
    for action, said in zip(giving(terms.by, offer.cards), terms.gives, strict=True):
        actions += [action] if said == ANY else [action, Action("tell", value=said)]
    for want in terms.wants:
        meaning = box.meanings.get(want)
        if isinstance(meaning, Named):
            broader = box.descriptions[meaning.card][-2]
            actions += [Action("want", value=broader), Action("name", meaning.card)]
        else:
            actions.append(Action("want", value=want))
    return [*actions, *_each("promise", terms.promises), *_each("demand", terms.demands), PROPOSE]


def accepting(box: Box, seat: int, wants: Sequence[str], cards: Sequence[str]) -> list[Action]:
    """Hand the cards over in an order that matches the wants."""
    if len(cards) != len(wants):
        raise IllegalAction(WrongNumberOfCards(len(wants)))
    for order in permutations(cards):
        if all(w in box.descriptions.get(c, ()) for w, c in zip(wants, order, strict=True)):
            return giving(seat, order)
    raise IllegalAction(WrongCards())


def pirating(seat: int, cards: Sequence[str], wants: int) -> list[Action]:
    return [OFFER, *giving(seat, cards), *[WANT] * wants, PROPOSE]


def attempting(
    number: int, seat: Seat, mission: str, party: Iterable[int], *, call: bool, coal: int = 0
) -> list[Action]:
    sending = _sending(number, seat, party)
    return [
        Action("attempt", mission, MISSIONS),
        *sending,
        *([MORE_COAL] * coal + [CALL] if call else [LAUNCH]),
    ]


def aiding(seat: Seat, aid: Aid) -> list[Action]:
    shares = _each("share", aid.decks) + [Action("share")] * (aid.share - len(aid.decks))
    price = [*shares, *_each("demand", aid.demands)]
    return [
        *_sending(aid.seat, seat, aid.crew),
        *price,
        *[MORE_COAL] * aid.coal,
        *[MAKE_THE_ROLL] * aid.rolls,
        PROPOSE,
    ]


def _sending(number: int, seat: Seat, crew: Iterable[int]) -> list[Action]:
    cards = {member.serial: member.card for member in seat.crew}
    return [Action("send", cards.get(serial, ""), Place("crew", number, serial)) for serial in crew]


def _each(kind: Kind, values: Iterable[str]) -> list[Action]:
    return [Action(kind, value=value) for value in values]
