"""The `twisted-skies` command."""

import io
import os
import sys

import typer

from . import backup, cards, players, puzzles, serve, simulate, verify, voyages
from .common import DATABASE_VARIABLE

app = typer.Typer(
    help="Twisted Skies: Imperial Edition. With no command, starts the table and opens it.",
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command()(serve.serve)
app.add_typer(cards.app, name="cards")
app.command()(simulate.simulate)
app.command()(voyages.voyages)
app.command()(puzzles.puzzles)
app.command()(verify.verify)
app.command()(backup.backup)
app.command()(players.players)


@app.callback(invoke_without_command=True)
def _play(context: typer.Context) -> None:
    if context.invoked_subcommand is None:
        serve.serve(database=os.environ.get(DATABASE_VARIABLE), open_browser=True)


def main() -> None:
    # On Windows, redirected output is in a code page that has no minus sign.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    app(prog_name="twisted-skies")
