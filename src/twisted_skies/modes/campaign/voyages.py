"""A voyage as its designer writes it, and reading a folder of them. See docs/voyages.md."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from twisted_skies import languages
from twisted_skies.bots.policies.captains import CaptainId
from twisted_skies.cards.files import SECOND_EDITION, built_in_names
from twisted_skies.cards.io.findings import Findings, slug
from twisted_skies.cards.io.grids import decode
from twisted_skies.engine.formats.positions import CrewPosition
from twisted_skies.modes.results import Count

FORMAT = 1
LARGEST_FILE = 100_000
BUILT_IN = Path(__file__).with_name("imperial")

Line = Annotated[str, Meta(min_length=1, max_length=400)]
Percent = Annotated[int, Meta(ge=0, le=100)]
Ids = tuple[str, ...]


class _Part(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    pass


class Side(_Part, frozen=True, kw_only=True):
    ship: str
    total: Annotated[int, Meta(ge=1, le=999)] | None = None
    crew: tuple[str | CrewPosition, ...] = ()
    ship_tech: Ids = ()
    hand: Ids = ()
    """More cards are dealt, up to the usual five."""


class Rival(Side, frozen=True, kw_only=True):
    captain: CaptainId
    skill: Literal["easy", "standard", "hard"] = "standard"
    ally: bool = False
    turns_at: Annotated[int, Meta(ge=0)] = 0


class Goal(_Part, frozen=True, kw_only=True):
    text: Line = ""
    at_least: dict[Count, int] = {}
    at_most: dict[Count, int] = {}

    def is_met(self, counts: dict[Count, int]) -> bool:
        enough = all(counts.get(name, 0) >= least for name, least in self.at_least.items())
        return enough and all(counts.get(name, 0) <= most for name, most in self.at_most.items())


class Voyage(_Part, frozen=True, kw_only=True):
    format: int
    words: Annotated[str, Meta(pattern=r"^[a-z0-9-]+$")] = ""
    """The id of a built-in voyage whose messages it uses, in place of any prose of its own."""
    name: Annotated[str, Meta(min_length=1, max_length=60)] = ""
    """With `words`, `read` fills in the English one, for the command line and its cards' set."""
    place: tuple[Percent, Percent]
    story: Annotated[tuple[Line, ...], Meta(min_length=1, max_length=6)] = ()
    twist: Line = ""
    ending: Line = ""
    harder: Goal
    you: Side
    rivals: Annotated[tuple[Rival, ...], Meta(min_length=1, max_length=5)]
    missions: Ids = ()
    """More are dealt, up to the usual four."""
    last_round: Annotated[int, Meta(ge=1, le=99)] | None = None
    crew_from: str = ""
    """The voyage whose winning Crew take the place of `you.crew`, as many as those."""
    sets: Annotated[Ids, Meta(min_length=1, max_length=4)] = SECOND_EDITION[:1]
    cards: dict[str, Any] = {}
    """Cards of its own, as in a set's TOML file."""


def read(data: bytes) -> Voyage:
    if len(data) > LARGEST_FILE:
        raise ValueError(f"is larger than {LARGEST_FILE // 1000} KB")
    document = tomllib.loads(decode(data, Findings()))
    if document.get("format") != FORMAT:
        raise ValueError(
            f"needs the line 'format = {FORMAT}', the only one that this release reads"
        )
    voyage = msgspec.convert(document, Voyage)
    if unknown := set(voyage.sets) - set(built_in_names()):
        raise ValueError(f"names the set {min(unknown)!r}, which is not built in")
    if sum(rival.ally for rival in voyage.rivals) > 1:
        raise ValueError("has more than one ally")
    if len({rival.captain for rival in voyage.rivals}) < len(voyage.rivals):
        raise ValueError("has the same captain twice")
    _check_prose(voyage)
    return replace(voyage, name=voyage.name or _english_name(voyage.words))


def _check_prose(voyage: Voyage) -> None:
    prose = {name: getattr(voyage, name) for name in ("name", "story", "twist", "ending")}
    for name, written in (prose | {"harder.text": voyage.harder.text}).items():
        if written and voyage.words:
            raise ValueError(f"has its own `{name}`, so it can't also have `words`")
        if not (written or voyage.words):
            raise ValueError(f"needs its `{name}`")


def _english_name(words: str) -> str:
    if name := languages.find(languages.ENGLISH, f"title-voyage-{words}"):
        return name
    raise ValueError(f"takes its words from {words!r}, which is no built-in voyage")


@cache
def campaign(folder: Path = BUILT_IN) -> dict[str, Voyage]:
    """In the order of the files' names, which less their numbers are the voyages' ids."""
    found: dict[str, Voyage] = {}
    for file in sorted(folder.glob("*.toml")):
        key = slug(file.stem.lstrip("0123456789"))
        try:
            if not key or key in found:
                raise ValueError("needs a name of its own, besides its number")
            found[key] = read(file.read_bytes())
            if found[key].crew_from not in ("", *found):
                raise ValueError(
                    f"takes its crew from {found[key].crew_from!r}, which is no earlier voyage"
                )
        except (ValueError, OSError, RecursionError) as error:
            raise ValueError(f"{file}: {error}") from None
    if not found:
        raise ValueError(f"{folder} holds no voyages, which are .toml files.")
    return found
