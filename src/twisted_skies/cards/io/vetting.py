"""Cards that come with their meanings, held to the limits that a file's cards are read within.

Each function raises `ValueError` with the reason.
"""

import re
from functools import lru_cache

from twisted_skies.cards.model import Card, CardSet
from twisted_skies.cards.wording.write import rules_text

from . import checks
from .assembly import MOST_CARDS, named_by
from .bounds import Bounds, require
from .labels import MOST_LABELS, STANDARD, is_sayable

_ID = re.compile(r"[\w?-]{1,100}(@[01])?")
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")
_A_CARD = Bounds(number=999, text=1000, items=100, parts=5000)


def vet_set(cards: CardSet, mixed_from: int = 1) -> None:
    most, most_labels = MOST_CARDS * mixed_from, MOST_LABELS * mixed_from
    copies = sum(card.copies for card in cards.cards)
    require(copies <= most, f"a set holds at most {most:,} cards, copies included")
    require(len({card.id for card in cards.cards}) == len(cards.cards), "two cards have one id")
    require(len(cards.powers) in (0, 2), "Retribution is for two powers")
    factions = {faction.name for faction in cards.factions}
    require(len(factions) == len(cards.factions), "two factions have one name")
    labels = factions.union(*map(vet_card, cards.cards)).difference(STANDARD)
    require(len(labels) <= most_labels, f"a set has at most {most_labels} keywords and factions")
    for part in (cards.powers, *cards.factions):
        _A_CARD.check(part)
    require(not _CONTROL.search(" ".join([cards.name, *labels])), "a name has a control character")


@lru_cache(maxsize=MOST_CARDS)
def vet_card(card: Card) -> frozenset[str]:
    """Returns its labels. Most cards are the same in each version of a set, hence the cache."""
    _A_CARD.check(card)
    require(_ID.fullmatch(card.id), f"'{card.id[:60]}' can't be a card's id")
    require(card.owner in (-1, 0, 1), f"{card.name} belongs to no seat")
    shown = card.name + card.flavour + card.typed + card.manual + card.origin
    require(not _CONTROL.search(shown), f"the card '{card.id}' has a control character")
    printed = (*card.labels, *getattr(card, "requires", ()), getattr(card, "faction", None))
    labels = frozenset(filter(None, (*printed, *named_by(card))))
    for label in labels:
        require(is_sayable(label), f"'{label[:60]}' can't be a keyword or a faction")
    if problem := next(checks.problems(card), None):
        raise ValueError(f"{card.name}: {problem}")
    rules_text(card)
    return labels
