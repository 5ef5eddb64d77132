"""The players of the server benchmark.

They speak WebSocket by hand, because a full client costs as much as the server that it measures.
"""

import asyncio
import socket
import time
from collections.abc import Callable
from contextlib import closing
from functools import partial
from itertools import count
from random import Random
from typing import Any, cast

import msgspec
from random_player import Json, random_intent

from twisted_skies.app.api.identity import COOKIE

_TEXT, _PING, _PONG = 1, 9, 10
_PATIENCE_SECONDS = 30
_REQUESTS = count()


def token(seat: int, table: int) -> str:
    return f"benchmark-table-{table}-seat-{seat}-".ljust(40, "x")


def _household(table: int) -> str:
    """Each table is one, behind a proxy on this machine."""
    return f"X-Forwarded-For: 10.0.{table // 250}.{table % 250}"


async def fetch(port: int, path: str, table: int | None = 0, body: bytes | None = None) -> bytes:
    """With no `table`, it comes from this machine itself."""
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    method, content = ("GET", b"") if body is None else ("POST", body)
    sender = "Host: 127.0.0.1" if table is None else _household(table)
    headers = f"{sender}\r\nContent-Length: {len(content)}"
    writer.write(f"{method} {path} HTTP/1.0\r\n{headers}\r\n\r\n".encode() + content)
    with closing(writer):
        return await reader.read()


class Line(asyncio.Protocol):
    def __init__(self, hear: Callable[[bytes], None]) -> None:
        self._hear, self._buffer, self._upgraded = hear, b"", False

    @classmethod
    async def open(
        cls,
        port: int,
        path: str,
        seat: int,
        table: int,
        hear: Callable[[bytes], None],
        *,
        deaf: bool = False,
    ) -> "Line":
        loop, raw = asyncio.get_running_loop(), socket.socket()
        if deaf:  # Loopback would otherwise soak up megabytes before the server noticed.
            raw.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1)
            raw.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, 536)
        raw.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        raw.connect(("127.0.0.1", port))
        _, line = await loop.create_connection(lambda: cls(hear), sock=raw)
        if deaf:
            line.transport.pause_reading()
        line.transport.write(
            f"GET {path} HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\nUpgrade: websocket\r\n"
            "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
            f"Sec-WebSocket-Key: {'A' * 22}==\r\nCookie: {COOKIE}={token(seat, table)}\r\n"
            f"{_household(table)}\r\n\r\n".encode()
        )
        return line

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)

    def data_received(self, data: bytes) -> None:
        data = self._buffer + data
        if not self._upgraded and b"\r\n\r\n" in data:
            self._upgraded, data = True, data.partition(b"\r\n\r\n")[2]
        while self._upgraded and len(data) >= 2:
            start = {126: 4, 127: 10}.get(data[1], 2)
            end = start + (data[1] if start == 2 else int.from_bytes(data[2:start]))
            if len(data) < end:
                break
            kind, payload, data = data[0] & 15, data[start:end], data[end:]
            if kind == _TEXT:
                self._hear(payload)
            elif kind == _PING:
                self.send(payload, _PONG)
        self._buffer = data

    def send(self, payload: bytes, kind: int = _TEXT) -> None:
        if self.transport.is_closing():
            return
        size = len(payload)
        length = bytes([128 | size]) if size < 126 else b"\xfe" + size.to_bytes(2)
        self.transport.write(bytes([128 | kind]) + length + bytes(4) + payload)


class Ledger:
    def __init__(self) -> None:
        self.seconds: list[float] = []
        self.sizes: list[int] = []
        self.games = self.stories = 0

    def clear(self) -> None:
        self.seconds, self.sizes = [], []


def _apply(scene: Any, message: Json) -> None:
    for edits, splicing in ((message.get("set", {}), False), (message.get("splice", {}), True)):
        for path, value in edits.items():
            node, (*steps, last) = scene, path.split(".")
            for step in steps:
                node = node[int(step) if type(node) is list else step]
            key = int(last) if type(node) is list else last
            if splicing:
                node[key][value[0] : value[0] + value[1]] = value[2:]
            else:
                node[key] = value


