"""A past game rebuilt from its events alone. No rule is run again, so none can change it."""

from collections.abc import Sequence
from typing import Literal, assert_never

from msgspec import Struct
from msgspec.structs import replace

from twisted_skies.cards.model import CardSet
from twisted_skies.engine import events as ev
from twisted_skies.engine.core import promises
from twisted_skies.engine.core.moving import carry
from twisted_skies.engine.model import randomness
from twisted_skies.engine.model.box import box_of
from twisted_skies.engine.model.pieces import Attempt, HouseRules, Seat
from twisted_skies.engine.rules.setup import SHIP_PILE, empty_state
from twisted_skies.engine.rules.turn import INCARNATIONS, BeginTurn
from twisted_skies.languages import ENGLISH, say

from . import saves
from .views import View, view_of

_OFF_THE_TOP = ("draw", "bounty", "swap", "correction")

Check = Literal[
    "seed",
    "unfinished",
    "first_dice",
    "reordered",
    "settled",
    "winner",
    "drawn",
    "shuffled_cards",
    "roll",
    "ships",
    "shuffle",
    "pick",
]


class Mismatch(Struct, frozen=True):
    """One way in which a game departs from its seed. `name` is that of `card` in its set."""

    check: Check
    number: int = 0
    card: str = ""
    name: str = ""

    def __str__(self) -> str:
        return say(ENGLISH, f"mismatch-{self.check}", number=self.number, card=self.name)


