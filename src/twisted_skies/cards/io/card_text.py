"""A card's Text and Plays as: what they give the card, and what the card then shows."""

import re
from typing import Any

import msgspec
from msgspec.structs import replace

from twisted_skies.cards import effects as fx
from twisted_skies.cards.model import Card, Interrupt, Mission
from twisted_skies.cards.wording.read.card import LONGEST_TEXT, read_text
from twisted_skies.cards.wording.terms import NOUNS
from twisted_skies.cards.wording.write import column_text, rules_text

from .findings import MODELS, Entry, Findings, a_card
from .labels import Labels

Typed = tuple[str, set[str]]
"""The owner's words, and the fields that they speak of."""
Reading = tuple[dict[str, Any], list[fx.Effect], list[str]]
"""The fields and the effects that some text gives, and its problems."""

_COLUMNS = {
    "personal_tech": ("offense", "defense"),
    "ship_tech": ("offense", "defense"),
    "mission": ("coal", "faction", "bounty"),
    "interrupt": ("keepable",),
}
"""Those that are printed as sentences, and so can also be given in the text."""
_ONLY_IN_TEXT = {
    "personal_tech": ("trait",),
    "mission": ("bounty_deck", "combat", "tech", "crew", "no_aid"),
    "interrupt": ("during_attempt", "turn", "phase"),
}


def columns_of_words(kind: str) -> tuple[str, ...]:
    """The columns that together make the rules text of this type of card."""
    return ("text", "plays_as", "manual", *_COLUMNS.get(kind, ()))


def take_meaning(card: Card, given: dict[str, Any]) -> None:
    """Replace the words in `given` with what the same words gave `card`."""
    for column in columns_of_words(card.type):
        given.pop(column, None)
    fields = ("effects", "manual", *_COLUMNS.get(card.type, ()), *_ONLY_IN_TEXT.get(card.type, ()))
    given |= {field: getattr(card, field) for field in fields}


def take_text(
    entry: Entry, given: dict[str, Any], labels: Labels, findings: Findings
) -> Typed | None:
    """Replace the text in `given` with what it says. A manual card keeps its words as they are."""
    text, plays_as = given.pop("text", ""), given.pop("plays_as", "")
    column = "plays_as" if plays_as else "text"
    if not (isinstance(text, str) and isinstance(plays_as, str)):
        findings.problem(entry.where, column, "must be text")
        return None
    bounty = _take_bounty(given) if entry.kind == "mission" else ""
    shown = f"{text.rstrip('.')}. " * bool(text) + bounty if bounty else text
    if len(shown) > LONGEST_TEXT:
        findings.problem(entry.where, "text", f"is longer than {LONGEST_TEXT} characters")
        return None
    name = str(given.get("name", ""))

    def read(words: str) -> Reading:
        if not words:
            return {}, [], []
        return read_text(words, entry.kind, name, labels.names, labels.tech)

    marked = isinstance(given.get("manual"), bool) and given.pop("manual")
    says_manual = "manual:" in (plays_as or text).lower()
    if bounty and not plays_as and (read(bounty)[2] or not (marked or says_manual)):
        text, bounty = shown, ""
    if marked and not says_manual:
        given["manual"] = text
        if not plays_as:
            text = shown = ""
    if not (plays_as or text or bounty):
        return None
    fields, effects, problems = read(plays_as or text)
    if bounty:
        by_hand = marked or says_manual
        fields, effects, unpaid = _with_bounty((fields, effects, []), read(bounty), by_hand)
        for problem in unpaid:
            findings.problem(entry.where, "bounty", problem)
    for problem in [*problems, *_counted_twice(plays_as or text, effects, given)]:
        findings.problem(entry.where, column, problem)
    for field, value in fields.items():
        if field not in MODELS[entry.kind].__struct_fields__:
            findings.problem(
                entry.where, column, f"it has a sentence that can't be on {a_card(entry.kind)}"
            )
        elif str(given.setdefault(field, value)).casefold() != str(value).casefold():
            here, there = _as_in_a_cell(given[field]), _as_in_a_cell(value)
            findings.problem(entry.where, field, f"says {here}, but the text says {there}")
    if effects and "effects" in given:
        findings.problem(entry.where, column, "give effects as text or as a list, not both")
    elif effects:
        given["effects"] = msgspec.to_builtins(effects)
    return shown, set(fields)


