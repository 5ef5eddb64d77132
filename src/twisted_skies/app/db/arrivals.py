"""What has been read from a saved file and checked, ready to be merged into a player's things."""

from collections.abc import Collection
from typing import Literal, NamedTuple

import msgspec

from twisted_skies.app.protocol.workshop import Contents
from twisted_skies.cards.io.pictures import Pictures
from twisted_skies.modes.logbook.book import Logbook
from twisted_skies.table.table import digest
from twisted_skies.workshop.documents import Document, Sheet, without_its_name

from .belongings import StoredVersion
from .changes import Change


class ArrivingGame(NamedTuple):
    change: Change
    """With the code that the file gives it, and `travel.TRAVELLER` for the player's id."""
    seed: str
    pages: list[bytes]


class ArrivingDocument(NamedTuple):
    key: str
    """What the file's decks call it."""
    kind: Literal["set", "deck"]
    removed: float | None
    contents: Contents
    versions: list[StoredVersion]
    likenesses: list[str]
    """Of each version."""
    pictures: Collection[str]


class Arrivals(NamedTuple):
    games: list[ArrivingGame]
    documents: list[ArrivingDocument]
    cards: dict[str, bytes]
    """By their digests."""
    pictures: Pictures
    log: Logbook
    tallies: dict[float, Logbook]
    """What each game of the log that is in the file added to it, by when it ended."""


def likeness(document: Document) -> str:
    """It is the same wherever the version goes, though its name and its sets' keys may change."""
    same = document.rows if isinstance(document, Sheet) else without_its_name(document.text)
    return digest(msgspec.json.encode(same, order="deterministic"))
