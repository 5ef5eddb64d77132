"""Drawing (C10, T4), and fetching cards from decks and discard piles."""

from msgspec.structs import replace

from twisted_skies.cards.effects import Deck
from twisted_skies.engine.actions import PASS, Action
from twisted_skies.engine.core.dice import shuffle
from twisted_skies.engine.core.moving import move
from twisted_skies.engine.core.options import cards_at
from twisted_skies.engine.core.state import Decision, State, Step
from twisted_skies.engine.events import Why
from twisted_skies.engine.model.places import DECK, DISCARD, MISSIONS, Place
from twisted_skies.engine.question import Question

from .interrupts import PlayOrKeep, play_as_drawn


def take(state: State, seat: int, card: str, source: Place, why: Why) -> None:
    """T4: however a card is come by, a Mission goes to the table and a must-play is played."""
    box = state.box
    if card in box.missions:
        move(state, card, source, MISSIONS, why)
    elif card in box.interrupts and not box.interrupts[card].keepable:
        play_as_drawn(state, seat, card, source)
    else:
        move(state, card, source, Place("hand", seat), why)


class DrawCards(Step, frozen=True, tag="DrawCards"):
    """One card at a time, since a must-play Interrupt resolves before the next is drawn."""

    seat: int
    deck: Deck
    count: int = 1
    why: Why = "draw"

    def run(self, state: State) -> None:
        box = state.box
        pile = box.pile_for(self.seat, self.deck)
        if self.count and not state.decks[pile] and state.discards[pile]:
            shuffle(state, pile, with_discards=True)
        if not self.count or not state.decks[pile]:
            return
        if self.count > 1:
            state.push(replace(self, count=self.count - 1))
        card = state.decks[pile][-1]
        if card in box.interrupts and box.interrupts[card].keepable:
            state.push(PlayOrKeep(self.seat, card))
        take(state, self.seat, card, DECK, self.why)


class ShuffleDeck(Step, frozen=True, tag="ShuffleDeck"):
    pile: int

    def run(self, state: State) -> None:
        shuffle(state, self.pile)


class SearchDeck(Decision, frozen=True, tag="SearchDeck"):
    holds_secrets = True

    card: str
    find: str

    def options(self, state: State) -> list[Action]:
        deck = state.decks[state.box.pile_for(self.seat, "manifest")]
        # Sorted, so that the options say nothing of the deck's order.
        return cards_at(DECK, sorted(c for c in deck if state.box.is_a(c, self.find))) or [PASS]

    def choose(self, state: State, action: Action) -> None:
        if action != PASS:
            move(state, action.card, DECK, Place("hand", self.seat), "search")
        shuffle(state, state.box.pile_for(self.seat, "manifest"))

    def secret(self, state: State) -> bool:
        return True

    def question(self, state: State) -> Question:
        return Question("search", self.card)


class SalvageCard(Decision, frozen=True, tag="SalvageCard"):
    card: str
    find: str

    def options(self, state: State) -> list[Action]:
        box = state.box
        pile = box.pile_for(self.seat, "catalyst" if self.find == "interrupt" else "manifest")
        return cards_at(DISCARD, (c for c in state.discards[pile] if box.is_a(c, self.find)))

    def choose(self, state: State, action: Action) -> None:
        take(state, self.seat, action.card, DISCARD, "salvage")

    def question(self, state: State) -> Question:
        return Question("salvage", self.card)
