"""Attempting Missions, and buying and selling aid."""

from collections.abc import Iterator

from msgspec.structs import replace

from twisted_skies.bots.evaluation import payments
from twisted_skies.bots.evaluation.appraisal import USUAL_POINTS, appraise, leads, threat
from twisted_skies.bots.evaluation.prizes import prize, too_close
from twisted_skies.bots.evaluation.trust import trusts, wronged_by
from twisted_skies.cards.effects import Deck
from twisted_skies.cards.model import Mission
from twisted_skies.cards.selectors import Is
from twisted_skies.engine.actions import PASS, Action
from twisted_skies.engine.host import whole_moves
from twisted_skies.engine.look import Look
from twisted_skies.engine.model.deals import PROMISE_KINDS, Aid, Promise, PromiseKind

from .temperaments import HONEST, Objection, Temperament

_MOST_CALLS = 2
_COST_OF_AID = 0.6
_LIKING = 1.2
_COAL_TO_A_CARD = 4
_WORTH_A_HELPER = 0.3
"""How much likelier a helper must be to pass a roll, for that alone to be worth a call."""


def attempt(
    look: Look, actions: list[Action], temperament: Temperament = HONEST, *, keen: bool = False
) -> list[Action]:
    return next(good_attempts(look, actions, temperament, keen=keen), [PASS])


def good_attempts(
    look: Look, actions: list[Action], temperament: Temperament = HONEST, *, keen: bool = False
) -> Iterator[list[Action]]:
    """The attempts worth making, the best first. A keen seat is quicker to call for aid."""
    most_calls, cost_of_aid = (_MOST_CALLS + 1, -1.0) if keen else (_MOST_CALLS, _COST_OF_AID)
    seat, ratings, called = look.seat, look.ratings(look.seat), look.notes.called
    ready = look.ready(seat)
    worthwhile = []
    for action in actions[1:]:
        mission = look.box.missions[action.card]
        points, short = ratings.points_for(look.box, mission.id), look.coal_short(mission.id)
        needs_aid = bool(short or look.lacking(seat, mission.id, ready))
        may_call = len(called) < most_calls and not (
            mission.no_aid or too_close(look, seat, points)
        )
        if needs_aid and not may_call:
            continue
        odds = look.mission_odds(mission.id, ready)
        if may_call and mission.id not in called:
            lent = _odds_of_a_helper(look, mission, ready)
            if lent >= odds + _WORTH_A_HELPER:
                needs_aid, odds = True, (odds + lent) / 2
        value = prize(look, seat, mission.id) - needs_aid * (
            0.6 * _bounty(look, mission.id) + cost_of_aid
        )
        value = value * odds - payments.cheapest(look, mission.coal - short).cost
        if value > 0:
            worthwhile.append((value * _liking(temperament, mission), mission.id, needs_aid))
    for _, card, call in sorted(worthwhile, key=lambda each: -each[0]):
        yield whole_moves.attempting(
            seat, look.me, card, party_for(look, card), call=call, coal=look.coal_short(card)
        )


def _bounty(look: Look, mission: str) -> int:
    return len(look.box.bounties[mission])


def _liking(temperament: Temperament, mission: Mission) -> float:
    suits = {
        "any": False,
        "combat": mission.combat is not None,
        "coal": mission.coal > 0,
        "grand": len(mission.needs) > 3,
        "small": len(mission.needs) < 3,
    }
    return _LIKING if suits[temperament.missions] else 1.0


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
    resting = {m.serial for m in look.me.crew if _is_better_ready(look, m.card)}
    spare = [s for s in look.ready(look.seat) if s not in party and s not in resting]
    if spare and any(look.holds(rival, "catalyst") for rival in look.rivals):
        rated = look.ratings(look.seat).crew
        party.append(max(spare, key=lambda s: rated[s].offense + rated[s].defense))
    return party


def _is_better_ready(look: Look, card: str) -> bool:
    return any(each.provided == Is("this", state="ready") for each in look.box.cards[card].effects)


def unwelcome(look: Look, caller: int, mission: str) -> bool:
    """Whether a Call for Aid is refused at any price."""
    points = look.ratings(caller).points_for(look.box, mission)
    return too_close(look, caller, points) or wronged_by(look, caller)


