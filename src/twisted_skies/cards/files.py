"""Reading card sets: the built-in ones by name, others from TOML, CSV or workbook files."""

import tomllib
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from .io import bundle, grids, pictures, rows
from .io.assembly import assemble
from .io.findings import MODELS, Entry, Findings, SetError
from .io.pictures import Pictures
from .model import Card, CardSet, Faction

FORMAT = 1
FIRST_EDITION = ("imperial", "overgrowth")
SECOND_EDITION = ("imperial-2", "overgrowth-2")
DEFAULT_SET = SECOND_EDITION[0]
LARGEST_FILE = 5_000_000
BUILT_IN = files(__package__) / "sets"
STORED = "cards.json"
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # How XLSX and ODS files start, and XLS.


class Reading(NamedTuple):
    cards: CardSet
    warnings: list[str]


def built_in_names() -> list[str]:
    return sorted(folder.name for folder in BUILT_IN.iterdir() if folder.is_dir())


@cache
def built_in(name: str = DEFAULT_SET) -> CardSet:
    """As `make cards` last read it, so that no game waits for the parser."""
    return msgspec.json.decode((BUILT_IN / name / STORED).read_bytes(), type=CardSet)


def read_built_in(name: str) -> CardSet:
    """From its words: the TOML files of its folder, which read as one document."""
    parts = sorted(
        (part for part in (BUILT_IN / name).iterdir() if part.name.endswith(".toml")), key=str
    )
    return read(b"\n".join(part.read_bytes() for part in parts), f"{name}.toml").cards


def load(source: str | Path) -> CardSet:
    """Read a built-in set by name, or a file."""
    return built_in(str(source)) if str(source) in built_in_names() else read_file(source).cards


def read_file(path: str | Path) -> Reading:
    return read(_bytes_of(path), str(path))


def read_with_pictures(path: str | Path) -> tuple[Reading, Pictures]:
    """They are in the same ZIP file, or else in the sheet's own folder or below it."""
    data, folder = _bytes_of(path), Path(path).resolve().parent

    def beside(name: str) -> bytes | None:
        file = (folder / name.replace("\\", "/")).resolve()
        with suppress(OSError):
            if file.is_relative_to(folder) and file.is_file():
                with file.open("rb") as opened:
                    return opened.read(pictures.LARGEST_FILE + 1)
        return None

    (cards, warnings), found = read(data, str(path)), bundle.unpack(data, str(path))
    got = pictures.gather((c.picture for c in cards.cards), found.find if found.files else beside)
    renamed = tuple(replace(card, picture=got.names.get(card.picture, "")) for card in cards.cards)
    return Reading(replace(cards, cards=renamed), warnings + got.warnings), got.pictures


def _bytes_of(path: str | Path) -> bytes:
    try:
        with Path(path).open("rb") as file:
            return file.read(bundle.LARGEST_FILE + 1)
    except FileNotFoundError:
        known = ", ".join(built_in_names())
        raise SetError(str(path), [f"no such file, and no such built-in set ({known})"]) from None
    except OSError as error:
        raise SetError(str(path), [f"can't be read: {error.strerror}"]) from None


def read(data: bytes, source: str) -> Reading:
    """Raises `SetError` with every problem. `source` is the file's name."""
    findings = Findings()
    try:
        packed = bundle.unpack(data, source)
        entries = _entries(packed.sheet, packed.sheet_name, findings)
    except ValueError as error:
        raise SetError(source, [str(error)]) from None
    cards = assemble(Path(source).stem, entries, findings)
    if findings.problems:
        raise SetError(source, findings.in_order())
    return Reading(cards, findings.warnings)


def _entries(data: bytes, source: str, findings: Findings) -> list[Entry]:
    if (sheets := sheets_in(data, source, findings)) is None:
        return _from_toml(grids.decode(data, findings), findings)
    return rows.entries_of(sheets, findings)


def sheets_in(data: bytes, source: str, findings: Findings) -> list[grids.Grid] | None:
    """None for a TOML file. Raises `ValueError` with the reason."""
    if len(data) > LARGEST_FILE:
        raise ValueError(f"is larger than {LARGEST_FILE // 1_000_000} MB")
    if data.startswith(_WORKBOOKS):
        return grids.from_workbook(data)
    if source.lower().endswith(".toml"):
        return None
    return [grids.from_csv(grids.decode(data, findings), rows.headings)]


def _from_toml(text: str, findings: Findings) -> list[Entry]:
    try:
        document = tomllib.loads(text.replace("\r\n", "\n").replace("\r", "\n"))
    except RecursionError:
        raise ValueError("is nested too deeply") from None
    except ValueError as error:
        raise ValueError(f"is not valid TOML: {error}") from None
    if document.pop("format", FORMAT) != FORMAT:
        raise ValueError(f"this release reads sets of format {FORMAT} only")
    entries = (
        [Entry("the set", "set", {"name": document.pop("name")})] if "name" in document else []
    )
    for kind, tables in document.items():
        if kind not in (*MODELS, "faction", "keyword"):
            findings.problems.append(f"unknown section '{kind}'")
        elif isinstance(tables, list) and all(isinstance(table, dict) for table in tables):
            entries += [
                Entry(f"{kind} {number} ({str(table.get('name', 'no name'))[:40]})", kind, table)
                for number, table in enumerate(tables, start=1)
            ]
        else:
            findings.problems.append(f"write each {kind} under its own [[{kind}]] heading")
    return entries


def load_mixed(sources: Sequence[str | Path]) -> CardSet:
    return mixed([load(source) for source in sources or [DEFAULT_SET]])


def mixed(sets: Sequence[CardSet]) -> CardSet:
    """Shuffle several sets together (G3). A card whose id is taken gets its set's number."""
    if len(sets) == 1:
        return sets[0]
    cards: dict[str, Card] = {}
    factions: dict[str, Faction] = {}
    for number, card_set in enumerate(sets, start=1):
        for card in card_set.cards:
            card_id = card.id
            while card_id in cards:
                card_id += f"-{number}"
            cards[card_id] = replace(card, id=card_id, origin=card.origin or card_set.name)
        for faction in card_set.factions:
            # A set may name another's faction without describing it.
            if factions.get(faction.name) in (None, Faction(faction.name, logo="grey")):
                factions[faction.name] = faction
    name = " + ".join(each.name for each in sets)[:80]
    return CardSet(name, tuple(factions.values()), tuple(cards.values()))
