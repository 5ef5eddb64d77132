"""The bots' side of the market, and the end of offers that nobody answers.

A bot is asked on a copy of the game, in the order that the engine would have asked it.
"""

from msgspec.structs import replace

from twisted_skies.bots.evaluation.appraisal import appraise
from twisted_skies.bots.policies.trading import MOST_OFFERS, Haggler
from twisted_skies.engine.actions import COUNTER, LISTEN, PASS, Action, IllegalAction
from twisted_skies.engine.host import hosting, prompts
from twisted_skies.engine.model.deals import Offer
from twisted_skies.table.model import pacing
from twisted_skies.table.model.log import Unanswered
from twisted_skies.table.model.record import LiveOffer, Wish
from twisted_skies.table.table import Table

from . import market, orders
from .bot_seats import bot_move, haggler, objection

_USEFUL = 1.0
"""What a card must be worth to a person, in cards drawn, to be offered to them unasked."""


def due(table: Table) -> float:
    """When the market next has something to do by itself."""
    chairs, offers = table.record.chairs, table.record.market.offers
    if _unconsulted(table) or any(_needs_no_person(table, live) for live in offers):
        return table.now
    if offers:
        for live in offers:
            pacing.age(table.record, table.now, live.id)
        return min(market.deadline(table, live) for live in offers)
    if not chairs[table.status.attempter].automatic:
        return float("inf")
    return table.clocks.asked_at + table.patience if market.lingering(table) else table.now


def step(table: Table) -> None:
    offers = table.record.market.offers
    if answerable := [live for live in offers if _needs_no_person(table, live)]:
        _answer(table, answerable[0])
    elif chances := _unconsulted(table):
        _consult(table, *chances[0])
    elif offers:
        _lapse(table, min(offers, key=lambda live: market.deadline(table, live)))
    else:
        _lead(table)


def _lapse(table: Table, live: LiveOffer) -> None:
    by, to = live.offer.terms.by, live.offer.terms.to
    ordered = orders.has(table, to, "decline_offers")
    market.remove(table, live, "declined" if ordered else "timed_out", by_order=ordered)
    table.tell(Unanswered(by, to, "standing_order" if ordered else "timed_out"))


def _needs_no_person(table: Table, live: LiveOffer) -> bool:
    """A lone player is not stopped to decline what they could not accept."""
    terms, chairs = live.offer.terms, table.record.chairs
    if chairs[terms.to].automatic:
        return True
    sees_all = chairs[terms.to].preferences.asks != "cards"
    is_trading = sees_all and terms.to in (table.status.attempter, *market.lingering(table))
    return not (table.in_company or is_trading or prompts.payments(table.game, terms)[0])


def _unconsulted(table: Table) -> list[tuple[int, Wish]]:
    """Each bot, with what it has yet to consider offering, and to whom."""
    record, attempter = table.record, table.status.attempter
    look = table.game.look(attempter)
    return [
        (bot, wish)
        for wish in (Wish(attempter, ""), *record.market.wishes)
        for bot, chair in enumerate(record.chairs)
        if chair.automatic
        and bot != wish.seat
        and attempter in (bot, wish.seat)
        and look.holds(bot, "manifest")
        and replace(wish, seat=bot) not in record.market.consulted
    ]


def _consult(table: Table, bot: int, wish: Wish) -> None:
    market.note_consulted(table, bot, wish)
    if not wish.want:
        trial = hosting.after(table.game, [LISTEN, Action("pick", seat=bot)])
        bot_move(table, trial)
        if (offer := hosting.offer_made(trial)) and _might_want(table, offer):
            _post(table, offer)
        return
    trader, look = haggler(table, bot), table.game.look(bot)
    offer = (trader.bid_for if wish.selling else trader.grant_wish)(look, wish.seat, wish.want)
    if not _post(table, offer, invited=True):
        why = trader.objection(look, wish.seat, () if wish.selling else (wish.want,))
        table.tell(objection(table, bot, wish.seat, why))


def _answer(table: Table, live: LiveOffer) -> None:
    terms, chairs = live.offer.terms, table.record.chairs
    trial = market.heard(table, live.offer)
    move = bot_move(table, trial) if chairs[terms.to].automatic else [PASS]
    if move[0] not in (PASS, COUNTER):
        market.settle(table, live, move)
        return
    if move[0] == COUNTER:
        bot_move(table, trial)
    counter, by_a_person = hosting.offer_made(trial), not chairs[terms.by].automatic
    market.settle(table, live, [PASS])
    if by_a_person and chairs[terms.to].automatic:
        trader, look = haggler(table, terms.to), table.game.look(terms.to)
        table.tell(
            objection(
                table,
                terms.to,
                terms.by,
                trader.objection(look, terms.by, terms.wants, terms.gives),
            )
        )
        counter = counter or trader.grant_wish(look, terms.by, terms.wants[0])
    _post(table, counter, counters=True, invited=by_a_person)


def _lead(table: Table) -> None:
    """The bot Attempter makes its next offer, or ends the phase."""
    trial = table.game.clone()
    move = bot_move(table, trial)
    if move == [PASS]:
        table.play(move)
    elif (offer := hosting.offer_made(trial)) is None:
        # It would listen to a seat, and every seat has been free to speak all along.
        table.play([*move, PASS])
    elif not _post(table, offer):
        table.play([PASS])


def _post(
    table: Table, offer: Offer | None, *, counters: bool = False, invited: bool = False
) -> bool:
    """Put a bot's offer up, unless that would be pestering."""
    if offer is None:
        return False
    terms, standing = offer.terms, [live.offer for live in table.record.market.offers]
    earlier = [
        each for each in table.record.market.made if (each.by, each.to) == (terms.by, terms.to)
    ]
    repeats = offer in standing if invited else terms in earlier or len(earlier) >= MOST_OFFERS
    if repeats or terms.by in table.record.chairs[terms.to].preferences.shuns:
        return False
    try:
        market.heard(table, offer)
    except IllegalAction:
        return False
    market.post(table, offer, counters=counters)
    if not (invited or _might_want(table, offer)):
        market.settle(table, table.record.market.offers[-1], [PASS])
    return True


def _might_want(table: Table, offer: Offer) -> bool:
    """In company it goes only by what all can see, since all can see an offer being declined."""
    terms, chair = offer.terms, table.record.chairs[offer.terms.to]
    if not chair.automatic and orders.is_out(table, terms.to):
        return False
    if chair.automatic or chair.preferences.asks != "cards":
        return not chair.passing or chair.automatic
    look = table.game.look(terms.to)
    if chair.passing or max(map(appraise(look, terms.to).hoping_for, terms.gives)) < _USEFUL:
        return False
    if table.in_company:
        return True
    _, payment = prompts.payments(table.game, terms)
    return bool(payment) and Haggler().profit(look, terms, payment) > 0