def _take_bounty(given: dict[str, Any]) -> str:
    """A Bounty column that holds words, as a sentence."""
    if not isinstance(given.get("bounty"), str):
        return ""
    return f"Bounty: {re.sub(r'(?i)^bounty: ?', '', given.pop('bounty')).rstrip('.')}."


def _with_bounty(card: Reading, bounty: Reading, by_hand: bool) -> Reading:
    """The Bounty column is paid beside a Plays as or manual text, once, even if that repeats it."""
    (fields, effects, _), (paid, more, unread) = card, bounty
    rewards = _rewards(effects)
    if unread:
        return fields, effects, [] if rewards or fields.get("bounty") or by_hand else unread
    if any(fields.get(name, value) != value for name, value in paid.items()):
        return fields, effects, ["is not the Bounty that the card plays as; change one of them"]
    if paid.get("bounty") and fx.Draw(paid["bounty_deck"], paid["bounty"]) in rewards:
        paid = {}
    unsaid = [effect for effect in more if any(e not in rewards for e in _rewards([effect]))]
    return fields | paid, [*effects, *unsaid], []


def _rewards(effects: list[fx.Effect]) -> list[fx.Effect]:
    rewards = (e for e in effects if not isinstance(e, fx.Passive) and e.when == "bounty")
    deeds = fx.within(tuple(replace(each, when=None) for each in rewards))
    return [deed for deed in deeds if not isinstance(deed, fx.Ability)]


def _as_in_a_cell(value: object) -> object:
    return ("yes" if value else "no") if isinstance(value, bool) else value


def _counted_twice(text: str, effects: list[fx.Effect], given: dict[str, Any]) -> list[str]:
    """Text that repeats the figure under Offense could describe it, or add to it."""
    by = given.get("offense")
    repeats = isinstance(by, int) and (fx.Prowess(by) in effects or fx.Gunnery(by) in effects)
    if not repeats or re.search(r"(?i)additional|extra|its bearer gets|your ship gets", text):
        return []
    return [
        f"with the {by} under Offense it could mean +{by} in all, or +{by} twice. "
        "Leave one of them out, or say 'an additional'."
    ]


def as_typed(card: Card, typed: Typed | None) -> str:
    """What the card shows, if not the game's wording. Rules that only a column gave are added."""
    text, fields = typed or ("", set())
    own_words = _sentences(text) - _sentences(rules_text(card)) - _sentences(column_text(card))
    if not own_words or text == card.manual:
        return ""
    added = ""
    if isinstance(card, Mission):
        unsaid = {
            name: getattr(card, name)
            for name in ("coal", "faction", "bounty")
            if name not in fields
        }
        blank = Mission(id="", name="", requires=(), victory_points=0)
        added = column_text(replace(blank, **unsaid), whole=True)
    elif isinstance(card, Interrupt) and not card.keepable and "keepable" not in fields:
        added = "Play at once."
    return text if added in text else f"{added} {text}"[:LONGEST_TEXT]


def says_it_all(card: Card) -> bool:
    """Whether its typed text would be understood again, with no Plays as to go stale beside it."""
    labels = [*card.labels, *(each for each in fx.labels_in(card.effects) if each not in NOUNS)]
    fields, effects, problems = read_text(card.typed, card.type, card.name, labels)
    plain = read_text(column_text(card), card.type, card.name, labels)[0]
    agrees = all(
        getattr(card, name, None) == value or plain.get(name) == value
        for name, value in fields.items()
    )
    return (
        not problems and tuple(effects) == card.effects and agrees and plain.keys() <= fields.keys()
    )


def _sentences(text: str) -> set[str]:
    return {each.strip() for each in text.casefold().replace("−", "-").split(".")} - {""}
