"""Combat Rolls (K1 to K8). A die lands, Interrupts may change it, and then it is settled."""

from collections.abc import Collection
from functools import lru_cache

from msgspec.structs import replace

from twisted_skies.cards import effects as fx
from twisted_skies.cards.effects import AnyDeed, Combat, Duel, RollKind
from twisted_skies.engine.actions import Action
from twisted_skies.engine.core import lasting
from twisted_skies.engine.core.dice import roll, shuffle
from twisted_skies.engine.core.moving import SpareWill
from twisted_skies.engine.core.options import crew_of, exposed, ship_tech_of, tech_of
from twisted_skies.engine.core.state import Decision, State, Step
from twisted_skies.engine.events import CombatSettled, Score
from twisted_skies.engine.model.box import CATALYST_PILE
from twisted_skies.engine.model.pieces import Cue, HouseRules, Roll, Spent
from twisted_skies.engine.question import Question

from .abilities import lose, offer_abilities
from .interrupts import OpenChance
from .will import claims


def armed(state: State, seat: int, kind: RollKind, number: int, crew: int = 0) -> Roll:
    """A roll with its modifiers and no die yet."""
    ratings = state.ratings(seat)
    if kind == "ship":
        card, arms = state.seats[seat].ship, (ratings.offense, ratings.defense)
    else:
        rated = ratings.crew[crew]
        card, arms = state.seats[seat].member(crew).card, (rated.offense, rated.defense)
    return Roll(seat, kind, number, 0, card, crew, *arms)


def best_armed(
    state: State, seat: int, kind: RollKind, number: int, crew: Collection[int]
) -> Roll | None:
    """The roll that a seat would do best to make: with its Ship, or with one of these Crew."""
    if kind == "ship":
        return armed(state, seat, kind, number)
    rated = state.ratings(seat).crew
    arms = {s: each.offense + each.defense for s, each in rated.items() if s in crew}
    return armed(state, seat, kind, number, max(arms, key=arms.__getitem__)) if arms else None


def score(rolled: Roll, rules: HouseRules) -> Score:
    total, against = rolled.die + rolled.offense + rolled.change, rolled.number - rolled.defense
    won = rolled.die > 1 and (total >= against or (rolled.die == 6 and rules.six_succeeds))
    return Score(rolled, total, against, won)


def opposed_score(rolled: Roll, other: Roll, rules: HouseRules) -> Score:
    def total(own: Roll, theirs: Roll) -> int:
        return own.die + own.offense + own.change - theirs.defense

    def rank(own: Roll, theirs: Roll) -> tuple[int, int]:
        if own.die <= 1:
            return 0, 0
        return 1 + (own.die == 6 and rules.six_succeeds), total(own, theirs)

    won = rank(rolled, other) > rank(other, rolled)
    return Score(rolled, total(rolled, other), total(other, rolled), won)


def odds(unrolled: Roll, rules: HouseRules) -> float:
    modifiers = unrolled.offense + unrolled.defense + unrolled.change
    return _odds(unrolled.number - modifiers, rules)


@lru_cache(maxsize=256)
def _odds(number: int, rules: HouseRules) -> float:
    return sum(score(Roll(0, "ship", number, die), rules).won for die in range(1, 7)) / 6


@lru_cache(maxsize=1024)
def opposed_odds(own: Roll, other: Roll, rules: HouseRules) -> float:
    """The chance of winning outright. The other die may have landed already."""
    theirs = [other] if other.die else [replace(other, die=die) for die in range(1, 7)]
    throws = [(replace(own, die=die), each) for die in range(1, 7) for each in theirs]
    return sum(opposed_score(*throw, rules).won for throw in throws) / len(throws)


class CallRoll(Step, frozen=True, tag="CallRoll"):
    seat: int
    card: str
    kind: RollKind
    number: int
    hits_party: bool

    def run(self, state: State) -> None:
        if self.kind == "ship":
            _throw(state, armed(state, self.seat, "ship", self.number))
            return
        owner, members = exposed(state, self.seat, hits_party=self.hits_party)
        if members:
            serials = tuple(member.serial for member in members)
            state.push(Designate(owner, self.card, self.number, serials))
        else:
            state.rolls += (Roll(self.seat, self.kind, self.number),)


class Designate(Decision, frozen=True, tag="Designate"):
    card: str
    number: int
    crew: tuple[int, ...]

    def options(self, state: State) -> list[Action]:
        return crew_of(self.seat, map(state.seats[self.seat].member, self.crew))

    def choose(self, state: State, action: Action) -> None:
        _throw(state, armed(state, self.seat, "personal", self.number, action.at.crew))

    def question(self, state: State) -> Question:
        return Question("roller", self.card, number=self.number)


