"""What happened, as facts. Wording them is the client's job.

A secret is never a field to be blanked: it is an event of its own, with a narrower audience.
"""

from collections.abc import Iterable
from typing import ClassVar, Literal, TypeVar

from msgspec import Struct

from twisted_skies.cards.effects import Deck, Trigger

from .model.deals import Aid, Promise, Terms
from .model.pieces import Ending, Marks, Phase, Roll
from .model.places import Place

Why = Literal[
    "deal",
    "draw",
    "bounty",
    "drop",
    "move",
    "play",
    "resolved",
    "loss",
    "coal",
    "overheat",
    "overboard",
    "captain",
    "no_room",
    "with_bearer",
    "trade",
    "swap",
    "steal",
    "recall",
    "search",
    "salvage",
    "will",
    "resurrect",
    "completed",
    "correction",
    "effect",
    "give",
]
RollFor = Literal["first_turn", "combat", "emperor", "will", "tie_break", "effect"]
Failure = Literal["requirements", "coal", "thwarted"]


class BaseEvent(Struct, frozen=True, tag_field="type"):
    audience: ClassVar[tuple[int, ...] | None] = None
    """The seats that may know of this; None for everyone, spectators included."""


class Sealed(BaseEvent, frozen=True):
    """For nobody while the game lasts; kept so that chance can be checked afterwards."""

    audience = ()


class Ordered(Sealed, frozen=True, tag="Ordered"):
    """A shuffle's result, top card last. A `pile` of -1 is the Ships."""

    pile: int
    tick: int
    order: tuple[str, ...]


class Plucked(Sealed, frozen=True, tag="Plucked"):
    tick: int
    hand: tuple[str, ...]
    card: str


class Seen(BaseEvent, frozen=True, tag="Seen"):
    """Which card the face-down `Moved` just before this was."""

    seats: tuple[int, ...]
    card: str

    @property
    def audience(self) -> tuple[int, ...]:  # type: ignore[override]
        return self.seats


class Moved(BaseEvent, frozen=True, tag="Moved"):
    card: str | None
    back: Deck
    source: Place
    target: Place
    why: Why


class Shuffled(BaseEvent, frozen=True, tag="Shuffled"):
    deck: Deck
    with_discards: bool


class Rolled(BaseEvent, frozen=True, tag="Rolled"):
    """`tick` is None for a die that a position supplied."""

    seat: int
    die: int
    purpose: RollFor
    tick: int | None


class TurnBegan(BaseEvent, frozen=True, tag="TurnBegan"):
    seat: int
    round: int


class TurnSkipped(BaseEvent, frozen=True, tag="TurnSkipped"):
    seat: int


class SkipOwed(BaseEvent, frozen=True, tag="SkipOwed"):
    seat: int


class OrderReversed(BaseEvent, frozen=True, tag="OrderReversed"):
    pass


class PhaseBegan(BaseEvent, frozen=True, tag="PhaseBegan"):
    phase: Phase


class CrewTurned(BaseEvent, frozen=True, tag="CrewTurned"):
    seat: int
    crew: tuple[int, ...]
    cards: tuple[str, ...]
    exhausted: bool


class Triggered(BaseEvent, frozen=True, tag="Triggered"):
    seat: int
    card: str
    when: Trigger


class KeywordsChosen(BaseEvent, frozen=True, tag="KeywordsChosen"):
    seat: int
    card: str
    keywords: tuple[str, ...]


class Cancelled(BaseEvent, frozen=True, tag="Cancelled"):
    card: str


class RollChanged(BaseEvent, frozen=True, tag="RollChanged"):
    by: int


class Score(Struct, frozen=True):
    """A roll worked out: `total` has to reach `against`, or to beat it in an opposed roll."""

    roll: Roll
    total: int
    against: int
    won: bool


class CombatSettled(BaseEvent, frozen=True, tag="CombatSettled"):
    card: str
    scores: tuple[Score, ...]


class TollRefused(BaseEvent, frozen=True, tag="TollRefused"):
    seat: int
    coal: int


