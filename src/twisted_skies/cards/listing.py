"""A card as people and scripts read it: flat, with its rules text."""

from msgspec import UNSET, Struct, UnsetType

from .effects import Deck
from .model import Card, CardType, Crew, Interrupt, Mission, Ship, Tech
from .text import rules_text


class Face(Struct, kw_only=True):
    id: str
    name: str
    type: CardType
    copies: int
    text: str
    emblem: str
    flavour: str
    faction: str | UnsetType | None = UNSET
    keywords: tuple[str, ...] | UnsetType = UNSET
    tech_rating: int | UnsetType = UNSET
    crew_rating: int | UnsetType = UNSET
    victory_total: int | UnsetType = UNSET
    offense: int | UnsetType = UNSET
    defense: int | UnsetType = UNSET
    coal: int | UnsetType = UNSET
    requires: tuple[str, ...] | UnsetType = UNSET
    special: bool | UnsetType = UNSET
    victory_points: int | UnsetType = UNSET
    bounty: int | UnsetType = UNSET
    bounty_deck: Deck | UnsetType = UNSET
    keepable: bool | UnsetType = UNSET


_COMMON = ("id", "name", "type", "copies", "emblem", "flavour")
_PRINTED: dict[type, tuple[str, ...]] = {
    Ship: ("faction", "tech_rating", "crew_rating", "victory_total"),
    Crew: ("faction", "keywords", "tech_rating"),
    Tech: ("keywords", "offense", "defense", "coal"),
    Mission: ("requires", "special", "victory_points", "bounty", "bounty_deck"),
    Interrupt: ("keepable",),
}


def face(card: Card) -> Face:
    printed = next(fields for kind, fields in _PRINTED.items() if isinstance(card, kind))
    return Face(text=rules_text(card), **{name: getattr(card, name) for name in _COMMON + printed})
