"""The bots' side of the market, and the end of offers that nobody answers.

A bot is asked on a copy of the game, in the order that the engine would have asked it.
"""

from twisted_skies.bots.policies.trading import MOST_OFFERS
from twisted_skies.engine.actions import COUNTER, LISTEN, PASS, Action, IllegalAction
from twisted_skies.engine.host import hosting, prompts
from twisted_skies.engine.model.deals import Offer
from twisted_skies.table.model.record import LiveOffer, Wish
from twisted_skies.table.table import Table

from . import market
from .bot_seats import bot_move, haggler


def due(table: Table) -> float:
    """When the market next has something to do by itself."""
    chairs, offers = table.record.chairs, table.record.market.offers
    if _unconsulted(table) or any(_needs_no_person(table, live) for live in offers):
        return table.now
    if offers:
        return min(table.age(live.id) for live in offers) + table.patience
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
        market.remove(table, min(offers, key=lambda live: table.age(live.id)), "timed_out")
    else:
        _lead(table)


def _needs_no_person(table: Table, live: LiveOffer) -> bool:
    """A bot's turn does not stop for a lone player to decline what they could not accept."""
    terms, chairs = live.offer.terms, table.record.chairs
    if chairs[terms.to].automatic:
        return True
    is_trading = terms.to in (table.status.attempter, *market.lingering(table))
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
        and Wish(bot, wish.want) not in record.market.consulted
    ]


def _consult(table: Table, bot: int, wish: Wish) -> None:
    market.note_consulted(table, bot, wish.want)
    if wish.want:
        _post(table, haggler(table, bot).grant_wish(table.game.look(bot), wish.seat, wish.want))
        return
    trial = hosting.after(table.game, [LISTEN, Action("pick", seat=bot)])
    bot_move(table, trial)
    _post(table, hosting.offer_made(trial))


def _answer(table: Table, live: LiveOffer) -> None:
    trial = market.heard(table, live.offer)
    move = bot_move(table, trial) if table.record.chairs[live.offer.terms.to].automatic else [PASS]
    if move[0] == COUNTER:
        bot_move(table, trial)
        market.settle(table, live, [PASS])
        _post(table, hosting.offer_made(trial), counters=True)
    else:
        market.settle(table, live, move)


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


def _post(table: Table, offer: Offer | None, *, counters: bool = False) -> bool:
    """Put a bot's offer up, unless that would be pestering."""
    if offer is None:
        return False
    terms, made = offer.terms, table.record.market.made
    earlier = [each for each in made if (each.by, each.to) == (terms.by, terms.to)]
    shunned = terms.by in table.record.chairs[terms.to].preferences.shuns
    if shunned or terms in earlier or len(earlier) >= MOST_OFFERS:
        return False
    try:
        market.heard(table, offer)
    except IllegalAction:
        return False
    market.post(table, offer, counters=counters)
    return True