class Offered(BaseEvent, frozen=True, tag="Offered"):
    terms: Terms


class Declined(BaseEvent, frozen=True, tag="Declined"):
    terms: Terms


class Traded(BaseEvent, frozen=True, tag="Traded"):
    terms: Terms
    pirate: bool


class PromiseNoted(BaseEvent, frozen=True, tag="PromiseNoted"):
    promise: Promise


class AidCalled(BaseEvent, frozen=True, tag="AidCalled"):
    seat: int
    mission: str
    lacking: tuple[str, ...]
    coal: int = 0


class AidOffered(BaseEvent, frozen=True, tag="AidOffered"):
    aid: Aid


class CallEnded(BaseEvent, frozen=True, tag="CallEnded"):
    """The Call for Aid came to nothing."""

    seat: int


class Stakes(Struct, frozen=True):
    """What an attempt is for. `odds` are those of the Mission's own roll, if it has one."""

    points: int
    wins: bool
    odds: float | None


class AttemptBegan(BaseEvent, frozen=True, tag="AttemptBegan"):
    seat: int
    mission: str
    party: tuple[str, ...]
    aid: Aid | None
    stakes: Stakes | None = None


class AttemptFailed(BaseEvent, frozen=True, tag="AttemptFailed"):
    seat: int
    mission: str
    why: Failure
    by: str = ""
    """The card that stopped it, or cost the party what it needed. It may be the Mission itself."""
    roll: Roll | None = None
    """The roll for that card, if that is what stopped it."""


class MissionCompleted(BaseEvent, frozen=True, tag="MissionCompleted"):
    seat: int
    mission: str
    helper: int | None
    victory_points: int


class ChainStopped(BaseEvent, frozen=True, tag="ChainStopped"):
    """Effects kept setting each other off, and the rest of them were dropped."""

    card: str


class Marked(Sealed, frozen=True, tag="Marked"):
    seat: int
    marks: Marks | None


class Looked(BaseEvent, frozen=True, tag="Looked"):
    """A seat has seen a hand, or the top of a deck. `cards` are named if they were revealed."""

    seat: int
    place: Place
    deck: Deck | None
    cards: tuple[str, ...] = ()


class Reordered(Sealed, frozen=True, tag="Reordered"):
    """A deck's new order, top card last."""

    pile: int
    order: tuple[str, ...]


class Saved(BaseEvent, frozen=True, tag="Saved"):
    card: str
    by: str


class PointsGained(BaseEvent, frozen=True, tag="PointsGained"):
    """From a card's effect, and for good."""

    seat: int
    card: str
    points: int
    victory_points: int | None = None
    """The seat's new total. Logs of record formats 1 and 2 may have none."""


class PointsChanged(BaseEvent, frozen=True, tag="PointsChanged"):
    """Any other change, as when a card that is worth points comes aboard or leaves."""

    seat: int
    by: int
    victory_points: int


class GameEnded(BaseEvent, frozen=True, tag="GameEnded"):
    winner: int
    ending: Ending


Event = (
    Ordered
    | Plucked
    | Seen
    | Moved
    | Shuffled
    | Rolled
    | TurnBegan
    | TurnSkipped
    | SkipOwed
    | OrderReversed
    | PhaseBegan
    | CrewTurned
    | Triggered
    | KeywordsChosen
    | Cancelled
    | RollChanged
    | CombatSettled
    | TollRefused
    | Offered
    | Declined
    | Traded
    | PromiseNoted
    | AidCalled
    | AidOffered
    | CallEnded
    | AttemptBegan
    | AttemptFailed
    | MissionCompleted
    | ChainStopped
    | GameEnded
    | Marked
    | Looked
    | Reordered
    | Saved
    | PointsGained
    | PointsChanged
)


E = TypeVar("E", bound=BaseEvent)


def known_to(seat: int | None, events: Iterable[E]) -> list[E]:
    return [event for event in events if event.audience is None or seat in event.audience]
