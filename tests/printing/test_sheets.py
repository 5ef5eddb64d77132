import pypdfium2 as pdfium
import pypdfium2.raw as raw
import pytest

from twisted_skies.cards.files import built_in, read
from twisted_skies.printing.sheets import pdf

MM = 72 / 25.4
NAME = "Żółć Dvořák the Exceedingly and Most Unreasonably Long-Named #pagebreak() $x$"
WORDY = (
    "Type,Name,Keywords,Tech rating,Text,Manual,Flavour\n"
    f'Crew,{NAME},Thug,1,"{"Sing, then " * 52}THE END",yes,{"W" * 200}'
)


def pages(data):
    return list(pdfium.PdfDocument(data))


def text_of(page):
    return " ".join(page.get_textpage().get_text_range().split())


def inked(page, left, top, right, bottom):
    """The share of a box, given in mm from the top left corner, that is not white."""
    image = page.render(scale=2 / MM, grayscale=True)
    width, pixels = image.stride, bytes(image.buffer)
    box = [
        pixels[y * width + x]
        for y in range(int(2 * top), int(2 * bottom))
        for x in range(int(2 * left), int(2 * right))
    ]
    return sum(255 - pixel for pixel in box) / 255 / len(box)


@pytest.mark.parametrize(("paper", "width", "height"), [("a4", 210, 297), ("letter", 215.9, 279.4)])
def test_nine_cards_of_63_by_88_mm_with_crop_marks(paper, width, height):
    page = pages(pdf(built_in("overgrowth"), paper))[0]
    left, top = (width - 3 * 63) / 2, (height - 3 * 88) / 2
    assert page.get_size() == pytest.approx((width * MM, height * MM), abs=0.1)
    assert inked(page, left + 1, top + 1, left + 2, top + 263) > 0.6
    assert inked(page, left + 187, top + 1, left + 188, top + 263) > 0.6
    assert inked(page, left - 4, top + 2, left - 1, top + 86) == 0
    assert inked(page, left - 4, top + 87, left - 1, top + 89) > 0


def test_every_copy_is_printed_as_text_in_embedded_fonts_with_the_aids():
    sheets = pages(pdf(built_in("imperial")))
    text = " ".join(map(text_of, sheets))
    assert len(sheets) == -(-(160 + 7) // 9)
    assert [text.count(name) for name in ("Heavy Revolver", "Turn Order", "Emperor Marker")] == [
        2,
        6,
        1,
    ]
    objects = list(sheets[0].get_objects())
    assert raw.FPDF_PAGEOBJ_IMAGE not in {each.type for each in objects}
    fonts = [
        raw.FPDFTextObj_GetFont(each.raw) for each in objects if each.type == raw.FPDF_PAGEOBJ_TEXT
    ]
    assert fonts and all(map(raw.FPDFFont_GetIsEmbedded, fonts))


def test_backs_lie_behind_their_fronts():
    front, back = pages(pdf(read(WORDY.encode(), "one.csv").cards, backs=True))
    bottom_left, bottom_right = (12, 195, 70, 278), (140, 195, 198, 278)
    assert inked(front, *bottom_right) == inked(back, *bottom_left) == 0
    assert inked(back, *bottom_right) > 0.5


def test_saving_ink_saves_most_of_it():
    full, light = (
        inked(pages(pdf(built_in("overgrowth"), save_ink=saving))[0], 0, 0, 210, 297)
        for saving in (False, True)
    )
    assert light < full / 3


def test_long_accented_text_stays_text_and_stays_on_its_card():
    (page,) = pages(pdf(read(WORDY.encode(), "one.csv").cards, save_ink=True))
    top = (297 - 264) / 2
    box = {
        "left": 12.5 * MM,
        "right": 71.5 * MM,
        "top": (297 - top - 2) * MM,
        "bottom": (297 - top - 86) * MM,
    }
    on_card = "".join(page.get_textpage().get_text_bounded(**box).replace("\u200b", "").split())
    assert "ŻółćDvořák" in on_card and "#pagebreak()$x$" in on_card and "THEEND" in on_card
    assert (on_card.count("Sing"), on_card.count("W")) == (52, 200)


@pytest.mark.parametrize("column", ["Name", "Flavour", "Keywords"])
def test_letters_that_no_font_has_are_refused_by_name(column):
    """Unicode has yet to give U+0378 a meaning, so no machine has a font for it."""
    cells = {"Type": "Crew", "Name": "Ada", "Keywords": "Thug", "Tech rating": "1"}
    cells[column] = "Zoë\u0378"
    cards = read(f"{','.join(cells)}\n{','.join(cells.values())}".encode(), "one.csv").cards
    with pytest.raises(ValueError, match=r"no font for \u0378 \(the first is U\+0378, in 'Zoë"):
        pdf(cards)
