"""What can be told of a card in a trade (O3).

Offers, actions and messages name a description by its `key`, such as "keyword:Doctor". Nothing
takes a key apart: `Box.meanings` gives its description.
"""

from collections.abc import Sequence

from msgspec import Struct

from twisted_skies.cards.model import Card, CardType

ANY = "any"


class _Description(Struct, frozen=True, tag_field="kind", gc=False):
    pass


class AnyCard(_Description, frozen=True, tag="any"):
    @property
    def key(self) -> str:
        return ANY


class OfType(_Description, frozen=True, tag="type"):
    type: CardType

    @property
    def key(self) -> str:
        return f"type:{self.type}"


class WithKeyword(_Description, frozen=True, tag="keyword"):
    keyword: str

    @property
    def key(self) -> str:
        return f"keyword:{self.keyword}"


class Named(_Description, frozen=True, tag="card"):
    card: str

    @property
    def key(self) -> str:
        return f"card:{self.card}"


Description = AnyCard | OfType | WithKeyword | Named


def true_of(card: Card) -> tuple[Description, ...]:
    """Every true thing that can be said of a card, from least to most."""
    keywords: Sequence[str] = getattr(card, "keywords", ())
    return (AnyCard(), OfType(card.type), *map(WithKeyword, keywords), Named(card.id))


def descriptions(card: Card) -> tuple[str, ...]:
    return tuple(each.key for each in true_of(card))
