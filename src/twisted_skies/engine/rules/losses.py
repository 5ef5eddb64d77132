"""Discards that a seat owes: who pays, and with what (I4, I5, K3, K4)."""

from collections.abc import Iterable

from msgspec.structs import replace

from twisted_skies.cards.effects import Loss
from twisted_skies.engine.actions import PASS, Action
from twisted_skies.engine.core.moving import SpareWill, is_spared
from twisted_skies.engine.core.options import (
    cards_at,
    crew_of,
    exposed,
    on_party,
    ship_tech_of,
    tech_of,
)
from twisted_skies.engine.core.state import Decision, State, Step
from twisted_skies.engine.model.pieces import Cue, Member, Spent
from twisted_skies.engine.model.places import Place
from twisted_skies.engine.question import Question

from .abilities import lose


def payer_of(state: State, cue: Cue, what: Loss) -> int:
    if what in ("hand", "ship_tech"):
        return cue.subject
    return exposed(state, cue.subject, hits_party=cue.hits_party)[0]


class OweLoss(Step, frozen=True, tag="OweLoss"):
    """Who pays is settled anew for each card, since the party can run out of its own Crew."""

    cue: Cue
    what: Loss
    count: int

    def run(self, state: State) -> None:
        state.push(PayLoss(payer_of(state, self.cue, self.what), self.cue, self.what, self.count))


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
        """W4. Early saves of format 1 have only `natural_one` to go by."""
        wills = state.box.wills if self.cue.natural_one else ()
        return [card for card in cards if card not in wills and not is_spared(state, card)]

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

    def paid_by(self, state: State, action: Action) -> int:
        """K3: in a loss that is counted in cards, a Crew's Tech counts too."""
        if self.what != "card" or action.at.zone != "crew":
            return 1
        return 1 + len(self._sparing(state, state.seats[self.seat].member(action.at.crew).tech))

    def choose(self, state: State, action: Action) -> None:
        if action == PASS:
            return
        place, paid = action.at, self.paid_by(state, action)
        if self.cue.natural_one:
            state.push(SpareWill())
        if self.count > paid:
            cue = replace(self.cue, roller=place.crew) if self.cue.roller else self.cue
            state.push(OweLoss(cue, self.what, self.count - paid))
        lose(state, Spent(action.card, place), "loss", self.cue)

    def question(self, state: State) -> Question:
        return Question("loss", self.cue.card, what=self.what, cards=self.count)
