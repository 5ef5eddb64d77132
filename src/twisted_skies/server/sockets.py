"""The WebSocket of a table: reading, checking and answering one screen's messages."""

import asyncio
import time
from contextlib import suppress

import msgspec
from starlette.websockets import WebSocket, WebSocketDisconnect

from ..table.desk import Answer
from ..table.intents import Say
from .addresses import invite_link
from .hall import Hall, TurnedAway
from .identity import address_of, owner_of
from .limits import Allowance, Limits
from .messages import ClientMessage, Ping, Pong, Reply, Show, Trouble, Welcome
from .room import Room
from .screen import Screen

_decoder = msgspec.json.Decoder(ClientMessage)


class _Identified(msgspec.Struct):
    id: str


async def table_socket(socket: WebSocket) -> None:
    hall: Hall = socket.app.state.hall
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            async with hall.visit(socket.path_params["code"], address_of(socket)) as room:
                if len(room.screens) >= hall.limits.screens_a_table:
                    raise TurnedAway(429, "Too many screens are open on this table.")
                await _attend(socket, room, hall)
        except TurnedAway as refusal:
            trouble = Trouble(str(refusal), final=refusal.status != 429)
            await socket.send_text(msgspec.json.encode(trouble).decode())
            await socket.close()


async def _attend(socket: WebSocket, room: Room, hall: Hall) -> None:
    query = socket.query_params
    screen = Screen("" if "screen" in query else owner_of(socket), hall.limits.unsent_messages)
    screen.send(Welcome(invite_link(socket, hall.lan_url, room.table.record.code), time.time()))
    since = query.get("since", "")
    tasks = [
        asyncio.create_task(_write(socket, screen)),
        asyncio.create_task(screen.swamped.wait()),
    ]
    try:
        page = int(since) if since.isdecimal() and len(since) < 10 else 0
        await room.enter(screen, page, returning="again" not in query)
        tasks.append(asyncio.create_task(_read(socket, screen, room, hall.limits)))
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
        await room.leave(screen)


async def _write(socket: WebSocket, screen: Screen) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):
        while True:
            await socket.send_text(await screen.outbox.get())


async def _read(socket: WebSocket, screen: Screen, room: Room, limits: Limits) -> None:
    messages, chat = Allowance(limits.messages), Allowance(limits.chat)
    while (event := await socket.receive())["type"] == "websocket.receive":
        data = event.get("bytes") or (event.get("text") or "").encode()
        try:
            message = _understand(data, limits, messages, chat)
        except ValueError as error:
            screen.send(Reply(_id_of(data), str(error), Answer()))
            continue
        if isinstance(message, Ping):
            screen.send(Pong())
        # Shielded, so that a socket that closes can't abandon a change between store and tell.
        elif isinstance(message, Show):
            await asyncio.shield(room.turn(screen, message.seat))
        else:
            await asyncio.shield(room.serve(screen, message))


def _understand(data: bytes, limits: Limits, messages: Allowance, chat: Allowance) -> ClientMessage:
    if not messages.spend():
        raise ValueError("Too many messages at once. Slow down a little.")
    if len(data) > limits.message_bytes:
        raise ValueError(f"A message can be at most {limits.message_bytes} bytes long.")
    try:
        message: ClientMessage = _decoder.decode(data)
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        raise ValueError(f"That message makes no sense: {error}") from None
    if isinstance(getattr(message, "intent", None), Say) and not chat.spend():
        raise ValueError("Too many chat messages at once. Wait a few seconds.")
    return message


def _id_of(data: bytes) -> str:
    try:
        return msgspec.json.decode(data, type=_Identified).id[:40]
    except (msgspec.DecodeError, RecursionError, UnicodeError):
        return ""
