"""The WebSocket of a table: reading, checking and answering one screen's messages."""

import asyncio
from contextlib import suppress
from typing import assert_never

import msgspec
from sqlalchemy.exc import SQLAlchemyError
from starlette.websockets import WebSocket, WebSocketDisconnect

from twisted_skies.app.db.connection import report
from twisted_skies.app.db.database import Database
from twisted_skies.app.machine import Clock
from twisted_skies.app.protocol.decoding import decode_message
from twisted_skies.app.protocol.limits import Limiter, RequestRefused, TokenBucket, over
from twisted_skies.app.protocol.messages import (
    ClientMessage,
    Earlier,
    Ping,
    Pong,
    Request,
    Show,
    Trouble,
    Welcome,
)
from twisted_skies.app.protocol.refusals import Flooding, TooManyMessages, TooManyScreens
from twisted_skies.app.rooms.outbox import Outbox
from twisted_skies.app.rooms.room import Room
from twisted_skies.app.rooms.rooms import Rooms
from twisted_skies.app.rooms.screen import Screen
from twisted_skies.table.dispatch import Answer
from twisted_skies.table.model.intents import AskForSeat, Say

from . import sealed
from .asking import Asker, Site
from .routing import Count, Routes

routes = Routes()


class _Identified(msgspec.Struct):
    id: str


@routes.socket("tables/{code}/socket")
async def table_socket(
    code: str,
    socket: WebSocket,
    asker: Asker,
    db: Database,
    rooms: Rooms,
    limiter: Limiter,
    site: Site,
    now: Clock,
    *,
    since: Count = None,
    screen: bool,
    again: bool,
) -> None:
    """A shared `screen` is nobody's. With `again`, a stand-in keeps the asker's seats."""
    with suppress(WebSocketDisconnect):
        await socket.accept()
        try:
            with limiter.socket(asker.address):
                async with rooms.visit(code, asker.address, asker.identity) as room:
                    viewer = "" if screen else asker.owner
                    if room.is_crowded_for(viewer, limiter.limits):
                        over("screens_a_table", TooManyScreens())
                    await room.check_is_welcome(asker.owner)
                    await sealed.check_may_watch(db, asker, room, now())
                    outbox = Outbox(socket.send_text, limiter.limits.unsent_bytes)
                    opened = Screen(viewer, outbox, asker.identity.device, asker.owner)
                    opened.page = since or 0
                    opened.send(Welcome(await asker.invitation(room.code), now(), site.client))
                    await _attend(socket, opened, room, limiter, returning=not again)
        except RequestRefused as error:
            await _dismiss(socket, Trouble(error.refusal, final=error.status not in (429, 503)))
        except SQLAlchemyError as error:
            await _dismiss(socket, Trouble(report(error), final=False))


async def _dismiss(socket: WebSocket, message: Trouble) -> None:
    await socket.send_text(msgspec.json.encode(message).decode())
    await socket.close()


async def _attend(
    socket: WebSocket, screen: Screen, room: Room, limiter: Limiter, *, returning: bool
) -> None:
    outbox, reader = screen.outbox, None
    try:
        await room.enter(screen, returning=returning)
        reader = asyncio.create_task(_read(socket, screen, room, limiter))
        await asyncio.wait([reader, outbox.closed], return_when=asyncio.FIRST_COMPLETED)
        if reader.done():
            reader.result()  # An error there must reach the log.
    finally:
        # The order matters. Closing stops new requests, and leaving waits for the current one.
        # Cancelling earlier could stop a change after it is stored but before it is sent.
        outbox.close()
        await room.leave(screen)
        if reader:
            reader.cancel()


async def _read(socket: WebSocket, screen: Screen, room: Room, limiter: Limiter) -> None:
    messages = TokenBucket(limiter.limits.messages)
    excess = TokenBucket(limiter.limits.excess_messages)
    while (event := await socket.receive())["type"] == "websocket.receive":
        if screen.outbox.closed.done():
            return
        data = event.get("bytes") or (event.get("text") or "").encode()
        try:
            if not messages.spend():
                if not excess.spend():
                    screen.send(Trouble(Flooding(), final=False))
                    return
                over("messages", TooManyMessages())
            await _answer(
                decode_message(data, ClientMessage, limiter.limits), screen, room, limiter
            )
        except RequestRefused as error:
            screen.reply(_id_of(data), error.refusal, Answer())
        except SQLAlchemyError as error:
            screen.reply(_id_of(data), report(error), Answer())


async def _answer(message: ClientMessage, screen: Screen, room: Room, limiter: Limiter) -> None:
    if isinstance(message, Ping):
        screen.send(Pong())
    elif isinstance(message, Earlier):
        await room.audience.recall(screen, message.before)
    elif isinstance(message, Show):
        await room.turn(screen, message.seat)
    elif isinstance(message, Request):
        if isinstance(message.intent, Say | AskForSeat):
            limiter.spend("chat", f"{room.code}:{screen.owner}")
        await room.serve(screen, message)
    else:
        assert_never(message)


def _id_of(data: bytes) -> str:
    try:
        return msgspec.json.decode(data, type=_Identified).id[:40]
    except (msgspec.DecodeError, RecursionError, UnicodeError):
        return ""
