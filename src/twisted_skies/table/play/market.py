"""Open Trading for everyone at once.

The engine hears one offer at a time, and waits at the Attempter's floor between them. Offers
stand here side by side, and each goes to the engine, together with its answer, when it gets one.
"""

from typing import assert_never

from msgspec.structs import replace

from twisted_skies.engine.actions import PASS, Action, IllegalAction
from twisted_skies.engine.game import Game
from twisted_skies.engine.host import hosting, whole_moves
from twisted_skies.engine.look import Look
from twisted_skies.engine.model.box import box_of
from twisted_skies.engine.model.deals import Offer, Terms
from twisted_skies.engine.model.descriptions import Named
from twisted_skies.engine.refusals import CannotGive
from twisted_skies.table.model import intents, interim, pacing
from twisted_skies.table.model.intents import Refused
from twisted_skies.table.model.record import LiveOffer, OfferEnded, OfferFate, Wish
from twisted_skies.table.model.refusals import (
    BadWish,
    NotOfferedToYou,
    NotYourOffer,
    OfferEnd,
    OfferGone,
    RepeatedOffer,
    Shunned,
    TooManyOffers,
    TradingClosed,
)
from twisted_skies.table.table import Table

from . import delays, orders

MOST_STANDING = 6
"""Offers that one seat may have standing at once."""


def is_open(table: Table) -> bool:
    return table.status.topic == "open_trading" and table.playing


def tidy(table: Table) -> None:
    """Open a market for a new phase, close that of an old one, and clear away dead offers."""
    record = table.record
    if record.market.turn >= 0 and not (
        table.playing
        and table.status.phase == "open_trading"
        and record.market.turn == table.status.turn
    ):
        for chair in record.chairs:
            chair.claims_floor = False
        for live in record.market.offers if table.playing else ():
            _tell_its_maker(table, live, "closed")
        interim.clear_market(table.record)
    if not is_open(table):
        return
    record.market.turn = table.status.turn
    for live in list(record.market.offers):
        try:
            heard(table, live.offer)
        except IllegalAction:
            remove(table, live, "cards_gone")


def spelled(table: Table, offer: Offer) -> list[Action]:
    opening = whole_moves.opening(table.status.attempter, offer.terms.by, offer.terms.to)
    return opening + whole_moves.drafting(box_of(table.cards), offer)


def heard(table: Table, offer: Offer) -> Game:
    """A copy of the game in which the offer awaits its answer."""
    return hosting.after(table.game, spelled(table, offer))


def post(table: Table, offer: Offer, *, counters: bool = False) -> None:
    live = LiveOffer(table.new_serial(), offer, counters)
    table.record.market.offers.append(live)
    table.record.market.made.append(offer.terms)
    pacing.age(table.record, table.now, live.id)


def remove(table: Table, live: LiveOffer, why: OfferEnd, *, by_order: bool = False) -> None:
    if why != "withdrawn":
        _tell_its_maker(table, live, "standing_order" if by_order else why)
    table.record.market.offers.remove(live)
    table.record.market.closed[live.id] = why
    if live.offer.terms.by == table.status.attempter:
        pacing.restart_question(table.record, table.now)  # Its clock stood still for the answer.


def _tell_its_maker(table: Table, live: LiveOffer, why: OfferFate) -> None:
    """Someone who is watching has already seen a bot's answer, a trade or a counter-offer."""
    terms, chairs = live.offer.terms, table.record.chairs
    by_post = orders.in_force(table, terms.by) is not None
    evident = chairs[terms.to].automatic or (why in ("accepted", "countered") and not by_post)
    if not (chairs[terms.by].automatic or (evident and chairs[terms.by].gone_at is None)):
        interim.add_trade_news(table.record, terms.by, OfferEnded(terms, why))


def deadline(table: Table, live: LiveOffer) -> float:
    made_at = table.clocks.stamps.get(live.id, table.now)
    return made_at + orders.patience(table, live.offer.terms.to, "decline_offers")


def awaits_an_answer(table: Table, seat: int) -> bool:
    offers = table.record.market.offers
    return any(live.offer.terms.by == seat for live in offers) and is_open(table)


def settle(table: Table, live: LiveOffer, answer: list[Action], by: int | None = None) -> None:
    terms, market = live.offer.terms, table.record.market
    table.play(spelled(table, live.offer) + answer, by)
    remove(table, live, "declined" if answer == [PASS] else "accepted")
    if answer != [PASS]:
        market.wishes = [wish for wish in market.wishes if wish.seat not in (terms.by, terms.to)]


def lingering(table: Table) -> list[int]:
    """The people for whom a bot Attempter keeps the phase open."""
    game, record = table.game, table.record
    attempter = table.status.attempter
    if not record.chairs[attempter].automatic:
        return []
    return [
        seat
        for seat, chair in enumerate(record.chairs)
        if (chair.claims_floor or "trading" in chair.preferences.stops)
        and not (chair.automatic or orders.is_out(table, seat))
        and seat not in record.market.done
        and game.look(seat).holds(seat, "manifest")
    ]


