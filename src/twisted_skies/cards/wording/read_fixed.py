"""Text that is wholly in the fixed sentences of release 0.1.

It is tried before the grammar, so that stored sets read exactly as they did, and at once.
"""

import re
from collections.abc import Callable
from typing import Any

from twisted_skies.cards import effects as fx

from .read_sentence import Match, NotUnderstood, number, pattern, read_sentence, word
from .terms import EMPEROR_TEXT, NOUNS, TIMINGS, WILL_TEXT

Fields = dict[str, Any]

_ROLLS = "(?:its bearer's|your ship) combat rolls"
_WILL = WILL_TEXT[:-1].replace(".", "")
# Sentences that print a field of the card, or only remind the reader of a rule.
_PRINTED: dict[str, Callable[[Match], Fields]] = {
    rf"\+ ?{{n}} to {_ROLLS}": lambda m: {"offense": number(m)},
    f"- ?{{n}} to the opposing number in {_ROLLS}": lambda m: {"defense": number(m)},
    "the party needs an? {label} crew": lambda m: {"faction": m["label"]},
    "the party or your ship needs an? {label} tech": lambda m: {"tech": m["label"]},
    "pay {n} coal": lambda m: {"coal": number(m)},
    "pass a {roll} combat roll of {n}": lambda m: {
        "combat": {"roll": word(m, "roll"), "number": number(m)}
    },
    "bounty: {n} {deck} cards?": lambda m: {"bounty": number(m), "bounty_deck": word(m, "deck")},
    "no bounty": lambda m: {"bounty": 0},
    "play at once": lambda m: {"keepable": False},
    TIMINGS["attempt"][:-1]: lambda m: {"during_attempt": True},
    f"{TIMINGS['roll'][:-1]}|{TIMINGS['interrupt'][:-1]}|{EMPEROR_TEXT[:-1]}": lambda m: {},
    _WILL: lambda m: {"trait": "will"},
}
_FORMS = [(pattern(template), read) for template, read in _PRINTED.items()]
_FOR_MISSIONS_ONLY = {"faction", "coal", "combat"}


def with_the_will_whole(text: str) -> str:
    """Its sentences mean something only together, so they are made one."""
    return re.sub(re.escape(WILL_TEXT[:-1]), _WILL, text, flags=re.IGNORECASE)


def read(
    text: str, kind: str, is_a_label: Callable[[str], bool]
) -> tuple[Fields, list[fx.Effect]] | None:
    fields: Fields = {}
    effects: list[fx.Effect] = []
    plain = " ".join(re.sub("[−–—‑]", "-", text).split())
    for sentence in filter(None, (each.strip() for each in re.split(r"\.(?!\d)", plain))):
        printed = next((read(m) for form, read in _FORMS if (m := form.fullmatch(sentence))), None)
        if printed is not None and (kind == "mission" or not _FOR_MISSIONS_ONLY & set(printed)):
            if any(fields.get(name, value) != value for name, value in printed.items()):
                return None
            fields |= printed
            continue
        try:
            read_sentence(sentence, effects, interrupt=kind == "interrupt")
        except NotUnderstood:
            return None
    labels = [fields.get("faction"), fields.get("tech"), *fx.labels_in(tuple(effects))]
    named = all(is_a_label(each) for each in labels if each and each not in NOUNS)
    return (fields, effects) if named and all(_belongs(each, kind) for each in effects) else None


def _belongs(effect: fx.Effect, kind: str) -> bool:
    stays = isinstance(effect, fx.Passive) or effect.when is not None
    empty = isinstance(effect, fx.Toll) and not effect.otherwise
    return kind != "mission" and stays == (kind != "interrupt") and not empty
