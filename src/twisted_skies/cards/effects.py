"""The vocabulary: everything a card can say, as data. `selectors` has the parts that point.

A deed is found by its name in five places: its fields here, its phrases in `cards.wording.read`,
its wording in `cards.wording.write`, its behaviour in `engine.effects.perform`, and its worth to a
bot in `bots.evaluation.worth`.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta

from .selectors import (
    Amount,
    Cards,
    Change,
    Condition,
    Count,
    Labels,
    Part,
    Phase,
    Ref,
    Target,
    Who,
)

Deck = Literal["manifest", "catalyst"]
RollKind = Literal["personal", "ship"]
Loss = Literal["crew", "tech", "personal_tech", "ship_tech", "card", "hand"]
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
    "use",
    "game_start",
    "turn_end",
    "phase",
    "attempt",
    "sent",
    "gives_aid",
    "gets_aid",
    "any_trade",
    "open_trade",
    "any_pirate_trade",
    "crew_dropped",
    "tech_dropped",
    "crew_lost",
    "tech_lost",
    "exhausted",
    "rolled_one",
    "rolled_six",
    "paid_coal",
    "burned",
    "lent",
    "personal_won",
    "personal_lost",
    "ship_won",
    "ship_lost",
    # On a Mission
    "price",
    "bounty",
    "roll_failed",
    "mission_failed",
]
During = Literal["drop", "own_attempt", "rival_attempt", "attempt", "roll", "interrupt", "any_time"]
"""When an ability can be used."""
Until = Literal["turn", "attempt", "roll", "roll_this_turn", "next_turn", "game"]

RollOf = Literal["anyone", "yours", "rivals", "this"]

ALL_CREW = "all"
LABEL_FIELDS = ("crew", "keyword", "find", "labels", "but")


class Deed(Part, frozen=True, kw_only=True, tag_field="do"):
    """Something that happens once.

    Without `who`, it falls on the card's owner; on an Interrupt, on the Attempter (I1); and as
    the outcome of a roll, on whoever rolled.
    """

    when: Trigger | None = None
    provided: Condition | None = None
    who: Who | None = None
    per: Cards | None = None
    """It is done once for each of these."""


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
    whose: RollOf = "anyone"
    roll: RollKind | None = None


class Reroll(Deed, frozen=True, tag="reroll"):
    whose: RollOf = "anyone"
    roll: RollKind | None = None


class OnCards(Deed, frozen=True):
    """A deed done to cards that its doer picks. `then` follows for each, which is "it" there."""

    cards: Target
    then: Outcomes = ()


class ChooseCards(OnCards, frozen=True, tag="choose_cards"):
    pass


class DiscardCards(OnCards, frozen=True, tag="discard_cards"):
    pass


class ReadyCards(OnCards, frozen=True, tag="ready_cards"):
    pass


class ExhaustCards(OnCards, frozen=True, tag="exhaust_cards"):
    pass


class ReturnCards(OnCards, frozen=True, tag="return_cards"):
    """To their owners' hands."""


class TakeCards(OnCards, frozen=True, tag="take_cards"):
    """Into the doer's hand."""


class PlayCards(OnCards, frozen=True, tag="play_cards"):
    """Onto the doer's Ship, from wherever they are."""


class ShuffleCards(OnCards, frozen=True, tag="shuffle_cards"):
    """Into their decks."""


class GiveCards(OnCards, frozen=True, tag="give_cards"):
    to: Literal["you", "them", "attempter", "left", "right"] = "you"


class LookAtHand(Deed, frozen=True, tag="look_at_hand"):
    """You see the hand of whoever it falls on; with `reveal`, everyone does."""

    reveal: bool = False


class LookAtDeck(Deed, frozen=True, tag="look_at_deck"):
    deck: Deck
    count: Count = 1
    keep: Amount = 0
    rest: Literal["top", "any_order", "bottom", "top_or_bottom", "discard"] = "top"
    reveal: bool = False


class DiscardFromDeck(Deed, frozen=True, tag="discard_from_deck"):
    deck: Deck
    count: Count = 1


class Pay(Deed, frozen=True, tag="pay"):
    """As a cost, it has to be paid in full. Otherwise it is paid if it can be."""

    coal: Count


class Modify(Deed, frozen=True, tag="modify"):
    """A lasting effect for a while. One for a single Crew is for `on`."""

    effects: Annotated[tuple[AnyPassive, ...], Meta(min_length=1, max_length=4)]
    until: Until
    on: Ref | None = None


class NameKeyword(Deed, frozen=True, tag="name_keyword"):
    on: Ref
    until: Until = "game"
    but: Labels = ()


class SkipPhase(Deed, frozen=True, tag="skip_phase"):
    phase: Phase
    this_turn: bool = False


class ExtraPhase(Deed, frozen=True, tag="extra_phase"):
    phase: Phase


class ChooseOne(Deed, frozen=True, tag="choose_one"):
    options: Annotated[tuple[Outcomes, ...], Meta(min_length=2, max_length=6)]


class Result(Part, frozen=True):
    least: Annotated[int, Meta(ge=1, le=6)]
    most: Annotated[int, Meta(ge=1, le=6)]
    deeds: Outcomes = ()


class RollDie(Deed, frozen=True, tag="roll_die"):
    results: Annotated[tuple[Result, ...], Meta(max_length=6)]


