"""The built-in cards, sets, keywords and factions, as other languages call them.

A message is used only if its English is the very words in hand, so a designer's card that shares
a built-in one's id keeps its own.
"""

import re

from twisted_skies.cards.model import BaseCard
from twisted_skies.languages import ENGLISH, find

# An id gains "-2" among mixed sets, and "@1" in a seat's own deck.
_ADDED_TO_AN_ID = re.compile(r"(-\d+)*(@\d+)?$")


def card_message(card: BaseCard) -> str:
    return f"name-card-{_ADDED_TO_AN_ID.sub('', card.id)}"


def label_message(label: str) -> str:
    return f"name-label-{_as_an_id(label)}"


def set_message(name: str) -> str:
    return f"name-set-{_as_an_id(name)}"


def name(card: BaseCard, language: str) -> str:
    return _translated(card.name, card_message(card), language)


def flavour(card: BaseCard, language: str) -> str:
    return _translated(card.flavour, f"{card_message(card)}.flavour", language)


def label(english: str, language: str, role: str = "name") -> str:
    """A keyword or a faction."""
    return _translated(english, label_message(english), language, role=role)


def set_name(english: str, language: str) -> str:
    """Of one set, or of several that are mixed."""
    return " + ".join(_translated(s, set_message(s), language) for s in english.split(" + "))


def _as_an_id(words: str) -> str:
    return "-".join(re.findall("[a-z0-9]+", words.lower()))


def _translated(english: str, message: str, language: str, **facts: str) -> str:
    if language == ENGLISH or find(ENGLISH, message) != english:
        return english
    return find(language, message, **facts) or english
