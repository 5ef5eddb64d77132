"""Text that people type: one line of it, and names that can be told apart."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from itertools import chain, count, groupby

from twisted_skies.table.model.intents import LONGEST_NAME, Refused
from twisted_skies.table.model.record import Chair
from twisted_skies.table.model.refusals import EmptyText, TextTooLong, Typed
from twisted_skies.table.table import Table

# Emoji and several scripts need these two. Other format characters only hide or reorder text.
_JOINERS = "\u200c\u200d"
# Unicode counts these as letters or symbols, but they draw nothing.
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"
# Variation selectors and their like. Any other mark, such as a vowel sign, is part of a name.
_UNSEEN_MARKS = re.compile("[\u034f\u17b4\u17b5\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]")
# The log calls its reader this.
_RESERVED = ("you", "your")


def tidy(text: str, what: Typed, longest: int) -> str:
    """One line of text. Markup is left alone: it is never treated as anything but text."""
    line = " ".join("".join(map(_shown, unicodedata.normalize("NFC", text))).split())
    if all(unicodedata.category(c) in ("Cf", "Mn", "Zs") for c in line):
        raise Refused(EmptyText(what))
    if len(line) > longest:
        raise Refused(TextTooLong(what, longest))
    return line


def _shown(character: str) -> str:
    category = unicodedata.category(character)
    if category == "Cc" or character in _BLANKS:
        return " "
    return "" if category == "Cf" and character not in _JOINERS else character


def _prototype(character: str) -> str:
    """What stands for all the characters that Unicode says can be mistaken for this one."""
    # Imported here, since most commands compare no names, and its data is large.
    from confusable_homoglyphs.confusables import confusables_data as alike

    # A prototype lists its whole group, and each of the others lists only the prototype.
    # Right-to-left characters are written between two left-to-right marks.
    key = character if character in alike else f"\u200e{character}\u200e"
    pair: list[str] = [key, *(each["c"] for each in alike.get(key, ())[:1])]
    return max(pair, key=lambda each: (len(alike.get(each, ())), len(each), each)).strip("\u200e")


def _skeleton(text: str) -> str:
    """As in Unicode's standard 39, and without spaces or a mark that is drawn over itself."""
    seen = _UNSEEN_MARKS.sub("", unicodedata.normalize("NFD", text))
    drawn = "".join(_prototype(c) for c in seen if unicodedata.category(c) not in ("Cf", "Zs"))
    runs = groupby(unicodedata.normalize("NFD", drawn))
    return "".join(c if unicodedata.category(c) == "Mn" else "".join(run) for c, run in runs)


@lru_cache(maxsize=4096)
def _looks(name: str) -> frozenset[tuple[str, str]]:
    """Capitals have look-alikes that their small letters lack, so a name is taken both ways."""
    plain = unicodedata.normalize("NFKC", name)
    return frozenset({("as typed", _skeleton(plain)), ("in any case", _skeleton(plain.casefold()))})


def same_name(one: str, other: str) -> bool:
    return not _looks(one).isdisjoint(_looks(other))


def told_apart(name: str, others: Iterable[str]) -> str:
    """A name that looks like one of the others gets a number, never a refusal."""
    taken = {look for other in others for look in _looks(other)}
    choices = chain([name], (f"{name} {number}" for number in count(2)))
    return next(each for each in choices if taken.isdisjoint(_looks(each)))


def fresh_name(table: Table, wanted: str, but: Chair | None = None) -> str:
    seated = (each.name for each in table.record.chairs if each is not but)
    return told_apart(tidy(wanted, "name", LONGEST_NAME), [*_RESERVED, *seated])
