"""`twisted-skies backup`."""

from pathlib import Path
from typing import Annotated

import typer

from .common import DATABASE_VARIABLE, refusing_bad_input


def backup(
    out: Annotated[
        Path, typer.Option(help="The file to write. An earlier backup there is kept too.")
    ],
    database: Annotated[
        str | None,
        typer.Option(
            help="The SQLite file of games.",
            show_default="in your user data folder",
            envvar=DATABASE_VARIABLE,
        ),
    ] = None,
) -> None:
    """Copy a SQLite database, even while the server is using it."""
    from twisted_skies.app.db.backup import copy
    from twisted_skies.app.db.connection import default_path

    with refusing_bad_input():
        tables, earlier = copy(database or str(default_path()), out)
    typer.echo(f"Copied {tables} {'table' if tables == 1 else 'tables'} to {out}.")
    if earlier:
        typer.echo(f"The earlier backup is kept as {earlier}.")
