"""What has yet to be sent down one socket. Posting never waits, so no client holds another up."""

import asyncio
from collections import deque
from collections.abc import Callable, Coroutine
from typing import Any

from starlette.websockets import WebSocketDisconnect

from twisted_skies.app import measures

Sending = Coroutine[Any, Any, None]

_GONE = (WebSocketDisconnect, RuntimeError)


class Outbox:
    def __init__(self, send: Callable[[str], Sending], backlog: int) -> None:
        self.closed: asyncio.Future[None] = asyncio.Future()
        """Done once the client has gone, has stopped reading, or is no longer wanted."""
        self._send, self._room = send, backlog
        self._queue: deque[str] = deque()
        self._draining: asyncio.Task[None] | None = None

    def post(self, text: str) -> None:
        if self.closed.done():
            return
        if self._draining is None:
            self._draining = asyncio.create_task(self._drain(text))
        elif self._room > 0:
            self._queue.append(text)
            self._room -= len(text)
        else:
            measures.note("limited", label="unsent_bytes")
            self.close()

    def close(self) -> None:
        if not self.closed.done():
            self.closed.set_result(None)
        if self._draining:
            self._draining.cancel()

    async def _drain(self, first: str) -> None:
        try:
            await self._send(first)
            while self._queue:
                self._room += len(self._queue[0])
                await self._send(self._queue.popleft())
        except _GONE:
            self.close()
        finally:
            self._draining = None
