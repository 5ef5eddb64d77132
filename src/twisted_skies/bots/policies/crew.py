"""Building a crew: what to Drop, who bears what, and what to give up."""

from msgspec.structs import replace

from twisted_skies.bots.evaluation import outcomes, payments, worth
from twisted_skies.bots.evaluation.appraisal import Appraisal, appraise
from twisted_skies.cards import effects as fx
from twisted_skies.cards.model import CAPTAIN
from twisted_skies.engine.actions import PASS, Action
from twisted_skies.engine.look import Look

from . import abilities
from .temperaments import HONEST, Temperament

_WORTH_A_DROP = 0.15
_LIKING = 1.2
# Losing the attempt in progress outweighs any one card.
_FAILING = 6.0


def drop(
    look: Look, actions: list[Action], temperament: Temperament = HONEST, zeal: float = 1.0
) -> Action:
    mine = appraise(look, look.seat, zeal)

    def gain(action: Action) -> float:
        liked = action.kind == "drop" and temperament.faction in look.box.cards[action.card].labels
        return drop_gain(look, mine, action) * (_LIKING if liked else 1.0)

    return max(actions, key=gain)


def drop_gain(look: Look, mine: Appraisal, action: Action) -> float:
    if abilities.is_overused(look, action):
        return 0.0
    match action.kind:
        case "drop":
            full = look.rules.make_room and _displaces_tech(look, action.card)
            return mine.playing(action.card) + _as_things_stand(look, action.card) - 1.5 * full
        case "use" | "resurrect":
            # An Exhausted Crew misses the attempt, so abilities wait for the Second Drop.
            return 9.0 if look.phase == "second_drop" else 0.0
        case "activate":
            return abilities.gain_in_a_drop(look, action)
        case "pass":
            return _WORTH_A_DROP
    return 0.0


def _as_things_stand(look: Look, card: str) -> float:
    """How much more than usual its At Drop would bring now."""
    effects = look.box.cards[card].effects
    deeds = tuple(e for e in effects if isinstance(e, fx.CardsDeed) and e.when == "drop")
    return outcomes.value(look, deeds, look.seat) - worth.net(deeds) if deeds else 0.0


def _displaces_tech(look: Look, card: str) -> bool:
    ratings = look.ratings(look.seat)
    if look.box.is_a(card, "ship_tech"):
        return not ratings.free_slots
    return card in look.box.tech and all(each.room <= 0 for each in ratings.crew.values())


def bearer(look: Look, actions: list[Action]) -> Action:
    """Arms go together, on Crew that will stay aboard, and the Will on one with empty hands."""
    mine = appraise(look, look.seat)
    card = look.placing or look.question.card

    def suits(action: Action) -> float:
        if action == PASS:
            return -9.0
        member = look.me.member(action.at.crew)
        full = mine.ratings.crew[member.serial].room <= 0
        displaced = len(member.tech) if card in look.box.wills else full
        arms = mine.arming(card, member.serial) if card in look.box.tech else 0.0
        stays = 0.3 * mine.losing(action)
        return arms + stays - 4.0 * displaced * (member.card not in look.box.emperors)

    return max(actions, key=suits)


def overboard(look: Look, actions: list[Action]) -> Action:
    mine = appraise(look, look.seat)
    newcomer = mine.synergy.labels(look.placing)
    return max(actions, key=lambda action: mine.replacing(action.at.crew, newcomer))


def keywords(look: Look, actions: list[Action]) -> Action:
    offered = {action.value: action for action in actions if action.value not in ("", CAPTAIN)}
    if not offered:
        return PASS
    mine = appraise(look, look.seat)
    chosen = [word for word in look.box.crew_keywords if word not in offered and word != CAPTAIN]
    return offered[mine.best_keywords(mine.bits.of(chosen), offered)[0]]


def give_up(look: Look, actions: list[Action]) -> Action:
    mine = appraise(look, look.seat)
    return min(actions, key=lambda action: mine.losing(action) + _FAILING * _dooms(look, action))


def _dooms(look: Look, action: Action) -> bool:
    attempt = look.attempt
    if not attempt or action.at.zone != "crew":
        return False
    party = tuple(serial for serial in attempt.party if serial != action.at.crew)
    return bool(look.would_lack(replace(attempt, party=party)))


def take(look: Look, actions: list[Action]) -> Action:
    mine = appraise(look, look.seat)
    return max(actions, key=lambda action: mine.holding(action.card) if action.card else 0.0)


def aim(look: Look, actions: list[Action]) -> Action:
    """Point an effect at the Crew or Tech where it helps most, or hurts most."""
    owner = actions[0].at.seat
    theirs = appraise(look, owner)
    helping = look.question.topic == "ready"
    pick = max if helping == (owner == look.seat) else min
    return pick(actions, key=lambda action: theirs.losing(action) + _FAILING * _dooms(look, action))


def roller(look: Look, actions: list[Action]) -> Action:
    """The best odds, weighed against what would be lost with the roller."""
    mine, question = appraise(look, look.seat), look.question
    effects = [*fx.within(look.box.cards[question.card].effects)]
    decides = question.card in look.box.missions or fx.FailMission() in effects
    costs_crew = any(isinstance(each, fx.Discard | fx.Recall | fx.OnCards) for each in effects)

    def risk(action: Action) -> float:
        failing = 1 - look.odds(look.seat, "personal", question.number or 5, [action.at.crew])
        exposed = look.attempt and costs_crew
        at_stake = mine.losing(action) + _FAILING * _dooms(look, action) if exposed else 0.0
        return failing * (2 + at_stake + 4 * _FAILING * decides)

    return min(actions, key=risk)


def coal(look: Look, actions: list[Action]) -> Action:
    question, paying = look.question, [action for action in actions if action != PASS]
    if not paying:
        return PASS
    best = payments.cheapest(look, min(question.coal, look.purse()))
    tolls = [each for each in look.box.cards[question.card].effects if isinstance(each, fx.Toll)]
    if (
        PASS in actions
        and tolls
        and outcomes.value(look, tolls[0].otherwise, look.seat) > -best.cost
    ):
        return PASS
    return best.tech[0]


def payment(look: Look, actions: list[Action], coal: int) -> list[Action]:
    """The Tech that would be missed least, in the order to pay it."""
    return [
        each for each in payments.cheapest(look, min(coal, look.purse())).tech if each in actions
    ]
