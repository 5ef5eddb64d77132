"""One open page at a table, and the queue of what it has yet to be sent."""

import asyncio

import msgspec

from ..engine.events import known_to
from ..table.desk import Caller
from ..table.scene import scene_for
from ..table.table import Table
from .messages import Page, ServerMessage, Update

_encode = msgspec.json.Encoder().encode


class Screen:
    def __init__(self, owner: str, backlog: int) -> None:
        """With no `owner` it is a shared screen, which never shows a hand."""
        self.owner = owner
        self.chosen: int | None = None
        self.outbox: asyncio.Queue[str] = asyncio.Queue(backlog)
        self.swamped = asyncio.Event()
        self.shown: Caller | None = None
        self._last = b""

    def caller(self, table: Table) -> Caller:
        """A device with several seats shows none until one is chosen."""
        seats = table.seats_of(self.owner)
        if len(seats) == 1:
            return Caller(self.owner, seats[0])
        return Caller(self.owner, self.chosen if self.chosen in seats else None)

    def send(self, message: ServerMessage) -> None:
        """Never waits: a client that stops reading is cut off, and holds nobody else up."""
        try:
            self.outbox.put_nowait(_encode(message).decode())
        except asyncio.QueueFull:
            self.swamped.set()

    def show(self, table: Table, connected: set[str], pages: list[Page], *, afresh: bool) -> None:
        """Send an update only if this screen would look different: a message is itself a clue."""
        caller = self.shown = self.caller(table)
        scene = scene_for(table, caller, connected)
        packed = _encode(scene)
        pages = [Page(page.number, known_to(caller.seat, page.entries)) for page in pages]
        if pages or afresh or packed != self._last:
            self._last = packed
            self.send(Update(scene, pages, afresh))
