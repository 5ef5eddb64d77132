import json

import pytest
from msgspec.structs import replace

from tests.support.drawings import BLUE, RED, is_near, opened, two_colours
from twisted_skies.cards.changes import changes, to_reprint
from twisted_skies.cards.files import built_in, read
from twisted_skies.cards.io import pictures
from twisted_skies.cards.io.pictures import Crop
from twisted_skies.printing.images import images
from twisted_skies.printing.tabletop import tabletop

HEAD = "Type,Name,Copies,Keywords,Tech rating,Text,Picture\n"


def cards(rows):
    return read((HEAD + rows).encode(), "mine.csv").cards


@pytest.mark.parametrize(("bleed", "dpi"), [(3, 300), (0, 600)])
def test_an_image_has_its_bleed_in_the_cards_own_colour_and_says_its_dpi(bleed, dpi):
    files = dict(images(cards("Crew,Ada,3,Thug,1"), {}, bleed, dpi))
    assert [*files] == ["ada.png", "backs/manifest.png", "backs/catalyst.png", "backs/ship.png"]
    for image in map(opened, files.values()):
        assert image.size == pytest.approx(
            [(mm + 2 * bleed) * dpi / 25.4 for mm in (63, 88)], abs=1
        )
        assert image.info["dpi"] == pytest.approx((dpi, dpi), abs=0.1)
        inside = round((bleed + 0.5) * dpi / 25.4)
        assert is_near(image.getpixel((1, 1)), image.getpixel((inside, inside)))


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP", "GIF", "BMP"])
def test_a_picture_is_cropped_and_comes_out_as_a_bare_jpeg(kind):
    left, right = (opened(pictures.prepared(two_colours(kind), Crop(x))) for x in (0, 1))
    assert (left.format, left.size) == ("JPEG", (483, 300))
    assert is_near(left.getpixel((470, 9)), RED) and is_near(right.getpixel((9, 9)), BLUE)


def test_a_photograph_is_turned_upright_and_loses_its_metadata():
    exif = opened(two_colours()).getexif()
    exif.update({0x0112: 6, 0x010F: "A phone"})
    data = pictures.prepared(two_colours("JPEG", exif=exif), Crop(y=1))
    assert is_near(opened(data).getpixel((9, 9)), BLUE) and b"A phone" not in data


@pytest.mark.parametrize(
    ("data", "reason"),
    [(two_colours()[:200], "damaged"), (two_colours("TIFF"), "not a JPEG"), (b"", "not a JPEG")],
    ids=["cut short", "tiff", "empty"],
)
def test_a_bad_picture_is_refused(data, reason):
    with pytest.raises(ValueError, match=reason):
        pictures.prepared(data)


def test_a_picture_of_too_many_pixels_is_refused(monkeypatch):
    monkeypatch.setattr(pictures, "MOST_PIXELS", 1000)
    with pytest.raises(ValueError, match="million pixels"):
        pictures.prepared(two_colours())


def test_the_saved_object_finds_each_card_on_its_sheet():
    """As https://kb.tabletopsimulator.com/custom-content/save-file-format/ lays it out."""
    many = cards("".join(f"Crew,No {n},2,Thug,1,,{'blue' * (n in (13, 70))}\n" for n in range(72)))
    many = replace(many, cards=(*many.cards, replace(built_in("imperial").cards[0], faction=None)))
    files = dict(
        tabletop(many, {"blue": pictures.prepared(two_colours(), Crop(1))}, "https://a.test/x/")
    )
    deck, ship = json.loads(files["mine.json"])["ObjectStates"]
    assert (deck["Name"], len(deck["DeckIDs"]), ship["Name"]) == ("DeckCustom", 144, "Card")
    assert deck["DeckIDs"] == [card["CardID"] for card in deck["ContainedObjects"]]
    sheets, blue = {}, set()
    for card in [*deck["ContainedObjects"], ship]:
        key, place = divmod(card["CardID"], 100)
        custom = (deck if card is not ship else ship)["CustomDeck"][str(key)]
        columns, rows = custom["NumWidth"], custom["NumHeight"]
        assert 2 <= columns <= 10 and 2 <= rows <= 7 and place < columns * rows - 1
        front, back = (
            files[custom[side].removeprefix("https://a.test/x/")] for side in ("FaceURL", "BackURL")
        )
        sheet, (width, height) = sheets.setdefault(key, opened(front)), opened(back).size
        assert sheet.size == (columns * width, rows * height) and max(sheet.size) <= 4096
        if is_near(
            sheet.getpixel((place % columns * width + 200, place // columns * height + 200)), BLUE
        ):
            blue.add(card["Nickname"])
    assert blue == {"No 13", "No 70"}


def test_only_what_looks_different_is_printed_again():
    old = cards(
        "Crew,Same,2,Thug,1\nCrew,More,2,Thug,1\nCrew,Fewer,2,Thug,1\nCrew,Other,2,Thug,1\nCrew,Gone,1,Thug,1"
    )
    new = cards(
        "Crew,Same,2,Thug,1\nCrew,More,3,Thug,1\nCrew,Fewer,1,Thug,1\nCrew,Other,2,Thug,2\nCrew,New,1,Thug,1"
    )
    found = changes(old, new)
    assert (found.added, found.removed, found.changed) == (
        ["new"],
        ["gone"],
        ["more", "fewer", "other"],
    )
    assert {card.id: card.copies for card in to_reprint(old, new).cards} == {
        "more": 1,
        "other": 2,
        "new": 1,
    }
