"""Looking at hands and at the tops of decks. What a seat sees stays its own, and it remembers."""

from functools import reduce

from twisted_skies.cards import effects as fx
from twisted_skies.engine.actions import PASS, Action
from twisted_skies.engine.core import known_cards
from twisted_skies.engine.core.dice import shuffle
from twisted_skies.engine.core.moving import move, without
from twisted_skies.engine.core.options import cards_at
from twisted_skies.engine.core.state import Decision, State, Step
from twisted_skies.engine.events import Looked, Reordered
from twisted_skies.engine.model.pieces import Cue
from twisted_skies.engine.model.places import DECK, DISCARD, NOBODY, Place
from twisted_skies.engine.question import Question, Verb
from twisted_skies.engine.rules.drawing import DrawCards


def at_hand(state: State, cue: Cue, deed: fx.LookAtHand) -> None:
    holder, hand = cue.subject, tuple(sorted(state.hands[cue.subject]))
    known_cards.hand_seen(state, holder, NOBODY if deed.reveal else cue.you)
    state.emit(Looked(cue.you, Place("hand", holder), None, hand * deed.reveal))
    if hand and holder != cue.you:
        state.push(Peruse(cue.you, cue.card, hand))


def at_deck(state: State, cue: Cue, deed: fx.LookAtDeck) -> None:
    seat, pile = cue.subject, state.box.pile_for(cue.subject, deed.deck)
    top = state.decks[pile][::-1][: deed.count]
    known_cards.top_seen(state, pile, NOBODY if deed.reveal else seat, len(top))
    state.emit(Looked(seat, DECK, deed.deck, top * deed.reveal))
    if top and (deed.keep or deed.rest in ("any_order", "top_or_bottom")):
        state.push(Arrange(seat, cue, top))
    elif top:
        state.push(Peruse(seat, cue.card, top), PutBack(cue, top))


class Peruse(Decision, frozen=True, tag="Peruse"):
    """It only waits while its seat looks."""

    holds_secrets = True
    card: str
    cards: tuple[str, ...]

    def options(self, state: State) -> list[Action]:
        return [PASS]

    def choose(self, state: State, action: Action) -> None:
        pass

    def secret(self, state: State) -> bool:
        return True

    def shown(self, state: State) -> tuple[str, ...]:
        return self.cards

    def question(self, state: State) -> Question:
        return Question("look", self.card)


def _deed_of(cue: Cue) -> fx.LookAtDeck:
    assert isinstance(cue.deed, fx.LookAtDeck)
    return cue.deed


class Arrange(Decision, frozen=True, tag="Arrange"):
    """The deck is left as it is until every card has its place."""

    holds_secrets = True
    cue: Cue
    left: tuple[str, ...]
    kept: tuple[str, ...] = ()
    placed: tuple[str, ...] = ()

    @property
    def _verb(self) -> Verb | None:
        deed = _deed_of(self.cue)
        if self.left and len(self.kept) < deed.keep:
            return "take"
        if deed.rest == "top_or_bottom" and self.left:
            return "bottom"
        return "top" if deed.rest == "any_order" and len(self.left) > 1 else None

    def options(self, state: State) -> list[Action]:
        return [PASS] * (self._verb == "bottom") + cards_at(DECK, self.left)

    def choose(self, state: State, action: Action) -> None:
        left, following = list(self.left), self
        if action != PASS:
            left.remove(action.card)
            keeps = self._verb == "take"
            kept, placed = (action.card,) * keeps, (action.card,) * (not keeps)
            following = Arrange(
                self.seat, self.cue, tuple(left), self.kept + kept, self.placed + placed
            )
        if action != PASS and following._verb:
            state.push(following)
        else:
            state.push(PutBack(self.cue, following.left, following.kept, following.placed))

    def secret(self, state: State) -> bool:
        return True

    def question(self, state: State) -> Question:
        return Question("arrange", self.cue.card, verb=self._verb or "top")


class PutBack(Step, frozen=True, tag="PutBack"):
    holds_secrets = True
    cue: Cue
    left: tuple[str, ...]
    kept: tuple[str, ...] = ()
    placed: tuple[str, ...] = ()

    def run(self, state: State) -> None:
        deed, seat = _deed_of(self.cue), self.cue.subject
        pile = state.box.pile_for(seat, deed.deck)
        beneath = state.decks[pile][: -len(self.left + self.kept + self.placed)]
        under = {"bottom": self.left, "top_or_bottom": self.placed}.get(deed.rest, ())
        over = {"bottom": (), "any_order": self.placed + self.left}.get(deed.rest, self.left)
        # The cards to keep go on top, to be drawn by the usual rules.
        top = over + self.kept if deed.rest == "discard" else self.kept + over
        if deed.keep or deed.rest not in ("top", "discard"):
            state.decks[pile] = (*under, *beneath, *top[::-1])
            state.emit(Reordered(pile, state.decks[pile]))
            known_cards.disordered(state, pile)
            known_cards.top_seen(state, pile, seat, len(top))
        for card in over if deed.rest == "discard" else ():
            move(state, card, DECK, DISCARD, "effect")
        state.push(DrawCards(seat, deed.deck, len(self.kept)))


def shuffle_the_rest(state: State, pile: int) -> None:
    """Cards that a seat is still looking at stay on top, where `PutBack` expects them."""
    looks = [
        step
        for step in state.steps
        if isinstance(step, Arrange | PutBack)
        and state.box.pile_for(step.cue.subject, _deed_of(step.cue).deck) == pile
    ]
    count = max((len(each.left + each.kept + each.placed) for each in looks), default=0)
    top = state.decks[pile][::-1][:count]
    shuffle(state, pile)
    if top:
        state.decks[pile] = (*reduce(without, top, state.decks[pile]), *top[::-1])
        state.emit(Reordered(pile, state.decks[pile]))
        known_cards.top_seen(state, pile, looks[-1].cue.subject, count)
