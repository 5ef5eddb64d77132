"""The loop that works through the stack of steps until a seat has to decide."""

from .actions import Action
from .core.lasting import LONGEST_CHAIN
from .core.limits import Restore, excess
from .core.state import Decision, State, Step
from .effects.aim import Aim
from .events import ChainStopped, PointsChanged
from .rules.emperor import RollForEmperor
from .rules.missions.attempt import note_what_is_to_blame
from .rules.turn import check_ending

_LONGEST_RUN = 50_000
"""Far more steps than play needs between two decisions. A forged save could ask for no end."""


def advance(state: State, skipped: tuple[type[Step], ...] = ()) -> list[Action]:
    """Run to the next decision and return its options; none once the game is over."""
    for _ in range(_LONGEST_RUN):
        if state.cues or state.fallen_emperors or state.unsettled:
            state.chain += len(state.cues)
            if state.cues and state.chain > LONGEST_CHAIN:
                _stop_the_chain(state)
            _take_up_consequences(state)
        if not state.steps:
            return []
        step = state.steps.pop()
        if skipped and isinstance(step, skipped):
            continue
        if not isinstance(step, Decision):
            step.run(state)
        elif options := step.options(state):
            if len(options) > 1 or step.secret(state):
                state.steps.append(step)
                return options
            step.choose(state, options[0])
    raise RuntimeError("The game runs on and on, with nothing for anyone to decide.")


def _stop_the_chain(state: State) -> None:
    """For the rest of the turn only a Mission's own text takes effect, since that can't repeat."""
    if state.chain - len(state.cues) <= LONGEST_CHAIN:
        state.emit(ChainStopped(state.cues[0].card))
    state.cues = tuple(cue for cue in state.cues if cue.card in state.box.missions)


def _tell_scores(state: State) -> None:
    for seat in sorted(state.unsettled):
        points = state.ratings(seat).victory_points
        if points != state.scores[seat]:
            state.emit(PointsChanged(seat, points - state.scores[seat], points))
            state.note_score(seat, points)


def _take_up_consequences(state: State) -> None:
    """A victory comes first, then the table rules (D7), then abilities, then the Emperor (E4)."""
    broken = []
    if state.unsettled:
        _tell_scores(state)
        if state.attempt:
            note_what_is_to_blame(state, state.attempt)
        check_ending(state)
        if state.winner is None:
            seats = (seat for seat in state.everyone() if seat in state.unsettled)
            broken = [Restore(seat) for seat in seats if excess(state, seat)[1]]
    state.push(*broken, *map(Aim, state.cues), *[RollForEmperor()] * state.fallen_emperors)
    state.cues, state.fallen_emperors, state.unsettled = (), 0, frozenset()
