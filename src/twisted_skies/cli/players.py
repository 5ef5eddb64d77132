"""`twisted-skies players`."""

import time
from datetime import datetime
from typing import TYPE_CHECKING, Annotated

import typer
from rich.console import Console
from rich.table import Table
from rich.text import Text

from .common import DATABASE_VARIABLE, Json, print_json, refusing_bad_input

if TYPE_CHECKING:
    from twisted_skies.app.db.holdings import Player

_SHOWN_LENGTH = 10


def players(
    database: Annotated[
        str | None,
        typer.Option(
            help="A SQLite file, or a postgresql:// URL.",
            show_default="the file in your user data folder",
            envvar=DATABASE_VARIABLE,
        ),
    ] = None,
    link: Annotated[
        str | None,
        typer.Option(metavar="ID", help="Give a link that signs one device in as this player."),
    ] = None,
    json: Json = False,
) -> None:
    """List a database's players and what each has, or let one back in."""
    from twisted_skies.app.db import holdings, keys, site
    from twisted_skies.app.db.connection import connect_to_existing, default_path

    with refusing_bad_input():
        engine = connect_to_existing(database or str(default_path()))
        if link is None:
            everyone = holdings.everyone(engine)
            print_json(everyone) if json else _show(everyone)
            return
        player = _one_of(holdings.player_ids(engine), link)
        key = keys.issue_recovery_link(engine, player, time.time())
    address = f"{site.last_known(engine)}/#key={key}"
    if json:
        print_json({"id": player, "link": address, "key": key})
        return
    typer.echo(address)
    typer.echo(
        f"It works once, within {keys.RECOVERY_SECONDS // 3600} hours. At any other address of "
        f"this server, open the captain's log and sign in with the key {key}.",
        err=True,
    )


def _one_of(ids: set[str], start: str) -> str:
    found = [each for each in ids if start and each.startswith(start.lower())]
    if len(found) != 1:
        problem = "Several players' ids start" if found else "No player's id starts"
        raise ValueError(f"{problem} with {start!r}. Leave out --link to list them.")
    return found[0]


def _show(everyone: "list[Player]") -> None:
    table = Table(box=None, pad_edge=False)
    table.add_column("Id", no_wrap=True)
    for heading in ("Name", "Games", "Log", "Sets", "Decks", "Clubs", "Devices", "Played"):
        table.add_column(heading, overflow="fold")
    for each in everyone:
        counts = (each.games, each.log_entries, each.sets, each.decks, each.clubs, each.devices)
        played = f"{datetime.fromtimestamp(each.last_played):%Y-%m-%d}" if each.last_played else ""
        table.add_row(each.id[:_SHOWN_LENGTH], Text(each.name), *map(str, counts), played)
    Console().print(table if everyone else "Nobody has anything in this database yet.")
