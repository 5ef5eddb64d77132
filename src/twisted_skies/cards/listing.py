"""A card as people and scripts read it: flat, with its rules text."""

from msgspec import UNSET, Struct, UnsetType

from twisted_skies.languages import ENGLISH

from .effects import Deck, labels_in
from .io.labels import STANDARD
from .model import ANY_CREW, RED_FORK, Card, CardSet, CardType, Crew, Interrupt, Mission, Ship, Tech
from .wording import names
from .wording.terms import NOUNS
from .wording.write import rules_text


class Face(Struct, kw_only=True):
    id: str
    name: str
    type: CardType
    copies: int
    text: str
    emblem: str
    flavour: str
    manual: bool
    origin: str
    plays_as: str = ""
    picture: str | UnsetType = UNSET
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


_COMMON = ("id", "type", "copies", "emblem")
_PRINTED: dict[type, tuple[str, ...]] = {
    Ship: ("faction", "tech_rating", "crew_rating", "victory_total"),
    Crew: ("faction", "keywords", "tech_rating"),
    Tech: ("keywords", "offense", "defense", "coal"),
    Mission: ("requires", "special", "victory_points", "bounty", "bounty_deck"),
    Interrupt: ("keepable",),
}


def face(card: Card, language: str = ENGLISH) -> Face:
    """A designer's own wording is English, so other languages show what it means instead."""
    meaning = rules_text(card, language)
    printed = next(fields for kind, fields in _PRINTED.items() if isinstance(card, kind))
    return Face(
        name=names.name(card, language),
        text=card.typed if card.typed and language == ENGLISH else meaning,
        plays_as=meaning,
        flavour=names.flavour(card, language),
        origin=names.set_name(card.origin, language),
        picture=card.picture or UNSET,
        manual=bool(card.manual),
        **{name: getattr(card, name) for name in _COMMON + printed},
    )


def labels_of(cards: CardSet) -> list[str]:
    """Every keyword, faction and power that a game with these cards can show."""
    labels = [*STANDARD, ANY_CREW, RED_FORK, *(each.name for each in cards.factions)]
    for card in cards.cards:
        labels += card.needs if isinstance(card, Mission) else card.labels
        labels += (each for each in labels_in(card.effects) if each not in NOUNS)
    return list(dict.fromkeys(labels))


def mark(card: Card, card_set: CardSet) -> str:
    """The initials of the set that a card came from."""
    words = [word for word in (card.origin or card_set.name).split() if word.lower() != "the"]
    return (
        "".join(word[0] for word in words[:3]).upper()
        if len(words) > 1
        else "".join(words)[:2].upper()
    )
