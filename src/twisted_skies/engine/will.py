"""The Will of the People changing hands (W1, W2, E5)."""

from .actions import PASS, Action
from .dice import roll
from .door import move
from .limits import emperor_in_play
from .picks import crew_of
from .places import Place
from .question import Question
from .state import Decision, State, Step


def will_in_play(state: State) -> tuple[str, Place] | None:
    wills = state.box.wills
    for number, seat in enumerate(state.seats):
        for member in seat.crew:
            for tech in member.tech:
                if tech in wills:
                    return tech, Place("tech", number, member.serial)
    return None


class ContestWill(Step, frozen=True):
    def run(self, state: State) -> None:
        seat, found = state.attempter, will_in_play(state)
        if not found or found[1].seat == seat or not state.seats[seat].crew:
            return
        holder = found[1]
        bearer = state.seats[holder.seat].member(holder.crew)
        yours, theirs = roll(state, seat, "will"), roll(state, holder.seat, "will")
        if yours == 1 if bearer.card in state.box.emperors else yours < theirs:
            state.push(ClaimWill(seat))


class ClaimWill(Decision, frozen=True):
    def options(self, state: State) -> list[Action]:
        found = will_in_play(state)
        if not found:
            return []
        crew = (each for each in state.seats[self.seat].crew if each.serial != found[1].crew)
        return [PASS, *crew_of(self.seat, crew)]

    def choose(self, state: State, action: Action) -> None:
        found = will_in_play(state)
        if found and action != PASS:
            move(state, *found, Place("tech", self.seat, action.at.crew), "will")

    def question(self, state: State) -> Question:
        found = will_in_play(state)
        return Question("will", card=found[0] if found else "")


class WillSeeksEmperor(Step, frozen=True):
    def run(self, state: State) -> None:
        found = will_in_play(state)
        if found and (emperor := emperor_in_play(state)) and emperor.crew != found[1].crew:
            move(state, *found, Place("tech", emperor.seat, emperor.crew), "will")
