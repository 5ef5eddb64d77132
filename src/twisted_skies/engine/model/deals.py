"""What seats bargain with: offers, descriptions of cards, aid and promises."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from twisted_skies.cards.model import Card

PromiseKind = Literal["aid", "bounty"]
PROMISE_KINDS: tuple[PromiseKind, ...] = ("aid", "bounty")

# A description is "any", "type:crew", "keyword:Doctor" or "card:heavy-revolver" (O3).
ANY = "any"
MOST_CARDS = 3


class Promise(Struct, frozen=True):
    by: int
    to: int
    kind: PromiseKind
    status: Literal["open", "kept", "broken"] = "open"


class Terms(Struct, frozen=True):
    """An offer as the table hears it. A Pirate offer is made to nobody in particular."""

    by: int
    to: int
    gives: tuple[str, ...] = ()
    wants: tuple[str, ...] = ()
    promises: tuple[PromiseKind, ...] = ()
    demands: tuple[PromiseKind, ...] = ()


class Offer(Struct, frozen=True):
    """The terms, and the cards behind the descriptions in `terms.gives`."""

    terms: Terms
    cards: tuple[str, ...] = ()


class Aid(Struct, frozen=True):
    """An answer to the Call for Aid: these Crew, for this share of the Bounty and promises."""

    seat: int
    crew: tuple[int, ...] = ()
    share: int = 0
    demands: tuple[PromiseKind, ...] = ()


def is_ratio(gives: int, wants: int) -> bool:
    """O2: one card against one, two or three."""
    return min(gives, wants) == 1 and max(gives, wants) <= MOST_CARDS


def descriptions(card: Card) -> tuple[str, ...]:
    """Every true thing that can be said of a card, from least to most."""
    keywords: Sequence[str] = getattr(card, "keywords", ())
    return (ANY, f"type:{card.type}", *(f"keyword:{word}" for word in keywords), f"card:{card.id}")
