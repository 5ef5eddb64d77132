"""What the deciding seat is being asked. Everyone may know it."""

from typing import Literal

from msgspec import Struct

from twisted_skies.cards.effects import Loss

from .model.deals import Aid, Promise, Terms

Moment = Literal["phase", "attempt", "interrupt", "roll", "resolved"]
"""When a chance to Interrupt comes. "resolved" follows an Interrupt that was played as drawn."""
Verb = Literal[
    "choose",
    "discard",
    "ready",
    "exhaust",
    "return",
    "take",
    "play",
    "shuffle",
    "give",
    "top",
    "bottom",
]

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
    "pick_card",
    "may",
    "choose",
    "use",
    "look",
    "arrange",
    "name_keyword",
]


class Question(Struct, frozen=True, omit_defaults=True):
    topic: Topic
    card: str = ""
    """The card that gave rise to it."""
    what: Loss | None = None
    moment: Moment | None = None
    party: tuple[int, ...] = ()
    lacking: tuple[str, ...] = ()
    terms: Terms | None = None
    bids: tuple[Terms, ...] = ()
    aids: tuple[Aid, ...] = ()
    promise: Promise | None = None
    cards: int = 0
    """How many are still to be discarded, Readied or Exhausted."""
    coal: int = 0
    """How much is still to be paid, or is asked of a helper."""
    number: int = 0
    """What a Combat Roll must reach. An opposed roll has none."""
    drops: int = 0
    """How many are left in this phase."""
    keywords: int = 0
    """How many more the Emperor may take."""
    bounty: int = 0
    """How many of its cards are still to be drawn."""
    points: int = 0
    """What the Mission that needs aid is worth to the Attempter."""
    verb: Verb | None = None
    """What will be done to the card that is picked."""
