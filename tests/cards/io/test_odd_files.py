"""Files from programs whose habits the libraries that read them don't allow for."""

import io
import re
import struct
import unicodedata
import zipfile
from pathlib import Path

import openpyxl
import pytest
from PIL import Image, ImageCms

from twisted_skies.cards import export, files
from twisted_skies.cards.io import bundle, grids, pictures

SAMPLES = Path(__file__).parents[2] / "samples/spreadsheets"


def workbook(**cells):
    book, packed = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["Type", "Name", "Keywords", "Tech rating", "Text"])
    book.active.append(["Crew", "Ada", "Pilot", 1])
    for place, value in cells.items():
        book.active[place] = value
    book.save(packed)
    return packed.getvalue()


def saved(image, **options):
    packed = io.BytesIO()
    image.save(packed, "JPEG", **options)
    return packed.getvalue()


def colour_at(picture, across):
    image = Image.open(io.BytesIO(picture))
    return image.getpixel((int(image.width * across), image.height // 2))


def ods_with_an_error_for(text):
    sample, packed = zipfile.ZipFile(SAMPLES / "libreoffice.ods"), io.BytesIO()
    error = b'<table:table-cell office:value-type="string" office:string-value="" '
    error += b'calcext:value-type="error"><text:p>#REF!</text:p></table:table-cell>'
    cell = rb"<table:table-cell [^>]*><text:p>%b</text:p></table:table-cell>" % text
    with zipfile.ZipFile(packed, "w") as archive:
        for name in sample.namelist():
            archive.writestr(name, re.sub(cell, error, sample.read(name), count=1))
    return packed.getvalue()


WITH_AN_ERROR = {
    "set.xlsx": (lambda: workbook(E2="#REF!"), "row 2, Text"),
    "set.xls": ((SAMPLES / "error-cell.xls").read_bytes, "row 2, Text"),
    "set.ods": (lambda: ods_with_an_error_for(b"Hob[^<]*"), "Name"),
    "set.csv": (lambda: b"Type,Name,Keywords,Tech rating\nCrew,Ada,#REF!,1", "row 2, Keywords"),
}


@pytest.mark.parametrize("name", WITH_AN_ERROR)
def test_a_cell_that_shows_an_error_is_a_problem_of_its_row(name):
    data, where = WITH_AN_ERROR[name]
    with pytest.raises(files.SetError) as refusal:
        files.read(data(), name)
    (problem,) = refusal.value.problems
    assert problem.endswith(f"{where}: the cell shows the error #REF!; mend its formula")


@pytest.mark.parametrize("name", ["#N/A", "Unit_x0041_", "_x005F_x0041_x0042_"])
def test_text_that_looks_like_an_error_or_an_escape_is_exported_as_text(name):
    data = export.write([{"type": "crew", "name": name}], ".xlsx", {})
    assert name in grids.from_workbook(data)[0].rows[1]


@pytest.mark.parametrize(
    ("stray", "reason"), [("Z1048576", "20,000 rows"), ("XFD900", "100 columns")]
)
def test_a_cell_far_from_the_rest_is_refused_before_the_sheet_is_read(stray, reason, monkeypatch):
    monkeypatch.setattr("python_calamine.CalamineWorkbook", None)
    with pytest.raises(ValueError, match=reason):
        grids.from_workbook(workbook(**{stray: "x"}))


def test_a_column_far_to_the_right_is_read():
    (card,) = files.read(workbook(DZ1="Flavour", DZ2="Far out."), "set.xlsx").cards.cards
    assert card.flavour == "Far out."


def test_a_zip_from_macos_keeps_the_accents_in_its_names():
    name, packed = unicodedata.normalize("NFD", "zoë.png").encode(), io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr("cards.csv", "Type,Name")
        archive.writestr("x" * len(name), "picture")
    data = packed.getvalue().replace(b"x" * len(name), name)
    assert bundle.unpack(data, "set.zip").find("zoë.png") == b"picture"


def test_a_damaged_lzma_zip_gets_a_message():
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_LZMA) as archive:
        archive.writestr("cards.csv", "Type,Name\n" * 100)
    data = packed.getvalue()
    with pytest.raises(ValueError, match="damaged"):
        bundle.unpack(data[:48] + b"\xff" * 8 + data[56:], "set.zip")


def test_a_photo_with_a_mistyped_exif_field_is_still_turned_upright():
    orientation = struct.pack("<HHII", 0x112, 3, 1, 6)
    resolution_as_text = struct.pack("<HHI4s", 0x11A, 2, 3, b"72")
    exif = b"Exif\0\0II*\0" + struct.pack("<IH", 8, 2) + orientation + resolution_as_text + bytes(4)
    image = Image.new("RGB", (40, 60), "black")
    image.paste("white", (0, 0, 40, 30))
    picture = pictures.prepared(saved(image, exif=exif))
    assert colour_at(picture, 0.1)[0] < 20 and colour_at(picture, 0.9)[0] > 235


@pytest.mark.parametrize("sound", [True, False])
def test_a_colour_profile_is_applied_unless_it_is_damaged(sound):
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    red_for_blue = (
        srgb.replace(b"rXYZ", b"tXYZ").replace(b"bXYZ", b"rXYZ").replace(b"tXYZ", b"bXYZ")
    )
    data = saved(Image.new("RGB", (60, 40), "red"), icc_profile=red_for_blue if sound else b"junk")
    red, _, blue = colour_at(pictures.prepared(data), 0.5)
    assert (blue > red) == sound
