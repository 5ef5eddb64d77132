"""A seat's read-only look at a game: it copies nothing, and shows nothing hidden."""

from collections.abc import Collection, Sequence

from twisted_skies.cards.effects import Ability, AnyDeed, Deck, RollKind

from .actions import Action
from .core import known_cards, lasting
from .core.limits import fits_aboard
from .core.state import Decision, State
from .events import Stakes
from .model.box import Box
from .model.deals import Aid, Promise
from .model.pieces import (
    Attempt,
    Cue,
    HouseRules,
    Member,
    Phase,
    Receipt,
    Roll,
    Seat,
    Stacked,
    TurnNotes,
)
from .model.ratings import Ratings
from .question import Question
from .rules import combat
from .rules.coal import coal_value, purse, ways_to_pay
from .rules.entering_play import Arrival, bearers
from .rules.missions import requirements
from .rules.missions.attempt import stakes, still_lacking


class Look:
    __slots__ = ("_state", "box", "seat")

    def __init__(self, state: State, seat: int) -> None:
        self._state = state
        self.seat = seat
        self.box: Box = state.box

    @property
    def hand(self) -> tuple[str, ...]:
        return self._state.hands[self.seat]

    @property
    def question(self) -> Question:
        step = self._state.steps[-1]
        assert isinstance(step, Decision)
        return step.question(self._state)

    @property
    def placing(self) -> str:
        """The card that this seat is in the middle of playing, if any."""
        step = self._state.steps[-1]
        return step.card if isinstance(step, Arrival) and step.seat == self.seat else ""

    @property
    def seats(self) -> Sequence[Seat]:
        return tuple(self._state.seats)

    @property
    def me(self) -> Seat:
        return self._state.seats[self.seat]

    @property
    def rivals(self) -> list[int]:
        return self._state.rivals(self.seat)

    @property
    def rules(self) -> HouseRules:
        return self._state.rules

    @property
    def attempter(self) -> int:
        return self._state.attempter

    @property
    def phase(self) -> Phase:
        return self._state.phase

    @property
    def round(self) -> int:
        return self._state.round

    @property
    def turn(self) -> int:
        """How many turns have ended."""
        return self._state.turns

    @property
    def missions(self) -> tuple[str, ...]:
        return self._state.missions

    @property
    def exhausted(self) -> frozenset[int]:
        return self._state.exhausted

    @property
    def attempt(self) -> Attempt | None:
        return self._state.attempt

    @property
    def interrupts(self) -> tuple[Stacked, ...]:
        return self._state.interrupts

    @property
    def rolls(self) -> tuple[Roll, ...]:
        return self._state.rolls

    @property
    def promises(self) -> tuple[Promise, ...]:
        return self._state.promises

    @property
    def notes(self) -> TurnNotes:
        return self._state.notes

    def ratings(self, seat: int) -> Ratings:
        return self._state.ratings(seat)

    def holds(self, seat: int, deck: Deck) -> int:
        return self._state.holds(seat, deck)

    def discards(self, deck: Deck) -> tuple[str, ...]:
        return self._state.discards[self.box.pile_for(self.seat, deck)]

    def known(self, seat: int) -> tuple[str, ...]:
        """The cards that this seat has seen go into a hand, and can be sure are still there."""
        return known_cards.known(self._state, self.seat, seat)

    def known_top(self, deck: Deck) -> tuple[str, ...]:
        """The cards that this seat has seen on top of a deck, the next one first."""
        return known_cards.known_top(self._state, self.seat, self.box.pile_for(self.seat, deck))

    @property
    def cue(self) -> Cue | None:
        """The deed that the question is about, if this seat is the one that is asked."""
        step = self._state.steps[-1]
        cue: Cue | None = getattr(step, "cue", None)
        return cue if isinstance(step, Decision) and step.seat == self.seat else None

    def ability(self, action: Action) -> AnyDeed:
        """The one that an "activate" action would use."""
        return self.ratings(action.at.seat).abilities["use"][int(action.value)].deed

    def times_used(self, action: Action) -> int:
        """How often in this turn the ability behind an action has been used."""
        if action.kind != "activate":
            return self.notes.used.count(action.at.crew)
        ability = self.ability(action)
        assert isinstance(ability, Ability)
        cue = Cue(ability, action.card, self.seat, self.seat)
        return lasting.times_used(self._state, cue, ability)

    @property
    def can_be_imagined(self) -> bool:
        return not any(step.holds_secrets for step in self._state.steps)

    @property
    def receipt(self) -> Receipt | None:
        for receipt in self._state.receipts:
            if receipt.taker == self.seat:
                return receipt
        return None

    # What a player could work out at the table, so that no bot has to know a rule.

    def has_berth(self, card: str) -> bool:
        return fits_aboard(self._state, self.seat, card)

    def bearers(self, card: str) -> list[Member]:
        return bearers(self._state, self.seat, card)

    def purse(self) -> int:
        return purse(self._state, self.seat)

    def ways_to_pay(self) -> list[Action]:
        return ways_to_pay(self._state, self.seat)

    def coal_short(self, mission: str) -> int:
        return requirements.coal_short(self._state, self.seat, mission)

    def coal_value(self, card: str) -> int:
        return coal_value(self._state, self.seat, card)

    def ready(self, seat: int) -> list[int]:
        return requirements.ready_serials(self._state, seat)

    def lacking(self, seat: int, mission: str, party: Collection[int]) -> tuple[str, ...]:
        return requirements.lacking(self._state, seat, mission, party)

    def would_lack(self, attempt: Attempt) -> tuple[str, ...]:
        return still_lacking(self._state, attempt)

    def helpers(self, needs: Sequence[str]) -> list[int]:
        return requirements.helpers(self._state, self.seat, needs)

    def suggested_party(self, mission: str) -> tuple[int, ...]:
        return requirements.suggested_party(self._state, self.seat, mission)

    def fewest_for(self, needs: Sequence[str]) -> tuple[int, ...]:
        return requirements.fewest_for(self._state, self.seat, needs)

    def odds(self, seat: int, kind: RollKind, number: int, crew: Collection[int]) -> float:
        """The chance that a seat's Ship, or the best of these Crew, passes a Combat Roll."""
        roll = combat.best_armed(self._state, seat, kind, number, crew)
        return combat.odds(roll, self._state.rules) if roll else 0.0

    def duel_odds(self, kind: RollKind, rival: int, crew: Collection[int]) -> tuple[float, float]:
        """This seat's chances to win and to lose an opposed roll against the best of these Crew."""
        own = combat.best_armed(self._state, self.seat, kind, 0, self.ratings(self.seat).crew)
        other = combat.best_armed(self._state, rival, kind, 0, crew)
        if not (own and other):
            return float(bool(own)), float(bool(other))
        rules = self._state.rules
        return combat.opposed_odds(own, other, rules), combat.opposed_odds(other, own, rules)

    def mission_odds(self, mission: str, party: Collection[int], aid: Aid | None = None) -> float:
        """The chance that the Attempter's party, with this aid, passes a Mission's own roll."""
        roll = self.box.missions[mission].combat
        seat, crew = (aid.seat, aid.crew) if aid and aid.rolls else (self.attempter, party)
        return self.odds(seat, roll.roll, roll.number, crew) if roll else 1.0

    @property
    def stakes(self) -> Stakes | None:
        return stakes(self._state, self.attempt) if self.attempt else None

    def would_win(self, roll: Roll) -> bool | None:
        """Whether this, in place of the last roll, would win. None before an opponent rolls."""
        if roll.number:
            return self.passes(roll)
        other = self.rolls[-2] if self.rolls[1:] and not self.rolls[-2].number else None
        return combat.opposed_score(roll, other, self.rules).won if other else None

    def passes(self, roll: Roll) -> bool:
        return combat.score(roll, self.rules).won
