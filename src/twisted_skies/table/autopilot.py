"""Whatever a table does by itself: bots, steps with no choice, and clocks that run out."""

from collections.abc import Callable
from operator import itemgetter

from twisted_skies.engine.actions import PASS
from twisted_skies.engine.host import corrections

from .model import manual, pacing, timing
from .play import (
    admission,
    adverts,
    bot_offers,
    hosts,
    lobby,
    market,
    moves,
    own_turn,
    polls,
    scenarios,
    votes,
)
from .play.bot_seats import bot_move
from .play.players import note_presence, set_away
from .table import Table
from .teaching import lessons

NEVER = float("inf")
# Even at the instant pace, other tables get their turn at the processor.
_STEPS_AT_A_TIME = 12


def carry_on(table: Table) -> float:
    """Do what is due by `table.now`, and return when something next will be.

    It raises `Thinking`, with all else done, if a bot's answer has to be fetched.
    """
    note_presence(table)
    requests = NEVER
    if table.record.requests:
        requests = admission.settle(table)
        note_presence(table)  # A chair may have changed hands.
    return min(requests, hosts.keep_a_host(table), adverts.next_check(table), _play_on(table))


def _play_on(table: Table) -> float:
    if lobby.choosing_ships(table):
        if table.now < (due := table.clocks.asked_at + table.patience):
            return due
        lobby.pick_ships_for_the_slow(table)
    if not table.started:
        return NEVER
    for _ in range(_STEPS_AT_A_TIME):
        lessons.mark(table)
        scenarios.mark(table)
        market.tidy(table)
        polls.play_early_answers(table)
        if not table.playing:
            return NEVER
        due, step = min(_agenda(table), key=itemgetter(0))
        if due > table.now:
            return due
        step(table)
    market.tidy(table)
    polls.play_early_answers(table)
    return table.now


def move_deadline(table: Table) -> float:
    """When a bot will stand in for the one person who has to decide."""
    allowed = timing.MOVE[table.record.settings.clock]
    if allowed is None or market.awaits_an_answer(table, table.status.to_act):
        return NEVER
    return table.clocks.asked_at + allowed


def _agenda(table: Table) -> list[tuple[float, Callable[[Table], None]]]:
    agenda: list[tuple[float, Callable[[Table], None]]] = [(votes.due(table), votes.end)]
    if votes.halts_play(table):
        return agenda
    if table.record.reminders and corrections.is_at_rest(table.game):
        waits = 0 if table.deserted else table.patience
        return [*agenda, (table.clocks.asked_at + waits, _go_on_without)]
    if table.status.polled:
        closes = max(polls.due(table), table.clocks.resume_at)
        agenda.append((closes, polls.close))
        return [*agenda, (polls.held_up_at(table), lambda _: pacing.note_held_up(table.record))]
    automatic = table.record.chairs[table.status.to_act].automatic
    if moves.is_planned(table) and not automatic:
        return [*agenda, (table.now, own_turn.follow_plan)]
    if market.is_open(table):
        agenda.append((max(bot_offers.due(table), table.clocks.resume_at), bot_offers.step))
    elif automatic or moves.is_foregone(table):
        return [*agenda, (table.clocks.resume_at, _move)]
    return agenda if automatic else [*agenda, (move_deadline(table), _stand_in)]


def _move(table: Table) -> None:
    actions = table.game.legal_actions()
    if not table.record.chairs[table.status.to_act].automatic:
        actions = [moves.foregone_answer(table) or PASS]
    table.play(actions if len(actions) == 1 else bot_move(table, table.game.clone()))


def _go_on_without(table: Table) -> None:
    manual.keep(table.record, [])
    table.wind_clocks()


def _stand_in(table: Table) -> None:
    set_away(table, table.status.to_act, away=True)
