"""`twisted-skies serve`."""

import math
import sys
import threading
import time
import webbrowser
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from .common import DATABASE_VARIABLE, refusing_bad_input

if TYPE_CHECKING:
    from sqlalchemy import Engine

DEFAULT_PORT = 8642


def serve(
    host: Annotated[
        str,
        typer.Option(help="0.0.0.0 lets your network in from the start; a lobby can do so later."),
    ] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = DEFAULT_PORT,
    database: Annotated[
        str | None,
        typer.Option(
            help="A SQLite file, or a postgresql:// URL.",
            show_default="a file in your user data folder",
            envvar=DATABASE_VARIABLE,
        ),
    ] = None,
    workers: Annotated[
        int, typer.Option(min=1, max=64, help="Processes; more than one needs PostgreSQL.")
    ] = 1,
    keep_days: Annotated[
        float | None,
        typer.Option(
            min=0,
            help="Delete finished games after this many days of running, and other unused things "
            "after a longer time.",
            show_default="keep everything",
        ),
    ] = None,
    proxies: Annotated[
        str, typer.Option(help="Addresses or networks whose X-Forwarded headers are believed.")
    ] = "127.0.0.1,::1",
    logs: Annotated[
        Literal["text", "json"] | None,
        typer.Option(help="The form of the log.", show_default="text on a terminal, else json"),
    ] = None,
    open_browser: Annotated[bool, typer.Option("--open", help="Open the browser too.")] = False,
    push_service: Annotated[
        list[str] | None,
        typer.Option(help="One more push service to post to, such as https://push.example.org."),
    ] = None,
    public_url: Annotated[
        str | None,
        typer.Option(help="The address for invitations, such as https://example.org/skies."),
    ] = None,
    voyages: Annotated[
        Path | None, typer.Option(help="A folder of voyages, to offer as the campaign.")
    ] = None,
    puzzles: Annotated[Path | None, typer.Option(help="A file of puzzles to offer.")] = None,
    allow_host: Annotated[
        list[str] | None,
        typer.Option(help="The name of your proxy or tunnel, such as skies.example.org."),
    ] = None,
    metrics_token: Annotated[
        str | None,
        typer.Option(
            help="A bearer token with which Prometheus may read /metrics from anywhere.",
            show_default="only this machine may",
            envvar="TWISTED_SKIES_METRICS_TOKEN",
        ),
    ] = None,
) -> None:
    """Start the table, and keep it running until Ctrl+C."""
    # Imported here, so that the other commands start without loading a web server.
    from twisted_skies.app.content import Content
    from twisted_skies.app.db.connection import claim, connect, describe, locate
    from twisted_skies.modes.campaign.setup import check
    from twisted_skies.modes.campaign.voyages import campaign
    from twisted_skies.modes.puzzles.book import book
    from twisted_skies.server import addresses, running
    from twisted_skies.server.api import host_names
    from twisted_skies.server.api.pages import CLIENT
    from twisted_skies.server.push import services

    with refusing_bad_input():
        if not (CLIENT / "index.html").exists():
            raise ValueError("The browser client has not been built. Run: make client")
        if not math.isfinite(keep_days or 0):
            raise ValueError("--keep-days needs a number. Leave it out to keep everything.")
        added = tuple(map(services.checked, push_service or ()))
        names = tuple(map(host_names.checked, allow_host or ()))
        public_url = addresses.public(public_url) if public_url else ""
        content = Content(voyages or Content().campaign, puzzles or Content().puzzles)
        book(content.puzzles)
        for key, voyage in campaign(content.campaign).items() if voyages else ():
            check(key, voyage)
        database = database or _default_database()
        if workers > 1 and locate(database).get_backend_name() == "sqlite":
            raise ValueError("Several workers need PostgreSQL: --database postgresql://…")
        listener = addresses.listen(host, port)
        lock = claim(database)
        engine = connect(database)

    port, everywhere = listener.getsockname()[1], addresses.is_everywhere(host)
    here = addresses.url("127.0.0.1" if everywhere else host, port)
    lan_host = addresses.lan_address() if everywhere else None
    lan_url = addresses.url(lan_host, port) if lan_host else ""
    # A log is read by others, so the owner's link is printed only for a person.
    printed, opened = _owners_links(engine, here, public_url, open_browser or sys.stdout.isatty())
    _announce(here, lan_url, describe(locate(database)), printed)
    if everywhere and not lan_url:
        typer.echo("This machine has no address on a local network, so others can't reach it.")
    if open_browser:
        threading.Thread(target=webbrowser.open, args=[opened], daemon=True).start()

    json_logs = logs == "json" if logs else not sys.stderr.isatty()
    options = running.Options(database, workers, lan_url, proxies, keep_days, json_logs)
    options = options._replace(allowed_hosts=names, metrics_token=metrics_token or "")
    running.run(
        listener, options._replace(push_services=added, public_url=public_url, content=content)
    )
    if lock:
        lock.close()


def _default_database() -> str:
    from twisted_skies.app.db.connection import default_path

    with suppress(OSError):
        default_path().parent.mkdir(parents=True, exist_ok=True)
    return str(default_path())


def _owners_links(engine: "Engine", here: str, public_url: str, wanted: bool) -> tuple[str, str]:
    """One to print; and one to open, which soon lapses, since others can see a command line."""
    from sqlalchemy.exc import SQLAlchemyError

    from twisted_skies.app.db import keys, site

    links = "", here
    with suppress(SQLAlchemyError):  # A server whose disk is full can still show its games.
        site.note(engine, public_url or here)
        found = keys.issue_owners(engine, time.time(), [None, keys.LINK_SECONDS] * wanted)
        if wanted:
            links = f"{public_url or here}/#key={found[0]}", f"{public_url or here}/#key={found[1]}"
    engine.dispose()
    return links


def _announce(here: str, lan_url: str, database: str, owners_link: str) -> None:
    import segno

    typer.echo(f"Twisted Skies is at {here}")
    if lan_url:
        typer.echo(f"On your network it is at {lan_url}")
        with suppress(UnicodeEncodeError):
            segno.make(lan_url, micro=False).terminal(compact=True, border=2)
    if owners_link:
        typer.echo("This link signs any browser in as you, so keep it to yourself:")
        typer.echo(f"  {owners_link}")
    typer.echo(f"Games are kept in {database}. Stop with Ctrl+C.")
    sys.stdout.flush()
