"""Getting through one's own turn in few presses: skipping ahead, plain answers, and Undo."""

from contextlib import suppress
from typing import assert_never

from msgspec.structs import replace

from twisted_skies.bots.policies.missions import lower_price
from twisted_skies.engine.actions import PASS, IllegalAction
from twisted_skies.engine.host import hosting, later_phases
from twisted_skies.engine.host.later_phases import LaterPhase
from twisted_skies.engine.model.deals import Aid
from twisted_skies.engine.refusals import NotAChoice
from twisted_skies.table.model import intents, interim
from twisted_skies.table.model.intents import Refused
from twisted_skies.table.model.record import Plan
from twisted_skies.table.model.refusals import NotABotsAid, NothingToUndo, NotYourDecision
from twisted_skies.table.table import Table

from . import delays, moves, take_backs
from .bot_seats import haggler, objection


def handle(table: Table, seat: int, intent: intents.TurnIntent) -> None:
    match intent:
        case intents.SkipTo():
            _skip_to(table, seat, intent)
        case intents.Haggle():
            _haggle(table, seat, intent.seat)
        case intents.Undo():
            if not can_undo(table, seat):
                raise Refused(NothingToUndo())
            delays.spend(table, seat, "undos")
            take_backs.take_back(table, seat)
        case _:
            assert_never(intent)


def can_undo(table: Table, seat: int) -> bool:
    record = table.record
    unseen = record.undoable == seat or take_backs.is_unheard(table, seat)
    return unseen and table.playing and not (record.vote or record.progress)


def _skip_to(table: Table, seat: int, skip: intents.SkipTo) -> None:
    game, look = table.game, table.game.look(seat)
    move, phase = skip.move, _destination(skip)
    _, passed = moves.check(table, seat, intents.Act((PASS,)))
    if not (later_phases.can_skip_to(game, phase) if phase else later_phases.waiting_in(game)):
        raise Refused(NotAChoice())
    plan = Plan(table.status.turn, phase, (), look.missions, look.hand)
    if move and phase:
        later = later_phases.as_in(game, phase)
        actions = moves.spelled(later, seat, move)
        hosting.check_move(later, seat, actions, whole=isinstance(move, intents.Embark))
        plan = replace(plan, actions=tuple(actions))
    interim.set_plan(table.record, plan)
    table.install(passed, by=seat)


def _destination(skip: intents.SkipTo) -> LaterPhase | None:
    if skip.move is None:
        return "pirate_trading" if skip.pirate_trading else None
    return "mission_attempt" if isinstance(skip.move, intents.Embark) else "second_drop"


def follow_plan(table: Table) -> None:
    """Pass one more phase, or make the planned move. If there is news, ask again instead."""
    game, plan, seat = table.game, table.record.plan, table.status.attempter
    assert plan
    stopped = _has_news(table, plan)
    if not stopped and (plan.phase is None or later_phases.is_before(game, plan.phase)):
        table.play([PASS])
        return
    interim.set_plan(table.record, None)
    if plan.actions and not stopped and later_phases.waiting_in(game) == plan.phase:
        with suppress(IllegalAction):
            whole = plan.phase == "mission_attempt"
            table.install(hosting.check_move(game, seat, plan.actions, whole=whole), by=seat)


def _has_news(table: Table, plan: Plan) -> bool:
    """A card that has come since the plan was made, and that its maker might rather play."""
    game, seat = table.game, table.status.attempter
    look, actions = game.look(seat), game.legal_actions()
    if later_phases.waiting_in(game) == "second_drop":
        return plan.phase is None and any(
            a.kind == "drop" and a.card not in plan.hand for a in actions
        )

    def sure_points(mission: str) -> int:
        needs_aid = look.lacking(seat, mission, look.ready(seat)) or look.coal_short(mission)
        return 0 if needs_aid else look.ratings(seat).points_for(look.box, mission)

    planned = sure_points(plan.actions[0].card) if plan.phase == "mission_attempt" else 0
    fresh = (a.card for a in actions if a.kind == "attempt" and a.card not in plan.missions)
    return any(sure_points(mission) > planned for mission in fresh)


def _haggle(table: Table, seat: int, helper: int) -> None:
    if table.status.topic != "pick_aid" or seat not in moves.asked(table):
        raise Refused(NotYourDecision())
    aid = next((each for each in table.game.look(seat).question.aids if each.seat == helper), None)
    if aid is None or not table.record.chairs[helper].automatic:
        raise Refused(NotABotsAid())
    answer = lower_price(haggler(table, helper).temperament, table.game.look(helper), aid)
    if isinstance(answer, Aid):
        table.install(hosting.with_aid_revised(table.game, answer))
    else:
        table.tell(objection(table, helper, seat, answer))
