"""Refusing to print letters that no font has, since each would come out as a crossed box."""

import re
import unicodedata
from collections.abc import Iterable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import typst

_MOST_NAMED = 12
# Typst draws a box in silence, except in an archival PDF.
_PROOF = (
    b'#set text(font: "Alegreya Sans")\n#for letter in sys.inputs.letters.codepoints() [#letter ]'
)
_NOT_DRAWN = re.compile(r'the text `"(.+?)"` could not be displayed')


def check(texts: Iterable[str], fonts: "typst.Fonts") -> None:
    """Raises `ValueError`, which names the letters and the first text that has one."""
    import typst

    texts = [text for text in texts if not text.isascii()]
    if not (letters := "".join(dict.fromkeys(c for t in texts for c in t if not c.isascii()))):
        return
    try:
        typst.compile(
            _PROOF, font_paths=fonts, pdf_standards="a-2b", sys_inputs={"letters": letters}
        )
    except typst.TypstError as error:
        quoted = "".join(_NOT_DRAWN.findall(error.diagnostic))
        if lacking := [c for c in letters if c in quoted or f"\\u{{{ord(c):x}}}" in quoted]:
            raise ValueError(_refusal(lacking, texts)) from None


def _refusal(lacking: list[str], texts: list[str]) -> str:
    first = next(text for text in texts if lacking[0] in text).replace("\u200b", "")
    kind = unicodedata.name(lacking[0], f"U+{ord(lacking[0]):04X}")
    return (
        f"The computer that prints the cards has no font for {' '.join(lacking[:_MOST_NAMED])} "
        f"(the first is {kind}, in '{first[:60]}'). Install a font that has them, such as Noto, "
        "and start the game again; or use other letters."
    )
