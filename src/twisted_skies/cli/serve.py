"""`twisted-skies serve`."""

import sys
import threading
import webbrowser
from contextlib import suppress
from typing import Annotated

import typer

from .common import refusing_bad_input

DEFAULT_PORT = 8642


def serve(
    host: Annotated[
        str, typer.Option(help="Use 0.0.0.0 to let in other devices on your network.")
    ] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = DEFAULT_PORT,
    database: Annotated[
        str | None,
        typer.Option(help="The SQLite file of games.", show_default="in your user data folder"),
    ] = None,
    open_browser: Annotated[bool, typer.Option("--open", help="Open the browser too.")] = False,
) -> None:
    """Start the table, and keep it running until Ctrl+C."""
    # Imported here, so that the other commands start without loading a web server.
    import uvicorn

    from ..server import addresses
    from ..server.app import CLIENT, create_app
    from ..server.database import connect
    from ..server.limits import Limits

    with refusing_bad_input():
        if not (CLIENT / "index.html").exists():
            raise ValueError("The browser client has not been built. Run: make client")
        listener = addresses.listen(host, port)
        engine = connect(database or _default_database())

    port, everywhere = listener.getsockname()[1], addresses.is_everywhere(host)
    here = addresses.url("127.0.0.1" if everywhere else host, port)
    lan_host = addresses.lan_address() if everywhere else None
    lan_url = addresses.url(lan_host, port) if lan_host else ""
    _announce(here, lan_url, str(engine.url.database))
    if everywhere and not lan_url:
        typer.echo("This machine has no address on a local network, so others can't reach it.")
    if open_browser:
        threading.Thread(target=webbrowser.open, args=[here], daemon=True).start()

    limits = Limits()
    config = uvicorn.Config(
        create_app(engine, limits, lan_url),
        log_level="warning",
        ws_max_size=limits.frame_bytes,
        timeout_graceful_shutdown=3,
    )
    with suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])


def _default_database() -> str:
    from ..server.database import default_path

    with suppress(OSError):
        default_path().parent.mkdir(parents=True, exist_ok=True)
    return str(default_path())


def _announce(here: str, lan_url: str, database: str) -> None:
    import segno

    typer.echo(f"Twisted Skies is at {here}")
    if lan_url:
        typer.echo(f"On your network it is at {lan_url}")
        with suppress(UnicodeEncodeError):
            segno.make(lan_url, micro=False).terminal(compact=True, border=2)
    typer.echo(f"Games are kept in {database}. Stop with Ctrl+C.")
    sys.stdout.flush()
