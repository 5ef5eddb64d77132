"""The Attempter's later choices, worked out early so that they can be made from an earlier phase.

Nothing is drawn on the way, so they tell nothing of the Catalyst card that may come between.
"""

from typing import Literal, get_args

from twisted_skies.engine.core.state import State
from twisted_skies.engine.game import Game
from twisted_skies.engine.model.pieces import PHASES, Phase
from twisted_skies.engine.rules.drops import DropPhase
from twisted_skies.engine.rules.missions.party import ChooseMission
from twisted_skies.engine.rules.trading.open_trading import OpenTrading
from twisted_skies.engine.rules.trading.pirate_trading import PirateTrading
from twisted_skies.engine.rules.turn import BeginPhase

from . import hosting

OptionalPhase = Literal[
    "first_drop", "open_trading", "mission_attempt", "pirate_trading", "second_drop"
]
LaterPhase = Literal["mission_attempt", "pirate_trading", "second_drop"]
_ORDER: tuple[OptionalPhase, ...] = get_args(OptionalPhase)
_QUESTIONS: dict[LaterPhase, type[ChooseMission | PirateTrading | DropPhase]] = {
    "mission_attempt": ChooseMission,
    "pirate_trading": PirateTrading,
    "second_drop": DropPhase,
}


def waiting_in(game: Game) -> OptionalPhase | None:
    """The phase whose own question is being asked, which the Attempter is free to pass.

    Not while it is owed an extra phase, or is in one ahead of its usual place in the turn.
    Skipping from there would throw a phase away.
    """
    state = hosting.state_of(game)
    own = DropPhase | OpenTrading | ChooseMission | PirateTrading
    if game.over or not isinstance(state.steps[-1], own):
        return None
    if any(change.extra for change in state.marks(state.attempter).phases):
        return None
    if state.phase in _to_come(state):
        return None
    return next(phase for phase in _ORDER if phase == state.phase)


def _to_come(state: State) -> tuple[Phase, ...]:
    """The phases that are left of the turn. An extra phase can be put before or after any."""
    begins = (step.phase for step in state.steps if isinstance(step, BeginPhase))
    return next((PHASES[PHASES.index(phase) :] for phase in begins), ())


def is_before(game: Game, phase: OptionalPhase) -> bool:
    return waiting_in(game) is not None and phase in _to_come(hosting.state_of(game))


def can_skip_to(game: Game, phase: LaterPhase) -> bool:
    """Whether the phase will be played in this turn. A card can have taken it away."""
    state = hosting.state_of(game)
    lost = any(change.phase == phase for change in state.marks(state.attempter).phases)
    return is_before(game, phase) and not lost


def as_in(game: Game, phase: LaterPhase) -> Game:
    """A copy that is asking that phase's question, with the table as it is now."""
    twin = game.clone()
    state = hosting.state_of(twin)
    step = _QUESTIONS[phase](state.attempter)
    state.phase, state.steps[-1] = phase, step
    twin._options = step.options(state)
    return twin
