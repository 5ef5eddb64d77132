"""`twisted-skies verify`."""

from pathlib import Path
from typing import Annotated

import typer

from twisted_skies.engine import events as ev
from twisted_skies.table.history import archive

from .common import Json, print_json, read_bytes, refusing_bad_input


def verify(
    file: Annotated[Path, typer.Argument(help="A game downloaded from its closing screen.")],
    as_json: Json = False,
) -> None:
    """Check a downloaded game's rolls and shuffles against its seed. Exits with 1 if any differ."""
    with refusing_bad_input():
        game = archive.read(read_bytes(file, archive.LARGEST_FILE))
        faults = [*map(str, archive.faults(game))]
    rolls = sum(isinstance(entry, ev.Rolled) for entry in game.entries)
    shuffles = sum(isinstance(entry, ev.Ordered) for entry in game.entries)
    if as_json:
        counts = {"rolls": rolls, "shuffles": shuffles}
        print_json({"fair": not faults, "faults": faults, "hash": game.commitment, **counts})
    elif faults:
        typer.echo("\n".join(["This game does not match its seed.", *faults]))
    else:
        typer.echo(
            f"Fair: all {rolls} rolls and {shuffles} shuffles follow from the seed.\n"
            f"Its hash, which the table showed from the start, is {game.commitment}"
        )
    raise typer.Exit(1 if faults else 0)