class Replay:
    """Feed it events in order. It checks each use of chance against the seed as it goes."""

    def __init__(self, cards: CardSet, ships: Sequence[str], rules: HouseRules, seed: str) -> None:
        self._state = empty_state(box_of(cards), len(ships), seed, rules)
        self._state.seats = [Seat(ship) for ship in ships]
        self._face_down: ev.Moved | None = None
        self._ordered: ev.Ordered | None = None
        self._party_is_forming = self._turn_has_begun = False
        self._unsettled: list[tuple[int, int]] = []
        """The seat and the die of each Combat Roll that has landed."""
        self.faults: list[Mismatch] = []

    def begin_at(self, packed: bytes) -> None:
        """For a game that began at a set position."""
        laid = saves.unpack(packed, self._state.box.set)
        if (laid.key, laid.tick) != (self._state.key, 0):
            self.faults.append(Mismatch("first_dice"))
        self._turn_has_begun = not any(isinstance(step, BeginTurn) for step in laid.steps)
        self._state = replace(laid, steps=[])
        self._unsettled = [(roll.seat, roll.die) for roll in laid.rolls]

    def to_play_on(self) -> bytes:
        """Just after a `TurnBegan`: a packed game that begins that turn again."""
        state = self._state.copy()
        state.push(BeginTurn())
        return saves.pack(state)

    def view(self) -> View:
        return view_of(self._state, None)

    @property
    def hands(self) -> list[tuple[str, ...]]:
        return list(self._state.hands)

    @property
    def winner(self) -> int | None:
        return self._state.winner

    def mark(self) -> object:
        return self._state.copy(), self._unsettled.copy()

    def return_to(self, mark: object) -> None:
        assert isinstance(mark, tuple)
        self._state = replace(mark[0].copy(), tick=self._state.tick)
        self._unsettled = mark[1].copy()

    def feed(self, event: ev.Event) -> None:
        self._check(event)
        state = self._state
        self._party_is_forming &= isinstance(event, ev.CrewTurned)
        match event:
            case ev.Ordered():
                self._ordered = event
            case ev.Shuffled():
                self._shuffle(event)
            case ev.Moved():
                if event.card is None:
                    self._face_down = event
                else:
                    self._carry(event.card, event)
            case ev.Seen():
                assert self._face_down, "a card is seen only as it moves"
                self._carry(event.card, self._face_down)
            case ev.CrewTurned():
                state.exhausted ^= frozenset(event.crew)
                if self._party_is_forming and state.attempt:
                    state.attempt = replace(state.attempt, party=state.attempt.party + event.crew)
            case ev.KeywordsChosen():
                *others, emperor = state.seats[event.seat].crew
                state.change_seat(
                    event.seat, crew=(*others, replace(emperor, chosen=event.keywords))
                )
            case ev.TurnBegan():
                self._unsettled = []
                first = (event.round - 1) * len(state.seats)
                later = min(state.turns + self._turn_has_begun, first + len(state.seats) - 1)
                state.attempter = event.seat
                state.turns = max(first, later)
                self._turn_has_begun = True
            case ev.PhaseBegan():
                state.phase = event.phase
            case ev.SkipOwed() | ev.TurnSkipped():
                change = 1 if isinstance(event, ev.SkipOwed) else -1
                state.change_seat(event.seat, skips=state.seats[event.seat].skips + change)
            case ev.OrderReversed():
                state.direction *= -1
            case ev.AttemptBegan():
                state.attempt, self._party_is_forming = Attempt(event.mission, ()), True
                if event.aid:
                    state.attempt = replace(state.attempt, helper=event.aid.seat)
            case ev.AttemptFailed() | ev.MissionCompleted():
                state.attempt = None
            case ev.GameEnded():
                self._check_the_winner(event)
                state.winner, state.ending = event.winner, event.ending
            case ev.Rolled():
                self._unsettled += [(event.seat, event.die)] * (event.purpose == "combat")
            case ev.CombatSettled():
                self._settle(event)
            case ev.Marked():
                state.change_seat(event.seat, marks=event.marks)
            case ev.Reordered():
                if sorted(event.order) != sorted(state.decks[event.pile]):
                    self.faults.append(Mismatch("reordered"))
                state.decks[event.pile] = event.order
            case ev.PromiseNoted(promise=promise):
                if promise.status == "open":
                    promises.record(state, promise.by, promise.to, [promise.kind])
                else:
                    promises.settle(
                        state, replace(promise, status="open"), kept=promise.status == "kept"
                    )
            # The rest move no card by themselves.
            case ev.Plucked() | ev.RollChanged() | ev.PointsChanged():
                pass
            case ev.Triggered() | ev.Cancelled() | ev.TollRefused() | ev.ChainStopped():
                pass
            case ev.PointsGained():
                pass  # `Marked` follows it.
            case ev.Offered() | ev.Declined() | ev.Traded():
                pass
            case ev.AidCalled() | ev.AidOffered() | ev.CallEnded() | ev.Looked() | ev.Saved():
                pass
            case _:
                assert_never(event)

    def _settle(self, settled: ev.CombatSettled) -> None:
        """A die that was rolled again stays listed, so the list is emptied with each turn."""
        for roll in (score.roll for score in settled.scores if score.roll.die):
            if (roll.seat, roll.die) in self._unsettled:
                self._unsettled.remove((roll.seat, roll.die))
            else:
                name = self._state.box.name(settled.card)
                self.faults.append(Mismatch("settled", roll.die, settled.card, name))

    def _check_the_winner(self, ended: ev.GameEnded) -> None:
        state = self._state
        shorts = [state.ratings(seat).short for seat in range(len(state.seats))]
        emperors = {
            state.box.name(m.card)
            for m in state.seats[ended.winner].crew
            if m.card in state.box.emperors
        }
        beats_the_rest = sum(short < shorts[ended.winner] for short in shorts) <= 1
        deserved = {
            "victory": shorts[ended.winner] <= 0,
            "emperors": len(emperors) >= INCARNATIONS,
            "concession": beats_the_rest,
            "out_of_time": beats_the_rest,
        }
        if ended.winner < 0 or not deserved.get(ended.ending, shorts[ended.winner] == min(shorts)):
            self.faults.append(Mismatch("winner"))

    def _carry(self, card: str, moved: ev.Moved) -> None:
        deck = self._state.decks[self._state.box.home[card]]
        dealt = moved.why == "deal" and moved.back == "manifest"
        drawn = dealt or moved.why in _OFF_THE_TOP
        if moved.source.zone == "deck" and drawn and deck[-1] != card:
            self.faults.append(Mismatch("drawn", card=card, name=self._state.box.name(card)))
        carry(self._state, card, moved.source, moved.target)
        self._state.serials = max(self._state.serials, moved.target.crew)

    def _shuffle(self, event: ev.Shuffled) -> None:
        state, ordered = self._state, self._ordered
        assert ordered, "a shuffle follows its order"
        cards = state.decks[ordered.pile]
        if event.with_discards:
            cards += state.discards[ordered.pile]
            state.discards[ordered.pile] = ()
        if sorted(cards) != sorted(ordered.order):
            self.faults.append(Mismatch("shuffled_cards", ordered.tick))
        state.decks[ordered.pile] = ordered.order

    def _check(self, event: ev.Event) -> None:
        if not isinstance(event, ev.Rolled | ev.Ordered | ev.Plucked):
            return
        key, tick = self._state.key, self._state.tick
        self._state.tick += 1
        what: Check
        if isinstance(event, ev.Rolled):
            what, fair = "roll", event.die == randomness.die(key, tick)
        elif isinstance(event, ev.Ordered):
            what = "ships" if event.pile == SHIP_PILE else "shuffle"
            fair = list(event.order) == randomness.shuffled(key, tick, event.order)
        else:
            hand = sorted(event.hand)
            what, fair = "pick", event.card == hand[randomness.below(key, tick, len(hand))]
        if not fair or event.tick != tick:
            self.faults.append(Mismatch(what, tick))
