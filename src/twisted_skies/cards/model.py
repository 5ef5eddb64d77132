"""The kinds of card (C1 to C7), and a set of them."""

from typing import Annotated, ClassVar, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from .effects import (
    Ability,
    AnyDeed,
    Cancel,
    ChangeRoll,
    Deck,
    Draw,
    Effect,
    FailMission,
    Passive,
    Reroll,
    RollKind,
    Trigger,
    leading,
)
from .selectors import Amount, Count, Phase

CREW_KEYWORDS = (
    "Captain",
    "Officer",
    "Navigator",
    "Gunner",
    "Thug",
    "Priest",
    "Doctor",
    "Engineer",
    "Midshipman",
    "Performer",
    "Automaton",
    "Supernatural",
    "Adventurer",
    "Diplomat",
    "Scholar",
)
TECH_KEYWORDS = ("Weapon", "Armor", "Gadget", "Relic", "Engine", "Fitting", "Fuel")
RED_FORK = "Red Fork Empire"
LOGOS = ("blue", "green", "red", "yellow", "orange", "purple", "black", "grey")
CAPTAIN = "Captain"
EMPEROR = "The Emperor"
ANY_CREW = "Crew"
"""The need that any one Crew meets."""

CardType = Literal["ship", "crew", "personal_tech", "ship_tech", "mission", "interrupt"]
Timing = Literal["any", "attempt", "roll", "interrupt"]
Keywords = Annotated[tuple[str, ...], Meta(max_length=8)]
Name = Annotated[str, Meta(min_length=1, max_length=80)]


class BaseCard(Struct, frozen=True, kw_only=True, tag_field="type", forbid_unknown_fields=True):
    type: ClassVar[CardType]
    deck: ClassVar[Deck] = "manifest"

    id: str
    name: Name
    copies: Annotated[int, Meta(ge=1, le=99)] = 1
    emblem: Annotated[str, Meta(max_length=80)] = ""
    flavour: Annotated[str, Meta(max_length=300)] = ""
    effects: Annotated[tuple[Effect, ...], Meta(max_length=8)] = ()
    manual: Annotated[str, Meta(max_length=600)] = ""
    """Text that the game does not carry out, and the players do."""
    origin: str = ""
    """Among mixed sets, the name of its own."""
    owner: int = -1
    """In Retribution, the seat whose deck it belongs to."""
    typed: Annotated[str, Meta(max_length=1000)] = ""
    """Its text as its owner wrote it, if that is not the game's own wording."""
    picture: Annotated[str, Meta(max_length=120)] = ""
    """The name of a picture to show in place of its emblem."""

    @property
    def labels(self) -> tuple[str, ...]:
        """The keywords and faction printed on the card."""
        return ()


class Ship(BaseCard, frozen=True, kw_only=True, tag="ship"):
    type = "ship"

    faction: str | None = None
    tech_rating: Amount
    crew_rating: Count
    victory_total: Annotated[int, Meta(ge=1, le=999)]


class Crew(BaseCard, frozen=True, kw_only=True, tag="crew"):
    type = "crew"

    faction: str | None = None
    keywords: Keywords
    tech_rating: Amount

    @property
    def labels(self) -> tuple[str, ...]:
        return (*self.keywords, self.faction) if self.faction else self.keywords

    @property
    def is_emperor(self) -> bool:
        return EMPEROR in self.keywords


class Tech(BaseCard, frozen=True, kw_only=True):
    keywords: Keywords = ()
    coal: Amount = 0
    offense: Amount = 0
    defense: Amount = 0

    @property
    def labels(self) -> tuple[str, ...]:
        return self.keywords


class PersonalTech(Tech, frozen=True, kw_only=True, tag="personal_tech"):
    type = "personal_tech"

    trait: Literal["will"] | None = None


class ShipTech(Tech, frozen=True, kw_only=True, tag="ship_tech"):
    type = "ship_tech"


class MissionRoll(Struct, frozen=True, forbid_unknown_fields=True):
    roll: RollKind
    number: Count


class Mission(BaseCard, frozen=True, kw_only=True, tag="mission"):
    type = "mission"
    deck = "catalyst"

    requires: Keywords
    victory_points: Amount
    bounty: Annotated[int, Meta(ge=0, le=9)] = 0
    bounty_deck: Deck = "manifest"
    coal: Amount = 0
    combat: MissionRoll | None = None
    faction: str | None = None
    tech: str | None = None
    crew: Annotated[int, Meta(ge=0, le=9)] = 0
    """The least size of the party."""
    no_aid: bool = False

    @property
    def special(self) -> bool:
        return bool(
            self.coal or self.combat or self.faction or self.tech or self.crew or self.no_aid
        )

    def deeds(self, when: Trigger) -> tuple[AnyDeed, ...]:
        """Its price, its reward, or what a failure costs."""
        deeds = (each for each in self.effects if not isinstance(each, Passive))
        return tuple(replace(each, when=None) for each in deeds if each.when == when)

    @property
    def rewards(self) -> tuple[Draw | None, tuple[AnyDeed, ...]]:
        """The Bounty's second kind of card, which is kept as its first reward, and the others."""
        rewards = self.deeds("bounty")
        if rewards and isinstance(whole := rewards[0], Ability) and whole == Ability(whole.deeds):
            rewards = whole.deeds + rewards[1:]
        first = rewards[0] if self.bounty and rewards else None
        plain = isinstance(first, Draw) and first == Draw(first.deck, first.count)
        if isinstance(first, Draw) and plain and first.deck != self.bounty_deck:
            return first, rewards[1:]
        return None, self.deeds("bounty")

    @property
    def bounty_cards(self) -> tuple[Deck, ...]:
        """The deck of each card of the Bounty, in the order printed."""
        second, _ = self.rewards
        return (self.bounty_deck,) * self.bounty + ((second.deck,) * second.count if second else ())

    @property
    def needs(self) -> tuple[str, ...]:
        """Every label the party must bring: keywords, a faction, a kind of Tech, and any Crew."""
        special = tuple(label for label in (self.faction, self.tech) if label)
        return self.requires + special + (ANY_CREW,) * self.crew


class Interrupt(BaseCard, frozen=True, kw_only=True, tag="interrupt"):
    type = "interrupt"
    deck = "catalyst"

    keepable: bool = True
    during_attempt: bool = False
    turn: Literal["own", "rival"] | None = None
    """In whose turn it can be played; and below, as which phase begins."""
    phase: Phase | None = None

    @property
    def timing(self) -> Timing:
        for effect in map(leading, self.effects):
            if isinstance(effect, Cancel):
                return "interrupt"
            if isinstance(effect, ChangeRoll | Reroll):
                return "roll"
            if isinstance(effect, FailMission):
                return "attempt"
        return "attempt" if self.during_attempt else "any"


Card = Ship | Crew | PersonalTech | ShipTech | Mission | Interrupt


class Faction(Struct, frozen=True, forbid_unknown_fields=True):
    name: Name
    emblem: str = ""
    logo: str = "blue"


class CardSet(Struct, frozen=True, cache_hash=True):
    name: Name
    factions: tuple[Faction, ...]
    cards: tuple[Card, ...]
    powers: tuple[str, ...] = ()
    """In a game of Retribution, each seat's power."""
