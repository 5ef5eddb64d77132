"""The chance to play an Interrupt (I2), and the stack (I3)."""

from twisted_skies.cards.effects import ChangeRoll, Deed, Reroll, leading
from twisted_skies.engine.actions import PASS, Action
from twisted_skies.engine.core.moving import discard, move
from twisted_skies.engine.core.options import cards_at
from twisted_skies.engine.core.state import Decision, Poll, State, Step
from twisted_skies.engine.events import Cancelled
from twisted_skies.engine.model.pieces import Cue
from twisted_skies.engine.model.places import NOBODY, Place
from twisted_skies.engine.question import Moment, Question
from twisted_skies.engine.refusals import (
    NeedsAttempt,
    NeedsInterrupt,
    NeedsRoll,
    NotAnInterrupt,
    RollUnsettled,
    WrongMoment,
    WrongRoll,
    WrongTurn,
)
from twisted_skies.refusals import Refusal

from .abilities import fits_the_roll, offer_abilities


def why_not_play(state: State, card: str, moment: Moment, seat: int = NOBODY) -> Refusal | None:
    timing = state.box.timings.get(card)
    if timing is None:
        return NotAnInterrupt()
    printed = state.box.interrupts[card]
    if printed.turn and (printed.turn == "own") != (seat == state.attempter):
        return WrongTurn(printed.turn == "own")
    if printed.phase and (moment != "phase" or state.phase != printed.phase):
        return WrongMoment()
    if timing == "interrupt":
        return None if moment == "interrupt" else NeedsInterrupt()
    if timing == "roll":
        if not state.rolls:
            return NeedsRoll()
        first = leading(printed.effects[0])
        fits = not isinstance(first, ChangeRoll | Reroll) or fits_the_roll(
            first, state.rolls[-1], seat
        )
        return None if fits else WrongRoll()
    if state.rolls:
        return RollUnsettled()
    return NeedsAttempt() if timing == "attempt" and state.attempt is None else None


def stack(state: State, seat: int, card: str, source: Place) -> None:
    move(state, card, source, Place("stack", seat), "play")
    state.push(OpenChance("interrupt"), Resolve())
    offer_abilities(state, "interrupt")
    if source.zone == "hand":
        state.trigger(seat, "interrupt")


def play_as_drawn(state: State, seat: int, card: str, source: Place) -> None:
    """I2: a chance follows it too, though it was not played at one."""
    state.push(OpenChance("resolved"))
    stack(state, seat, card, source)


class OpenChance(Step, frozen=True, tag="OpenChance"):
    moment: Moment

    def run(self, state: State) -> None:
        last = state.attempter
        if self.moment == "interrupt":
            if state.interrupts[-1].cancelled:
                return
            last = state.interrupts[-1].seat
        interrupts, hands = state.box.interrupts.keys(), state.hands
        asked = [seat for seat in state.after(last) if not interrupts.isdisjoint(hands[seat])]
        if asked:
            state.push(Chance(asked[0], tuple(asked[1:]), self.moment))


class Chance(Poll, frozen=True, tag="Chance"):
    moment: Moment

    def options(self, state: State) -> list[Action]:
        held = [card for card in state.hands[self.seat] if card in state.box.interrupts]
        playable = [card for card in held if not why_not_play(state, card, self.moment, self.seat)]
        return [PASS, *cards_at(Place("hand", self.seat), playable, "interrupt")]

    def choose(self, state: State, action: Action) -> None:
        if action == PASS:
            self.ask_next(state)
        else:
            state.push(OpenChance(self.moment))
            stack(state, self.seat, action.card, action.at)

    def secret(self, state: State) -> bool:
        return True

    def question(self, state: State) -> Question:
        return Question("chance", moment=self.moment)

    def why_not(self, state: State, action: Action) -> Refusal | None:
        if action.card in state.hands[self.seat]:
            return why_not_play(state, action.card, self.moment, self.seat)
        return None


class PlayOrKeep(Decision, frozen=True, tag="PlayOrKeep"):
    """C7: a keepable Interrupt has just been drawn."""

    card: str

    def options(self, state: State) -> list[Action]:
        if why_not_play(state, self.card, "phase", self.seat):
            return [PASS]
        return [PASS, Action("interrupt", self.card, Place("hand", self.seat))]

    def choose(self, state: State, action: Action) -> None:
        if action != PASS:
            play_as_drawn(state, self.seat, self.card, action.at)

    def secret(self, state: State) -> bool:
        return True

    def question(self, state: State) -> Question:
        return Question("play_or_keep")


class Resolve(Step, frozen=True, tag="Resolve"):
    def run(self, state: State) -> None:
        top = state.interrupts[-1]
        state.push(Unstack())
        if top.cancelled:
            state.emit(Cancelled(top.card))
            return
        for deed in state.box.cards[top.card].effects:
            if isinstance(deed, Deed):
                state.cues += (
                    Cue(deed, top.card, top.seat, state.attempter, True, them=state.attempter),
                )


class Unstack(Step, frozen=True, tag="Unstack"):
    def run(self, state: State) -> None:
        top = state.interrupts[-1]
        discard(state, top.card, Place("stack", top.seat), "resolved")
