"""Which of the glossary's terms a card uses. Its English text tells, for every language."""

import re
from typing import Literal

from twisted_skies.cards.model import Card

from .write import rules_text

GlossaryTerm = Literal[
    "attempter",
    "at_drop",
    "exhaust",
    "ready",
    "combat_roll",
    "opposed",
    "coal",
    "bounty",
    "party",
    "manifest",
    "catalyst",
    "captain",
    "emperor",
]
_SIGNS: dict[GlossaryTerm, str] = {
    "attempter": "Attempter",
    "at_drop": "At Drop",
    "exhaust": "Exhaust",
    "ready": r"\bReady\b",
    "combat_roll": "Combat Roll",
    "opposed": "opposed",
    "coal": "Coal",
    "bounty": "Bounty",
    "party": "party",
    "manifest": "Manifest",
    "catalyst": "Catalyst",
    "captain": "Captain",
    "emperor": "The Emperor",
}


def terms_in(card: Card) -> list[GlossaryTerm]:
    text = f"{card.typed} {rules_text(card)}"
    return [term for term, sign in _SIGNS.items() if re.search(sign, text)]
