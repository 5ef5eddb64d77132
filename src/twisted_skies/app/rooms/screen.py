"""One open page at a table, and what it has been shown."""

import msgspec
from msgspec.structs import astuple

from twisted_skies.app.protocol.messages import Changed, Page, Reply, ServerMessage, Update
from twisted_skies.app.protocol.patches import Differ
from twisted_skies.engine.events import known_to
from twisted_skies.refusals import Refusal
from twisted_skies.table.dispatch import Answer, Caller
from twisted_skies.table.scenes.scene import SceneParts
from twisted_skies.table.table import Table

from .outbox import Outbox

_encode = msgspec.json.Encoder().encode


class Screen:
    def __init__(self, owner: str, outbox: Outbox, device: str = "", opener: str = "") -> None:
        """With no `owner` it is a shared screen, which never shows a hand. It has an `opener`."""
        self.opener = opener
        self.owner, self.outbox, self.device = owner, outbox, device
        self.chosen: int | None = None
        self.shown: SceneParts | None = None
        self.page = 0
        """The last page of the log that it has been sent."""
        self.asking = False
        """Whether it awaits a reply. If so, its next change is sent with that reply."""
        self._held: Changed | None = None

    def caller(self, table: Table) -> Caller:
        """A player with several seats shows none until one is chosen."""
        seats = table.seats_of(self.owner)
        if len(seats) == 1:
            return Caller(self.owner, seats[0])
        return Caller(self.owner, self.chosen if self.chosen in seats else None)

    def send(self, message: ServerMessage) -> None:
        if held := self._held:
            self._held = None
            self.send(held)
        self.outbox.post(_encode(message).decode())

    def reply(self, request: str, refusal: Refusal | None, answer: Answer) -> None:
        held, self._held, self.asking = self._held or Changed(), None, False
        text = str(refusal) if refusal else None
        self.send(Reply(*astuple(held), id=request, refusal=text, answer=answer, reason=refusal))

    def redacted(self, pages: list[Page]) -> list[Page]:
        seat = self.shown.caller.seat if self.shown else None
        return [Page(page.number, known_to(seat, page.entries)) for page in pages]

    def show(self, sight: SceneParts, pages: list[Page], differ: Differ, *, afresh: bool) -> None:
        """Send only what changes this screen. An empty update would reveal a secret move."""
        before, self.shown = self.shown, sight
        if pages:
            self.page, pages = pages[-1].number, self.redacted(pages)
        if before is None or afresh or (before.shared.view is None) != (sight.shared.view is None):
            self.send(Update(sight.whole(), pages, afresh))
            return
        patch = differ.difference(before, sight)
        if pages or patch.set or patch.splice:
            changed = Changed(patch.set, patch.splice, pages)
            if self.asking and not self._held:
                self._held = changed
            else:
                self.send(changed)
