import io

from PIL import Image

RED, BLUE = (220, 20, 20), (20, 20, 220)


def two_colours(kind="PNG", size=(1200, 300), **options):
    """Red on the left, and blue on the right."""
    image, packed = Image.new("RGB", size, RED), io.BytesIO()
    image.paste(BLUE, (size[0] // 2, 0, *size))
    image.save(packed, kind, **options)
    return packed.getvalue()


def opened(data):
    return Image.open(io.BytesIO(data))


def is_near(pixel, colour):
    return all(abs(a - b) < 14 for a, b in zip(pixel[:3], colour, strict=True))
