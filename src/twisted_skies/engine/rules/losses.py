"""Paying for things: discards (I4, I5, K3, K4, W4) and Coal (K9)."""

from collections.abc import Iterable

from msgspec.structs import replace

from twisted_skies.cards.effects import Loss
from twisted_skies.engine.actions import PASS, Action
from twisted_skies.engine.core.moving import discard, move
from twisted_skies.engine.core.options import (
    cards_at,
    crew_of,
    exposed,
    on_party,
    ship_tech_of,
    tech_of,
)
from twisted_skies.engine.core.state import Decision, State, Step
from twisted_skies.engine.events import TollRefused
from twisted_skies.engine.model.pieces import Cue, Member
from twisted_skies.engine.model.places import Place
from twisted_skies.engine.question import Question


class OweLoss(Step, frozen=True, tag="OweLoss"):
    """Who pays is settled anew for each card, since the party can run out of its own Crew."""

    cue: Cue
    what: Loss
    count: int

    def run(self, state: State) -> None:
        payer = self.cue.subject
        if self.what not in ("hand", "ship_tech"):
            payer, _ = exposed(state, payer, hits_party=self.cue.hits_party)
        state.push(PayLoss(payer, self.cue, self.what, self.count))


class PayLoss(Decision, frozen=True, tag="PayLoss"):
    cue: Cue
    what: Loss
    count: int

    def options(self, state: State) -> list[Action]:
        options = self._from_table(state)
        if self.secret(state):
            hand, box = state.hands[self.seat], state.box
            fits = (
                hand
                if self.what in ("hand", "card")
                else (c for c in hand if box.is_a(c, self.what))
            )
            # Passing waives the rest, and is open only to a seat that can't pay (I5).
            return options + cards_at(Place("hand", self.seat), self._sparing(state, fits)) or [
                PASS
            ]
        return options

    def secret(self, state: State) -> bool:
        hand_pays = self.what == "hand" or not (self.cue.ship_roll or self._on_party(state))
        return hand_pays and bool(state.hands[self.seat])

    def _on_party(self, state: State) -> bool:
        return on_party(state, self.cue.subject, hits_party=self.cue.hits_party)

    def _sparing(self, state: State, cards: Iterable[str]) -> list[str]:
        """W4: the Will can't pay for a natural 1."""
        return [card for card in cards if not (self.cue.natural_one and card in state.box.wills)]

    def _from_table(self, state: State) -> list[Action]:
        what, party = self.what, self._on_party(state)
        if what == "hand":
            return []
        ship_tech = ship_tech_of(state, self.cue.subject) if self.seat == self.cue.subject else []
        if what == "ship_tech":
            return ship_tech
        _, members = exposed(state, self.cue.subject, hits_party=self.cue.hits_party)
        roller = [member for member in members if party and member.serial == self.cue.roller]
        options = self._from_crew(state, roller) or self._from_crew(state, members)  # K3
        if what in ("tech", "card") and (self.cue.ship_roll or not party):
            options += ship_tech
        return options

    def _from_crew(self, state: State, members: list[Member]) -> list[Action]:
        crew = crew_of(self.seat, members) if self.what in ("crew", "card") else []
        tech = tech_of(self.seat, members) if self.what != "crew" else []
        return crew + [action for action in tech if self._sparing(state, [action.card])]

    def choose(self, state: State, action: Action) -> None:
        if action == PASS:
            return
        place, paid = action.at, 1
        if place.zone == "crew":
            tech = state.seats[self.seat].member(place.crew).tech
            spent = self._sparing(state, tech)
            for will in (card for card in tech if card not in spent):
                bearer = Place("tech", self.seat, place.crew)
                move(state, will, bearer, Place("hand", self.seat), "will")
            paid += len(spent) if self.what == "card" else 0
        discard(state, action.card, place, "loss")
        if self.count > paid:
            cue = replace(self.cue, roller=place.crew) if self.cue.roller else self.cue
            state.push(OweLoss(cue, self.what, self.count - paid))

    def question(self, state: State) -> Question:
        return Question("loss", self.cue.card, what=self.what, cards=self.count)


def coal_value(state: State, seat: int, card: str) -> int:
    return state.box.tech[card].coal + state.ratings(seat).thrift


def purse(state: State, seat: int) -> int:
    """All the Coal that a seat could raise. Its hand counts, so only that seat may be told."""
    cards = state.seats[seat]
    equipped = (tech for member in cards.crew for tech in member.tech)
    owned = (*state.hands[seat], *cards.ship_tech, *equipped)
    return sum(coal_value(state, seat, card) for card in owned if card in state.box.tech)


class PayCoal(Decision, frozen=True, tag="PayCoal"):
    """A seat may refuse, but once it starts it pays in full. Refusal sets off `otherwise`."""

    card: str
    coal: int
    otherwise: tuple[Cue, ...] = ()
    started: bool = False

    def options(self, state: State) -> list[Action]:
        seat = self.seat
        if purse(state, seat) < self.coal:
            return [PASS]
        held = (card for card in state.hands[seat] if card in state.box.tech)
        tech = [
            *cards_at(Place("hand", seat), held, "pay"),
            *tech_of(seat, state.seats[seat].crew, "pay"),
            *ship_tech_of(state, seat, "pay"),
        ]
        worth_paying = [action for action in tech if coal_value(state, seat, action.card)]
        return worth_paying if self.started else [PASS, *worth_paying]

    def choose(self, state: State, action: Action) -> None:
        if action == PASS:
            self.refuse(state)
            return
        left = self.coal - coal_value(state, self.seat, action.card)
        discard(state, action.card, action.at, "coal")
        if left > 0:
            state.push(replace(self, coal=left, started=True))

    def refuse(self, state: State) -> None:
        state.emit(TollRefused(self.seat, self.coal))
        state.cues += self.otherwise

    def secret(self, state: State) -> bool:
        return state.holds(self.seat, "manifest") > 0

    def question(self, state: State) -> Question:
        return Question("coal", self.card, coal=self.coal)