def answer_call(
    temperament: Temperament, look: Look, actions: list[Action], regard: int = 0
) -> list[Action]:
    """A favour that is owed is returned for no promise, and a grudge makes it less willing."""
    question, caller = look.question, look.attempter
    mission = look.box.missions[question.card]
    if unwelcome(look, caller, mission.id):
        return [PASS]
    if Promise(look.seat, caller, "aid") in look.promises and _keeps_its_word(temperament, look):
        return whole_moves.aiding(look.me, aid_for(look, _bounty(look, mission.id) // 2, ()))
    if _helps_them_too_much(look, temperament.generosity + regard):
        return [PASS]
    aid = priced_aid(temperament, look, regard)
    useful = aid.coal == question.coal and bool(question.lacking or aid.coal or aid.rolls)
    price = aid.share + len(aid.demands) + max(regard, 0) + _reward_for_aid(look)
    paid = price > aid.coal // _COAL_TO_A_CARD
    return whole_moves.aiding(look.me, aid) if useful and paid else [PASS]


def priced_aid(temperament: Temperament, look: Look, regard: int = 0) -> Aid:
    question, caller = look.question, look.attempter
    mission = look.box.missions[question.card]
    asking: tuple[PromiseKind, ...] = ("aid", "bounty") if temperament.grasping else ("aid",)
    demands = tuple(
        kind
        for kind in asking
        if trusts(look, caller) and Promise(caller, look.seat, kind) not in look.promises
    )
    dear = temperament.grasping or question.coal or regard < 0
    share = _bounty(look, mission.id) if dear else _fair_share(look)
    return aid_for(look, share, () if regard > 0 else demands)


def _reward_for_aid(look: Look) -> float:
    return appraise(look, look.seat).synergy.reward("aid", "gives_aid", "lent")


def _helps_them_too_much(look: Look, goodwill: int = 0) -> bool:
    question, caller = look.question, look.attempter
    # With few rivals, a gift to one of them costs more.
    tolerance = min(len(look.rivals), 3) + 1 - (2 if leads(look, caller) else 0)
    bounty = _bounty(look, question.card)
    return threat(look, caller) + question.points > tolerance + bounty + goodwill + _reward_for_aid(
        look
    )


def _fair_share(look: Look) -> int:
    """Half the Bounty: rounded up from a seat that is ahead, and down from one that is not."""
    bounty = _bounty(look, look.question.card)
    return (bounty + (threat(look, look.attempter) >= 0)) // 2


def objection_to_aid(look: Look, goodwill: int = 0) -> Objection:
    """Why `answer_call` passes."""
    question, caller = look.question, look.attempter
    if wronged_by(look, caller):
        return "wronged"
    if unwelcome(look, caller, question.card):
        return "too_close"
    if _helps_them_too_much(look, goodwill):
        return "leader"
    return "has_none" if question.coal > payments.spare_coal(look) else "too_little"


def lower_price(temperament: Temperament, look: Look, aid: Aid) -> Aid | Objection:
    """It gives up one card of the Bounty for one more promise, if it believes promises."""
    if not trusts(look, look.attempter):
        return "wary"
    cheaper = replace(aid, share=aid.share - 1, decks=aid.decks[:-1])
    unasked = [kind for kind in PROMISE_KINDS if kind not in aid.demands]
    if temperament.grasping and aid.share == _bounty(look, look.question.card) > 1:
        return cheaper
    if not (aid.share and unasked) or temperament.grasping:
        return "final"
    return replace(cheaper, demands=(*aid.demands, unasked[0]))


def aid_for(look: Look, share: int, demands: tuple[PromiseKind, ...]) -> Aid:
    """What the call asks for, as far as this seat has it, and the roll if its odds are better."""
    question = look.question
    mission, crew = question.card, look.fewest_for(question.lacking)
    aid = Aid(look.seat, crew, share, demands, min(question.coal, payments.spare_coal(look)))
    aid = replace(aid, decks=_most_wanted(look, mission)[:share])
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


def _most_wanted(look: Look, mission: str) -> tuple[Deck, ...]:
    """The cards of a Bounty of two kinds, beginning with the kind of which it holds fewer."""
    bounty = look.box.bounties[mission]
    held = {deck: look.holds(look.seat, deck) for deck in bounty}
    return tuple(sorted(bounty, key=held.__getitem__)) if len(held) > 1 else ()


def _keeps_its_word(temperament: Temperament, look: Look) -> bool:
    """A traitor does until it is so near to winning that nobody would help it anyway."""
    return not (temperament.false and too_close(look, look.seat, USUAL_POINTS))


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
