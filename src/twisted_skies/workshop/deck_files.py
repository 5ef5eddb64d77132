"""A deck as a file: its list, and a comment that names each of its sets."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from twisted_skies.cards import decks, files
from twisted_skies.cards.io import grids
from twisted_skies.cards.io.findings import Findings
from twisted_skies.cards.model import CardSet
from twisted_skies.cards.refusals import DeckFileTooLong, NotADeckFile, UnknownDeckFileFormat
from twisted_skies.refusals import RefusalError

LARGEST_FILE = 8 * decks.LONGEST_LIST
_SET_LINE = re.compile(r"(?im)^ *# *set *: *(.*?)(?: *\[(\w{20,64})\])? *$\n?")
_HEADING = re.compile(r"(?im)^ *(deck|ship) *:")
_FORMAT = re.compile(r"(?im)^ *format *: *(\S*)")


class NamedSet(NamedTuple):
    name: str
    key: str = ""
    """By which this server knows a set that is not built in. It is never a set's id or link."""

    @property
    def line(self) -> str:
        return f"# Set: {self.name}{f' [{self.key}]' * bool(self.key)}\n"


def written(text: str, sets: Sequence[NamedSet]) -> str:
    """Lines that the list has already, for sets that its importer lacked, come last."""
    plain, lacking = parted(text)
    known = {word for each in sets for word in each if word}
    lines = [each.line for each in [*sets, *(one for one in lacking if known.isdisjoint(one))]]
    return "".join([plain.rstrip("\n"), "\n", *lines])


def parted(text: str) -> tuple[str, list[NamedSet]]:
    return _SET_LINE.sub("", text), [NamedSet(*each) for each in _SET_LINE.findall(text)]


def text_in(data: bytes) -> str:
    try:
        text = re.sub(r"\r\n?", "\n", grids.decode(data, Findings()))
    except ValueError:
        raise RefusalError(NotADeckFile()) from None
    if len(parted(text)[0]) > decks.LONGEST_LIST:
        raise RefusalError(DeckFileTooLong(decks.LONGEST_LIST))
    if (found := _FORMAT.search(text)) and found[1] != str(decks.FORMAT):
        raise RefusalError(UnknownDeckFileFormat(decks.FORMAT))
    return text


def check_is_a_deck(text: str, sets: Sequence[CardSet]) -> None:
    """It must have a deck's heading, or else mostly name cards."""
    listed, known = decks.names_listed(text), decks.cards_by_name(files.mixed(sets))
    if not (_HEADING.search(text) or 2 * len(listed.keys() & known.keys()) > len(listed)):
        raise RefusalError(NotADeckFile())


def likeliest_sets(
    text: str, own: Mapping[str, CardSet], usual: Sequence[Mapping[str, CardSet]]
) -> tuple[str, ...]:
    """For a list that names none: one of `usual`, with any of `own` that lessen its problems."""
    choices = [
        {key: own[key] for key in some} | dict(base)
        for some in [(), *((key,) for key in own), [*own][:4]]
        for base in usual
    ]

    def problems(sets: dict[str, CardSet]) -> int:
        return len(decks.read_deck(text, files.mixed([*sets.values()])).problems)

    return tuple(min((each for each in choices if len(each) <= decks.MOST_SETS), key=problems))


def edition(names: Sequence[str]) -> dict[str, CardSet]:
    return {name: files.built_in(name) for name in names}
