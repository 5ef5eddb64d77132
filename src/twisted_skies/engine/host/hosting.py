"""What a table of people needs from a game, beyond the interface that `Game` promises."""

from collections.abc import Iterable, Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from twisted_skies.cards.model import CardSet
from twisted_skies.engine.actions import Action, IllegalAction
from twisted_skies.engine.core.state import Poll, State
from twisted_skies.engine.events import AidOffered
from twisted_skies.engine.formats import saves
from twisted_skies.engine.formats.views import View, view_of
from twisted_skies.engine.game import Game
from twisted_skies.engine.model.deals import Aid, Offer
from twisted_skies.engine.model.pieces import Ending, Phase, Stacked
from twisted_skies.engine.model.places import NOBODY
from twisted_skies.engine.question import Moment, Question, Topic
from twisted_skies.engine.refusals import EmptyMove, SeveralMoves, UnfinishedMove
from twisted_skies.engine.rules.interrupts import Chance
from twisted_skies.engine.rules.missions.party import PickAid
from twisted_skies.engine.rules.trading.open_trading import AnswerOffer
from twisted_skies.engine.rules.turn import end_game


class Status(Struct, frozen=True, gc=False):
    """Where a game stands. All of it is public. The defaults are those of no game at all."""

    round: int = 0
    turn: int = 0
    attempter: int = NOBODY
    phase: Phase | None = None
    winner: int | None = None
    to_act: int = NOBODY
    topic: Topic | None = None
    moment: Moment | None = None
    polled: tuple[int, ...] = ()
    """The seats that a question is going round, in rule order; none if it is for one seat."""


def status(game: Game) -> Status:
    state = game._state
    progress = state.round, state.turns, state.attempter, state.phase, state.winner
    if state.winner is not None:
        return Status(*progress)
    step = game._decision
    asking = step.question(state)
    polled = (step.seat, *step.waiting) if isinstance(step, Poll) else ()
    return Status(*progress, step.seat, asking.topic, asking.moment, polled)


def state_of(game: Game) -> State:
    """For the engine's own modules. Nothing above the engine should hold a `State`."""
    return game._state


def pack(game: Game) -> bytes:
    return saves.pack(game._state)


def unpack(packed: bytes, cards: CardSet) -> Game:
    return Game(saves.unpack(packed, cards))


def public_view(game: Game) -> View:
    return view_of(game._state, None)


def after(game: Game, actions: Iterable[Action]) -> Game:
    """A copy in which the actions have been taken."""
    trial = game.clone()
    trial.apply_all(actions)
    return trial


def after_no_interrupt(game: Game) -> Game:
    """A copy in which everyone who had the chance has passed, without asking each in turn."""
    state = game._state.copy()
    chance = state.steps.pop()
    assert isinstance(chance, Chance)
    return Game(state)


def question(game: Game) -> Question:
    return game._decision.question(game._state)


def midway(game: Game) -> bool:
    return not game.over and game._decision.midway()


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

    It stops at the first action that has an effect, so a refusal can't reveal what comes next.
    """
    if not actions:
        raise IllegalAction(EmptyMove())
    trial = as_asked(game, seat)
    events = trial.apply(actions[0])
    for action in actions[1:]:
        if events or not midway(trial):
            raise IllegalAction(SeveralMoves())
        events = trial.apply(action)
    if whole and not events and midway(trial):
        raise IllegalAction(UnfinishedMove())
    return trial


class EarlyAnswer(Struct, frozen=True):
    """An Interrupt that is held because another seat's went first. `seen` is the stack then."""

    action: Action
    seen: tuple[Stacked, ...]
    waits: bool = False
    """It was chosen outside any chance, and is for the first one at which it can be played."""


def when_playable(game: Game, seat: int, answer: EarlyAnswer) -> Literal["now", "later", "never"]:
    """A card that answers an Interrupt waits until the one that its player saw is on top again."""
    state, seen = game._state, answer.seen
    if game.over or state.interrupts[: len(seen)] != seen:
        return "never"
    if answer.waits:
        if answer.action.card not in state.hands[seat]:
            return "never"
        at_a_chance = isinstance(game._decision, Chance)
        return (
            "now"
            if at_a_chance and answer.action in as_asked(game, seat).legal_actions()
            else "later"
        )
    covered = len(state.interrupts) > len(seen)
    waits = covered and state.box.timings[answer.action.card] == "interrupt"
    if waits or not isinstance(game._decision, Chance):
        return "later" if covered else "never"
    return "now" if answer.action in as_asked(game, seat).legal_actions() else "never"


def with_aid_revised(game: Game, aid: Aid) -> Game:
    """A copy in which a helper has lowered its price, before the Attempter picks an answer."""
    state = game._state.copy()
    picking = state.steps[-1]
    assert isinstance(picking, PickAid)
    aids = tuple(aid if each.seat == aid.seat else each for each in picking.aids)
    state.steps[-1] = replace(picking, aids=aids)
    state.emit(AidOffered(aid))
    return Game(state)


def conceded(game: Game, seat: int) -> Game:
    return _lost_by(game, seat, "concession")


def out_of_time(game: Game, seat: int) -> Game:
    """The seat had to win by a last round, and has not."""
    return _lost_by(game, seat, "out_of_time")


def ending(game: Game) -> Ending | None:
    return game._state.ending


def _lost_by(game: Game, seat: int, ending: Ending) -> Game:
    """A copy that is over, and won by whichever other seat is nearest to its Total."""
    state = game._state.copy()
    rivals = (other for other in range(len(state.seats)) if other != seat)
    end_game(state, min(rivals, key=lambda other: state.ratings(other).short), ending)
    return Game(state)
