"""The Emperor's return (E4)."""

from .actions import PASS, Action
from .boarding import boarding
from .dice import roll_off
from .door import move
from .drawing import ShuffleDeck
from .limits import why_not_aboard
from .picks import cards_at
from .places import DECK, Place
from .question import Question
from .state import Decision, State, Step
from .will import ClaimWill


class EmperorFalls(Step, frozen=True, tag="EmperorFalls"):
    def run(self, state: State) -> None:
        heir, ones = roll_off(state, state.everyone(), "emperor")
        state.push(ChooseEmperor(heir), *map(ClaimWill, ones))


class ChooseEmperor(Decision, frozen=True, tag="ChooseEmperor"):
    """Only a look through the deck tells whether it holds one, so the roll comes first."""

    def options(self, state: State) -> list[Action]:
        deck = state.decks[state.box.pile_for(self.seat, "manifest")]
        return cards_at(DECK, sorted(state.box.emperors.intersection(deck))) or [PASS]

    def choose(self, state: State, action: Action) -> None:
        if action == PASS:
            return
        state.push(ShuffleDeck(state.box.home[action.card]))
        if state.rules.emperor_returns and not why_not_aboard(state, self.seat, action.card):
            state.push(boarding(state, self.seat, action.card, DECK, "resurrect"))
        else:
            move(state, action.card, DECK, Place("hand", self.seat), "search")

    def secret(self, state: State) -> bool:
        return True

    def question(self, state: State) -> Question:
        return Question("emperor")
