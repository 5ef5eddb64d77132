"""What differs between two sets, card by card."""

from msgspec import UNSET, Struct
from msgspec.structs import asdict, replace

from .export import as_typed
from .io.findings import heading
from .listing import face
from .model import Card, CardSet

_NOT_ITS_OWN = ("id", "origin", "special", "bounty", "bounty_deck")
"""These follow from its set, or are told in its text."""


class Difference(Struct, frozen=True):
    column: str
    before: str
    after: str


class Changes(Struct):
    """Cards are matched by their ids."""

    added: list[str]
    removed: list[str]
    changed: list[str]
    differences: dict[str, list[Difference]]
    names: dict[str, str]


def changes(old: CardSet, new: CardSet) -> Changes:
    before, after = ({card.id: card for card in each.cards} for each in (old, new))
    differences = {
        key: found
        for key, card in after.items()
        if key in before and (found := _differences(_shown(before[key], old), _shown(card, new)))
    }
    added, removed = [k for k in after if k not in before], [k for k in before if k not in after]
    names = {key: (after.get(key) or before[key]).name for key in (*added, *removed, *differences)}
    return Changes(added, removed, list(differences), differences, names)


def _shown(card: Card, cards: CardSet) -> dict[str, str]:
    shown = asdict(face(card))
    if card.type != "mission":
        faction = next((each for each in cards.factions if each.name == shown["faction"]), None)
        shown["logo"] = faction and f"{faction.logo} {faction.emblem}".strip()
    shown["keywords"] = shown.pop("requires") or shown["keywords"]
    return {
        field: "" if value in (None, UNSET) else str(as_typed(field, value))
        for field, value in shown.items()
        if field not in _NOT_ITS_OWN
    }


def _differences(before: dict[str, str], after: dict[str, str]) -> list[Difference]:
    fields = [field for field in after if before.get(field, "") != after[field]]
    if all(each["plays_as"] == each["text"] for each in (before, after)):
        fields = [field for field in fields if field != "plays_as"]
    if "faction" in fields:
        fields = [field for field in fields if field != "logo"]
    return [Difference(heading(field), before.get(field, ""), after[field]) for field in fields]


def to_reprint(old: CardSet, new: CardSet) -> CardSet:
    """What an owner of the old cards needs: each that looks different, and any extra copies."""
    found, had = changes(old, new), {card.id: card.copies for card in old.cards}
    for card, differences in found.differences.items():
        if {each.column for each in differences} - {heading("copies"), heading("plays_as")}:
            had[card] = 0
    needed = (replace(card, copies=card.copies - had.get(card.id, 0)) for card in new.cards)
    return replace(new, cards=tuple(card for card in needed if card.copies > 0))