def _throw(state: State, unrolled: Roll) -> None:
    state.rolls += (replace(unrolled, die=roll(state, unrolled.seat, "combat")),)
    state.push(OpenChance("roll"))
    offer_abilities(state, "roll")


class SettleCombat(Step, frozen=True, tag="SettleCombat"):
    cue: Cue

    def run(self, state: State) -> None:
        cue, deed = self.cue, self.cue.deed
        assert isinstance(deed, Combat)
        result = score(state.rolls[-1], state.rules)
        deeds = deed.success if result.won else deed.failure
        _settle(state, cue.card, (result,), _cues(cue, deeds, result.roll, cue.you, cue.subject))


class SettleDuel(Step, frozen=True, tag="SettleDuel"):
    cue: Cue

    def run(self, state: State) -> None:
        cue, deed = self.cue, self.cue.deed
        assert isinstance(deed, Duel)
        yours, theirs = state.rolls[-2:]
        scores = (
            opposed_score(yours, theirs, state.rules),
            opposed_score(theirs, yours, state.rules),
        )
        sides = [(cue.you, yours), (cue.subject, theirs)]
        cues: tuple[Cue, ...] = ()
        if any(each.won for each in scores):
            (winner, winning), (loser, losing) = sides if scores[0].won else sides[::-1]
            cues = _cues(cue, deed.loser, losing, winner, loser)
            cues += _cues(cue, deed.winner, winning, winner, winner)
        _settle(state, cue.card, scores, cues)


def _cues(
    cue: Cue, deeds: tuple[AnyDeed, ...], rolled: Roll, you: int, subject: int
) -> tuple[Cue, ...]:
    """A deed that says whom it falls on counts from the card's player, whoever has won."""
    paying = cue.hits_party, rolled.crew, rolled.kind == "ship", rolled.die == 1
    context = cue.this, cue.them, cue.it, rolled
    return tuple(
        Cue(deed, cue.card, cue.you if deed.who else you, subject, *paying, *context)
        for deed in deeds
    )


_BY_KIND: dict[fx.RollKind, tuple[fx.Trigger, fx.Trigger]] = {
    "personal": ("personal_lost", "personal_won"),
    "ship": ("ship_lost", "ship_won"),
}


def _settle(state: State, card: str, scores: tuple[Score, ...], cues: tuple[Cue, ...]) -> None:
    state.rolls = state.rolls[: -len(scores)]
    state.emit(CombatSettled(card, scores))
    # Abilities are gathered now, so that a Tech that overheats still counts for this roll (K7).
    tied = len(scores) > 1 and not any(each.won for each in scores)
    for each in () if tied else scores:
        cues += state.abilities(each.roll.seat, "combat_won" if each.won else "combat_lost")
        cues += state.abilities(each.roll.seat, _BY_KIND[each.roll.kind][each.won])
    rolls, for_mission = [each.roll for each in scores], card in state.box.missions
    for rolled in (each for each in rolls if each.die in (1, 6)):
        cues += state.abilities(rolled.seat, "rolled_one" if rolled.die == 1 else "rolled_six")
    for rolled in rolls:
        lasting.expire_after(state, rolled)
    ones = [each.seat for each in rolls if each.die == 1]
    if ones:
        shuffle(state, CATALYST_PILE, with_discards=True)
        state.push(SpareWill(), *claims(state, ones))
    state.push(RollOutcome(cues))
    if sixes := [Overheat(each.seat, each.crew, for_mission) for each in rolls if each.die == 6]:
        state.push(*sixes, SpareWill())


class RollOutcome(Step, frozen=True, tag="Aftermath"):
    cues: tuple[Cue, ...]
    results: tuple[tuple[int, bool], ...] = ()
    """Who won and lost, in early saves of format 1. Their abilities are now among `cues`."""

    def run(self, state: State) -> None:
        state.cues += self.cues
        for seat, won in self.results:
            state.trigger(seat, "combat_won" if won else "combat_lost")


class Overheat(Decision, frozen=True, tag="Overheat"):
    """K7. A `crew` of 0 is the Ship."""

    crew: int
    for_mission: bool = False

    def options(self, state: State) -> list[Action]:
        if not self.crew:
            return ship_tech_of(state, self.seat)
        roller = (each for each in state.seats[self.seat].crew if each.serial == self.crew)
        return [tech for tech in tech_of(self.seat, roller) if tech.card not in state.box.wills]

    def choose(self, state: State, action: Action) -> None:
        lose(state, Spent(action.card, action.at), "overheat", None, spent=self.for_mission)

    def question(self, state: State) -> Question:
        return Question("overheat")
