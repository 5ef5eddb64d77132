"""A card's picture and back as SVG, from the shapes and colours that the client's build shares."""

import json
import zlib
from functools import cache
from pathlib import Path
from typing import Any

from twisted_skies.cards.model import Card, CardSet, Crew, Ship

ASSETS = Path(__file__).with_name("assets")
INK, BRASS, CREAM = "#2a1c0e", "#e2b85f", "#f8eccb"


@cache
def design() -> dict[str, Any]:
    try:
        shared: dict[str, Any] = json.loads((ASSETS / "design.json").read_text("utf-8"))
    except FileNotFoundError:
        raise ValueError("The card art has not been built. Run: make client") from None
    return shared


def logo(faction: str | None, card_set: CardSet) -> str:
    colour = next((each.logo for each in card_set.factions if each.name == faction), "")
    return str(design()["logos"].get(colour, design()["logos"]["grey"]))


def hue(card: Card, card_set: CardSet) -> str:
    shared, faction = design(), card.faction if isinstance(card, Crew | Ship) else None
    if faction is None:
        return str(shared["typeHues"][card.type])
    if logo(faction, card_set) not in (shared["logos"]["blue"], shared["logos"]["grey"]):
        return logo(faction, card_set)
    place = [each.name for each in card_set.factions].index(faction)
    return str(shared["factionHues"][place % len(shared["factionHues"])])


def icon(outline: str, colour: str) -> str:
    return _svg("0 0 512 512", f'<path fill="{colour}" d="{outline}"/>')


def picture(card: Card, colour: str, *, save_ink: bool) -> str:
    shared = design()
    emblem = shared["emblems"].get(card.emblem) or shared["icons"][card.type]
    frame, emperor = shared["frames"][card.type], isinstance(card, Crew) and card.is_emperor
    place = f"translate(-22.5 {-19 if card.type == 'crew' else -22.5}) scale(.088)"
    if save_ink:
        figure = f'<path d="{frame}" fill="none" stroke="{colour}"/><path transform="{place}" fill="{colour}" d="{emblem}"/>'
        return _svg("-5 0 110 72", f'<g transform="translate(50 36)">{figure}</g>')
    sky = shared["skies"][zlib.crc32(card.id.encode()) % len(shared["skies"])]
    if card.type.endswith("tech"):
        backdrop = (
            f'<path d="{shared["blueprint"]}" stroke="#fff" stroke-opacity=".2" stroke-width=".5"/>'
        )
    else:
        backdrop = (
            f'<path d="{sky["stars"]}" stroke="#fff" stroke-width=".9" stroke-linecap="round"/>'
            f'<path d="{sky["clouds"]}" fill="#fff" opacity=".25"/>'
        )
    rays = f'<path d="{shared["rays"]}" fill="#ffd978" opacity=".35"/>' * (
        emperor or card.type == "interrupt"
    )
    return _svg(
        "-5 0 110 72",
        '<linearGradient id="dusk" x2="0" y2="1"><stop stop-color="#000" stop-opacity=".45"/>'
        '<stop offset=".55" stop-opacity="0"/><stop offset="1" stop-color="#f0b060" stop-opacity=".4"/>'
        f'</linearGradient><path d="M-5 0h110v72H-5z" fill="{colour}"/>'
        f'<path d="M-5 0h110v72H-5z" fill="url(#dusk)"/>{backdrop}'
        f'<g transform="translate(50 36)">{rays}'
        f'<path d="{frame}" fill-opacity=".5" stroke="{BRASS}" stroke-width="1.4"/>'
        f'<path transform="{place}" fill="{CREAM}" d="{emblem}"/></g>',
    )


def back(kind: str, *, save_ink: bool) -> str:
    shared = design()
    style = shared["backs"][kind]
    ground, line = ("#fff", style["colour"]) if save_ink else (style["colour"], BRASS)
    return _svg(
        "0 0 63 88",
        f'<path d="M0 0h63v88H0z" fill="{ground}"/><g fill="none" stroke="{line}" stroke-width=".6">'
        f'<path d="{shared["backBorder"]}"/><path transform="translate(31.5 44)" d="{style["ring"]}"/></g>'
        f'<path fill="{line}" transform="translate(18 30.5) scale(.053)" d="{shared["icons"][style["icon"]]}"/>',
    )


def _svg(view_box: str, body: str) -> str:
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view_box}">{body}</svg>'
