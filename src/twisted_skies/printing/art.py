"""A card's picture and back as SVG, from the shapes and colours that the client's build shares."""

import re
import zlib
from base64 import b64encode
from functools import cache
from pathlib import Path
from typing import Any

import msgspec

from twisted_skies.cards.model import Card, CardSet, Crew, Ship

ASSETS = Path(__file__).with_name("assets")
INK, BRASS, CREAM = "#2a1c0e", "#e2b85f", "#f8eccb"


@cache
def _asset(name: str) -> dict[str, Any]:
    try:
        shared: dict[str, Any] = msgspec.json.decode((ASSETS / f"{name}.json").read_bytes())
    except FileNotFoundError:
        raise ValueError("The card art has not been built. Run: make client") from None
    return shared


def design() -> dict[str, Any]:
    return _asset("design")


def emblem(name: str) -> str | None:
    """The whole icon set is large, so it is read only for an emblem that no built-in card has."""
    found: str | None = design()["emblems"].get(name) or (name and _asset("emblems").get(name))
    return found or None


def unusual_emblems(card_set: CardSet) -> dict[str, str]:
    """The outlines that the browser does not have already."""
    names = {each.emblem for each in card_set.cards} | {each.emblem for each in card_set.factions}
    return {n: found for n in sorted(names - design()["emblems"].keys()) if (found := emblem(n))}


def find_emblems(search: str, most: int) -> dict[str, str]:
    """Those with every word in their names: whole words first, then the shortest."""
    words, every = re.findall(r"[a-z0-9]+", search.lower()), _asset("emblems")
    names = [name for name in every if all(word in name for word in words)]
    names.sort(key=lambda name: (not set(words) <= set(name.split("-")), len(name)))
    return {name: every[name] for name in names[:most]}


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
    outline = emblem(card.emblem) or shared["icons"][card.type]
    frame, emperor = shared["frames"][card.type], isinstance(card, Crew) and card.is_emperor
    place = f"translate(-22.5 {-19 if card.type == 'crew' else -22.5}) scale(.088)"
    if save_ink:
        figure = f'<path d="{frame}" fill="none" stroke="{colour}"/><path transform="{place}" fill="{colour}" d="{outline}"/>'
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
        f'<path transform="{place}" fill="{CREAM}" d="{outline}"/></g>',
    )


def photograph(jpeg: bytes) -> str:
    address = f"data:image/jpeg;base64,{b64encode(jpeg).decode()}"
    return _svg(
        "0 0 58 36",
        f'<image width="58" height="36" preserveAspectRatio="xMidYMid slice" href="{address}"/>',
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
