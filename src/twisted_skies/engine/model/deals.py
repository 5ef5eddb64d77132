"""What seats bargain with: offers, aid and promises."""

from typing import Literal

from msgspec import Struct

from twisted_skies.cards.effects import Deck

PromiseKind = Literal["aid", "bounty"]
PROMISE_KINDS: tuple[PromiseKind, ...] = ("aid", "bounty")

MOST_CARDS = 3


class Promise(Struct, frozen=True):
    by: int
    to: int
    kind: PromiseKind
    status: Literal["open", "kept", "broken"] = "open"


class Terms(Struct, frozen=True):
    """An offer as the table hears it. A Pirate offer is made to nobody in particular.

    `gives` and `wants` hold the keys of descriptions.
    """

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
    coal: int = 0
    """How much of the Mission's Coal the helper will pay."""
    rolls: bool = False
    """Whether one of these Crew will make the Mission's Personal roll."""
    decks: tuple[Deck, ...] = ()
    """Where a Bounty has two kinds of card, the kind of each card in the share."""


def is_ratio(gives: int, wants: int) -> bool:
    """O2: one card against one, two or three."""
    return min(gives, wants) == 1 and max(gives, wants) <= MOST_CARDS
