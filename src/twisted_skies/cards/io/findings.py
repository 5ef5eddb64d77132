"""What reading a set turned up: problems, which stop it, and warnings, which don't."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from typing import Any, NamedTuple, get_args

from twisted_skies.cards.model import Card

MODELS: dict[str, Any] = {model.type: model for model in get_args(Card)}
PROBLEMS_SHOWN = 200
_QUOTES = str.maketrans("‘’‚“”„", "'''\"\"\"", "\u200b\ufeff\u00ad")


class SetError(ValueError):
    """A card set can't be used. `problems` lists every reason."""

    def __init__(self, source: str, problems: Sequence[str]) -> None:
        self._source, self.problems = source, tuple(problems)
        super().__init__("\n".join(f"{source}: {problem}" for problem in problems))

    def __reduce__(self) -> tuple[Any, ...]:
        """So that it can be raised from another process."""
        return SetError, (self._source, self.problems)


def first_problems(problems: Sequence[str]) -> list[str]:
    more = len(problems) - PROBLEMS_SHOWN
    return [*problems[:PROBLEMS_SHOWN], *[f"and {more} more"] * (more > 0)]


class Entry(NamedTuple):
    """One row of a sheet or table of a TOML file: a card, a faction, a keyword or the set."""

    where: str
    kind: str
    fields: dict[str, Any]
    typed: bool = False
    """Whether its effects were read from text."""
    meaning: Card | None = None
    """A card that was made from the same words, so that they need not be read again."""


class Problem(NamedTuple):
    where: str
    field: str
    text: str


class Findings:
    def __init__(self) -> None:
        self.problems: list[str] = []
        self.warnings: list[str] = []
        self.located: list[Problem] = []
        """Those of the problems that belong to one row."""
        self._rows: dict[str, int] = {}
        self._row_of_problem: dict[str, int] = {}

    def reach(self, where: str) -> str:
        """Note that this row comes next in its file."""
        self._rows[where] = len(self._rows)
        return where

    def problem(self, where: str, field: str, text: str) -> None:
        self.problems.append(f"{where}, {heading(field)}: {text}" if field else f"{where}: {text}")
        self.located.append(Problem(where, field, text))
        self._row_of_problem[self.problems[-1]] = self._rows.get(where, -1)

    def in_order(self) -> list[str]:
        """Problems by row, as their reader will go through them."""
        return sorted(self.problems, key=lambda problem: self._row_of_problem.get(problem, -1))


def heading(field: str) -> str:
    """The column that holds a field."""
    shared = {"requires": "keywords", "effects": "text", "combat": "text", "tech": "text"}
    shared |= dict.fromkeys(("bounty_deck", "no_aid", "during_attempt", "turn", "phase"), "text")
    return shared.get(field, field).replace("_", " ").capitalize()


def a_card(kind: str) -> str:
    return f"{'an' if kind == 'interrupt' else 'a'} {kind.replace('_', ' ').title()}"


def closest(name: str, known: Iterable[str], cutoff: float = 0.8) -> str | None:
    by_fold = {each.casefold(): each for each in known}
    close = get_close_matches(name.casefold()[:100], by_fold, n=1, cutoff=cutoff)
    return by_fold[close[0]] if close else None


def tidied(text: str) -> str:
    """Text with plain quotes and single spaces, and no control or invisible characters."""
    plain = unicodedata.normalize("NFC", text).translate(_QUOTES)
    return " ".join(re.sub(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]", " ", plain).split())


def slug(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name.casefold())
    return "-".join(re.findall(r"\w+", re.sub(r"[\u0300-\u036f'’.]", "", letters)))[:70].strip("-")
