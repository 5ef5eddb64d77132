"""Tables for the benchmarks, stored ready to play at every stage of a game."""

import time
from functools import cache
from random import Random

import msgspec
from crowd import token
from msgspec.structs import replace

from twisted_skies import Game
from twisted_skies.bots import make_bot
from twisted_skies.cards.files import built_in
from twisted_skies.engine.events import Event
from twisted_skies.engine.host import hosting
from twisted_skies.table import autopilot
from twisted_skies.table.model.intents import Sit
from twisted_skies.table.model.record import Settings
from twisted_skies.table.play import lobby
from twisted_skies.table.play.scenarios import with_totals
from twisted_skies.table.table import Table, digest

_STAGES = 32
CARDS = "imperial-2"


@cache
def _game_after(turns: int) -> tuple[Game, list[Event]]:
    """And every event on the way there."""
    game, bot, events = Game.new(4, turns, cards=built_in(CARDS)), make_bot("standard", ""), []
    while (seat := game.to_act) is not None and game.look(seat).turn < turns:
        events += game.last_events
        game.apply(bot.choose(game.look(seat), game.legal_actions()))
    return _game_after(turns - 1) if game.over else (game, events + game.last_events)


def table_for(number: int, people: int = 4, seats: int = 4, bot: str = "standard") -> Table:
    settings = Settings(seats=seats, pace="instant", bot=bot, sets=(CARDS,))
    table = lobby.open_table(
        built_in(CARDS), settings, digest(token(0, number)), "Ada", time.time()
    )
    for seat in range(1, people):
        lobby.handle(table, digest(token(seat, number)), Sit("Guest"))
    table.record.seed = f"benchmark {number}"
    lobby.start(table)
    if people == 4 and number % _STAGES:
        game, events = _game_after(number % _STAGES)
        table.unstored, table.record.entries = [], 0
        table.tell(*events)
        table.install(game.clone())
        autopilot.carry_on(table)
    return table


def long_game(number: int, size: int) -> Table:
    """Random moves, with Missions to spare and Totals out of reach, until the log has this size."""
    table, cards = table_for(number, people=6, seats=6), built_in(CARDS)
    cards = replace(cards, cards=tuple(replace(c, copies=c.copies * 5) for c in cards.cards))
    table.use(with_totals(cards, {card.id: 999 for card in cards.cards}))
    game, random = Game.new(6, table.record.seed, cards=table.cards), Random(0)
    table.clear_log()
    while size > 0:
        table.tell(*game.last_events)
        size -= sum(len(msgspec.json.encode(event)) + 1 for event in game.last_events)
        game.apply(random.choice(game.legal_actions()))
    table.tell(*game.last_events)
    table.install(hosting.conceded(game, 0))
    return table
