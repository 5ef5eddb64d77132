"""Deeds that hold other deeds or a choice."""

from msgspec.structs import replace

from twisted_skies.cards import effects as fx
from twisted_skies.engine.actions import AGREE, PASS, Action
from twisted_skies.engine.core import lasting
from twisted_skies.engine.core.state import Decision, State
from twisted_skies.engine.model.pieces import Cue
from twisted_skies.engine.question import Question
from twisted_skies.engine.rules.abilities import can_pay, comes_from_a_hand


def set_off(state: State, cue: Cue, deeds: tuple[fx.AnyDeed, ...]) -> None:
    state.cues += tuple(replace(cue, deed=deed) for deed in deeds)


class OfferAbility(Decision, frozen=True, tag="OfferAbility"):
    """One that its player has chosen to use, or that is free and compulsory, asks nothing."""

    cue: Cue

    @property
    def ability(self) -> fx.Ability:
        assert isinstance(self.cue.deed, fx.Ability)
        return self.cue.deed

    def options(self, state: State) -> list[Action]:
        ability = self.ability
        if not can_pay(state, self.cue, ability.costs):
            return [PASS]
        asks = ability.when != "use" and (ability.optional or ability.costs)
        return [PASS, AGREE] if asks else [AGREE]

    def choose(self, state: State, action: Action) -> None:
        ability = self.ability
        if action == AGREE:
            lasting.spend(state, self.cue, ability)
        deeds = ability.costs + ability.deeds if action == AGREE else ability.otherwise
        self.go_on_with(state, deeds)

    def go_on_with(self, state: State, deeds: tuple[fx.AnyDeed, ...]) -> None:
        set_off(state, self.cue, deeds)

    def secret(self, state: State) -> bool:
        return self.ability.when != "use" and comes_from_a_hand(self.ability.costs)

    def question(self, state: State) -> Question:
        return Question("may", self.cue.card)


class ChooseOption(Decision, frozen=True, tag="ChooseOption"):
    """A loss that can't be paid in full is no way out of the other options."""

    cue: Cue

    @property
    def choices(self) -> tuple[tuple[fx.AnyDeed, ...], ...]:
        assert isinstance(self.cue.deed, fx.ChooseOne)
        return self.cue.deed.options

    def options(self, state: State) -> list[Action]:
        numbered = list(enumerate(self.choices))
        whole = [each for each in numbered if can_pay(state, self.cue, _as_costs(each[1]))]
        return [Action("option", value=str(number)) for number, _ in whole or numbered]

    def choose(self, state: State, action: Action) -> None:
        set_off(state, self.cue, self.choices[int(action.value)])

    def secret(self, state: State) -> bool:
        return any(comes_from_a_hand(_as_costs(each)) for each in self.choices)

    def question(self, state: State) -> Question:
        return Question("choose", self.cue.card)


def _as_costs(deeds: tuple[fx.AnyDeed, ...]) -> tuple[fx.AnyDeed, ...]:
    own = (fx.spelt_out(deed) for deed in deeds if not deed.who)
    return tuple(deed for deed in own if isinstance(deed, fx.DiscardCards | fx.Pay))


class NameKeyword(Decision, frozen=True, tag="NameKeyword"):
    cue: Cue

    @property
    def deed(self) -> fx.NameKeyword:
        assert isinstance(self.cue.deed, fx.NameKeyword)
        return self.cue.deed

    def options(self, state: State) -> list[Action]:
        words = (word for word in state.box.crew_keywords if word not in self.deed.but)
        return [Action("pick", value=word) for word in words]

    def choose(self, state: State, action: Action) -> None:
        word, until, on = action.value, self.deed.until, self.deed.on
        if on == "ship":
            lasting.modify(state, self.cue, fx.Modify((fx.ShipKeyword(word),), until))
        else:
            lasting.modify(state, self.cue, fx.Modify((fx.Grant(word),), until, on))

    def question(self, state: State) -> Question:
        return Question("name_keyword", self.cue.card)
