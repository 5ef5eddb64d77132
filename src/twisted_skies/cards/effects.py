"""The effect vocabulary: everything a card can say, as data.

An entry's fields are here, its sentence is in `cards.wording`, its behaviour in
`engine.effects` or `engine.model.ratings`, and its worth to a bot in `bots.evaluation.worth`.
"""

from typing import Annotated, Literal

from msgspec import Meta, Struct

Deck = Literal["manifest", "catalyst"]
RollKind = Literal["personal", "ship"]
Loss = Literal["crew", "tech", "personal_tech", "ship_tech", "card", "hand"]
Who = Literal["you", "attempter", "rival", "rivals", "everyone", "leaders"]
Trigger = Literal[
    "drop",
    "turn",
    "exhaust",
    "discarded",
    "mission",
    "party",
    "aid",
    "failure",
    "trade",
    "pirate_trade",
    "combat_won",
    "combat_lost",
    "interrupt",
]
Count = Annotated[int, Meta(ge=1, le=20)]
Amount = Annotated[int, Meta(ge=0, le=99)]
Change = Annotated[int, Meta(ge=-20, le=20)]

ALL_CREW = "all"


class _Entry(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    pass


class HasCrew(_Entry, frozen=True, tag_field="check", tag="crew"):
    """You have this many Crew of a keyword or faction."""

    crew: str
    count: Count = 1


class Behind(_Entry, frozen=True, tag_field="check", tag="behind"):
    """A rival has more Victory Points than you."""


class SmallHand(_Entry, frozen=True, tag_field="check", tag="small_hand"):
    """You hold no more than this many cards."""

    count: Count


Condition = HasCrew | Behind | SmallHand


class Deed(_Entry, frozen=True, kw_only=True, tag_field="do"):
    """Something that happens once.

    Without `who`, it falls on the card's owner; on an Interrupt, on the Attempter (I1); and as
    the outcome of a roll, on whoever rolled.
    """

    when: Trigger | None = None
    provided: Condition | None = None
    who: Who | None = None


class Draw(Deed, frozen=True, tag="draw"):
    deck: Deck = "manifest"
    count: Count = 1


class Discard(Deed, frozen=True, tag="discard"):
    what: Loss
    count: Count = 1


class Ready(Deed, frozen=True, tag="ready"):
    count: Count | Literal["all"] = 1


class Exhaust(Deed, frozen=True, tag="exhaust"):
    count: Count | Literal["all"] = 1


class Recall(Deed, frozen=True, tag="recall"):
    """A Crew and its Tech go back to the hand."""


class Steal(Deed, frozen=True, tag="steal"):
    what: Literal["hand", "personal_tech", "crew"] = "hand"


class Search(Deed, frozen=True, tag="search"):
    """Take a card from the Manifest deck. `find` is a card type, a keyword or a faction."""

    find: str


class Salvage(Deed, frozen=True, tag="salvage"):
    """Take a card from a discard pile. `find` is a card type, a keyword or a faction."""

    find: str


class Scout(Deed, frozen=True, tag="scout"):
    """The next Mission in the Catalyst deck goes to the table."""


class Reshuffle(Deed, frozen=True, tag="reshuffle"):
    deck: Deck


class ExtraDrop(Deed, frozen=True, tag="extra_drop"):
    pass


class SkipTurn(Deed, frozen=True, tag="skip_turn"):
    pass


class Reverse(Deed, frozen=True, tag="reverse"):
    pass


class FailMission(Deed, frozen=True, tag="fail_mission"):
    pass


class Cancel(Deed, frozen=True, tag="cancel"):
    pass


class ChangeRoll(Deed, frozen=True, tag="change_roll"):
    by: Change


class Reroll(Deed, frozen=True, tag="reroll"):
    pass


# Rolls and tolls can't be outcomes themselves, which bounds the depth of an effect.
Outcome = (
    Draw
    | Discard
    | Ready
    | Exhaust
    | Recall
    | Steal
    | Search
    | Salvage
    | Scout
    | Reshuffle
    | ExtraDrop
    | SkipTurn
    | Reverse
    | FailMission
)


Outcomes = Annotated[tuple[Outcome, ...], Meta(max_length=6)]


class Combat(Deed, frozen=True, tag="combat"):
    roll: RollKind
    number: Count
    failure: Outcomes = ()
    success: Outcomes = ()


class Duel(Deed, frozen=True, tag="duel"):
    """An opposed roll (K5)."""

    roll: RollKind
    loser: Outcomes = ()
    winner: Outcomes = ()


class Toll(Deed, frozen=True, tag="toll"):
    coal: Count
    otherwise: Outcomes


class Passive(_Entry, frozen=True, kw_only=True, tag_field="do"):
    """Something that is true while the card is in play."""


class CrewPassive(Passive, frozen=True, kw_only=True):
    """`crew` is a keyword, a faction or "all"; without it, this Crew or this Tech's bearer."""

    crew: str | None = None


class Grant(CrewPassive, frozen=True, tag="grant"):
    keyword: str


class Slots(CrewPassive, frozen=True, tag="slots"):
    by: Change


class Prowess(CrewPassive, frozen=True, tag="prowess"):
    by: Change


class Berths(Passive, frozen=True, tag="berths"):
    by: Change


class ShipSlots(Passive, frozen=True, tag="ship_slots"):
    by: Change


class Gunnery(Passive, frozen=True, tag="gunnery"):
    by: Change


class Thrift(Passive, frozen=True, tag="thrift"):
    by: Count


class Renown(Passive, frozen=True, tag="renown"):
    keyword: str
    by: Count = 1


AnyDeed = Outcome | Cancel | ChangeRoll | Reroll | Combat | Duel | Toll
AnyPassive = Grant | Slots | Prowess | Berths | ShipSlots | Gunnery | Thrift | Renown
Effect = AnyDeed | AnyPassive


def outcomes(effect: Effect) -> tuple[Outcome, ...]:
    match effect:
        case Combat():
            return effect.failure + effect.success
        case Duel():
            return effect.loser + effect.winner
        case Toll():
            return effect.otherwise
    return ()
