"""A person's whole move, spelled out for the engine and checked before it counts."""

from typing import assert_never

from twisted_skies.cards.effects import Deed
from twisted_skies.engine.actions import PASS, Action
from twisted_skies.engine.game import Game
from twisted_skies.engine.host import hosting, later_phases, whole_moves
from twisted_skies.engine.look import Look
from twisted_skies.engine.model.deals import Aid
from twisted_skies.engine.refusals import GameOver, NotAChoice
from twisted_skies.table.model import intents, interim
from twisted_skies.table.model.intents import Refused
from twisted_skies.table.model.refusals import (
    AlreadyAnswered,
    Halted,
    NotYourDecision,
    StandInPlaying,
)
from twisted_skies.table.table import Table

from . import polls, stops


def asked(table: Table) -> list[int]:
    """The people who have the game's question before them."""
    if not table.playing:
        return []
    if table.status.polled:
        return polls.pending(table)
    seat = table.status.to_act
    unasked = table.record.chairs[seat].automatic or is_planned(table) or is_foregone(table)
    return [] if unasked else [seat]


def is_planned(table: Table) -> bool:
    """Whether the Attempter has already said what to do about this phase."""
    plan = table.record.plan
    return bool(plan and plan.turn == table.status.turn and later_phases.waiting_in(table.game))


def is_foregone(table: Table) -> bool:
    return foregone_answer(table) is not None


def foregone_answer(table: Table) -> Action | None:
    """The answer to a question that is not worth asking a person."""
    game, seat, topic = table.game, table.status.to_act, table.status.topic
    actions = game.legal_actions()
    if actions == [PASS] and not table.in_company and topic != "look":
        return PASS  # In company a quick pass would show that they can't play.
    if table.record.chairs[seat].preferences.asks != "cards" or table.record.progress:
        return None
    if topic == "play_or_keep":
        return PASS  # It can still be played at the chance that follows.
    look = game.look(seat)
    if topic == "use" and not stops.an_ability_matters(look, actions):
        return PASS
    if topic == "roller" and look.question.card in look.box.missions:
        return _roller_with_nothing_to_lose(look, actions)
    return None


def _roller_with_nothing_to_lose(look: Look, actions: list[Action]) -> Action | None:
    """The Crew with the best odds, unless a 6 could overheat its Tech or a failure hurt it."""
    question = look.question
    effects = look.box.cards[question.card].effects
    if any(isinstance(each, Deed) and each.when == "roll_failed" for each in effects):
        return None
    odds = {a: look.odds(look.seat, "personal", question.number, [a.at.crew]) for a in actions}
    best = (action for action in actions if odds[action] == max(odds.values()))
    return next((action for action in best if not look.me.member(action.at.crew).tech), None)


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
    actions = spelled(game, seat, move)
    return actions, hosting.check_move(game, seat, actions, whole=not isinstance(move, intents.Act))


def make(table: Table, seat: int, move: intents.Move) -> None:
    actions, after = check(table, seat, move)
    if table.status.polled:
        polls.answer(table, seat, actions)
    else:
        if later_phases.waiting_in(table.game):
            interim.set_plan(table.record, None)
        table.install(after, by=seat)


def spelled(game: Game, seat: int, move: intents.Move) -> list[Action]:
    cards, topic = game.look(seat).me, hosting.question(game).topic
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
            aid = Aid(seat, move.crew, move.share, move.demands, move.coal, move.rolls, move.decks)
            actions = whole_moves.aiding(cards, aid)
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
