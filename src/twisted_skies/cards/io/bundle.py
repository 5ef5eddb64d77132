"""A set with its pictures as one ZIP file: a sheet of cards, and the files that it names."""

import io
import lzma
import unicodedata
import zipfile
import zlib
from contextlib import suppress
from pathlib import PurePosixPath
from typing import NamedTuple

from .pictures import Pictures

FORMAT = 1
LARGEST_FILE = 60_000_000
LARGEST_UNPACKED = 100_000_000
MOST_FILES = 2000
ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, RuntimeError, EOFError, OSError)
_SHEETS = (".csv", ".tsv", ".toml", ".xlsx", ".xls", ".ods")
_MARK = "twisted-skies-format.txt"
_OF_A_WORKBOOK = {"[Content_Types].xml", "mimetype", "content.xml"}


class Bundle(NamedTuple):
    sheet_name: str
    sheet: bytes
    files: dict[str, bytes]

    def find(self, name: str) -> bytes | None:
        return self.files.get(_plain(name))


def _plain(path: str) -> str:
    """People move folders about, and macOS writes accents as separate characters."""
    return unicodedata.normalize("NFC", PurePosixPath(path.replace("\\", "/")).name).casefold()


def pack(sheet: bytes, pictures: Pictures) -> bytes:
    packed = io.BytesIO()
    files = {_MARK: b"%d\n" % FORMAT, "cards.csv": sheet}
    with zipfile.ZipFile(packed, "w") as archive:
        for name, data in (files | {f"pictures/{n}": data for n, data in pictures.items()}).items():
            # With no date, the same set gives the same file.
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def unpack(data: bytes, name: str) -> Bundle:
    """Any other kind of file is a sheet with no pictures. Raises `ValueError` with the reason."""
    if not data.startswith(b"PK\x03\x04") or not name.lower().endswith(".zip"):
        return Bundle(name, data, {})
    if len(data) > LARGEST_FILE:
        raise ValueError(f"is larger than {LARGEST_FILE // 1_000_000} MB")
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
        if _OF_A_WORKBOOK.intersection(archive.namelist()):
            return Bundle(name, data, {})
        files = _files(archive)
    except ZIP_ERRORS:
        raise ValueError("is a ZIP file that is damaged, or has a password") from None
    if files.get(_MARK, b"%d" % FORMAT).strip() != b"%d" % FORMAT:
        raise ValueError(f"this release reads sets with pictures of format {FORMAT} only")
    sheets = [each for each in files if each.endswith(_SHEETS)]
    if len(sheets) != 1:
        raise ValueError(f"must hold one spreadsheet or TOML file, and holds {len(sheets)}")
    return Bundle(sheets[0], files[sheets[0]], files)


def _files(archive: zipfile.ZipFile) -> dict[str, bytes]:
    # Names with these beginnings are what macOS and open spreadsheets leave beside a file.
    parts = [
        part
        for part in archive.infolist()
        if not (part.is_dir() or _plain(part.filename).startswith((".", "~$")))
    ]
    if len(parts) > MOST_FILES:
        raise ValueError(f"holds more than {MOST_FILES:,} files")
    if sum(part.file_size for part in parts) > LARGEST_UNPACKED:
        raise ValueError(f"unpacks to more than {LARGEST_UNPACKED // 1_000_000} MB")
    files: dict[str, bytes] = {}
    for part in parts:
        name, data = _plain(_name_of(part)), archive.read(part)
        if files.setdefault(name, data) != data:
            raise ValueError(f"holds two files called '{name[:80]}'")
    return files


def _name_of(part: zipfile.ZipInfo) -> str:
    """macOS writes names in UTF-8 without saying so, and they are then taken for cp437."""
    with suppress(UnicodeError):
        return part.filename.encode("cp437").decode()
    return part.filename
