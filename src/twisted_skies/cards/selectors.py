"""The parts of an ability that point at things: players, cards, and conditions on them."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

Who = Literal[
    "you",
    "attempter",
    "rival",
    "rivals",
    "everyone",
    "leaders",
    "them",
    "player",
    "trailers",
    "left",
    "right",
    "neighbours",
    "helper",
    "most_cards",
    "most_crew",
    "most_points",
    "fewest_points",
]
""""them" is the player last singled out: by a trigger, a choice, or being the Attempter."""

Phase = Literal[
    "ready",
    "draw_manifest",
    "first_drop",
    "open_trading",
    "draw_catalyst",
    "mission_attempt",
    "pirate_trading",
    "second_drop",
]
Kind = Literal[
    "card",
    "crew",
    "tech",
    "personal_tech",
    "ship_tech",
    "mission",
    "interrupt",
    "manifest",
    "catalyst",
]
Where = Literal["table", "party", "hand", "table_or_hand", "discard", "deck", "completed"]
Whose = Literal["own", "yours", "theirs", "attempter", "rivals", "anyone"]
""""own" is those of whoever does the deed."""

Ref = Literal["this", "bearer", "ship", "it", "roller"]
"""One card: the one with the ability, its bearer or Ship, the last picked, the Crew that rolled."""

Count = Annotated[int, Meta(ge=1, le=20)]
Amount = Annotated[int, Meta(ge=0, le=99)]
Change = Annotated[int, Meta(ge=-20, le=20)]
Labels = Annotated[tuple[str, ...], Meta(max_length=8)]


class Part(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    pass


class Cards(Part, frozen=True, kw_only=True):
    kind: Kind = "card"
    count: Count | Literal["all"] = 1
    where: Where = "table"
    whose: Whose = "own"
    labels: Labels = ()
    """Keywords or factions, of which any one will do; and below, of which it may have none."""
    but: Labels = ()
    state: Literal["ready", "exhausted"] | None = None
    rank: Literal["highest", "lowest"] | None = None
    """By a Crew's Tech rating, a Tech's Coal, or a Mission's points."""
    other: bool = False
    up_to: bool = False
    at_random: bool = False


Target = Cards | Ref


class HasCrew(Part, frozen=True, tag_field="check", tag="crew"):
    """You have this many Crew of a keyword or faction."""

    crew: str
    count: Count = 1


class Behind(Part, frozen=True, tag_field="check", tag="behind"):
    """A rival has more Victory Points than you."""


class Ahead(Part, frozen=True, tag_field="check", tag="ahead"):
    """You have more Victory Points than any rival."""


class SmallHand(Part, frozen=True, tag_field="check", tag="small_hand"):
    """You hold no more than this many cards."""

    count: Count


class ThereAre(Part, frozen=True, tag_field="check", tag="there_are"):
    cards: Cards
    least: Amount = 1
    most: Amount | None = None


class Is(Part, frozen=True, tag_field="check", tag="is"):
    card: Ref
    labels: Labels = ()
    state: Literal["ready", "exhausted", "in_party"] | None = None


class Not(Part, frozen=True, tag_field="check", tag="not"):
    condition: HasCrew | Behind | Ahead | SmallHand | ThereAre | Is


Condition = HasCrew | Behind | Ahead | SmallHand | ThereAre | Is | Not
