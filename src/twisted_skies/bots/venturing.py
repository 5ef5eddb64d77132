"""Attempting Missions, and buying and selling aid."""

from ..engine import batches
from ..engine.actions import PASS, Action
from ..engine.deals import Aid, Promise
from ..engine.look import Look
from .appraisal import leads, threat

_MOST_CALLS = 2
_PER_BOUNTY_CARD = 0.45
# Nobody is helped to within this many points of winning, until the game drags; and never to a win.
_TOO_CLOSE = 4
_LONG_GAME = 14


def attempt(look: Look, actions: list[Action]) -> list[Action]:
    seat, standing = look.seat, look.standing(look.seat)
    ready = look.ready(seat)
    best, best_value = None, 0.0
    for action in actions[1:]:
        mission = look.box.missions[action.card]
        points = standing.points_for(look.box, mission.id)
        needs_aid = bool(look.lacking(seat, mission.id, ready))
        if needs_aid and (len(look.notes.called) >= _MOST_CALLS or _too_close(look, seat, points)):
            continue
        value = (
            points
            + _PER_BOUNTY_CARD * mission.bounty * (not needs_aid)
            + 9 * (points >= standing.short)
        )
        if mission.combat:
            value *= look.odds(seat, mission.combat.roll, mission.combat.number, ready)
        value -= 0.2 * mission.coal + 0.3 * needs_aid
        if value > best_value:
            best, best_value = (mission.id, needs_aid), value
    if best is None:
        return [PASS]
    return batches.attempting(seat, look.me, best[0], _party(look, best[0]), call=best[1])


def _party(look: Look, mission: str) -> list[int]:
    """Against hands that may hold Interrupts, a spare Crew goes along to take the blows."""
    party = list(look.suggested_party(mission))
    spare = [serial for serial in look.ready(look.seat) if serial not in party]
    if spare and any(look.holds(rival, "catalyst") for rival in look.rivals):
        fitness = look.standing(look.seat).crew
        party.append(max(spare, key=lambda s: fitness[s].offense + fitness[s].defense))
    return party


def _too_close(look: Look, seat: int, points: int) -> bool:
    margin = _TOO_CLOSE if look.round < _LONG_GAME else 1
    return look.standing(seat).short - points < margin


def trusts(look: Look, seat: int) -> bool:
    return not any(each.by == seat and each.status == "broken" for each in look.promises)


def answer_call(look: Look, actions: list[Action]) -> list[Action]:
    question, caller = look.question, look.attempter
    mission = look.box.missions[question.card]
    points = look.standing(caller).points_for(look.box, mission.id)
    if _too_close(look, caller, points):
        return [PASS]
    crew = look.fewest_for(question.lacking)
    if Promise(look.seat, caller, "aid") in look.promises:
        return batches.aiding(look.me, Aid(look.seat, crew, mission.bounty // 2))
    # With few rivals, a gift to one of them costs more.
    tolerance = min(len(look.rivals), 3) + 1 - (2 if leads(look, caller) else 0)
    if threat(look, caller) + points > tolerance + mission.bounty:
        return [PASS]
    owed = Promise(caller, look.seat, "aid") in look.promises
    aid = Aid(
        look.seat, crew, mission.bounty, ("aid",) if trusts(look, caller) and not owed else ()
    )
    return batches.aiding(look.me, aid) if aid.share or aid.demands else [PASS]


def pick_aid(look: Look, actions: list[Action]) -> Action:
    def cost(aid: Aid) -> float:
        return aid.share + 0.5 * len(aid.demands) + 0.05 * threat(look, aid.seat)

    return Action("accept", seat=min(look.question.aids, key=cost).seat)


def honour(look: Look, actions: list[Action]) -> Action:
    return Action("honour")
