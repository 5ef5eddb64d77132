"""Cards as Typst draws them. Their text reaches it as data, so it is never markup."""

import json
import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from twisted_skies.cards.io.pictures import Pictures
from twisted_skies.cards.listing import face, mark
from twisted_skies.cards.model import Card, CardSet, Mission, Ship, Tech
from twisted_skies.cards.refusals import NoTypst
from twisted_skies.cards.wording import names
from twisted_skies.languages import say
from twisted_skies.refusals import RefusalError

from . import art, letters

if TYPE_CHECKING:
    import typst

_WORDS = ("name", "kind", "text", "flavour", "mark")


@cache
def _fonts() -> "typst.Fonts":
    import typst

    return typst.Fonts(font_paths=[str(art.ASSETS)])


def draw(
    template: str,
    card_set: CardSet,
    language: str,
    dpi: float | None = None,
    *,
    save_ink: bool = False,
    **data: Any,
) -> list[bytes]:
    """A PDF; or with `dpi`, a PNG of each page. Typst's memory grows with the number of cards."""
    try:
        import typst
    except ImportError:
        raise RefusalError(NoTypst()) from None

    printed = [data.get("footer", "")]
    for card in data["faces"]:
        printed += [*(card.get(part, "") for part in _WORDS), *(name for _, name in card["labels"])]
    letters.check(printed, _fonts())
    shared = art.design()
    outlines = shared["icons"] | shared["labels"]
    outlines |= {f.name: found for f in card_set.factions if (found := art.emblem(f.emblem))}
    data |= {
        "title": names.set_name(card_set.name, language),
        "language": language.partition("-")[0],
        "save_ink": save_ink,
        "backs": {
            kind: {"picture": art.back(kind, save_ink=save_ink), "colour": style["colour"]}
            for kind, style in shared["backs"].items()
        },
        "icons": {name: art.icon(outline, art.INK) for name, outline in outlines.items()},
    }
    drawn = typst.compile(
        str(Path(__file__).with_name(f"{template}.typ")),
        font_paths=_fonts(),
        format="png" if dpi else "pdf",
        ppi=dpi,
        sys_inputs={"data": json.dumps(data)},
    )
    return drawn if isinstance(drawn, list) else [drawn]


def back_of(card: Card) -> str:
    return "ship" if isinstance(card, Ship) else card.deck


def front(
    card: Card, card_set: CardSet, pictures: Pictures, language: str, *, save_ink: bool = False
) -> dict[str, Any]:
    colour = art.hue(card, card_set)
    faction = None if isinstance(card, Mission) else getattr(card, "faction", None)
    own = None if save_ink else pictures.get(card.picture)
    shown, faction_name = face(card, language), faction and names.label(faction, language)
    labels = card.needs if isinstance(card, Mission) else getattr(card, "keywords", ())
    return {
        "name": _breakable(shown.name),
        "hue": colour,
        "picture": art.photograph(own) if own else art.picture(card, colour, save_ink=save_ink),
        "kind": " · ".join(filter(None, [say(language, f"common-type-{card.type}"), faction_name])),
        "faction": faction,
        "faction_name": faction_name,
        "logo": art.logo(faction, card_set),
        "labels": named(labels, language),
        "figures": _figures(card, language),
        "text": _breakable(shown.text),
        "flavour": _breakable(shown.flavour),
        "mark": mark(card, card_set),
        "back": back_of(card),
    }


def named(labels: Iterable[str], language: str) -> list[tuple[str, str]]:
    """Each keyword's id, which finds its icon, and its name."""
    return [(label, names.label(label, language)) for label in labels]


def _figures(card: Card, language: str) -> list[tuple[str | None, str]]:
    figures: list[tuple[str | None, str]] = []
    if isinstance(card, Tech):
        signs = [f"+{card.offense}"] * bool(card.offense) + [f"−{card.defense}"] * bool(
            card.defense
        )
        figures += [
            (None, " ".join(signs) or say(language, "print-utility")),
            ("coal", str(card.coal)),
        ]
    icons = {
        "crew_rating": "crew",
        "tech_rating": "personal_tech",
        "victory_total": "points",
        "victory_points": "points",
    }
    return figures + [
        (icon, str(getattr(card, field))) for field, icon in icons.items() if hasattr(card, field)
    ]


def _breakable(text: str) -> str:
    """A zero-width space lets an overlong word wrap instead of running off the card."""
    return re.sub(r"(\S{16})(?=\S{4})", "\\1\u200b", text)
