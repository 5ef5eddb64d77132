"""The application in a web worker: what it is handed there."""

import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Any

from twisted_skies.app.api.asking import Site
from twisted_skies.app.application import Application
from twisted_skies.app.content import Content
from twisted_skies.app.db.connection import connect
from twisted_skies.app.machine import Premises, Workers

from . import hosting
from .bridge import OWNER_ID, Bridge
from .database import Save, SavedDatabase
from .invitations import Invitations

# Friends compare their results with no server between them, so their deal can be no secret.
_CONTENT = Content(daily_key=b"the web edition")
_PREMISES = Premises(OWNER_ID)


@asynccontextmanager
async def running(
    file: str,
    save: Save,
    site: str,
    post: Callable[[dict[str, Any]], object],
    *,
    on_open: Callable[[], object] = lambda: None,
) -> AsyncIterator[Bridge]:
    """`site` is the address of the first page, and `post` sends the page a frame.

    `on_open` is told when the file has this release's tables, which no failed save may undo.
    """
    # With a write-ahead log, a commit would not be in the one file that `save` copies.
    database = SavedDatabase(connect(file, write_ahead=False), save)
    on_open()
    invitations = Invitations(database, time.time, site)
    links = Site(lambda _: site.rstrip("/"), invitation=invitations.link)
    application = Application(
        database, time.time, Workers(), links, content=_CONTENT, premises=_PREMISES
    )
    guests = hosting.Guests(application.asgi(), database, application.rooms, invitations)
    for_hosting = application.bind(
        hosting.routes, {Invitations: invitations, hosting.Guests: guests}
    )
    await invitations.load()
    async with application.running():
        yield Bridge(application.asgi(for_hosting), post)
