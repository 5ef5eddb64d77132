"""en-XA: English with no ASCII letter left in it, and 40% longer."""

import re
import shutil
from string import ascii_letters

from fluent.syntax import parse, serialize
from fluent.syntax.visitor import Transformer

from twisted_skies import languages

TAG = "en-XA"
# The game's fonts have all of these, each about as wide as the letter that it stands for.
_SMALL = "áþçðéïÿûíìêîæñóòõèãëúùœäýâ"
ACCENTS = dict(zip(ascii_letters, _SMALL + _SMALL.upper(), strict=True))
PADDING = "ø"


def accented(text):
    return text.translate(str.maketrans(ACCENTS))


def readable(text):
    return text.translate(str.maketrans({new: old for old, new in ACCENTS.items()}))


def lengthened(text):
    """Each word grows, so that lines can still wrap where they could in English."""
    result, length = "", 0
    for piece in re.findall("</?[a-z_]+>|[A-Za-z]+|.", text, re.DOTALL):
        if re.fullmatch("<.+>", piece):
            result += piece
            continue
        result += accented(piece)
        length += len(piece)
        if piece[0] in ACCENTS:
            result += PADDING * (round(0.4 * length) - result.count(PADDING))
    return result


def pattern(english, exact=False):
    """Matches these words in either language."""
    either = "".join(
        f"[{each}{ACCENTS[each]}]{PADDING}*" if each in ACCENTS else re.escape(each)
        for each in english
    )
    return re.compile(rf"^\s*{either}\s*$") if exact else re.compile(either, re.IGNORECASE)


class _Translator(Transformer):
    def visit_TextElement(self, node):
        node.value = lengthened(node.value)
        return node


def write_locales(folder):
    """Adds the language as a translator would, and returns the variable that points to it."""
    english = shutil.copytree(languages.FOLDER / "en", folder / "en")
    (folder / TAG).mkdir()
    for file in english.iterdir():
        messages = _Translator().visit(parse(file.read_text("utf-8"), with_spans=False))
        (folder / TAG / file.name).write_text(serialize(messages), "utf-8")
    return {"TWISTED_SKIES_LOCALES": str(folder)}