def asking_to_trade(table: Table) -> list[int]:
    """The people who have asked the Attempter to trade, and have yet to make or get an offer."""
    record, attempter = table.record, table.status.attempter
    unwanted = {attempter, *record.chairs[attempter].preferences.shuns}
    unwanted.update(seat for terms in record.market.made for seat in (terms.by, terms.to))
    return [
        seat
        for seat, chair in enumerate(record.chairs)
        if chair.claims_floor and not chair.automatic and seat not in unwanted
    ]


def check(table: Table, seat: int, intent: intents.Propose | intents.Accept) -> None:
    if isinstance(intent, intents.Accept):
        live = _standing(table, intent.offer)
        heard(table, live.offer).apply_all(_acceptance(table, seat, live, intent))
        return
    _require_open(table)
    offer = _offer(seat, intent)
    heard(table, offer)
    if seat in table.record.chairs[intent.to].preferences.shuns:
        raise Refused(Shunned(table.name(intent.to)))
    own = [live.offer for live in table.record.market.offers if live.offer.terms.by == seat]
    if offer in own:
        raise Refused(RepeatedOffer())
    if len(own) >= MOST_STANDING:
        raise Refused(TooManyOffers(MOST_STANDING))
    if intent.counters is not None and _standing(table, intent.counters).offer.terms.to != seat:
        raise Refused(NotOfferedToYou())


def repeats(table: Table, seat: int, intent: intents.Intent) -> bool:
    """Whether it is an offer on the terms of the seat's last one."""
    own = [terms for terms in table.record.market.made if terms.by == seat]
    return isinstance(intent, intents.Propose) and own[-1:] == [_offer(seat, intent).terms]


def handle(table: Table, seat: int, intent: intents.TradeIntent) -> None:
    match intent:
        case intents.Propose():
            check(table, seat, intent)
            delays.spend(table, seat, "offers")
            if intent.counters is not None:
                _decline(table, _standing(table, intent.counters), "countered")
            post(table, _offer(seat, intent), counters=intent.counters is not None)
            _keep_the_floor(table, seat)
        case intents.Accept():
            live = _standing(table, intent.offer)
            settle(table, live, _acceptance(table, seat, live, intent), by=seat)
        case intents.Dismiss():
            _dismiss(table, seat, _standing(table, intent.offer))
        case intents.Want():
            _wish(table, seat, None if intent.want is None else Wish(seat, intent.want))
        case intents.Sell():
            _wish(table, seat, Wish(seat, Named(intent.card).key, selling=True))
        case _:
            assert_never(intent)


def _dismiss(table: Table, seat: int, live: LiveOffer) -> None:
    if seat == live.offer.terms.by:
        remove(table, live, "withdrawn")
    elif seat == live.offer.terms.to:
        _decline(table, live, "declined")
    else:
        raise Refused(NotYourOffer())


def _wish(table: Table, seat: int, wish: Wish | None) -> None:
    _require_open(table)
    if wish:
        _check_wish(table.game.look(seat), wish)
    market = table.record.market
    market.wishes = [each for each in market.wishes if each.seat != seat]
    if wish:
        market.wishes.append(wish)
        _keep_the_floor(table, seat)


def _check_wish(look: Look, wish: Wish) -> None:
    meaning = look.box.meanings.get(wish.want)
    card = meaning.card if isinstance(meaning, Named) else ""
    tradable = card in look.box.crew or card in look.box.tech
    if wish.selling and not (tradable and card in look.hand):
        raise Refused(CannotGive())
    if not (tradable or wish.want in look.box.wants):
        raise Refused(BadWish())


def note_consulted(table: Table, bot: int, wish: Wish) -> None:
    table.record.market.consulted.append(replace(wish, seat=bot))


def claim_floor(table: Table, seat: int, *, on: bool) -> None:
    """Ask to trade, or let the Attempter go on. A bot waits for this seat; a person is told."""
    table.record.chairs[seat].claims_floor = on
    if is_open(table):
        done = set(table.record.market.done)
        table.record.market.done = sorted(done - {seat} if on else done | {seat})


def _keep_the_floor(table: Table, seat: int) -> None:
    """Keep the phase open for whoever made an offer, so they can see the answer and try again."""
    claim_floor(table, seat, on=True)
    pacing.pause(table.record, table.status, table.now, beats=1)


def _decline(table: Table, live: LiveOffer, why: OfferEnd) -> None:
    table.play([*spelled(table, live.offer), PASS])
    remove(table, live, why)


def _offer(seat: int, intent: intents.Propose) -> Offer:
    terms = Terms(seat, intent.to, intent.gives, intent.wants, intent.promises, intent.demands)
    return Offer(terms, intent.cards)


def _acceptance(table: Table, seat: int, live: LiveOffer, intent: intents.Accept) -> list[Action]:
    if seat != live.offer.terms.to:
        raise Refused(NotOfferedToYou())
    return whole_moves.accepting(box_of(table.cards), seat, live.offer.terms.wants, intent.cards)


def _require_open(table: Table) -> None:
    if not is_open(table):
        raise Refused(TradingClosed())


def _standing(table: Table, offer: int) -> LiveOffer:
    market = table.record.market
    for live in market.offers:
        if live.id == offer:
            _require_open(table)
            return live
    raise Refused(OfferGone(market.closed.get(offer, "trading_over")))
