"""A file of puzzles, and laying a table for one."""

from functools import cache, lru_cache
from pathlib import Path
from typing import Any, Literal

import msgspec
from msgspec import Struct

from twisted_skies.cards.files import SECOND_EDITION, built_in
from twisted_skies.cards.model import CardSet
from twisted_skies.engine.actions import Action
from twisted_skies.engine.host import set_positions
from twisted_skies.table.model.occasions import NumberedPuzzle
from twisted_skies.table.model.record import Chair, Scenario, Settings
from twisted_skies.table.play import scenarios
from twisted_skies.table.table import Table

FORMAT = 1
SET = SECOND_EDITION[0]
BUILT_IN = Path(__file__).with_name("imperial.json")

Grade = Literal["easy", "medium", "hard"]


class Puzzle(Struct, frozen=True):
    id: str
    grade: Grade
    position: dict[str, Any]
    total: int
    """The Victory Total of seat 0's Ship. Only the best play of the turn reaches it."""
    solution: list[Action]
    """Seat 0's actions, passes included."""


class Book(Struct, kw_only=True):
    format: int = FORMAT
    puzzles: list[Puzzle]


def write(puzzles: list[Puzzle]) -> bytes:
    """One puzzle to a line."""
    lines = b",\n".join(map(msgspec.json.encode, puzzles))
    return b'{"format":%d,"puzzles":[\n%b\n]}\n' % (FORMAT, lines)


@cache
def book(path: Path = BUILT_IN) -> dict[str, Puzzle]:
    """The easiest first."""
    try:
        found = msgspec.json.decode(path.read_bytes(), type=Book)
    except (OSError, msgspec.DecodeError) as error:
        raise ValueError(f"{path} is not a file of puzzles: {error}") from None
    if found.format != FORMAT:
        raise ValueError(f"{path} has format {found.format}; this release reads {FORMAT}.")
    return {each.id: each for each in found.puzzles}


@lru_cache(maxsize=32)
def cards_for(ship: str, total: int) -> CardSet:
    return scenarios.with_totals(built_in(SET), {ship: total})


def open_table(puzzle: Puzzle, number: int, player: Chair, now: float) -> Table:
    cards = cards_for(puzzle.position["seats"][0]["ship"], puzzle.total)
    scenario = Scenario(
        "puzzle",
        puzzle.id,
        title="",
        back=f"puzzles?after={puzzle.id}",
        last_round=1,
        occasion=NumberedPuzzle(number),
    )
    settings = Settings(len(puzzle.position["seats"]), pace="fast", sets=(SET,))
    game = set_positions.packed(puzzle.position, cards, "")
    return scenarios.open_at(game, cards, settings, scenario, player, now, seed=puzzle.id)
