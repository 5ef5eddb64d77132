"""What differs between two sets, card by card."""

from typing import Literal, get_args

from msgspec import UNSET, Struct
from msgspec.structs import asdict, replace

from twisted_skies.languages import ENGLISH, say

from .export import as_typed
from .listing import face
from .model import Card, CardSet

Field = Literal[
    "name",
    "type",
    "copies",
    "text",
    "emblem",
    "flavour",
    "manual",
    "plays_as",
    "picture",
    "faction",
    "keywords",
    "tech_rating",
    "crew_rating",
    "victory_total",
    "offense",
    "defense",
    "coal",
    "victory_points",
    "keepable",
    "logo",
]
"""The rest of a card's face follows from its set, or is told in its text."""
Value = bool | int | str | tuple[str, ...] | None


class Difference(Struct, frozen=True):
    field: Field
    before: Value
    after: Value

    def in_english(self) -> dict[str, str]:
        """With each value as it is typed in a sheet."""
        before, after = (
            "" if each is None else str(as_typed(self.field, each))
            for each in (self.before, self.after)
        )
        column = say(ENGLISH, f"difference-field-{self.field}")
        return {"column": column, "before": before, "after": after}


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


def _shown(card: Card, cards: CardSet) -> dict[Field, Value]:
    shown = asdict(face(card))
    if card.type != "mission":
        faction = next((each for each in cards.factions if each.name == shown["faction"]), None)
        shown["logo"] = faction and f"{faction.logo} {faction.emblem}".strip()
    shown["keywords"] = shown.pop("requires") or shown["keywords"]
    return {
        field: None if shown.get(field) in (UNSET, "", ()) else shown.get(field)
        for field in get_args(Field)
    }


def _differences(before: dict[Field, Value], after: dict[Field, Value]) -> list[Difference]:
    fields = [field for field in after if before[field] != after[field]]
    if all(each["plays_as"] == each["text"] for each in (before, after)):
        fields = [field for field in fields if field != "plays_as"]
    if "faction" in fields:
        fields = [field for field in fields if field != "logo"]
    return [Difference(field, before[field], after[field]) for field in fields]


def to_reprint(old: CardSet, new: CardSet) -> CardSet:
    """What an owner of the old cards needs: each that looks different, and any extra copies."""
    found, had = changes(old, new), {card.id: card.copies for card in old.cards}
    for card, differences in found.differences.items():
        if {each.field for each in differences} - {"copies", "plays_as"}:
            had[card] = 0
    needed = (replace(card, copies=card.copies - had.get(card.id, 0)) for card in new.cards)
    return replace(new, cards=tuple(card for card in needed if card.copies > 0))
