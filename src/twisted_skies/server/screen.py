"""One open page at a table, and the queue of what it has yet to be sent."""

import asyncio
from collections import deque

import msgspec

from ..engine.events import known_to
from ..table.desk import Caller
from ..table.scene import Scene
from ..table.table import Table
from .messages import Changed, Page, ServerMessage, Update
from .patches import Differ

_encode = msgspec.json.Encoder().encode


class Screen:
    def __init__(self, owner: str, backlog: int) -> None:
        """With no `owner` it is a shared screen, which never shows a hand."""
        self.owner = owner
        self.chosen: int | None = None
        self.shown: Caller | None = None
        self.page = 0
        """The last page of the log that it has been sent."""
        self.swamped: asyncio.Future[None] = asyncio.Future()
        self._backlog = backlog
        self._outbox: deque[str] = deque()
        self._filled: asyncio.Future[None] | None = None
        self._scene: Scene | None = None

    def caller(self, table: Table) -> Caller:
        """A device with several seats shows none until one is chosen."""
        seats = table.seats_of(self.owner)
        if len(seats) == 1:
            return Caller(self.owner, seats[0])
        return Caller(self.owner, self.chosen if self.chosen in seats else None)

    def send(self, message: ServerMessage) -> None:
        """Never waits: a client that stops reading is cut off, and holds nobody else up."""
        if len(self._outbox) >= self._backlog:
            self.cut_off()
        elif not self.swamped.done():
            self._outbox.append(_encode(message).decode())
            if self._filled and not self._filled.done():
                self._filled.set_result(None)

    def cut_off(self) -> None:
        if not self.swamped.done():
            self.swamped.set_result(None)

    async def next_message(self) -> str:
        while not self._outbox:
            self._filled = asyncio.Future()
            await self._filled
        return self._outbox.popleft()

    def redacted(self, pages: list[Page]) -> list[Page]:
        seat = self.shown.seat if self.shown else None
        return [Page(page.number, known_to(seat, page.entries)) for page in pages]

    def show(
        self, caller: Caller, scene: Scene, pages: list[Page], differ: Differ, *, afresh: bool
    ) -> None:
        """Send an update only if this screen would look different: a message is itself a clue."""
        before, self._scene, self.shown = self._scene, scene, caller
        self.page = pages[-1].number if pages else self.page
        if before is None or afresh:
            self.send(Update(scene, self.redacted(pages), afresh))
            return
        patch = differ.difference(before, scene)
        if pages or patch.set or patch.splice:
            self.send(Changed(patch.set, patch.splice, self.redacted(pages)))
