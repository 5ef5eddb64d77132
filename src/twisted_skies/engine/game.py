"""`Game`: the class that programs use to play."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any

from twisted_skies.cards.files import built_in
from twisted_skies.cards.model import CardSet
from twisted_skies.refusals import Refusal

from .actions import Action, IllegalAction
from .core.state import Decision, State
from .events import Event
from .formats import saves
from .formats.positions import lay_out, plain, position_of
from .formats.views import view_of
from .look import Look
from .model.box import box_of
from .model.pieces import HouseRules
from .refusals import GameOver, NotAChoice, NotAnAction
from .rules.setup import check_seats, empty_state, set_up
from .runner import advance

_STANDARD_RULES = HouseRules()


class Game:
    """One game of Twisted Skies, waiting for one seat to decide, or over."""

    __slots__ = ("_options", "_state")

    def __init__(self, state: State) -> None:
        """Use `new`, `from_position` or `loads`."""
        self._state = state
        if not state.scores:
            state.scores = tuple(state.ratings(s).victory_points for s in range(len(state.seats)))
        self._options = advance(state)

    @classmethod
    def new(
        cls,
        players: int = 4,
        seed: int | str | None = None,
        *,
        ships: Sequence[str | None] | None = None,
        fast_start: bool = False,
        rules: HouseRules = _STANDARD_RULES,
        cards: CardSet | None = None,
    ) -> Game:
        """Set up a game. A Ship that is None is drawn blind; no seed means a secret one."""
        box = box_of(cards or built_in())
        if ships is None:
            ships = [None] * min(players, 99) if isinstance(players, int) else []
        check_seats(box, players, ships)
        state = empty_state(box, players, seed, rules)
        set_up(state, ships, fast_start=fast_start)
        return cls(state)

    @classmethod
    def from_position(
        cls,
        position: object,
        dice: Sequence[int] = (),
        seed: int | str | None = 0,
        *,
        rules: HouseRules = _STANDARD_RULES,
        cards: CardSet | None = None,
    ) -> Game:
        """Begin at the start of the position's phase. `dice` are the next rolls."""
        return cls(lay_out(box_of(cards or built_in()), position, dice, seed, rules))

    @classmethod
    def loads(cls, text: str | bytes) -> Game:
        return cls(saves.load(text))

    def dumps(self) -> str:
        """The whole game as JSON, its cards and its secrets included."""
        return saves.dump(self._state).decode()

    def clone(self) -> Game:
        twin = Game.__new__(Game)
        twin._state, twin._options = self._state.copy(), self._options
        return twin

    @property
    def over(self) -> bool:
        return self._state.winner is not None

    @property
    def winner(self) -> int | None:
        return self._state.winner

    @property
    def to_act(self) -> int | None:
        """The one seat that must decide now; None once the game is over."""
        return self._decision.seat if self._options else None

    @property
    def last_events(self) -> list[Event]:
        """What the last action brought about; on a new game, the setup."""
        return self._state.events

    def legal_actions(self) -> list[Action]:
        return self._options.copy()

    def apply(self, action: Action) -> list[Event]:
        """Take a legal action, and return what happened up to the next decision."""
        if action not in self._options:
            raise IllegalAction(self._why_not(action))
        state = self._state
        state.events, decision = [], state.steps.pop()
        assert isinstance(decision, Decision)
        decision.choose(state, action)
        self._options = advance(state)
        return state.events

    def apply_all(self, actions: Iterable[Action]) -> list[Event]:
        """Take several actions, or, if any is illegal, none."""
        trial = self.clone()
        events = [event for action in actions for event in trial.apply(action)]
        trial._state.events = events
        self._state, self._options = trial._state, trial._options
        return events

    def view(self, seat: int | None) -> dict[str, Any]:
        """All that a seat may know, as plain JSON data. None is a spectator."""
        if seat is not None:
            self._check_seat(seat)
        view: dict[str, Any] = plain(view_of(self._state, seat))
        return view

    def look(self, seat: int) -> Look:
        """What `view` tells, without building anything. Take a new one after each action."""
        self._check_seat(seat)
        return Look(self._state, seat)

    def position(self) -> dict[str, Any]:
        position: dict[str, Any] = plain(position_of(self._state))
        return position

    @property
    def _decision(self) -> Decision:
        step = self._state.steps[-1]
        assert isinstance(step, Decision)
        return step

    def _check_seat(self, seat: int) -> None:
        if seat not in range(len(self._state.seats)):
            raise ValueError(f"There is no seat {seat!r} in this game.")

    def _why_not(self, action: object) -> Refusal:
        if self.over:
            return GameOver()
        if not isinstance(action, Action):
            return NotAnAction(repr(action))
        return self._decision.why_not(self._state, action) or NotAChoice()
