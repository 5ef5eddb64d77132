"""The Drop phases (D1), and the abilities that may be used in them (W3)."""

from twisted_skies.engine.actions import PASS, Action
from twisted_skies.engine.core.lasting import MOST_USES
from twisted_skies.engine.core.limits import why_not_aboard
from twisted_skies.engine.core.moving import turn_crew
from twisted_skies.engine.core.options import cards_at, crew_of, ready_crew, tech_of
from twisted_skies.engine.core.state import Decision, State
from twisted_skies.engine.events import ChainStopped
from twisted_skies.engine.model.places import DISCARD, Place
from twisted_skies.engine.question import Question
from twisted_skies.engine.refusals import DropMade, NoCrewSlot, NoShipSlot, NotDroppable
from twisted_skies.refusals import Refusal

from . import abilities
from .entering_play import Arrival, ChooseBearer, Equip, bearers, boarding, ship_has_room


def why_not_drop(state: State, seat: int, card: str, but: int = 0) -> Refusal | None:
    match state.box.cards[card].type:
        case "crew":
            return why_not_aboard(state, seat, card)
        case "ship_tech":
            return None if ship_has_room(state, seat) else NoShipSlot()
        case "personal_tech":
            return None if bearers(state, seat, card, but) else NoCrewSlot()
    return NotDroppable()


def arrival(state: State, seat: int, drop: Action) -> Arrival:
    """The first step of putting a Dropped card in place."""
    card, source = drop.card, drop.at
    if drop.kind == "move":
        return ChooseBearer(seat, card, source, "move")
    match state.box.cards[card].type:
        case "crew":
            return boarding(state, seat, card, source, "drop")
        case "personal_tech":
            return ChooseBearer(seat, card, source, "drop")
    return Equip(seat, card, source, "drop", Place("ship_tech", seat))


class Drop(Decision, frozen=True, tag="Drop"):
    """One Drop, which may be declined. An extra Drop is this step, and a phase is `DropPhase`."""

    def options(self, state: State) -> list[Action]:
        seat = self.seat
        playable = (card for card in state.hands[seat] if not why_not_drop(state, seat, card))
        movable = tech_of(seat, state.seats[seat].crew, "move")
        return [
            PASS,
            *cards_at(Place("hand", seat), playable, "drop"),
            *(move for move in movable if bearers(state, seat, move.card, but=move.at.crew)),
        ]

    def choose(self, state: State, action: Action) -> None:
        if action != PASS:
            state.push(arrival(state, self.seat, action))

    def secret(self, state: State) -> bool:
        return state.holds(self.seat, "manifest") > 0

    def question(self, state: State) -> Question:
        return Question("extra_drop")

    def why_not(self, state: State, action: Action) -> Refusal | None:
        if action.kind == "drop" and action.card in state.hands[self.seat]:
            return why_not_drop(state, self.seat, action.card)
        return None


class DropPhase(Drop, frozen=True, tag="DropPhase"):
    """The phase stays open after its Drop for as long as an ability could still be used."""

    dropped: bool = False

    def options(self, state: State) -> list[Action]:
        return ([PASS] if self.dropped else super().options(state)) + self._abilities(state)

    def _abilities(self, state: State) -> list[Action]:
        seat, box, used = self.seat, state.box, state.notes.used
        able = {ability.crew for ability in state.ratings(seat).abilities.get("exhaust", ())}
        fresh = [each for each in ready_crew(state, seat) if used.count(each.serial) < MOST_USES]
        raisers = [
            each
            for each in fresh
            if each.card in box.emperors and not box.wills.isdisjoint(each.tech)
        ]
        options = crew_of(seat, (each for each in fresh if each.serial in able), "use")
        if raisers and Resurrect(seat).options(state):
            options += crew_of(seat, raisers, "resurrect")
        return options + abilities.usable(state, seat, "phase")

    def choose(self, state: State, action: Action) -> None:
        if action.kind == "activate":
            state.push(self)
            state.cues += (abilities.in_view(state, self.seat, "phase")[action],)
        elif action.kind in ("use", "resurrect"):
            state.push(self)
            turn_crew(state, self.seat, [action.at.crew], exhausted=True)
            state.note(used=(*state.notes.used, action.at.crew))
            if state.notes.used.count(action.at.crew) == MOST_USES:
                state.emit(ChainStopped(action.card))
            if action.kind == "use":
                state.trigger(self.seat, "exhaust", crew=[action.at.crew])
            else:
                state.push(Resurrect(self.seat))
        elif action != PASS:
            state.push(DropPhase(self.seat, dropped=True))
            super().choose(state, action)

    def secret(self, state: State) -> bool:
        at_will = "use" in state.box.triggers and abilities.in_view(state, self.seat, "phase")
        return bool(at_will) or (not self.dropped and super().secret(state))

    def question(self, state: State) -> Question:
        return Question("drop", drops=0 if self.dropped else 1)

    def why_not(self, state: State, action: Action) -> Refusal | None:
        if self.dropped and action.kind in ("drop", "move"):
            return DropMade()
        return super().why_not(state, action)


class Resurrect(Decision, frozen=True, tag="Resurrect"):
    """W3: the Emperor who bears the Will plays a Crew from the discard pile."""

    def options(self, state: State) -> list[Action]:
        pile = state.discards[state.box.pile_for(self.seat, "manifest")]
        crew = (card for card in pile if card in state.box.crew)
        return cards_at(DISCARD, (c for c in crew if not why_not_aboard(state, self.seat, c)))

    def choose(self, state: State, action: Action) -> None:
        state.push(boarding(state, self.seat, action.card, DISCARD, "resurrect"))

    def question(self, state: State) -> Question:
        return Question("resurrect")
