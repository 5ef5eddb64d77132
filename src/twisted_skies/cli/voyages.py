"""`twisted-skies voyages`."""

import os
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.table import Table
from rich.text import Text

from twisted_skies.lab.intervals import interval
from twisted_skies.modes.campaign import voyages as files
from twisted_skies.modes.campaign.setup import check
from twisted_skies.modes.campaign.trial import trial

from .common import Json, print_json, progress_of, refusing_bad_input


def voyages(
    folder: Annotated[
        Path | None,
        typer.Argument(help="A folder of voyages.", show_default="the built-in campaign"),
    ] = None,
    games: Annotated[int, typer.Option(min=1, help="Of each voyage.")] = 100,
    seed: Annotated[int, typer.Option(help="The same seed plays the same games.")] = 0,
    only: Annotated[
        list[str] | None, typer.Option("--voyage", help="Only the one with this id.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Check a campaign's voyages, and have a standard bot play each, to see how hard it is."""
    with refusing_bad_input():
        every, found = files.campaign(folder or files.BUILT_IN), dict[str, dict[str, int]]()
        if unknown := set(only or ()) - every.keys():
            raise ValueError(f"There is no voyage {min(unknown)!r}; there are {', '.join(every)}.")
        with progress_of("Playing", len(only or every)) as progress:
            for key in only or every:
                check(key, every[key])
                found[key] = trial(every[key], games, seed, os.cpu_count() or 1)
                progress(len(found))
    if as_json:
        print_json(found)
        return
    table = Table("Voyage", "Won", "95% interval", "With the harder goal", "Mean rounds")
    for key, each in found.items():
        low, high = interval(each["wins"], games)
        shares = (f"{each[name] / games:.0%}" for name in ("wins", "harder"))
        table.add_row(
            Text(every[key].name),
            next(shares),
            f"{low:.0%} to {high:.0%}",
            next(shares),
            f"{each['rounds'] / games:.1f}",
        )
    Console().print(table)
