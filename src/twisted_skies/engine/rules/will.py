"""The Will of the People changing hands (W1, W2, E5)."""

from twisted_skies.engine.actions import PASS, Action
from twisted_skies.engine.core.dice import roll
from twisted_skies.engine.core.limits import emperors_in_play
from twisted_skies.engine.core.moving import move
from twisted_skies.engine.core.options import crew_of
from twisted_skies.engine.core.state import Decision, State, Step
from twisted_skies.engine.model.places import Place
from twisted_skies.engine.question import Question


def wills_in_play(state: State) -> list[tuple[str, Place]]:
    """Mixed sets and Retribution decks can bring more than one."""
    return [
        (tech, Place("tech", number, member.serial))
        for number, seat in enumerate(state.seats)
        for member in seat.crew
        for tech in member.tech
        if tech in state.box.wills
    ]


def will_for(state: State, seat: int) -> tuple[str, Place] | None:
    """The Will that a seat could claim: a rival's before its own."""
    return min(wills_in_play(state), key=lambda found: found[1].seat == seat, default=None)


class ContestWill(Step, frozen=True, tag="ContestWill"):
    def run(self, state: State) -> None:
        seat, found = state.attempter, will_for(state, state.attempter)
        if not found or found[1].seat == seat or not state.seats[seat].crew:
            return
        holder = found[1]
        bearer = state.seats[holder.seat].member(holder.crew)
        yours, theirs = roll(state, seat, "will"), roll(state, holder.seat, "will")
        if yours == 1 if bearer.card in state.box.emperors else yours < theirs:
            state.push(ClaimWill(seat))


class ClaimWill(Decision, frozen=True, tag="ClaimWill"):
    def options(self, state: State) -> list[Action]:
        found = will_for(state, self.seat)
        if not found:
            return []
        # W4: a bearer of another Will would have to discard that one.
        crew = (
            each for each in state.seats[self.seat].crew if state.box.wills.isdisjoint(each.tech)
        )
        return [PASS, *crew_of(self.seat, crew)]

    def choose(self, state: State, action: Action) -> None:
        found = will_for(state, self.seat)
        if found and action != PASS:
            move(state, *found, Place("tech", self.seat, action.at.crew), "will")

    def question(self, state: State) -> Question:
        found = will_for(state, self.seat)
        return Question("will", card=found[0] if found else "")


def claims(state: State, ones: list[int]) -> list[ClaimWill]:
    """W2: a 1 counts only if the Will is in play as it is rolled."""
    return [ClaimWill(seat) for seat in ones] if ones and wills_in_play(state) else []


class MoveWillToEmperor(Step, frozen=True, tag="WillSeeksEmperor"):
    """It stays with any Emperor who bears it, and otherwise prefers its holder's (R4)."""

    def run(self, state: State) -> None:
        for will, place in wills_in_play(state):
            emperors = emperors_in_play(state)
            if emperors and all(emperor.crew != place.crew for emperor in emperors):
                heir = next((each for each in emperors if each.seat == place.seat), emperors[0])
                move(state, will, place, Place("tech", heir.seat, heir.crew), "will")
