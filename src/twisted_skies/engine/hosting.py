"""What a table of people needs from a game, beyond the interface that `Game` promises."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from ..cards.model import CardSet
from . import saves
from .actions import Action, IllegalAction
from .deals import Offer
from .game import Game
from .pieces import Phase
from .question import Question
from .state import Poll, State
from .trading import AnswerOffer
from .views import View, Viewer


def state_of(game: Game) -> State:
    """For the engine's own modules. Nothing above the engine should hold a `State`."""
    return game._state


def pack(game: Game) -> bytes:
    """A saved game without its cards, for a store that keeps those once."""
    return saves.dump(game._state, with_cards=False)


def unpack(packed: bytes, cards: CardSet) -> Game:
    return Game(saves.load(packed, cards))


def next_view(game: Game, viewer: Viewer) -> View:
    return viewer.view(game._state)


def hand(game: Game, seat: int) -> tuple[str, ...]:
    return game._state.hands[seat]


def phase(game: Game) -> Phase:
    return game._state.phase


def after(game: Game, actions: Iterable[Action]) -> Game:
    """A copy in which the actions have been taken."""
    trial, events = game.clone(), []
    for action in actions:
        events += trial.apply(action)
    trial._state.events = events
    return trial


def question(game: Game) -> Question:
    return game._decision.question(game._state)


def attempter(game: Game) -> int:
    return game._state.attempter


def turns(game: Game) -> int:
    return game._state.turns


def midway(game: Game) -> bool:
    return not game.over and game._decision.midway()


def polled(game: Game) -> tuple[int, ...]:
    """The seats that a question is going round, in rule order; none if it is for one seat."""
    step = None if game.over else game._decision
    return (step.seat, *step.waiting) if isinstance(step, Poll) else ()


def as_asked(game: Game, seat: int) -> Game:
    """A copy in which the question has reached this seat, so that all can be asked at once."""
    step = game._decision
    if not isinstance(step, Poll):
        return game.clone()
    state = game._state.copy()
    state.steps[-1] = replace(step, seat=seat, waiting=())
    return Game(state)


def offer_made(game: Game) -> Offer | None:
    """The offer that awaits an answer, with the cards behind it."""
    step = None if game.over else game._decision
    return step.offer if isinstance(step, AnswerOffer) else None


def check_move(game: Game, seat: int, actions: Sequence[Action], *, whole: bool) -> Game:
    """Raise unless the actions are one legal move by this seat, and return a copy after it.

    Nothing is tried once the move has had any effect, so a refusal can't tell of what follows.
    """
    if not actions:
        raise IllegalAction("A move needs at least one action.")
    trial = as_asked(game, seat)
    events = trial.apply(actions[0])
    for action in actions[1:]:
        if events or not midway(trial):
            raise IllegalAction("That is more than one move.")
        events = trial.apply(action)
    if whole and not events and midway(trial):
        raise IllegalAction("That move is not complete.")
    return trial
