"""A set as a saved object for Tabletop Simulator, with its sheets of pictures.

The format is at https://kb.tabletopsimulator.com/custom-content/save-file-format/. A card's id is
100 times the key of its sheet plus its place there, counted along the rows from the top left.
"""

import json
from collections.abc import Iterable
from hashlib import sha256
from typing import TYPE_CHECKING, Any

from twisted_skies.cards.io.findings import slug
from twisted_skies.cards.io.pictures import Pictures
from twisted_skies.cards.listing import face
from twisted_skies.cards.model import CardSet
from twisted_skies.cards.wording import names
from twisted_skies.languages import ENGLISH, say

from . import drawing, images
from .images import Files

if TYPE_CHECKING:
    from PIL.Image import Image

# A sheet has 2 to 10 columns and 2 to 7 rows, and should be at most 4,096 pixels wide.
_COLUMNS, _ROWS, _LEAST = 10, 7, 2
_CARD_PIXELS = 409
_CARDS_A_SHEET = _COLUMNS * _ROWS - 1
"""Its last place is kept for the picture of a hidden card."""
_DPI = images.dpi_for(_CARD_PIXELS)
_APART = 3.0

Object = dict[str, Any]


def tabletop(card_set: CardSet, pictures: Pictures, address: str, language: str = ENGLISH) -> Files:
    """`address` is where the program will find the pictures: a folder's URL, or nothing."""
    backs, decks, key = images.backs(card_set, 0, _DPI), list[Object](), 0
    prefix = f"{address.rstrip('/')}/" if address else ""
    for kind in images.BACKS:
        cards = [card for card in card_set.cards if drawing.back_of(card) == kind]
        if not cards:
            continue
        yield (back := _file(f"{kind}-back", backs[kind]))
        contents, place = [], len(decks) * _APART
        for start in range(0, len(cards), _CARDS_A_SHEET):
            some, key = cards[start : start + _CARDS_A_SHEET], key + 1
            columns = max(min(len(some) + 1, _COLUMNS), _LEAST)
            grid = columns, max(len(some) // columns + 1, _LEAST)
            fronts = images.fronts(some, card_set, pictures, 0, _DPI, language)
            yield (sheet := _file(kind, _sheet(fronts, backs[kind], grid)))
            custom = {str(key): _custom_deck(prefix + sheet[0], prefix + back[0], grid)}
            for index, card in enumerate(some):
                shown = face(card, language)
                one = _object("Card", shown.name, shown.text, place)
                contents += [
                    one | {"CardID": 100 * key + index, "CustomDeck": custom}
                ] * card.copies
        decks.append(_deck(say(language, f"print-pile-{kind}"), contents, place))
    title, credit = names.set_name(card_set.name, language), say(language, "print-credit")
    saved = {"SaveName": title, "Note": credit, "ObjectStates": decks}
    yield f"{slug(card_set.name) or 'cards'}.json", json.dumps(saved, indent=1).encode()


def _file(name: str, image: "Image") -> tuple[str, bytes]:
    """The program caches a picture by its address, so a changed one needs a new name."""
    data = images.png(image, _DPI)
    return f"{name}-{sha256(data).hexdigest()[:10]}.png", data


def _sheet(fronts: Iterable["Image"], back: "Image", grid: tuple[int, int]) -> "Image":
    from PIL import Image

    (columns, rows), (width, height) = grid, back.size
    sheet = Image.new("RGB", (columns * width, rows * height))
    for index, front in enumerate(fronts):
        sheet.paste(front, (index % columns * width, index // columns * height))
    sheet.paste(back, (sheet.width - width, sheet.height - height))
    return sheet


def _custom_deck(faces: str, back: str, grid: tuple[int, int]) -> Object:
    return {
        "FaceURL": faces,
        "BackURL": back,
        "NumWidth": grid[0],
        "NumHeight": grid[1],
        "BackIsHidden": True,
        "UniqueBack": False,
    }


def _object(kind: str, name: str, text: str, place: float) -> Object:
    face_down = {"rotX": 0.0, "rotY": 180.0, "rotZ": 180.0}
    size = dict.fromkeys(("scaleX", "scaleY", "scaleZ"), 1.0)
    # Square brackets would be read as formatting.
    plain = str.maketrans("[]", "()")
    return {
        "Name": kind,
        "Transform": {"posX": place, "posY": 1.0, "posZ": 0.0, **face_down, **size},
        "Nickname": name.translate(plain),
        "Description": text.translate(plain),
        "ColorDiffuse": dict.fromkeys("rgb", 0.713),
        "HideWhenFaceDown": True,
        "Hands": kind == "Card",
    }


def _deck(title: str, cards: list[Object], place: float) -> Object:
    """A deck has two cards or more."""
    if len(cards) == 1:
        return cards[0]
    return _object("DeckCustom", title, "", place) | {
        "DeckIDs": [card["CardID"] for card in cards],
        "CustomDeck": {key: sheet for card in cards for key, sheet in card["CustomDeck"].items()},
        "ContainedObjects": cards,
    }
