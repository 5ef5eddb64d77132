"""Paying Coal (K9). A Mission's Coal, and a helper's part of it, are in `missions.attempt`."""

from msgspec.structs import replace

from twisted_skies.engine.actions import PASS, Action
from twisted_skies.engine.core.moving import discard, is_spared
from twisted_skies.engine.core.options import cards_at, ship_tech_of, tech_of
from twisted_skies.engine.core.state import Decision, State
from twisted_skies.engine.events import TollRefused
from twisted_skies.engine.model.pieces import Cue
from twisted_skies.engine.model.places import Place
from twisted_skies.engine.question import Question


def coal_value(state: State, seat: int, card: str) -> int:
    return state.box.tech[card].coal + state.ratings(seat).thrift


def purse(state: State, seat: int) -> int:
    """All the Coal that a seat could raise. Its hand counts, so only that seat may be told."""
    cards = state.seats[seat]
    equipped = (tech for member in cards.crew for tech in member.tech)
    owned = (*state.hands[seat], *cards.ship_tech, *equipped)
    tech = (card for card in owned if card in state.box.tech and not is_spared(state, card))
    return sum(coal_value(state, seat, card) for card in tech)


def ways_to_pay(state: State, seat: int) -> list[Action]:
    held = (card for card in state.hands[seat] if card in state.box.tech)
    tech = [
        *cards_at(Place("hand", seat), held, "pay"),
        *tech_of(seat, state.seats[seat].crew, "pay"),
        *ship_tech_of(state, seat, "pay"),
    ]
    return [a for a in tech if coal_value(state, seat, a.card) and not is_spared(state, a.card)]


class PayCoal(Decision, frozen=True, tag="PayCoal"):
    """A seat may refuse, but once it starts it pays in full. Refusal sets off `otherwise`."""

    card: str
    coal: int
    otherwise: tuple[Cue, ...] = ()
    started: bool = False

    def options(self, state: State) -> list[Action]:
        if purse(state, self.seat) < self.coal:
            return [PASS]
        paying = ways_to_pay(state, self.seat)
        return paying if self.started else [PASS, *paying]

    def choose(self, state: State, action: Action) -> None:
        if action == PASS:
            self.refuse(state)
            return
        left = self.coal - coal_value(state, self.seat, action.card)
        self.pay_with(state, action)
        if left > 0:
            state.push(replace(self, coal=left, started=True))
        else:
            state.trigger(self.seat, "paid_coal")

    def pay_with(self, state: State, action: Action) -> None:
        discard(state, action.card, action.at, "coal")

    def refuse(self, state: State) -> None:
        state.emit(TollRefused(self.seat, self.coal))
        state.cues += self.otherwise

    def secret(self, state: State) -> bool:
        return state.holds(self.seat, "manifest") > 0

    def question(self, state: State) -> Question:
        return Question("coal", self.card, coal=self.coal)
