"""A person's whole move, spelled out for the engine and checked before it counts."""

from typing import assert_never

from twisted_skies.engine.actions import PASS, Action
from twisted_skies.engine.game import Game
from twisted_skies.engine.host import hosting, whole_moves
from twisted_skies.engine.model.deals import Aid
from twisted_skies.engine.refusals import GameOver, NotAChoice
from twisted_skies.table.model import intents
from twisted_skies.table.model.intents import Refused
from twisted_skies.table.model.refusals import (
    AlreadyAnswered,
    Halted,
    NotYourDecision,
    StandInPlaying,
)
from twisted_skies.table.table import Table

from . import polls


def asked(table: Table) -> list[int]:
    """The people who have the game's question before them."""
    if not table.playing:
        return []
    if table.status.polled:
        return polls.pending(table)
    seat = table.status.to_act
    return [] if table.record.chairs[seat].automatic or is_foregone(table) else [seat]


def is_foregone(table: Table) -> bool:
    """A forced pass is made for a lone player. In company it would show that they can't play."""
    return table.game.legal_actions() == [PASS] and not table.in_company


def check(table: Table, seat: int, move: intents.Move) -> tuple[list[Action], Game]:
    """The move's actions, and the game as it would be after them."""
    game = table.game
    if not table.playing:
        halted = table.record.fault == "halted"
        raise Refused(Halted() if halted else GameOver())
    if table.record.chairs[seat].away:
        raise Refused(StandInPlaying())
    if seat in table.record.answers:
        raise Refused(AlreadyAnswered())
    if seat not in (table.status.polled or (table.status.to_act,)):
        raise Refused(NotYourDecision())
    actions = _spelled(table, seat, move)
    return actions, hosting.check_move(game, seat, actions, whole=not isinstance(move, intents.Act))


def make(table: Table, seat: int, move: intents.Move) -> None:
    actions, after = check(table, seat, move)
    if table.status.polled:
        polls.answer(table, seat, actions)
    else:
        table.install(after, by=seat)


def _spelled(table: Table, seat: int, move: intents.Move) -> list[Action]:
    cards, topic = table.game.look(seat).me, table.status.topic
    match move:
        case intents.Act():
            fits, actions = all(map(whole_moves.stands_alone, move.actions)), list(move.actions)
        case intents.Embark():
            fits = topic == "mission"
            actions = whole_moves.attempting(
                seat, cards, move.mission, move.party, call=move.call, coal=move.coal
            )
        case intents.Help():
            fits = topic == "answer_call"
            actions = whole_moves.aiding(
                cards, Aid(seat, move.crew, move.share, move.demands, move.coal, move.rolls)
            )
        case intents.Pirate():
            fits = topic == "pirate_trading"
            actions = whole_moves.pirating(seat, move.cards, move.wants)
        case intents.Bid():
            fits, actions = topic == "answer_pirate", whole_moves.giving(seat, move.cards)
        case _:
            assert_never(move)
    if not fits:
        raise Refused(NotAChoice())
    return actions