class Ability(Deed, frozen=True, tag="ability"):
    """Deeds in order, with whatever governs them all. One with `costs` can be declined."""

    deeds: Outcomes = ()
    costs: Outcomes = ()
    optional: bool = False
    otherwise: Outcomes = ()
    """What happens if its condition fails, or it is declined."""
    once: Literal["turn", "game"] | None = None
    by: Literal["you", "rival", "anyone"] = "you"
    """Whose doing sets its trigger off."""
    phase: Phase | None = None
    during: During | None = None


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


class Passive(Part, frozen=True, kw_only=True, tag_field="do"):
    """Something that is true while the card is in play. It can look only at its own seat."""

    provided: Condition | None = None
    per: Cards | None = None


class CrewPassive(Passive, frozen=True, kw_only=True):
    """`crew` is a keyword, a faction or "all"; without it, this Crew or this Tech's bearer."""

    crew: str | None = None
    other: bool = False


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


class Parry(CrewPassive, frozen=True, tag="parry"):
    """Defence, as Prowess is offence."""

    by: Change


class Plating(Passive, frozen=True, tag="plating"):
    """Defence, as Gunnery is offence."""

    by: Change


class Total(Passive, frozen=True, tag="total"):
    by: Change


class Points(Passive, frozen=True, tag="points"):
    by: Change


class ShipKeyword(Passive, frozen=True, tag="ship_keyword"):
    """The Ship meets a requirement. With `exhausts`, this card is Exhausted if that is needed."""

    keyword: str
    exhausts: bool = False


class Fits(Passive, frozen=True, tag="fits"):
    """Which Crew may bear this Tech."""

    labels: Labels = ()
    but: Labels = ()


class Protect(Passive, frozen=True, tag="protect"):
    """When an effect would discard one of these, the `costs` are paid and `instead` happens."""

    cards: Target
    cause: Literal["any", "combat", "interrupt", "overheat"] = "any"
    costs: Outcomes = ()
    instead: Outcomes = ()
    optional: bool = False
    once: Literal["turn", "game"] | None = None


CardsDeed = (
    ChooseCards
    | DiscardCards
    | ReadyCards
    | ExhaustCards
    | ReturnCards
    | TakeCards
    | PlayCards
    | ShuffleCards
    | GiveCards
)
AnyDeed = (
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
    | Cancel
    | ChangeRoll
    | Reroll
    | Combat
    | Duel
    | Toll
    | CardsDeed
    | LookAtHand
    | LookAtDeck
    | DiscardFromDeck
    | Pay
    | Modify
    | NameKeyword
    | SkipPhase
    | ExtraPhase
    | ChooseOne
    | RollDie
    | Ability
)
Outcomes = Annotated[tuple[AnyDeed, ...], Meta(max_length=6)]
AnyPassive = (
    Grant
    | Slots
    | Prowess
    | Berths
    | ShipSlots
    | Gunnery
    | Thrift
    | Renown
    | Parry
    | Plating
    | Total
    | Points
    | ShipKeyword
    | Fits
    | Protect
)
Effect = AnyDeed | AnyPassive


def outcomes(effect: Effect) -> tuple[AnyDeed, ...]:
    """The deeds that are directly inside an effect."""
    match effect:
        case Combat():
            return effect.failure + effect.success
        case Duel():
            return effect.loser + effect.winner
        case Toll():
            return effect.otherwise
        case OnCards():
            return effect.then
        case ChooseOne():
            return tuple(deed for option in effect.options for deed in option)
        case RollDie():
            return tuple(deed for result in effect.results for deed in result.deeds)
        case Ability():
            return effect.costs + effect.deeds + effect.otherwise
        case Protect():
            return effect.costs + effect.instead
    return ()


def within(effects: tuple[Effect, ...]) -> Iterator[Effect]:
    """These effects, and all that are inside them at any depth."""
    for effect in effects:
        yield effect
        yield from within(effect.effects if isinstance(effect, Modify) else outcomes(effect))


def labels_in(effects: tuple[Effect, ...]) -> Iterator[str]:
    """The keywords and factions that they name, and the card types that they look for."""

    def inside(part: object) -> Iterator[str]:
        if isinstance(part, tuple):
            yield from (label for each in part for label in inside(each))
        for name in part.__struct_fields__ if isinstance(part, Part) else ():
            value = getattr(part, name)
            if name in LABEL_FIELDS:
                yield from [value] if isinstance(value, str) else value or ()
            else:
                yield from inside(value)

    return (label for label in inside(effects) if label != ALL_CREW)


def leading(effect: Effect) -> Effect:
    """The first deed that an effect does, whatever governs it."""
    return leading(effect.deeds[0]) if isinstance(effect, Ability) and effect.deeds else effect


def points_gained(effect: Effect) -> int:
    """How many Victory Points it gives for good, if that is all that it does."""
    match effect:
        case Modify(effects=(Points(by=by, provided=None, per=None),), until="game", on=None):
            return max(by, 0)
    return 0


def spelt_out(deed: AnyDeed) -> AnyDeed:
    """A plain loss as the cards that could pay it, for when it is a cost."""
    if not isinstance(deed, Discard):
        return deed
    if deed.what == "hand":
        return DiscardCards(Cards(count=deed.count, where="hand"), who=deed.who)
    return DiscardCards(
        Cards(kind=deed.what, count=deed.count, where="table_or_hand"), who=deed.who
    )
