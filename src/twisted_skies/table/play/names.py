"""Text that people type: one line of it, and names that can be told apart."""

import unicodedata
from itertools import count

from twisted_skies.table.model.intents import LONGEST_NAME, Refused
from twisted_skies.table.model.record import Chair
from twisted_skies.table.model.refusals import EmptyText, TextTooLong
from twisted_skies.table.table import Table

# Emoji and several scripts need these two. Other format characters only hide or reorder text.
_JOINERS = "\u200c\u200d"
# Unicode counts these as letters or symbols, but they draw nothing.
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"
# The log calls its reader this.
_RESERVED = ("you", "your")


def tidy(text: str, what: str, longest: int) -> str:
    """One line of text. Markup is left alone: it is never treated as anything but text."""
    line = " ".join("".join(map(_shown, unicodedata.normalize("NFC", text))).split())
    if not _looks(line):
        raise Refused(EmptyText(what))
    if len(line) > longest:
        raise Refused(TextTooLong(what, longest))
    return line


def _shown(character: str) -> str:
    category = unicodedata.category(character)
    if category == "Cc" or character in _BLANKS:
        return " "
    return "" if category == "Cf" and character not in _JOINERS else character


def _looks(text: str) -> str:
    """The same for two texts that differ only in case, width, spacing or marks that stand alone."""
    plain = unicodedata.normalize("NFKC", text).casefold()
    return "".join(c for c in plain if unicodedata.category(c) not in ("Cf", "Mn", "Zs"))


def same_name(one: str, other: str) -> bool:
    return _looks(one) == _looks(other)


def fresh_name(table: Table, wanted: str, but: Chair | None = None) -> str:
    """A name that is taken gets a number, never a refusal."""
    name = base = tidy(wanted, "A name", LONGEST_NAME)
    taken = {*_RESERVED, *(_looks(each.name) for each in table.record.chairs if each is not but)}
    numbers = count(2)
    while _looks(name) in taken:
        name = f"{base} {next(numbers)}"
    return name
