"""Attempting Missions, and buying and selling aid."""

from collections.abc import Iterator

from msgspec.structs import replace

from twisted_skies.bots.evaluation import worth
from twisted_skies.bots.evaluation.appraisal import drags, leads, threat
from twisted_skies.bots.evaluation.trust import trusts, wronged_by
from twisted_skies.cards.effects import AnyDeed
from twisted_skies.cards.model import Mission
from twisted_skies.engine.actions import PASS, Action
from twisted_skies.engine.host import whole_moves
from twisted_skies.engine.look import Look
from twisted_skies.engine.model.deals import PROMISE_KINDS, Aid, Promise, PromiseKind

from .temperaments import Objection, Temperament

_MOST_CALLS = 2
_PER_BOUNTY_CARD = 0.45
_COAL_TO_A_CARD = 4
# Nobody is helped to within this many points of winning, until the game drags; and never to a win.
_TOO_CLOSE = 4
_USUAL_POINTS = 4
_WORTH_A_HELPER = 0.3
"""How much likelier a helper must be to pass a roll, for that alone to be worth a call."""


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
        needs_aid = bool(look.lacking(seat, mission.id, ready) or look.coal_short(mission.id))
        called = look.notes.called
        may_call = len(called) < _MOST_CALLS and not (
            mission.no_aid or _too_close(look, seat, points)
        )
        if needs_aid and not may_call:
            continue
        odds = look.mission_odds(mission.id, ready)
        if may_call and mission.id not in called:
            lent = _odds_of_a_helper(look, mission, ready)
            if lent >= odds + _WORTH_A_HELPER:
                needs_aid, odds = True, (odds + lent) / 2
        value = (
            points
            + _PER_BOUNTY_CARD * mission.bounty * (not needs_aid)
            + worth.net(
                tuple(e for e in mission.effects if isinstance(e, AnyDeed) and e.when == "bounty")
            )
            + 9 * (points >= ratings.short)
        )
        value = value * odds - 0.2 * mission.coal - 0.3 * needs_aid
        if value > 0:
            worthwhile.append((value, mission.id, needs_aid))
    for _, card, call in sorted(worthwhile, key=lambda each: -each[0]):
        yield whole_moves.attempting(
            seat, look.me, card, party_for(look, card), call=call, coal=look.coal_short(card)
        )


def _odds_of_a_helper(look: Look, mission: Mission, party: list[int]) -> float:
    """The best chance at a Mission's Personal roll among the rivals who could answer a call."""
    roll = mission.combat
    if roll is None or roll.roll != "personal":
        return 0.0
    able = look.helpers(look.lacking(look.seat, mission.id, party))
    return max((look.odds(s, roll.roll, roll.number, look.ready(s)) for s in able), default=0.0)


def party_for(look: Look, mission: str) -> list[int]:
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
    if unwelcome(look, caller, mission.id):
        return [PASS]
    if Promise(look.seat, caller, "aid") in look.promises and _keeps_its_word(temperament, look):
        return whole_moves.aiding(look.me, aid_for(look, mission.bounty // 2, ()))
    if _helps_them_too_much(look):
        return [PASS]
    aid = priced_aid(temperament, look)
    useful = aid.coal == question.coal and bool(question.lacking or aid.coal or aid.rolls)
    paid = aid.share + len(aid.demands) > aid.coal // _COAL_TO_A_CARD
    return whole_moves.aiding(look.me, aid) if useful and paid else [PASS]


def priced_aid(temperament: Temperament, look: Look) -> Aid:
    question, caller = look.question, look.attempter
    mission = look.box.missions[question.card]
    asking: tuple[PromiseKind, ...] = ("aid", "bounty") if temperament.grasping else ("aid",)
    demands = tuple(
        kind
        for kind in asking
        if trusts(look, caller) and Promise(caller, look.seat, kind) not in look.promises
    )
    share = mission.bounty if temperament.grasping or question.coal else _fair_share(look)
    return aid_for(look, share, demands)


def _helps_them_too_much(look: Look) -> bool:
    question, caller = look.question, look.attempter
    # With few rivals, a gift to one of them costs more.
    tolerance = min(len(look.rivals), 3) + 1 - (2 if leads(look, caller) else 0)
    bounty = look.box.missions[question.card].bounty
    return threat(look, caller) + question.points > tolerance + bounty


def _fair_share(look: Look) -> int:
    """Half the Bounty: rounded up from a seat that is ahead, and down from one that is not."""
    bounty = look.box.missions[look.question.card].bounty
    return (bounty + (threat(look, look.attempter) >= 0)) // 2


def objection_to_aid(look: Look) -> Objection:
    """Why `answer_call` passes."""
    question, caller = look.question, look.attempter
    if wronged_by(look, caller):
        return "wronged"
    if unwelcome(look, caller, question.card):
        return "too_close"
    if _helps_them_too_much(look):
        return "leader"
    return "has_none" if question.coal > look.purse() else "too_little"


def lower_price(temperament: Temperament, look: Look, aid: Aid) -> Aid | Objection:
    """It gives up one card of the Bounty for one more promise, if it believes promises."""
    if not trusts(look, look.attempter):
        return "wary"
    unasked = [kind for kind in PROMISE_KINDS if kind not in aid.demands]
    if temperament.grasping and aid.share == look.box.missions[look.question.card].bounty > 1:
        return replace(aid, share=aid.share - 1)
    if not (aid.share and unasked) or temperament.grasping:
        return "final"
    return replace(aid, share=aid.share - 1, demands=(*aid.demands, unasked[0]))


def aid_for(look: Look, share: int, demands: tuple[PromiseKind, ...]) -> Aid:
    """What the call asks for, as far as this seat has it, and the roll if its odds are better."""
    question = look.question
    mission, crew = question.card, look.fewest_for(question.lacking)
    aid = Aid(look.seat, crew, share, demands, min(question.coal, look.purse()))
    roll = look.box.missions[mission].combat
    if roll is None or roll.roll != "personal":
        return aid
    rated = look.ratings(look.seat).crew
    fighter = max(
        (*crew, *look.ready(look.seat)), key=lambda s: rated[s].offense + rated[s].defense
    )
    rolling = replace(aid, crew=tuple(sorted({*crew, fighter})), rolls=True)
    theirs, ours = (look.mission_odds(mission, question.party, each) for each in (aid, rolling))
    return rolling if ours > theirs else aid


def _keeps_its_word(temperament: Temperament, look: Look) -> bool:
    """A traitor does until it is so near to winning that nobody would help it anyway."""
    return not (temperament.false and _too_close(look, look.seat, _USUAL_POINTS))


def pick_aid(look: Look, actions: list[Action]) -> Action:
    question = look.question
    points = look.ratings(look.seat).points_for(look.box, question.card)

    def cost(aid: Aid) -> float:
        at_risk = points * (1 - look.mission_odds(question.card, question.party, aid))
        return aid.share + 0.5 * len(aid.demands) + 0.05 * threat(look, aid.seat) + 2 * at_risk

    enough = [aid for aid in question.aids if aid.coal >= look.coal_short(question.card)]
    return Action("accept", seat=min(enough, key=cost).seat) if enough else PASS


def honour(temperament: Temperament, look: Look, actions: list[Action]) -> Action:
    return Action("honour") if _keeps_its_word(temperament, look) else PASS
