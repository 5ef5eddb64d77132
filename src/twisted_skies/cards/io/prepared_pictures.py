"""Telling whether a picture is as `pictures.prepared` left it, so that it can keep its name."""

import io
import struct
from importlib.util import find_spec

from .bounds import require
from .pictures import SIZE, name_of

LARGEST = 2_000_000
_START = b"\xff\xd8\xff\xe0\x00\x10JFIF\x00"
_END = b"\xff\xd9"
_FIRST_SEGMENT = 20
_FRAME, _SCAN = 0xFFC0, 0xFFDA
_TABLES = (0xFFC4, 0xFFDB)
_MOST_SEGMENTS = 16
_UNPREPARED = "it is not a plain JPEG, as the workshop makes them"


def vet_picture(name: str, data: bytes) -> None:
    """Raises `ValueError` with the reason. Its pixels are decoded too, where there is Pillow."""
    require(len(data) <= LARGEST, f"it is larger than {LARGEST // 1_000_000} MB")
    require(name == name_of(data), "its name is not that of its contents")
    require(data.startswith(_START) and data.endswith(_END), _UNPREPARED)
    try:
        ((height, width),), pixels = _parts(data)
    except (struct.error, ValueError):
        raise ValueError(_UNPREPARED) from None
    # Among the pixels, a byte of 255 that has no nought after it would begin another segment.
    require(pixels.count(b"\xff") == pixels.count(b"\xff\x00"), _UNPREPARED)
    fits = 0 < width <= SIZE[0] and 0 < height <= SIZE[1]
    require(fits, f"it is not within {SIZE[0]} by {SIZE[1]} pixels")
    if find_spec("PIL"):
        from PIL import Image

        try:
            Image.open(io.BytesIO(data), formats=["JPEG"]).load()
        except (OSError, SyntaxError):
            raise ValueError("its pixels can't be read") from None


def _parts(data: bytes) -> tuple[list[tuple[int, ...]], bytes]:
    """The size of each frame, and the encoded pixels. It may have no metadata."""
    at, sizes = _FIRST_SEGMENT, list[tuple[int, ...]]()
    for _ in range(_MOST_SEGMENTS):
        marker, length = struct.unpack_from(">HH", data, at)
        if marker == _SCAN:
            return sizes, data[at + 2 + length : -len(_END)]
        if marker == _FRAME:
            sizes.append(struct.unpack_from(">HH", data, at + 5))
        elif marker not in _TABLES:
            break
        at += 2 + length
    raise ValueError
