"""The routes by which the host's page invites friends, and passes on what their pages send.

`web/src/friends/host.ts` is the other end. It hands over a guest's messages unread.
"""

import asyncio
from collections import Counter
from contextlib import suppress
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct
from starlette.types import ASGIApp
from starlette.websockets import WebSocket

from twisted_skies.app.api.asking import Asker
from twisted_skies.app.api.routing import Routes
from twisted_skies.app.db.database import Database
from twisted_skies.app.protocol.decoding import decode_message
from twisted_skies.app.protocol.limits import Limits, Rate, RequestRefused, TokenBucket
from twisted_skies.app.rooms.outbox import Outbox
from twisted_skies.app.rooms.rooms import Rooms
from twisted_skies.table.model.roster import is_absent
from twisted_skies.table.table import digest

from .bridge import OWNER, OWNER_ID, Bridge, Caller
from .guests import Gate
from .invitations import Invitation, Invitations

routes = Routes()

MOST_PAGES = 24
"""For each invitation, and below for each guest. A shared screen or a second tab is a page."""
MOST_PAGES_A_GUEST = 6
FRAMES = Rate(1200, 100)
"""More than a socket allows, so that a page that is too quick hears that from the socket first."""
_FRAME_LIMITS = Limits(message_bytes=Limits().frame_bytes)
_UNSENT = 64_000_000

Hex = Annotated[str, Meta(pattern=r"\A[0-9a-f]{32}\Z")]


class Keys(Struct, forbid_unknown_fields=True):
    secret: Hex
    key: Annotated[str, Meta(max_length=1000)]


class Hello(Struct, forbid_unknown_fields=True):
    token: Hex
    claims: Annotated[list[Annotated[str, Meta(max_length=64)]], Meta(max_length=20)] = []
    """To seats that the guest had before the host's table moved to this browser in a file.

    Each is the digest of this invitation's secret and the id that the guest had then. Only they and
    the host know that id, and a claim is of no use under any other invitation.
    """


class GuestFrame(Struct, forbid_unknown_fields=True):
    """No route that a guest may use takes a body."""

    id: Annotated[str, Meta(max_length=40)]
    kind: Literal["request", "open", "text", "close"]
    method: Literal["GET", "POST", "PATCH", "DELETE"] = "GET"
    address: Annotated[str, Meta(max_length=500)] = ""
    language: Annotated[str, Meta(max_length=40)] = ""
    text: str = ""


class Guests:
    def __init__(self, app: ASGIApp, db: Database, rooms: Rooms, invitations: Invitations) -> None:
        self._app, self._db, self._rooms, self._invitations = app, db, rooms, invitations
        self._pages: Counter[str] = Counter()
        self._frames, self._calls = TokenBucket(FRAMES), TokenBucket(Limits().connections)

    async def attend(self, socket: WebSocket, invitation: Invitation) -> None:
        """Until the guest's page goes, or sends what no page of ours would."""
        hello: Hello = await _next(socket, Hello)
        # The prefix keeps it apart from the owner's, and the secret from other invitations'.
        guest = f"guest-{digest(invitation.secret + hello.token)}"
        if self._pages[invitation.secret] >= MOST_PAGES or self._pages[guest] >= MOST_PAGES_A_GUEST:
            await socket.send_json({"kind": "full"})
            return
        outbox = Outbox(socket.send_text, _UNSENT)

        def post(frame: dict[str, Any]) -> None:
            outbox.post(msgspec.json.encode(frame).decode())

        gate = Gate(self._app, self._db, self._invitations, invitation)
        bridge = Bridge(gate, post, Caller(guest, guest))
        counted = Counter([invitation.secret, guest])
        self._pages += counted
        try:
            if hello.claims:
                await self._give_back_seats(invitation, digest(guest), hello.claims)
            post({"kind": "admitted"})
            while self._may_send(guest, frame := await _next(socket, GuestFrame)):
                bridge.receive(msgspec.structs.asdict(frame))
        finally:
            self._pages -= counted
            outbox.close()
            bridge.close()

    async def _give_back_seats(self, invitation: Invitation, guest: str, claims: list[str]) -> None:
        for code in [*invitation.tables]:
            async with self._rooms.visit(code, OWNER.address) as room:
                table = await room.settled()
                # The host's own id is the same in every browser, so anyone could claim it.
                others = {*map(table.owner_of, table.people)} - {guest, OWNER_ID}
                claimed = [each for each in others if digest(invitation.secret + each) in claims]
                await room.recognise(guest, [each for each in claimed if not is_absent(each)])

    def _may_send(self, guest: str, frame: GuestFrame) -> bool:
        begins = frame.kind in ("request", "open")
        return self._frames.spend(guest) and (not begins or self._calls.spend(guest))


async def _next(socket: WebSocket, kind: type) -> Any:
    text = (await socket.receive()).get("text", "")
    return decode_message(text.encode(errors="replace"), kind, _FRAME_LIMITS)


@routes.post("tables/{code}/invitation")
async def invite(
    code: str, body: Keys, asker: Asker, rooms: Rooms, invitations: Invitations
) -> str:
    async with rooms.visit(code, asker.address, asker.identity) as room:
        return await invitations.add(room.code, body.secret, body.key)


@routes.socket("invitations")
async def open_invitations(socket: WebSocket, invitations: Invitations) -> None:
    async def tell() -> None:
        async for each in invitations.watch():
            await socket.send_text(msgspec.json.encode(each).decode())

    await socket.accept()
    telling = asyncio.create_task(tell())
    try:
        await socket.receive()
    finally:
        telling.cancel()


@routes.socket("invitations/{secret}/guest")
async def guest_socket(
    secret: str, socket: WebSocket, invitations: Invitations, guests: Guests
) -> None:
    await socket.accept()
    if invitation := invitations.with_secret(secret):
        with suppress(RequestRefused):
            await guests.attend(socket, invitation)
