"""What the workshop's pages send, and are sent."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from twisted_skies.cards.changes import Changes
from twisted_skies.printing import images
from twisted_skies.printing.sheets import Paper
from twisted_skies.workshop.documents import Document, Key, Row
from twisted_skies.workshop.preview import Completion
from twisted_skies.workshop.renaming import Loose
from twisted_skies.workshop.sheets import Check, Mistake

from .messages import Catalogue

Sets = Annotated[str, Meta(min_length=1, max_length=400)]
"""Joined by "+": built-in names, digests, copies' keys, and kept sets as in `documents.KEY`."""


class Contents(Struct):
    """What a list says of a set or a deck, without opening it."""

    cards: int = 0
    unfinished: int = 0
    replaces: list[str] = []
    """The built-in sets that a set is a version of."""
    text: str = ""
    """A deck's list; and below, its sets."""
    sets: tuple[str, ...] = ()
    loose: list[Loose] = []


class Listed(Struct):
    id: str
    kind: Literal["set", "deck"]
    name: str
    updated: float
    removed: bool
    contents: Contents
    alias: str = ""
    """The key of every copy of a set begins with this."""
    link: str = ""
    link_withdrawn: bool = False


class Shelf(Struct):
    documents: list[Listed]
    used_bytes: int
    most_bytes: int


class Version(Struct):
    number: int
    note: str
    updated: float
    size: int = 0


class Opened(Struct):
    id: str
    own: bool
    removed: bool
    revision: int
    versions: list[Version]
    """The latest page of them, the latest first."""
    document: Document
    check: Check
    link: str = ""
    """The address at which others can open it."""
    alias: str = ""
    link_withdrawn: bool = False
    """Its earlier link had been shown to watchers, and no longer works."""
    first_version: int = 1
    missing_sets: list[str] = []
    """Those of a deck's sets that have been deleted, or whose links have been replaced."""


class NewDocument(Struct, forbid_unknown_fields=True):
    """Either a document, or the key of a set or a deck to copy."""

    document: Document | None = None
    copy: Key | None = None
    once: Key | None = None
    """Two requests with the same word here make only one document."""


class Restore(Struct, forbid_unknown_fields=True):
    """With no version, it comes back from among the removed."""

    version: Annotated[int, Meta(ge=1, le=10**9)] | None = None


class FromTheBrowser(Struct, forbid_unknown_fields=True):
    """What release 0.1 kept in a browser: its uploads' digests, and its deck lists."""

    uploads: Annotated[list[Key], Meta(max_length=100)] = []
    decks: Annotated[list[Annotated[str, Meta(max_length=20_000)]], Meta(max_length=200)] = []


class FileReport(Struct):
    """What a file holds. `changes` are from each set that it might be a new version of."""

    name: str
    cards: int
    problems: list[str]
    warnings: list[str]
    readable: bool = False
    changes: dict[str, Changes] = {}
    id: str | None = None
    """The set that it has been kept as."""


class Pasted(Struct):
    rows: list[Row]
    warnings: list[str]


class AddedPicture(Struct):
    picture: str


class Sentence(Struct):
    sentence: str


class CardPreview(Struct):
    catalogue: Catalogue
    mistakes: list[Mistake]
    unread: list[list[int]]
    completions: list[Completion]


class TryOut(Struct, forbid_unknown_fields=True):
    set: Key
    card: Annotated[str, Meta(max_length=200)]
    name: str = ""
    back: Annotated[str, Meta(pattern=r"^\w[\w/?=&-]{0,120}\Z")] = "workshop"


class Output(Struct, forbid_unknown_fields=True):
    format: Literal["pdf", "images", "tabletop", "xlsx", "csv", "toml", "zip"]
    paper: Paper = "a4"
    backs: bool = False
    save_ink: bool = False
    bleed: Annotated[float, Meta(ge=0, le=images.MOST_BLEED)] = images.USUAL_BLEED
    dpi: Annotated[int, Meta(ge=images.LEAST_DPI, le=600)] = images.USUAL_DPI
    address: Annotated[str, Meta(max_length=500)] = ""
    """Where Tabletop Simulator will find the pictures."""
    only: tuple[str, ...] = ()
    since: Sets | None = None


class LabRun(Struct, forbid_unknown_fields=True):
    """With `against`, two versions are compared."""

    sets: Sets
    games: Annotated[int, Meta(ge=20, le=2000)] = 200
    experiments: bool = False
    against: Sets | None = None


class LabNews(Struct):
    done: int = 0
    total: int = 0
    report: str = ""
    """A whole HTML page."""
    error: str = ""
