"""The first step of a deed: its condition, and the seats that it falls on."""

from typing import assert_never

from msgspec.structs import replace

from twisted_skies.cards import effects as fx
from twisted_skies.engine.actions import Action
from twisted_skies.engine.core.options import exposed
from twisted_skies.engine.core.state import Decision, State, Step
from twisted_skies.engine.events import Triggered
from twisted_skies.engine.model.pieces import Cue
from twisted_skies.engine.question import Question

from .perform import Perform


def holds(state: State, seat: int, condition: fx.Condition | None) -> bool:
    match condition:
        case None:
            return True
        case fx.HasCrew():
            crew = state.ratings(seat).crew.values()
            return sum(condition.crew in each.labels for each in crew) >= condition.count
        case fx.Behind():
            points = state.ratings(seat).victory_points
            return any(state.ratings(each).victory_points > points for each in state.rivals(seat))
        case fx.SmallHand():
            return len(state.hands[seat]) <= condition.count
    assert_never(condition)


def leaders(state: State) -> list[int]:
    short = {seat: state.ratings(seat).short for seat in state.everyone()}
    return [seat for seat in short if short[seat] == min(short.values())]


def _needs_a_rival(state: State, cue: Cue) -> bool:
    """Nobody fights or robs themselves, nor rolls or pays to keep off their own theft (I1)."""
    deed = cue.deed
    if isinstance(deed, fx.Duel | fx.Steal):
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
        if not holds(state, cue.you, deed.provided):
            return
        if deed.when:
            state.emit(Triggered(cue.you, cue.card, deed.when))
        subjects = self._subjects(state)
        if _needs_a_rival(state, cue):
            subjects = [seat for seat in subjects if seat != cue.you]
        if subjects:
            cues = (replace(cue, subject=seat) for seat in subjects)
            state.push(*(Perform(each) for each in cues if not _is_against_itself(state, each)))
        elif deed.who != "leaders":
            state.push(ChooseRival(cue.you, cue))

    def _subjects(self, state: State) -> list[int]:
        match self.cue.deed.who:
            case None:
                return [self.cue.subject]
            case "you":
                return [self.cue.you]
            case "attempter":
                return [state.attempter]
            case "rival":
                return []
            case "rivals":
                return state.rivals(self.cue.you)
            case "everyone":
                return state.everyone()
            case "leaders":
                return leaders(state)


class ChooseRival(Decision, frozen=True, tag="ChooseRival"):
    cue: Cue

    def options(self, state: State) -> list[Action]:
        return [Action("pick", seat=seat) for seat in state.rivals(self.seat)]

    def choose(self, state: State, action: Action) -> None:
        state.push(Perform(replace(self.cue, subject=action.seat)))

    def question(self, state: State) -> Question:
        return Question("rival", self.cue.card)
