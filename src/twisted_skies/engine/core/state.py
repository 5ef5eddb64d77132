"""The state of a game, and the two kinds of step that remain to be done in it."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from typing import Any, ClassVar

from msgspec import Struct, field
from msgspec.structs import replace

from twisted_skies.cards.effects import Ability, Deck, Trigger
from twisted_skies.engine.actions import Action
from twisted_skies.engine.events import Event, Marked
from twisted_skies.engine.model.box import Box
from twisted_skies.engine.model.deals import Promise
from twisted_skies.engine.model.pieces import (
    NO_MARKS,
    Attempt,
    Cue,
    Ending,
    HouseRules,
    KnownCard,
    Marks,
    Peek,
    Phase,
    Receipt,
    Roll,
    Seat,
    Spent,
    Stacked,
    TurnNotes,
)
from twisted_skies.engine.model.ratings import Ratings
from twisted_skies.engine.question import Question
from twisted_skies.refusals import Refusal


class Step(Struct, frozen=True, tag_field="step", omit_defaults=True):
    """Something that remains to be done. Its tag and its fields are part of the saved format."""

    holds_secrets: ClassVar[bool] = False
    """Whether it names hidden cards, or lets its seat see some."""

    def run(self, state: State) -> None:
        raise NotImplementedError


class Decision(Step, frozen=True, tag="Decision"):
    """A step that waits for a seat. With no options it is dropped, so none can freeze a game."""

    drafting: ClassVar[bool] = False
    """Whether this is a later part of a move that has had no effect yet."""

    seat: int

    def options(self, state: State) -> list[Action]:
        raise NotImplementedError

    def choose(self, state: State, action: Action) -> None:
        raise NotImplementedError

    def question(self, state: State) -> Question:
        raise NotImplementedError

    def secret(self, state: State) -> bool:
        """Whether hidden cards shape the options, so that the seat is asked even with only one."""
        return self.drafting

    def midway(self) -> bool:
        """Whether the seat is part of the way through a move."""
        return self.drafting

    def why_not(self, state: State, action: Action) -> Refusal | None:
        """The rule that forbids an action, told without anything the seat may not know."""
        return None

    def shown(self, state: State) -> tuple[str, ...]:
        """Hidden cards that its seat is looking at."""
        return ()


class Poll(Decision, frozen=True, tag="Poll"):
    """A question put to `seat`, and after it to each of `waiting`."""

    waiting: tuple[int, ...]

    def ask_next(self, state: State) -> None:
        if self.waiting:
            state.push(replace(self, seat=self.waiting[0], waiting=self.waiting[1:]))


class Snapshot(Struct, kw_only=True):
    """What is saved of a state, besides its steps. Decks have their top card last."""

    rules: HouseRules
    key: bytes
    tick: int = 0
    dice: tuple[int, ...] = ()
    seats: list[Seat]
    hands: list[tuple[str, ...]]
    decks: list[tuple[str, ...]]
    discards: list[tuple[str, ...]]
    missions: tuple[str, ...] = ()
    exhausted: frozenset[int] = frozenset()
    serials: int = 0
    attempter: int = 0
    direction: int = 1
    phase: Phase = "ready"
    turns: int = 0
    idle_turns: int = 0
    notes: TurnNotes = TurnNotes()
    attempt: Attempt | None = None
    interrupts: tuple[Stacked, ...] = ()
    rolls: tuple[Roll, ...] = ()
    promises: tuple[Promise, ...] = ()
    glimpses: tuple[KnownCard, ...] = ()  # See `known_cards`.
    receipts: tuple[Receipt, ...] = ()
    winner: int | None = None
    ending: Ending | None = None
    peeks: tuple[Peek, ...] = ()
    chain: int = 0
    """How many effects this turn has set off."""


class State(Snapshot, kw_only=True):
    box: Box
    steps: list[Step] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)
    standings: dict[int, Ratings] = field(default_factory=dict)
    scores: tuple[int, ...] = ()
    """Each seat's Victory Points, as the events last told them."""
    # What the last step set off; the runner turns these into steps before anything else happens.
    cues: tuple[Cue, ...] = ()
    fallen_emperors: int = 0
    unsettled: frozenset[int] = frozenset()

    def copy(self) -> State:
        """Everything inside these containers is immutable, so shallow copies are enough."""
        return replace(
            self,
            seats=self.seats.copy(),
            hands=self.hands.copy(),
            decks=self.decks.copy(),
            discards=self.discards.copy(),
            steps=self.steps.copy(),
            standings=self.standings.copy(),
            events=[],
        )

    def push(self, *steps: Step) -> None:
        """Do these next, in the order given."""
        self.steps.extend(steps[::-1])

    def emit(self, event: Event) -> None:
        self.events.append(event)

    def note(self, **changes: Any) -> None:
        self.notes = replace(self.notes, **changes)

    def note_score(self, seat: int, points: int) -> None:
        self.scores = (*self.scores[:seat], points, *self.scores[seat + 1 :])

    def change_seat(self, seat: int, **changes: Any) -> None:
        self.seats[seat] = replace(self.seats[seat], **changes)
        self.standings.pop(seat, None)
        self.unsettled |= {seat}

    def ratings(self, seat: int) -> Ratings:
        ratings = self.standings.get(seat)
        if ratings is None:
            ratings = self.standings[seat] = Ratings(self.box, self.seats[seat], self.exhausted)
        return ratings

    def marks(self, seat: int) -> Marks:
        return self.seats[seat].marks or NO_MARKS

    def mark(self, seat: int, **changes: Any) -> None:
        marks = replace(self.marks(seat), **changes)
        if marks != self.marks(seat):
            self.change_seat(seat, marks=None if marks == NO_MARKS else marks)
            self.emit(Marked(seat, self.seats[seat].marks))

    def trigger(
        self, seat: int, when: Trigger, crew: Iterable[int] | None = None, it: Spent | None = None
    ) -> None:
        if when in self.box.triggers:
            self.cues += self.abilities(seat, when, crew, it)

    def abilities(
        self, seat: int, when: Trigger, crew: Iterable[int] | None = None, it: Spent | None = None
    ) -> tuple[Cue, ...]:
        """What a seat's doing sets off; with `crew`, only on these Crew and their Tech."""
        cues: tuple[Cue, ...] = ()
        for owner in (seat, *self.rivals(seat)) if when in self.box.watched else (seat,):
            for deed, card, serial in self.ratings(owner).abilities.get(when, ()):
                if isinstance(deed, Ability):
                    whose = deed.by == "anyone" or (deed.by == "you") == (owner == seat)
                    wanted = whose and deed.phase in (None, self.phase)
                else:
                    wanted = owner == seat
                if wanted and (crew is None or serial in crew):
                    cues += (Cue(deed, card, owner, owner, this=serial, them=seat, it=it),)
        return cues

    @property
    def round(self) -> int:
        return self.turns // len(self.seats) + 1

    def after(self, seat: int) -> tuple[int, ...]:
        """Every seat in turn order, starting after this one and ending with it."""
        return _round_from(seat, self.direction, len(self.seats))

    def rivals(self, seat: int) -> list[int]:
        return [*_round_from(seat, self.direction, len(self.seats))[:-1]]

    def everyone(self) -> list[int]:
        return [self.attempter, *self.rivals(self.attempter)]

    def holds(self, seat: int, deck: Deck) -> int:
        """How many cards of a deck a seat has in hand, which is public (C9)."""
        hand = self.hands[seat]
        catalyst = sum(map(self.box.interrupts.__contains__, hand))
        return catalyst if deck == "catalyst" else len(hand) - catalyst


@cache
def _round_from(seat: int, direction: int, seats: int) -> tuple[int, ...]:
    return tuple((seat + direction * step) % seats for step in range(1, seats + 1))
