"""Attempting Missions, and buying and selling aid."""

from collections.abc import Iterator

from twisted_skies.bots.evaluation.appraisal import drags, leads, threat
from twisted_skies.bots.evaluation.trust import trusts, wronged_by
from twisted_skies.engine.actions import PASS, Action
from twisted_skies.engine.host import whole_moves
from twisted_skies.engine.look import Look
from twisted_skies.engine.model.deals import Aid, Promise, PromiseKind

from .temperaments import Temperament

_MOST_CALLS = 2
_PER_BOUNTY_CARD = 0.45
# Nobody is helped to within this many points of winning, until the game drags; and never to a win.
_TOO_CLOSE = 4
_USUAL_POINTS = 4


def attempt(look: Look, actions: list[Action]) -> list[Action]:
    return next(good_attempts(look, actions), [PASS])


def good_attempts(look: Look, actions: list[Action]) -> Iterator[list[Action]]:
    """The attempts worth making, the best first."""
    seat, ratings = look.seat, look.ratings(look.seat)
    ready = look.ready(seat)
    worthwhile = []
    for action in actions[1:]:
        mission = look.box.missions[action.card]
        points = ratings.points_for(look.box, mission.id)
        needs_aid = bool(look.lacking(seat, mission.id, ready))
        if needs_aid and (len(look.notes.called) >= _MOST_CALLS or _too_close(look, seat, points)):
            continue
        value = (
            points
            + _PER_BOUNTY_CARD * mission.bounty * (not needs_aid)
            + 9 * (points >= ratings.short)
        )
        if mission.combat:
            value *= look.odds(seat, mission.combat.roll, mission.combat.number, ready)
        value -= 0.2 * mission.coal + 0.3 * needs_aid
        if value > 0:
            worthwhile.append((value, mission.id, needs_aid))
    for _, card, call in sorted(worthwhile, key=lambda each: -each[0]):
        yield whole_moves.attempting(seat, look.me, card, _party(look, card), call=call)


def _party(look: Look, mission: str) -> list[int]:
    """Against hands that may hold Interrupts, a spare Crew goes along to take the blows."""
    party = list(look.suggested_party(mission))
    spare = [serial for serial in look.ready(look.seat) if serial not in party]
    if spare and any(look.holds(rival, "catalyst") for rival in look.rivals):
        rated = look.ratings(look.seat).crew
        party.append(max(spare, key=lambda s: rated[s].offense + rated[s].defense))
    return party


def _too_close(look: Look, seat: int, points: int) -> bool:
    margin = 1 if drags(look) else _TOO_CLOSE
    return look.ratings(seat).short - points < margin


def unwelcome(look: Look, caller: int, mission: str) -> bool:
    """Whether a Call for Aid is refused at any price."""
    points = look.ratings(caller).points_for(look.box, mission)
    return _too_close(look, caller, points) or wronged_by(look, caller)


def answer_call(temperament: Temperament, look: Look, actions: list[Action]) -> list[Action]:
    question, caller = look.question, look.attempter
    mission = look.box.missions[question.card]
    points = look.ratings(caller).points_for(look.box, mission.id)
    if unwelcome(look, caller, mission.id):
        return [PASS]
    if Promise(look.seat, caller, "aid") in look.promises and _keeps_its_word(temperament, look):
        crew = look.fewest_for(question.lacking)
        return whole_moves.aiding(look.me, Aid(look.seat, crew, mission.bounty // 2))
    # With few rivals, a gift to one of them costs more.
    tolerance = min(len(look.rivals), 3) + 1 - (2 if leads(look, caller) else 0)
    if threat(look, caller) + points > tolerance + mission.bounty:
        return [PASS]
    asking: tuple[PromiseKind, ...] = ("aid", "bounty") if temperament.grasping else ("aid",)
    demands = tuple(
        kind
        for kind in asking
        if trusts(look, caller) and Promise(caller, look.seat, kind) not in look.promises
    )
    aid = Aid(look.seat, look.fewest_for(question.lacking), mission.bounty, demands)
    return whole_moves.aiding(look.me, aid) if aid.share or aid.demands else [PASS]


def _keeps_its_word(temperament: Temperament, look: Look) -> bool:
    """A traitor does until it is so near to winning that nobody would help it anyway."""
    return not (temperament.false and _too_close(look, look.seat, _USUAL_POINTS))


def pick_aid(look: Look, actions: list[Action]) -> Action:
    def cost(aid: Aid) -> float:
        return aid.share + 0.5 * len(aid.demands) + 0.05 * threat(look, aid.seat)

    return Action("accept", seat=min(look.question.aids, key=cost).seat)


def honour(temperament: Temperament, look: Look, actions: list[Action]) -> Action:
    return Action("honour") if _keeps_its_word(temperament, look) else PASS
