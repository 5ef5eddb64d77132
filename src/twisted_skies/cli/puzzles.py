"""`twisted-skies puzzles`."""

import os
from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from twisted_skies.modes.puzzles import book, finding

from .common import progress_of, refusing_bad_input, write_bytes


def puzzles(
    out: Annotated[Path, typer.Option(help="The JSON file to write. 'serve --puzzles' offers it.")],
    games: Annotated[int, typer.Option(min=1, help="How many games to look through.")] = 80,
    seed: Annotated[int, typer.Option(help="The same seed finds the same puzzles.")] = 0,
) -> None:
    """Find "win this turn" puzzles in bots' games, and check each by search."""
    with refusing_bad_input(), progress_of("Searching", games) as progress:
        found = finding.find(games, seed, os.cpu_count() or 1, progress)
        write_bytes(out, book.write(found))
    grades = Counter(each.grade for each in found)
    typer.echo(
        ", ".join([f"{len(found)} puzzles", *(f"{n} {grade}" for grade, n in grades.items())])
    )
