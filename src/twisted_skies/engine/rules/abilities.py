"""Abilities that a player chooses to use, their costs, and those that prevent a loss."""

from msgspec.structs import replace

from twisted_skies.cards import effects as fx
from twisted_skies.engine.actions import AGREE, PASS, Action
from twisted_skies.engine.core import lasting
from twisted_skies.engine.core.moving import discard, spend
from twisted_skies.engine.core.selecting import holds, is_exhausted, place_in_play, select
from twisted_skies.engine.core.state import Decision, State, Step
from twisted_skies.engine.events import Saved, Why
from twisted_skies.engine.model.pieces import Cue, Roll, Spent
from twisted_skies.engine.question import Moment, Question

from .coal import purse


def can_pay(state: State, cue: Cue, costs: tuple[fx.AnyDeed, ...]) -> bool:
    return all(_can_pay(state, cue, cost) for cost in costs)


def _can_pay(state: State, cue: Cue, cost: fx.AnyDeed) -> bool:
    if isinstance(cost, fx.Pay):
        return purse(state, cue.subject) >= cost.coal
    if not isinstance(cost, fx.OnCards):
        return True
    cards = select(state, cue, cost.cards)
    if isinstance(cost, fx.ExhaustCards):
        cards = [each for each in cards if not is_exhausted(state, each)]
    if isinstance(cost.cards, str):
        return any(each.place.zone != "discard" for each in cards)
    return len(cards) >= (1 if cost.cards.count == "all" else cost.cards.count)


def comes_from_a_hand(costs: tuple[fx.AnyDeed, ...]) -> bool:
    """Whether hidden cards decide if they can be paid."""
    targets = (each.cards for each in costs if isinstance(each, fx.OnCards))
    picked = any(not isinstance(each, str) and "hand" in each.where for each in targets)
    return picked or any(isinstance(each, fx.Pay) for each in costs)


def fits_the_roll(deed: fx.ChangeRoll | fx.Reroll, roll: Roll, seat: int, crew: int = 0) -> bool:
    own = roll.seat == seat
    whose = {"anyone": True, "yours": own, "rivals": not own, "this": own and roll.crew == crew}
    return whose[deed.whose] and deed.roll in (None, roll.kind)


def _is_the_time(state: State, cue: Cue, ability: fx.Ability, moment: Moment) -> bool:
    own, first = cue.you == state.attempter, fx.leading(ability)
    match ability.during:
        case "roll":
            changes = first if isinstance(first, fx.ChangeRoll | fx.Reroll) else fx.Reroll()
            return moment == "roll" and fits_the_roll(changes, state.rolls[-1], cue.you, cue.this)
        case "interrupt":
            top = state.interrupts[-1] if moment == "interrupt" else None
            return top is not None and top.seat != cue.you and not top.cancelled
        case "own_attempt" | "rival_attempt":
            return moment == "attempt" and own == (ability.during == "own_attempt")
        case "attempt" | "any_time":
            return moment == "attempt" or (moment == "phase" and ability.during == "any_time")
    return moment == "phase"


def in_view(state: State, seat: int, moment: Moment) -> dict[Action, Cue]:
    """The abilities that the seat could use, as far as everyone can see. "phase" is a Drop."""
    found: dict[Action, Cue] = {}
    if state.chain > lasting.LONGEST_CHAIN:
        return found
    for number, (deed, card, serial) in enumerate(state.ratings(seat).abilities.get("use", ())):
        assert isinstance(deed, fx.Ability)
        cue = Cue(deed, card, seat, seat, this=serial, them=state.attempter)
        shown = tuple(cost for cost in deed.costs if not comes_from_a_hand((cost,)))
        if (
            _is_the_time(state, cue, deed, moment)
            and not lasting.is_spent(state, cue, deed)
            and holds(state, cue, deed.provided)
            and can_pay(state, cue, shown)
        ):
            place = place_in_play(state.box.cards[card].type, seat, serial)
            found[Action("activate", card, place, value=str(number))] = cue
    return found


def usable(state: State, seat: int, moment: Moment) -> list[Action]:
    if "use" not in state.box.triggers:
        return []
    cues = in_view(state, seat, moment).items()
    return [
        a
        for a, cue in cues
        if isinstance(cue.deed, fx.Ability) and can_pay(state, cue, cue.deed.costs)
    ]


def offer_abilities(state: State, moment: Moment) -> None:
    """Only a seat with such an ability in play is asked."""
    if "use" in state.box.triggers:
        state.push(*(UseAbility(seat, moment) for seat in state.everyone()))


class UseAbility(Decision, frozen=True, tag="UseAbility"):
    moment: Moment

    def options(self, state: State) -> list[Action]:
        if not in_view(state, self.seat, self.moment):
            return []
        return [PASS, *usable(state, self.seat, self.moment)]

    def choose(self, state: State, action: Action) -> None:
        if action != PASS:
            state.push(self)
            state.cues += (in_view(state, self.seat, self.moment)[action],)

    def secret(self, state: State) -> bool:
        return True

    def question(self, state: State) -> Question:
        return Question("use", moment=self.moment)


def lose(state: State, lost: Spent, why: Why, cause: Cue | None, *, spent: bool = False) -> None:
    """Discard a card for an effect or, with no `cause`, a 6; unless an ability prevents that."""
    if state.box.protects and lost.place.zone in ("crew", "tech", "ship_tech"):
        state.push(SeekProtection(lost, why, cause, spent))
    else:
        (spend if spent else discard)(state, lost.card, lost.place, why)


class SeekProtection(Step, frozen=True, tag="SeekProtection"):
    lost: Spent
    why: Why
    cause: Cue | None
    spent: bool
    tried: int = 0

    def run(self, state: State) -> None:
        seat = self.lost.place.seat
        for number, (effect, card, serial) in enumerate(state.ratings(seat).protections):
            ability = fx.Ability(costs=effect.costs, deeds=effect.instead)
            cue = Cue(ability, card, seat, seat, this=serial, it=self.lost)
            if number >= self.tried and self._is_covered(state, cue, effect):
                state.push(OfferProtection(seat, cue, effect, replace(self, tried=number + 1)))
                return
        (spend if self.spent else discard)(state, self.lost.card, self.lost.place, self.why)

    def _is_covered(self, state: State, cue: Cue, effect: fx.Protect) -> bool:
        cause = self.cause
        causes = {
            "any": True,
            "overheat": cause is None,
            "combat": cause is not None and bool(cause.roller or cause.ship_roll),
            "interrupt": cause is not None and cause.card in state.box.interrupts,
        }
        covered = causes[effect.cause] and self.lost in select(state, cue, effect.cards)
        return covered and not lasting.is_spent(state, cue, effect)


class OfferProtection(Decision, frozen=True, tag="OfferProtection"):
    cue: Cue
    effect: fx.Protect
    otherwise: SeekProtection

    def options(self, state: State) -> list[Action]:
        if not can_pay(state, self.cue, self.effect.costs):
            return [PASS]
        return [PASS, AGREE] if self.effect.optional else [AGREE]

    def choose(self, state: State, action: Action) -> None:
        if action == PASS:
            state.push(self.otherwise)
            return
        lasting.spend(state, self.cue, self.effect)
        state.emit(Saved(self.otherwise.lost.card, self.cue.card))
        deeds = self.effect.costs + self.effect.instead
        state.cues += tuple(replace(self.cue, deed=deed) for deed in deeds)

    def secret(self, state: State) -> bool:
        return comes_from_a_hand(self.effect.costs)

    def question(self, state: State) -> Question:
        return Question("may", self.cue.card)
