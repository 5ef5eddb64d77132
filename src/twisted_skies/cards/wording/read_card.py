"""A card's whole text, read into its fields and effects. No sentence is ever skipped."""

import re
from collections.abc import Callable
from difflib import get_close_matches
from typing import Any

from twisted_skies.cards.effects import Effect

from .read_sentence import Match, NotUnderstood, number, pattern, read_sentence, word
from .write import EMPEROR_TEXT, TIMINGS, WILL_TEXT

LONGEST_TEXT = 1000
Fields = dict[str, Any]

_ROLLS = "(?:its bearer's|your ship) combat rolls"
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
    WILL_TEXT[:-1].replace(". ", "|"): lambda m: {"trait": "will"},
}
_FORMS = [(pattern(template), read) for template, read in _PRINTED.items()]
_FOR_MISSIONS_ONLY = {"faction", "coal"}
_EXAMPLES = (
    "At Drop: draw a Manifest card",
    "At Drop: Ready one of your Crew",
    "At Drop: search the Manifest deck for a Doctor card",
    "At Drop: take a Crew from the discard pile",
    "At the start of your turn: draw a Manifest card",
    "When you complete a Mission: draw a Manifest card",
    "Its bearer gains the keyword Doctor",
    "Your Ship gets +1 Crew rating",
    "Your Crew get +1 on Personal Combat Rolls",
    "The Attempter makes a Personal Combat Roll of 6",
    "The Attempter discards a Crew",
    "The Attempter may pay 3 Coal",
    "On a failure, they discard a Crew",
    "Pass a Ship Combat Roll of 5",
    "Bounty: 2 Manifest cards",
)


def read_text(text: str, kind: str) -> tuple[Fields, list[Effect], list[str]]:
    """The fields and effects that a text gives a card of this type, and what was not understood."""
    if len(text) > LONGEST_TEXT:
        return {}, [], [f"is longer than {LONGEST_TEXT} characters"]
    text, *manual = re.split(r"(?i)(?:^|(?<=\. ))manual: ?", text, maxsplit=1)
    fields: Fields = {"manual": manual[0]} if manual else {}
    effects: list[Effect] = []
    problems = []
    plain = " ".join(re.sub("[−–—‑]", "-", text).split())
    for sentence in filter(None, (each.strip() for each in re.split(r"\.(?!\d)", plain))):
        printed = next((read(m) for form, read in _FORMS if (m := form.fullmatch(sentence))), None)
        if printed is not None and (kind == "mission" or not _FOR_MISSIONS_ONLY & set(printed)):
            if any(fields.get(name, value) != value for name, value in printed.items()):
                problems.append(f"'{sentence}' contradicts an earlier sentence")
            fields |= printed
            continue
        try:
            read_sentence(sentence, effects, interrupt=kind == "interrupt")
        except NotUnderstood as error:
            problems.append(f"'{sentence}': {error}. {_advice(sentence)}")
    return fields, effects, problems


def _advice(sentence: str) -> str:
    examples = {example.lower(): example for example in _EXAMPLES}
    close = get_close_matches(sentence.lower()[:120], examples, n=1, cutoff=0.55)
    like = (
        f"Try wording it like '{examples[close[0]]}.', or mark" if close else "Reword it, or mark"
    )
    return f"{like} the card as Manual."
