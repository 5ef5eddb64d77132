"""The Emperor's return (E4)."""

from twisted_skies.engine.actions import PASS, Action
from twisted_skies.engine.core.dice import roll_off
from twisted_skies.engine.core.limits import why_not_aboard
from twisted_skies.engine.core.moving import move
from twisted_skies.engine.core.options import cards_at
from twisted_skies.engine.core.state import Decision, State, Step
from twisted_skies.engine.model.places import DECK, Place
from twisted_skies.engine.question import Question

from .drawing import ShuffleDeck
from .entering_play import boarding
from .will import claims


class RollForEmperor(Step, frozen=True, tag="EmperorFalls"):
    def run(self, state: State) -> None:
        heir, ones = roll_off(state, state.everyone(), "emperor")
        state.push(ChooseEmperor(heir), *claims(state, ones))


class ChooseEmperor(Decision, frozen=True, tag="ChooseEmperor"):
    """Only a look through the deck tells whether it holds one, so the roll comes first."""

    holds_secrets = True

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
