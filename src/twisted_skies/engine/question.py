"""What the deciding seat is being asked. Everyone may know it."""

from typing import Literal

from msgspec import Struct

from twisted_skies.cards.effects import Loss

from .model.deals import Aid, Promise, Terms

Moment = Literal["phase", "attempt", "interrupt", "roll"]
Topic = Literal[
    "drop",
    "extra_drop",
    "bearer",
    "make_room",
    "overboard",
    "keywords",
    "restore",
    "resurrect",
    "open_trading",
    "partner",
    "floor",
    "offer",
    "answer_offer",
    "pirate_trading",
    "pirate_offer",
    "answer_pirate",
    "pick_pirate",
    "mission",
    "party",
    "answer_call",
    "pick_aid",
    "honour",
    "chance",
    "play_or_keep",
    "roller",
    "overheat",
    "loss",
    "coal",
    "rival",
    "ready",
    "exhaust",
    "recall",
    "steal",
    "search",
    "salvage",
    "emperor",
    "will",
]


class Question(Struct, frozen=True, omit_defaults=True):
    """`card` is the card that gave rise to it, and `count` a number of cards or of Coal."""

    topic: Topic
    card: str = ""
    count: int = 0
    what: Loss | None = None
    moment: Moment | None = None
    party: tuple[int, ...] = ()
    lacking: tuple[str, ...] = ()
    terms: Terms | None = None
    bids: tuple[Terms, ...] = ()
    aids: tuple[Aid, ...] = ()
    promise: Promise | None = None