class Party:
    """The people at one table. When a game ends, they go on to its rematch."""

    def __init__(self, port: int, code: str, number: int, ledger: Ledger, people: int = 4) -> None:
        self.port, self.code, self.number, self.ledger = port, code, number, ledger
        self.lines: list[Line] = []
        self.scenes: list[Json] = [{}] * people
        self._random = Random(number)
        self._reply: Json | None = None
        self._waiting: tuple[Callable[[], bool], asyncio.Future[None]] | None = None

    async def sit(self) -> None:
        self.leave()
        self.scenes, path = [{}] * len(self.scenes), f"/api/tables/{self.code}/socket"
        for seat in range(len(self.scenes)):
            hear = partial(self._hear, seat)
            self.lines.append(await Line.open(self.port, path, seat, self.number, hear))
        await self._until(lambda: all(self.scenes))

    def leave(self) -> None:
        while self.lines:
            self.lines.pop().transport.close()

    def _hear(self, seat: int, data: bytes) -> None:
        message = msgspec.json.decode(data)
        if message["type"] == "Update":
            self.scenes[seat] = message["scene"]
        elif message.keys() & {"set", "splice", "pages"}:
            self.ledger.sizes.append(len(data))
            _apply(self.scenes[seat], message)
        if message["type"] == "Reply":
            self._reply = message
        if self._waiting and not self._waiting[1].done() and self._waiting[0]():
            self._waiting[1].set_result(None)

    async def _until(self, ready: Callable[[], bool]) -> None:
        if not ready():
            self._waiting = ready, asyncio.Future()
            async with asyncio.timeout(_PATIENCE_SECONDS):
                await self._waiting[1]

    def _all_told(self) -> bool:
        return self._reply is not None and (
            len(
                {
                    (scene["version"], len(scene["offers"]), not scene["vote"])
                    for scene in self.scenes
                }
            )
            == 1
        )

    async def request(self, seat: int, intent: Json) -> None:
        self._reply = None
        version, started = self.scenes[seat]["version"], time.perf_counter()
        request = {"type": "Request", "id": str(next(_REQUESTS)), "version": version}
        self.lines[seat].send(msgspec.json.encode({**request, "intent": intent}))
        await self._until(self._all_told)
        if self._reply and not self._reply["refusal"]:
            self.ledger.seconds.append(time.perf_counter() - started)

    async def _read_the_story(self) -> None:
        """As each closing screen does."""
        answer = await fetch(self.port, f"/api/tables/{self.code}/story", self.number)
        self.ledger.stories += answer.startswith(b"HTTP/1.1 200")

    async def act(self) -> None:
        """Take one action, if anyone has one to take."""
        if self.scenes[0]["stage"] == "over":
            await asyncio.gather(*(self._read_the_story() for _ in self.scenes))
            await self.request(0, {"type": "Rematch"})
            self.code, self.ledger.games = self.scenes[0]["rematch"], self.ledger.games + 1
            await self.sit()
        for _ in range(3):
            for seat in self.scenes[0]["waiting_for"] or range(len(self.scenes)):
                if intent := random_intent(self.scenes[seat], self._random):
                    await self.request(seat, intent)
                    if self._reply and not self._reply["refusal"]:
                        return
        await asyncio.sleep(0.05)


class Echoes:
    """Four sockets on the relay, one of which speaks."""

    def __init__(self, port: int, number: int, ledger: Ledger) -> None:
        self.port, self.number, self.ledger = port, number, ledger
        self.lines: list[Line] = []
        self._heard = 0
        self._all: asyncio.Future[None] = asyncio.Future()

    async def sit(self) -> None:
        for seat in range(4):
            path = f"/{self.number}"
            self.lines.append(await Line.open(self.port, path, seat, self.number, self._hear))
        await self._all

    def _hear(self, data: bytes) -> None:
        self._heard += 1
        if self._heard % 4 == 0:
            self._all.set_result(None)

    async def act(self) -> None:
        self._all, started = asyncio.Future(), time.perf_counter()
        self.lines[0].send(b"x" * 100)
        await self._all
        self.ledger.seconds.append(time.perf_counter() - started)
