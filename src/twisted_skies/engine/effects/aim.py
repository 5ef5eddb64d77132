"""The first step of a deed: its condition, and the seats that it falls on."""

from collections.abc import Callable
from typing import assert_never

from msgspec.structs import replace

from twisted_skies.cards import effects as fx
from twisted_skies.cards.selectors import Condition
from twisted_skies.engine.actions import Action
from twisted_skies.engine.core import lasting, selecting
from twisted_skies.engine.core.options import exposed
from twisted_skies.engine.core.state import Decision, State, Step
from twisted_skies.engine.events import Triggered
from twisted_skies.engine.model.pieces import Cue
from twisted_skies.engine.question import Question

from .perform import Perform
from .together import perform_together


def holds(state: State, seat: int, condition: Condition | None) -> bool:
    """For a condition that points at no card."""
    return selecting.holds(state, Cue(fx.Ability(), state.seats[seat].ship, seat, seat), condition)


def _with_the_most(state: State, figure: Callable[[int], int]) -> list[int]:
    most = max(map(figure, state.everyone()))
    return [seat for seat in state.everyone() if figure(seat) == most]


def leaders(state: State) -> list[int]:
    return _with_the_most(state, lambda seat: -state.ratings(seat).short)


def _needs_a_rival(state: State, cue: Cue) -> bool:
    """Nobody fights or robs themselves, nor rolls or pays to keep off their own theft (I1)."""
    deed = cue.deed
    if isinstance(deed, fx.Duel | fx.Steal) or (
        isinstance(deed, fx.LookAtHand) and not deed.reveal
    ):
        return True
    at_another = deed.who != "you" and (deed.who is not None or cue.card in state.box.interrupts)
    return at_another and any(type(each) is fx.Steal and not each.who for each in fx.outcomes(deed))


def _is_against_itself(state: State, cue: Cue) -> bool:
    """A helper's duel with the Attempter's Crew, or theft of them, when only its own are left."""
    deeds = (cue.deed, *fx.outcomes(cue.deed))
    on_crew = any(
        (type(d) is fx.Duel and d.roll == "personal") or (type(d) is fx.Steal and d.what != "hand")
        for d in deeds
    )
    return on_crew and exposed(state, cue.subject, hits_party=True)[0] == cue.you != cue.subject


class Aim(Step, frozen=True, tag="Aim"):
    """Check a deed's condition and find whom it falls on."""

    cue: Cue

    def run(self, state: State) -> None:
        cue, deed = self.cue, self.cue.deed
        if isinstance(deed, fx.Ability) and lasting.is_spent(state, cue, deed):
            return
        if not selecting.holds(state, cue, deed.provided):
            otherwise = deed.otherwise if isinstance(deed, fx.Ability) else ()
            state.cues += tuple(replace(cue, deed=each) for each in otherwise)
            return
        if deed.when:
            state.emit(Triggered(cue.you, cue.card, deed.when))
        subjects = self._subjects(state)
        if _needs_a_rival(state, cue):
            subjects = [seat for seat in subjects if seat != cue.you]
        if subjects:
            cues = (_falling_on(cue, seat) for seat in subjects)
            perform_together(state, [each for each in cues if not _is_against_itself(state, each)])
        elif deed.who in (None, "you", "attempter", "rival", "player", "them"):
            state.push(ChooseRival(cue.you, cue))

    def _subjects(self, state: State) -> list[int]:
        match self.cue.deed.who:
            case None:
                return [self.cue.subject]
            case "you":
                return [self.cue.you]
            case "attempter":
                return [state.attempter]
            case "rival" | "player":
                return []
            case "rivals":
                return state.rivals(self.cue.you)
            case "everyone":
                return state.everyone()
            case "leaders":
                return leaders(state)
            case "them":
                return [selecting.them(self.cue)]
            case "trailers":
                return _with_the_most(state, lambda seat: state.ratings(seat).short)
            case "most_cards":
                return _with_the_most(state, lambda seat: len(state.hands[seat]))
            case "most_crew":
                return _with_the_most(state, lambda seat: len(state.seats[seat].crew))
            case "most_points":
                return _with_the_most(state, lambda seat: state.ratings(seat).victory_points)
            case "fewest_points":
                return _with_the_most(state, lambda seat: -state.ratings(seat).victory_points)
            case "left" | "right" | "neighbours" as side:
                steps = {"left": (1,), "right": (-1,), "neighbours": (1, -1)}[side]
                return sorted({(self.cue.you + step) % len(state.seats) for step in steps})
            case "helper":
                return [state.attempt.helper] if state.attempt and state.attempt.helper >= 0 else []
        assert_never(self.cue.deed.who)


def _falling_on(cue: Cue, seat: int) -> Cue:
    singled_out = cue.deed.who not in (None, "you")
    return replace(cue, subject=seat, them=seat if singled_out else cue.them)


class ChooseRival(Decision, frozen=True, tag="ChooseRival"):
    cue: Cue

    def options(self, state: State) -> list[Action]:
        anyone = self.cue.deed.who == "player" and not _needs_a_rival(state, self.cue)
        seats = state.after(self.seat) if anyone else state.rivals(self.seat)
        return [Action("pick", seat=seat) for seat in seats]

    def choose(self, state: State, action: Action) -> None:
        state.push(Perform(replace(self.cue, subject=action.seat, them=action.seat)))

    def question(self, state: State) -> Question:
        return Question("rival", self.cue.card)
