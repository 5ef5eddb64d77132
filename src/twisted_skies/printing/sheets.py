"""A set as print-and-play sheets. Card text reaches Typst as data, so it is never markup."""

import json
import re
from pathlib import Path
from typing import Any, Literal

from twisted_skies.cards.listing import face, mark
from twisted_skies.cards.model import CREW_KEYWORDS, Card, CardSet, Mission, Ship, Tech
from twisted_skies.cards.wording.terms import NOUNS

from . import art

Paper = Literal["a4", "letter"]
TURN_ORDER_CARDS = 6
_TEMPLATE = Path(__file__).with_name("sheets.typ")
_TURN_ORDER = (
    "1. Ready your Crew\n2. Draw a Manifest card\n3. First Drop\n4. Open Trading\n"
    "5. Draw a Catalyst card\n6. Mission Attempt\n7. Pirate Trading\n8. Second Drop"
)


def pdf(
    card_set: CardSet, paper: Paper = "a4", *, backs: bool = False, save_ink: bool = False
) -> bytes:
    import typst

    faces = [_card(card, card_set, save_ink) for card in card_set.cards] + _aids(card_set)
    shared = art.design()
    outlines = shared["icons"] | shared["labels"]
    outlines |= {
        each.name: shared["emblems"][each.emblem]
        for each in card_set.factions
        if each.emblem in shared["emblems"]
    }
    data = {
        "title": card_set.name,
        "paper": {"a4": "a4", "letter": "us-letter"}[paper],
        "save_ink": save_ink,
        "faces": faces,
        "order": [index for index, each in enumerate(faces) for _ in range(each["copies"])],
        "backs": {kind: art.back(kind, save_ink=save_ink) for kind in shared["backs"]}
        if backs
        else None,
        "icons": {name: art.icon(outline, art.INK) for name, outline in outlines.items()},
    }
    inputs = {"data": json.dumps(data)}
    return typst.compile(str(_TEMPLATE), font_paths=[str(art.ASSETS)], sys_inputs=inputs)


def _card(card: Card, card_set: CardSet, save_ink: bool) -> dict[str, Any]:
    colour = art.hue(card, card_set)
    faction = None if isinstance(card, Mission) else getattr(card, "faction", None)
    return {
        "name": _breakable(card.name),
        "copies": card.copies,
        "hue": colour,
        "picture": art.picture(card, colour, save_ink=save_ink),
        "kind": " · ".join(filter(None, [NOUNS.get(card.type, card.type.title()), faction])),
        "faction": faction,
        "logo": art.logo(faction, card_set),
        "labels": card.needs if isinstance(card, Mission) else getattr(card, "keywords", ()),
        "figures": _figures(card),
        "text": _breakable(face(card).text),
        "flavour": _breakable(card.flavour),
        "mark": mark(card, card_set),
        "back": "ship" if isinstance(card, Ship) else card.deck,
    }


def _figures(card: Card) -> list[tuple[str | None, str]]:
    figures: list[tuple[str | None, str]] = []
    if isinstance(card, Tech):
        signs = [f"+{card.offense}"] * bool(card.offense) + [f"−{card.defense}"] * bool(
            card.defense
        )
        figures += [(None, " ".join(signs) or "U"), ("coal", str(card.coal))]
    icons = {
        "crew_rating": "crew",
        "tech_rating": "personal_tech",
        "victory_total": "points",
        "victory_points": "points",
    }
    return figures + [
        (icon, str(getattr(card, field))) for field, icon in icons.items() if hasattr(card, field)
    ]


def _aids(card_set: CardSet) -> list[dict[str, Any]]:
    printed = (
        word
        for card in card_set.cards
        if card.type == "crew"
        for word in card.labels
        if word in getattr(card, "keywords", ())
    )
    keywords = [word for word in dict.fromkeys([*CREW_KEYWORDS, *printed]) if word != "The Emperor"]
    aid = {"hue": art.design()["typeHues"]["ship"], "picture": None, "back": "ship"}
    return [
        {
            **aid,
            "name": "Turn Order",
            "copies": TURN_ORDER_CARDS,
            "text": _TURN_ORDER,
            "labels": [],
        },
        {
            **aid,
            "name": "Emperor Marker",
            "copies": 1,
            "text": "Mark up to three more keywords.",
            "labels": keywords,
        },
    ]


def _breakable(text: str) -> str:
    """A zero-width space lets an overlong word wrap instead of running off the card."""
    return re.sub(r"(\S{16})(?=\S{4})", "\\1\u200b", text)
