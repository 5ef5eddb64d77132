"""Cards' pictures. Whatever comes in is decoded and encoded afresh, so only its pixels go on.

The web edition can't do that, and takes only what a server has exported.
"""

import io
import re
import warnings
from collections.abc import Callable, Iterable
from contextlib import suppress
from hashlib import sha256
from importlib.util import find_spec
from typing import TYPE_CHECKING, NamedTuple

from twisted_skies.cards.refusals import NotAPicture, PictureTooLarge, TooManyPixels
from twisted_skies.refusals import RefusalError

if TYPE_CHECKING:
    from PIL import Image

LARGEST_FILE = 20_000_000
MOST_PIXELS = 51_000_000
SIZE = (1160, 720)
"""The 58 by 36 mm of a printed card's picture, at about 500 dpi."""
NAME = re.compile(r"[0-9a-f]{32}\.jpg")
_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP")
_JPEG = b"\xff\xd8\xff"
_PARCHMENT = "#f4e8c9"

Pictures = dict[str, bytes]
"""Encoded pictures, by the names that cards know them by."""


class Crop(NamedTuple):
    """`x` and `y` run from 0 to 1 over the room that the frame has to move in."""

    x: float = 0.5
    y: float = 0.5
    zoom: float = 1.0


def name_of(picture: bytes) -> str:
    return f"{sha256(picture).hexdigest()[:32]}.jpg"


def prepared(data: bytes, crop: Crop = Crop()) -> bytes:  # noqa: B008
    """Upright, cropped and as a JPEG with no metadata. Raises `RefusalError`."""
    from PIL import Image, ImageOps

    if len(data) > LARGEST_FILE:
        raise RefusalError(PictureTooLarge(LARGEST_FILE // 1_000_000))
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=_FORMATS)
        if image.width * image.height > MOST_PIXELS:
            raise Image.DecompressionBombError
        image.draft("RGB", (round(SIZE[0] * crop.zoom),) * 2)
        image.load()
        # Pillow turns the pixels and then rewrites the EXIF, which fails on many real photos.
        with suppress(Exception), warnings.catch_warnings(action="ignore"):
            ImageOps.exif_transpose(image, in_place=True)
        part = _in_srgb(image.crop(_frame(image.size, crop)))
    except Image.DecompressionBombError:
        raise RefusalError(TooManyPixels(MOST_PIXELS // 1_000_000)) from None
    except (OSError, SyntaxError, ValueError):
        raise RefusalError(NotAPicture()) from None
    part.thumbnail(SIZE, Image.Resampling.LANCZOS)
    flat, packed = Image.new("RGB", part.size, _PARCHMENT), io.BytesIO()
    flat.paste(part, mask=part)
    flat.save(packed, "JPEG", quality=88)
    return packed.getvalue()


def _in_srgb(image: "Image.Image") -> "Image.Image":
    """As RGBA. A phone's photo has a wider colour profile, and would look dull without it."""
    from PIL import ImageCms

    if image.mode == "I;16":  # Converting would clip its values instead of scaling them.
        image = image.point(lambda value: value / 257)
    if (profile := image.info.get("icc_profile")) and image.mode in ("RGB", "RGBA", "CMYK"):
        mode = "RGB" if image.mode == "CMYK" else image.mode
        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            image = (
                ImageCms.profileToProfile(image, io.BytesIO(profile), srgb, outputMode=mode)
                or image
            )
    return image.convert("RGBA")


def _frame(size: tuple[int, int], crop: Crop) -> tuple[int, int, int, int]:
    scale = min(size[0] / SIZE[0], size[1] / SIZE[1]) / crop.zoom
    width, height = (max(round(side * scale), 1) for side in SIZE)
    left, top = round((size[0] - width) * crop.x), round((size[1] - height) * crop.y)
    return left, top, left + width, top + height


def _as_exported(name: str, data: bytes) -> bytes:
    """Pillow has no build for browsers, so there a picture must have been prepared already."""
    if len(data) > LARGEST_FILE:
        raise RefusalError(PictureTooLarge(LARGEST_FILE // 1_000_000))
    if not (data.startswith(_JPEG) and name.endswith(name_of(data))):
        raise ValueError("must first be prepared by a server's workshop, and saved in its ZIP")
    return data


class Gathered(NamedTuple):
    pictures: Pictures
    names: dict[str, str]
    """The new name of each that was found."""
    warnings: list[str]


def gather(names: Iterable[str], find: Callable[[str], bytes | None]) -> Gathered:
    """Prepare the pictures that a set names. One that is missing or bad gives a warning."""
    found = Gathered({}, {}, [])
    for name in dict.fromkeys(filter(None, names)):
        try:
            if (data := find(name)) is None:
                raise ValueError("is missing")
            picture = prepared(data) if find_spec("PIL") else _as_exported(name, data)
        except RefusalError as error:
            found.warnings.append(
                f"the picture '{name}' can't be used, so its card shows an emblem. {error}"
            )
        except ValueError as error:
            found.warnings.append(f"the picture '{name}' {error}, so its card shows an emblem")
        else:
            found.names[name] = name_of(picture)
            found.pictures[name_of(picture)] = picture
    return found
