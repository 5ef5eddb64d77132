"""The Attempter's later choices, worked out early so that they can be made from an earlier phase.

Nothing is drawn on the way, so they tell nothing of the Catalyst card that may come between.
"""

from typing import Literal, get_args

from twisted_skies.engine.game import Game
from twisted_skies.engine.rules.drops import DropPhase
from twisted_skies.engine.rules.missions.party import ChooseMission
from twisted_skies.engine.rules.trading.open_trading import OpenTrading
from twisted_skies.engine.rules.trading.pirate_trading import PirateTrading
from twisted_skies.engine.rules.turn import BeginPhase

from . import hosting

OptionalPhase = Literal[
    "first_drop", "open_trading", "mission_attempt", "pirate_trading", "second_drop"
]
_ORDER: tuple[OptionalPhase, ...] = get_args(OptionalPhase)


def waiting_in(game: Game) -> OptionalPhase | None:
    """The phase whose own question is being asked, which the Attempter is free to pass.

    Not while it is owed an extra phase, which skipping ahead would throw away.
    """
    state = hosting.state_of(game)
    own = DropPhase | OpenTrading | ChooseMission | PirateTrading
    if game.over or not isinstance(state.steps[-1], own):
        return None
    if any(change.extra for change in state.marks(state.attempter).phases):
        return None
    return next(phase for phase in _ORDER if phase == state.phase)


def is_before(game: Game, phase: OptionalPhase) -> bool:
    """An extra phase can come at the very end of a turn, when no other is left."""
    now, steps = waiting_in(game), hosting.state_of(game).steps
    if now is None or _ORDER.index(now) >= _ORDER.index(phase):
        return False
    return any(isinstance(step, BeginPhase) for step in steps)


def as_in(game: Game, phase: Literal["mission_attempt", "second_drop"]) -> Game:
    """A copy that is asking that phase's question, with the table as it is now."""
    twin = game.clone()
    state = hosting.state_of(twin)
    step = (ChooseMission if phase == "mission_attempt" else DropPhase)(state.attempter)
    state.phase, state.steps[-1] = phase, step
    twin._options = step.options(state)
    return twin
