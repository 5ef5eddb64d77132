"""The table's log: the engine's events, and what the people did around them."""

from typing import Literal

from msgspec import UNSET, UnsetType
from msgspec.structs import force_setattr

from twisted_skies.bots.policies.captains import CaptainId
from twisted_skies.bots.policies.temperaments import Objection, Temper
from twisted_skies.engine import events as ev
from twisted_skies.engine.events import BaseEvent, Event

from .record import Motion, NamedMove

Subject = Literal[
    "greeting",
    "trading",
    "helping",
    "repaying",
    "thanking",
    "scoring",
    "closing_in",
    "thwarted",
    "attacking",
    "avenging",
    "attacked",
    "betrayed",
    "betraying",
    "winning",
    "losing",
]
Phrase = Literal["anyone_trading", "deal", "no_chance", "stop_the_leader", "owe_you", "well_played"]


class Said(BaseEvent, frozen=True, tag="Said"):
    """A quick phrase has no text, so that each reader has it in their own language."""

    seat: int
    name: str
    text: str
    phrase: Phrase | None = None


_CAPTAIN_OF: dict[Temper, CaptainId] = {
    "honest": "thrale",
    "greedy": "grubb",
    "treacherous": "vesper",
}


class Remarked(BaseEvent, frozen=True, tag="Remarked"):
    """A bot's table talk. `turn` picks among its captain's lines on the subject.

    Once it is made, it has a captain and a subject. The logs of table records of format 1, and
    some game files of format 1, give only a `temper` and an `occasion`, which are never written.
    """

    seat: int
    turn: int
    captain: CaptainId | None = None
    subject: Subject | None = None
    about: int = -1
    """The seat, and below the card, that it speaks of."""
    card: str = ""
    temper: Temper | UnsetType = UNSET
    occasion: Subject | UnsetType = UNSET

    def __post_init__(self) -> None:
        if self.temper is not UNSET and self.occasion is not UNSET:
            force_setattr(self, "captain", self.captain or _CAPTAIN_OF[self.temper])
            force_setattr(self, "subject", self.subject or self.occasion)
            force_setattr(self, "temper", UNSET)
            force_setattr(self, "occasion", UNSET)
        if not (self.captain and self.subject):
            raise ValueError("A remark needs a captain and a subject")


class VoteEnded(BaseEvent, frozen=True, tag="VoteEnded"):
    by: int
    motion: Motion
    carried: bool
    by_host: bool
    ending: Literal["decided", "lapsed", "withdrawn"] = "decided"
    move: NamedMove | None = None


class TakenBack(BaseEvent, frozen=True, tag="TakenBack"):
    seat: int
    returned: tuple[str, ...] = ()
    """The cards that had come aboard that seat's Ship, and no longer have."""
    undone: int = 0
    """How many of the engine's public events it undoes: the latest of those that still stood."""


class Rewound(BaseEvent, frozen=True, tag="Rewound"):
    """Where in the log a take-back returned to. It counts secret entries, so it is never sent."""

    audience = ()

    entries: int


class Laid(BaseEvent, frozen=True, tag="Laid"):
    """The packed game that play began from, if not from a deal. It holds every hand."""

    audience = ()

    game: bytes


class Presence(BaseEvent, frozen=True, tag="Presence"):
    seat: int
    change: Literal["stood_in", "returned"]


class Reseated(BaseEvent, frozen=True, tag="Reseated"):
    """It has names, since a chair can change its player, and in the lobby its place."""

    name: str
    change: Literal["hosts", "moved", "took_over", "left", "conceded", "removed"]
    replaced: str = ""
    seat: int | None = None
    """Given when a person and a bot change places."""


class Unanswered(BaseEvent, frozen=True, tag="Unanswered"):
    """An offer has gone without its receiver's word."""

    by: int
    to: int
    why: Literal["timed_out", "standing_order"]

    @property
    def audience(self) -> tuple[int, ...]:  # type: ignore[override]
        return (self.by, self.to)


class ByHand(BaseEvent, frozen=True, tag="ByHand"):
    """The names of the cards whose text the players carry out, and bots ignore."""

    names: tuple[str, ...]


class TimeRanOut(BaseEvent, frozen=True, tag="TimeRanOut"):
    """Only in the logs of records of format 2, where a game that ran out of time is conceded."""


class NotPlayed(BaseEvent, frozen=True, tag="NotPlayed"):
    """Another Interrupt came first, and left this one nothing to answer. It stays in the hand."""

    seat: int
    card: str

    @property
    def audience(self) -> tuple[int, ...]:  # type: ignore[override]
        return (self.seat,)


class Objected(BaseEvent, frozen=True, tag="Objected"):
    """A bot tells a person why it turned them down."""

    seat: int
    to: int
    why: Objection
    captain: CaptainId | None = None
    grudge: bool = False
    """It holds something against that person, which has made it harder to please."""

    @property
    def audience(self) -> tuple[int, ...]:  # type: ignore[override]
        return (self.to,)


Notice = (
    NotPlayed
    | Objected
    | Said
    | Remarked
    | VoteEnded
    | TakenBack
    | Presence
    | ByHand
    | Reseated
    | Unanswered
    | TimeRanOut
)
Entry = Event | Notice | Rewound | Laid


MinorEvent = (
    ev.Ordered
    | ev.Plucked
    | ev.Seen
    | ev.Shuffled
    | ev.PhaseBegan
    | ev.TurnSkipped
    | ev.SkipOwed
    | ev.OrderReversed
    | ev.Triggered
    | ev.KeywordsChosen
    | ev.Cancelled
    | ev.RollChanged
    | ev.TollRefused
    | ev.Offered
    | ev.Declined
    | ev.AidOffered
    | ev.CallEnded
    | ev.ChainStopped
    | ev.Marked
    | ev.Looked
    | ev.Reordered
    | ev.Saved
    | ev.PointsGained
    | ev.PointsChanged
)
"""Events that get no pause, no remark, no figure on the closing screen and no step of a replay."""
