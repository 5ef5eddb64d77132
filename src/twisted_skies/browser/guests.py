"""What a guest may reach in the host's browser. Any route that is not listed here is refused."""

from collections.abc import Callable
from typing import Any, Literal, assert_never

import msgspec
from starlette.routing import compile_path
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocket

from twisted_skies.app.api import cards, documents, finished_games, sockets, tables
from twisted_skies.app.api.replies import refusal_response
from twisted_skies.app.application import ENDPOINTS
from twisted_skies.app.db.database import Database
from twisted_skies.app.protocol.messages import Trouble
from twisted_skies.app.protocol.refusals import NotForGuests

from .invitations import Invitation, Invitations

ALLOWED: dict[Callable[..., Any], Literal["its table", "its cards", "its picture", "built in"]] = {
    sockets.table_socket: "its table",
    tables.qr_code: "its table",
    # These four refuse by themselves until the game is over.
    finished_games.game_file: "its table",
    finished_games.story: "its table",
    finished_games.review: "its table",
    finished_games.moments: "its table",
    cards.catalogue: "its cards",
    documents.picture: "its picture",
    cards.starter_decks: "built in",
}
"""What each route's path must name, for the guest's invitation."""


class Gate:
    """The application, as the guests of one invitation have it."""

    def __init__(
        self, app: ASGIApp, db: Database, invitations: Invitations, invitation: Invitation
    ) -> None:
        self._app, self._db, self._invitations, self._invitation = app, db, invitations, invitation
        self._patterns = [(each, compile_path(f"/api/{each.path}")[0]) for each in ENDPOINTS]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_http = scope["type"] == "http"
        if await self._allows(scope["method"] if is_http else "SOCKET", scope["path"]):
            await self._app(scope, receive, send)
        elif is_http:
            await refusal_response(NotForGuests(), 403)(scope, receive, send)
        else:
            socket = WebSocket(scope, receive, send)
            await socket.accept()
            await socket.send_text(msgspec.json.encode(Trouble(NotForGuests(), True)).decode())

    async def _allows(self, method: str, path: str) -> bool:
        """The first route that matches decides, because that is the one that would be called."""
        for endpoint, pattern in self._patterns:
            if endpoint.method == method and (named := pattern.match(path)):
                return await self._is_theirs(endpoint.handler, named.groupdict())
        return False

    async def _is_theirs(self, handler: Callable[..., Any], named: dict[str, str]) -> bool:
        match wanted := ALLOWED.get(handler):
            case None:
                return False
            case "built in":
                return True
            case "its table":
                return await self._invitations.covers(self._invitation, named["code"])
            case "its cards":
                return named["sets"] in await self._invitations.cards_of(self._invitation)
            case "its picture":
                keys = await self._invitations.cards_of(self._invitation)
                sets = (await self._db.reader.run(self._db.store.shelf, keys)).values()
                return any(card.picture == named["name"] for each in sets for card in each.cards)
            case _:
                assert_never(wanted)
