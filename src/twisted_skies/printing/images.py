"""A PNG of each card and of each back, as print shops take them."""

import io
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from twisted_skies.cards.io.pictures import Pictures
from twisted_skies.cards.model import Card, CardSet
from twisted_skies.languages import ENGLISH, say

from . import drawing

if TYPE_CHECKING:
    from PIL.Image import Image

CARD_MM = (63, 88)
BACKS = ("manifest", "catalyst", "ship")
USUAL_BLEED, MOST_BLEED = 3.0, 10.0
USUAL_DPI, LEAST_DPI, MOST_DPI = 300, 72, 1200
_MM_AN_INCH = 25.4
_CARDS_AT_A_TIME = 10

Files = Iterator[tuple[str, bytes]]
"""Each with its path, which uses forward slashes."""


def images(
    card_set: CardSet,
    pictures: Pictures,
    bleed: float = USUAL_BLEED,
    dpi: int = USUAL_DPI,
    language: str = ENGLISH,
) -> Files:
    if not (0 <= bleed <= MOST_BLEED and LEAST_DPI <= dpi <= MOST_DPI):
        raise ValueError(
            f"The bleed is 0 to {MOST_BLEED:g} mm, and there are {LEAST_DPI} to {MOST_DPI} dpi."
        )
    drawn = fronts(card_set.cards, card_set, pictures, bleed, dpi, language)
    for card, image in zip(card_set.cards, drawn, strict=True):
        yield f"{card.id.replace('?', '_')}.png", png(image, dpi)
    for kind, image in backs(card_set, bleed, dpi).items():
        yield f"backs/{kind}.png", png(image, dpi)


def fronts(
    cards: Sequence[Card],
    card_set: CardSet,
    pictures: Pictures,
    bleed: float,
    dpi: float,
    language: str,
) -> Iterator["Image"]:
    for start in range(0, len(cards), _CARDS_AT_A_TIME):
        some = cards[start : start + _CARDS_AT_A_TIME]
        faces = [drawing.front(card, card_set, pictures, language) for card in some]
        pages = drawing.draw("images", card_set, language, dpi, bleed=bleed, faces=faces, kinds=[])
        yield from map(_opened, pages)


def backs(card_set: CardSet, bleed: float, dpi: float) -> dict[str, "Image"]:
    """They have no words."""
    pages = drawing.draw("images", card_set, ENGLISH, dpi, bleed=bleed, faces=[], kinds=BACKS)
    return dict(zip(BACKS, map(_opened, pages), strict=True))


def dpi_for(width: int) -> float:
    """At which a card with no bleed is so many pixels wide."""
    return width * _MM_AN_INCH / CARD_MM[0]


def _opened(page: bytes) -> "Image":
    from PIL import Image

    return Image.open(io.BytesIO(page)).convert("RGB")


def png(image: "Image", dpi: float) -> bytes:
    """A print shop reads a picture's size in millimetres from its dpi."""
    from PIL.PngImagePlugin import PngInfo

    packed, notes = io.BytesIO(), PngInfo()
    notes.add_text("Copyright", say(ENGLISH, "print-credit"))
    image.save(packed, "PNG", dpi=(dpi, dpi), pnginfo=notes, compress_level=3)
    return packed.getvalue()
