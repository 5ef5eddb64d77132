"""How often each player of a game by post has to open it in a round.

Four people make the `standard` bot's choices. Each opens the page only when the table wants them,
and closes it once nothing has been asked of them for a few seconds.
"""

import argparse
import json
from collections import Counter

from twisted_skies.bots.standard import StandardBot
from twisted_skies.cards.files import built_in
from twisted_skies.engine.actions import LISTEN, PASS
from twisted_skies.engine.host import hosting
from twisted_skies.table import autopilot
from twisted_skies.table.bot_jobs import whole_move
from twisted_skies.table.model import intents
from twisted_skies.table.model.record import Order, Settings
from twisted_skies.table.play import lobby, market, moves, orders, players, polls
from twisted_skies.table.scenes.waiting import awaited
from twisted_skies.table.table import Table

SEATS = 4
_LINGERS_SECONDS = 15
_BETWEEN_VISITS_SECONDS = 3600
ORDERS: dict[str, frozenset[Order]] = {
    "none": frozenset(),
    "usual": orders.USUAL,
    "usual, and decline offers": orders.USUAL | {"decline_offers"},
    "all": orders.USUAL | {"decline_offers", "sell_aid"},
}


def _wait(table: Table, seconds: float, seat: int | None = None) -> None:
    """Until the time is up, or the seat has something to answer."""
    until = table.now + seconds
    while (due := autopilot.carry_on(table)) <= until:
        if seat is not None and _is_asked(table, seat):
            return
        table.now = due
    if seat is None or not _is_asked(table, seat):
        table.now = until


def _is_asked(table: Table, seat: int) -> bool:
    return seat in awaited(table) or (bool(table.status.polled) and seat in moves.asked(table))


def _answer(table: Table, seat: int, bot: StandardBot) -> None:
    for live in table.record.market.offers:
        if live.offer.terms.to == seat:
            move = whole_move(bot, market.heard(table, live.offer), seat)
            market.settle(table, live, move if move[0].kind == "give" else [PASS])
            return
    trial = hosting.as_asked(table.game, seat)
    move = whole_move(bot, trial, seat)
    look = table.game.look(seat)
    for_later = any(look.box.timings.get(card) in ("roll", "interrupt") for card in look.hand)
    if table.status.topic == "chance" and move == [PASS] and not for_later:
        players.handle(table, seat, intents.SitOut(table.version))
    elif table.status.polled:
        polls.answer(table, seat, move)
    elif table.status.topic != "open_trading":
        table.play(move, seat)
    elif offer := hosting.offer_made(trial):
        market.post(table, offer)
    else:
        table.play([PASS] if move[0] == LISTEN else move, seat)


def play(seed: int, given: frozenset[Order]) -> tuple[Counter[str], float]:
    """The visits, by what each was for, and the rounds that the game took."""
    table = lobby.open_table(built_in(), Settings(clock="week"), "0", "0", 0.0)
    table.record.seed = f"visits {seed}"
    for seat in range(SEATS):
        lobby.handle(table, str(seat), intents.Sit(str(seat)))
        players.handle(table, seat, intents.SetPreference("orders", tuple(given)))
    lobby.start(table)
    bots, visits = [StandardBot(f"{seed} {seat}") for seat in range(SEATS)], Counter[str]()
    while True:
        table.present = set()
        _wait(table, _BETWEEN_VISITS_SECONDS)
        if table.ended:
            break
        seat = awaited(table)[0]
        own = seat == table.status.attempter
        visits["own turn" if own else str(table.status.topic)] += 1
        table.present = {str(seat)}
        while _is_asked(table, seat):
            _answer(table, seat, bots[seat])
            _wait(table, _LINGERS_SECONDS, seat)
    return visits, (table.status.turn + 1) / SEATS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--json", action="store_true")
    options, figures = parser.parse_args(), {}
    for name, given in ORDERS.items():
        games = [play(seed, given) for seed in range(options.games)]
        visits = sum((each for each, _ in games), Counter[str]())
        turns = SEATS * sum(r for _, r in games)
        purposes = {purpose: round(n / turns, 2) for purpose, n in visits.most_common(4)}
        figures[name] = {"visits": round(visits.total() / turns, 2), **purposes}
    lines = (f"{name}: {value}" for name, value in figures.items())
    print(json.dumps(figures) if options.json else "\n".join(lines))


if __name__ == "__main__":
    main()
