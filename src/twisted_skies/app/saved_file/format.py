"""A saved file is a ZIP of JSON and pictures. Each record inside has a format of its own.

twisted-skies.json        `Index`
log.json                  `Logbook`
games/N.json              `SavedGame`, from 1
documents/N/VERSION.json  `SavedVersion`, of the Nth set or deck
cards/DIGEST.json         `CardSet`, for a game, or for a deck that uses another player's set
pictures/NAME
"""

import io
import struct
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Raw, Struct

from twisted_skies.app.protocol.refusals import (
    DamagedSavedFile,
    NewerSavedFile,
    NotASavedFile,
    SavedFileTooLarge,
)
from twisted_skies.app.protocol.saved_file import within
from twisted_skies.cards.io.bundle import ZIP_ERRORS
from twisted_skies.cards.model import CardSet
from twisted_skies.refusals import RefusalError
from twisted_skies.table.model.refusals import UnknownFormat
from twisted_skies.workshop.documents import Document
from twisted_skies.workshop.meanings import StoredCheck
from twisted_skies.workshop.renaming import Loose

FORMAT = 1
INDEX, LOG = "twisted-skies.json", "log.json"
LAST_DATE = 4_000_000_000
_A_ZIP, _A_PART = b"PK\x03\x04", b"PK\x01\x02"
_LONGEST_PROBLEM = 300

Moment = Annotated[float, Meta(ge=0, le=LAST_DATE)]


class SavedDocument(Struct):
    kind: Literal["set", "deck"]
    versions: Annotated[list[Annotated[int, Meta(ge=1, le=10**8)]], Meta(min_length=1)]
    removed: Moment | None = None
    pictures: list[str] = []
    loose: Annotated[list[Loose], Meta(max_length=2000)] = []


class Index(Struct):
    twisted_skies_everything: int
    games: Annotated[int, Meta(ge=0)] = 0
    documents: list[SavedDocument] = []


class SavedGame(Struct):
    record: Raw
    """It names its cards by their digest."""
    updated: Moment
    pages: list[Raw]


class SavedVersion(Struct):
    note: Annotated[str, Meta(max_length=1000)]
    begun: Moment
    updated: Moment
    document: Document
    """A deck names a set by a built-in name, a digest, or `document_key`."""
    cards: CardSet | None = None
    check: StoredCheck | None = None


def document_key(number: int) -> str:
    return f"document-{number}"


class _Header(Struct):
    twisted_skies_everything: int


class Writer:
    """It refuses to make a file that `Reader` would refuse for its size."""

    def __init__(self) -> None:
        self._packed, self._unpacked = io.BytesIO(), 0
        self._archive = zipfile.ZipFile(self._packed, "w")

    def add(self, name: str, part: bytes | Struct) -> None:
        data = part if isinstance(part, bytes) else msgspec.json.encode(part)
        self._unpacked = within("unpacked", self._unpacked + within("part", len(data)))
        self._archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
        within("parts", len(self._archive.filelist))

    def close(self) -> bytes:
        self._archive.close()
        within("file", self._packed.tell())
        return self._packed.getvalue()


class Reader:
    def __init__(self, data: bytes) -> None:
        if not data.startswith(_A_ZIP):
            raise RefusalError(NotASavedFile())
        within("parts", data.count(_A_PART))  # Before their list is read into memory.
        with blaming("ZIP"), _unzipping():
            self._archive = zipfile.ZipFile(io.BytesIO(data))
            parts = self._archive.infolist()
            if sum(part.compress_size for part in parts) > len(data):
                raise ValueError("its parts overlap")
        if INDEX not in self._archive.namelist():
            raise RefusalError(NotASavedFile())
        within("unpacked", sum(within("part", part.file_size) for part in parts))
        with self.part(INDEX) as index:
            version = msgspec.json.decode(index, type=_Header).twisted_skies_everything
            if version > FORMAT:
                raise RefusalError(NewerSavedFile(min(version, LAST_DATE), FORMAT))
            if version < 1:
                raise ValueError(f"there is no format {version}")
            self.index = msgspec.json.decode(index, type=Index)

    @contextmanager
    def part(self, name: str) -> Iterator[bytes]:
        """Whatever goes wrong within this is told as damage to the part."""
        with blaming(name):
            with _unzipping():
                try:
                    part = self._archive.getinfo(name)
                except KeyError:
                    raise ValueError("it is missing") from None
                if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                    raise ValueError("it is packed in an unknown way")
                with self._archive.open(part) as file:
                    data = file.read(part.file_size)  # With no size, it would unpack past that one.
            yield data


@contextmanager
def _unzipping() -> Iterator[None]:
    try:
        yield
    except (*ZIP_ERRORS, struct.error):
        raise ValueError("it is cut short or altered, or has a password") from None


@contextmanager
def blaming(part: str) -> Iterator[None]:
    """The engine trusts its own records, so a forged one can raise an error of any kind."""
    try:
        yield
    except Exception as error:
        refusal = error.refusal if isinstance(error, RefusalError) else None
        if isinstance(
            refusal, DamagedSavedFile | NewerSavedFile | SavedFileTooLarge | UnknownFormat
        ):
            raise RefusalError(refusal) from None
        plain = refusal or (error if isinstance(error, ValueError) else "its parts don't fit")
        problem = str(plain)[:_LONGEST_PROBLEM].removesuffix(".")
        raise RefusalError(DamagedSavedFile(part[:100], problem)) from None
