"""`twisted-skies cards compare`."""

import os
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.table import Table
from rich.text import Text

from twisted_skies.lab import comparison

from .common import (
    Json,
    check_it_is_no_source,
    load_sets,
    print_json,
    progress_of,
    refusing_bad_input,
    write_bytes,
)


def compare(
    old: Annotated[str, typer.Argument(help="The earlier set: a built-in name or a file.")],
    new: Annotated[str, typer.Argument(help="The later one.")],
    games: Annotated[int, typer.Option(min=0, help="Of each version; 0 only lists changes.")] = 200,
    seed: Annotated[int, typer.Option(help="The same seed plays the same games.")] = 0,
    report: Annotated[Path | None, typer.Option(help="An HTML page to write.")] = None,
    as_json: Json = False,
) -> None:
    """Show what changed between two sets, and what that does to play."""
    with refusing_bad_input():
        check_it_is_no_source(report, [old, new])
        versions = load_sets([old]), load_sets([new])
        with progress_of("Playing", comparison.games_needed(games)) as progress:
            document = comparison.compare(*versions, games, seed, os.cpu_count() or 1, progress)
        if report:
            write_bytes(report, comparison.report(document).encode())
    if as_json:
        print_json(document)
        return
    _show("What changed", comparison.what_changed(document))
    if games:
        typer.echo(comparison.method(document))
        _show("Cards and Ships", comparison.what_it_does(document))
        _show("The whole game", [(e["name"], e["old"], e["new"]) for e in document["figures"]])


def _show(title: str, rows: list[tuple[str, str, str]]) -> None:
    table = Table(title, "Before", "After")
    for row in rows or [("Nothing", "", "")]:
        table.add_row(*map(Text, row))
    Console().print(table)
