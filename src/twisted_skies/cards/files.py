"""Reading card sets: the built-in ones by name, others from TOML files."""

import re
import tomllib
import unicodedata
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any, get_args

import msgspec

from .checks import problems
from .model import Card, CardSet, CardType, Faction

FORMAT = 1
DEFAULT_SET = "imperial"
_BUILT_IN = files(__package__) / "sets"
_TYPES: tuple[str, ...] = get_args(CardType)


class SetError(ValueError):
    """A card set can't be used. `problems` lists every reason."""

    def __init__(self, source: str, problems: Sequence[str]) -> None:
        self.problems = tuple(problems)
        super().__init__("\n".join(f"{source}: {problem}" for problem in problems))


def built_in_names() -> list[str]:
    return sorted(folder.name for folder in _BUILT_IN.iterdir() if folder.is_dir())


@cache
def built_in(name: str = DEFAULT_SET) -> CardSet:
    """A built-in set is a folder whose TOML files read as one document."""
    parts = sorted((_BUILT_IN / name).iterdir(), key=lambda part: part.name)
    return parse("\n".join(part.read_text("utf-8") for part in parts), name)


def load(source: str | Path) -> CardSet:
    """Read a built-in set by name, or a file."""
    if str(source) in built_in_names():
        return built_in(str(source))
    try:
        return parse(Path(source).read_text("utf-8-sig"), str(source))
    except FileNotFoundError:
        known = ", ".join(built_in_names())
        raise SetError(str(source), [f"no such file, and no such built-in set ({known})"]) from None
    except OSError as error:
        raise SetError(str(source), [f"can't be read: {error.strerror}"]) from None
    except UnicodeDecodeError:
        raise SetError(str(source), ["is not a UTF-8 text file"]) from None


def load_mixed(sources: Sequence[str | Path]) -> CardSet:
    """Shuffle several sets together (G3). A card whose id is taken gets its set's number."""
    sets = [load(source) for source in sources or [DEFAULT_SET]]
    if len(sets) == 1:
        return sets[0]
    cards: dict[str, Card] = {}
    for number, card_set in enumerate(sets, start=1):
        for card in card_set.cards:
            card_id = card.id
            while card_id in cards:
                card_id += f"-{number}"
            cards[card_id] = msgspec.structs.replace(card, id=card_id)
    factions = {faction.name: faction for each in sets for faction in each.factions}
    name = " + ".join(each.name for each in sets)[:80]
    return CardSet(name, tuple(factions.values()), tuple(cards.values()))


def parse(text: str, source: str) -> CardSet:
    try:
        document = tomllib.loads(text)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise SetError(source, [f"is not valid TOML: {error}"]) from None
    if document.pop("format", FORMAT) != FORMAT:
        raise SetError(source, [f"this release reads sets of format {FORMAT} only"])
    name = str(document.pop("name", Path(source).stem))
    found: list[str] = []
    factions = _section(document, "faction", Faction, found)
    cards = [card for kind in _TYPES for card in _section(document, kind, Card, found)]
    found += [f"unknown section '{key}'" for key in document]
    card_set = CardSet(name, tuple(factions), tuple(cards))
    found += problems(card_set)
    if found or not cards:
        raise SetError(source, found or ["holds no cards"])
    return card_set


def _section(document: dict[str, Any], kind: str, model: Any, found: list[str]) -> list[Any]:
    entries = document.pop(kind, [])
    if not isinstance(entries, list) or not all(isinstance(entry, dict) for entry in entries):
        found.append(f"write each {kind} under its own [[{kind}]] heading")
        return []
    read = []
    for number, entry in enumerate(entries, start=1):
        name = str(entry.get("name", f"{kind} {number}"))
        fields = {"id": slug(name), **entry, "type": kind} if kind in _TYPES else entry
        try:
            read.append(msgspec.convert(fields, model))
        except msgspec.ValidationError as error:
            found.append(f"{name}: {error}")
    return read


def slug(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name.casefold())
    return "-".join(re.findall(r"\w+", re.sub(r"[\u0300-\u036f'’.]", "", letters)))
