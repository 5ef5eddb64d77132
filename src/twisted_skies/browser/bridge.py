"""Turns the page's frames into ASGI calls, and the answers into frames.

`web/src/wire/frames.ts` is the other end.
"""

import asyncio
import logging
from collections.abc import Callable
from typing import Any, Literal, NamedTuple, assert_never
from urllib.parse import unquote

from msgspec import Struct, convert
from starlette.types import ASGIApp, Message, Scope

from twisted_skies.app.api.identity import COOKIE
from twisted_skies.table.table import digest

logger = logging.getLogger(__name__)


class Caller(NamedTuple):
    token: str
    address: str
    """What its allowances are counted against."""


# Nobody else can reach this browser's store, so its owner needs no secret.
OWNER = Caller("the person whose browser this is", "owner")
OWNER_ID = digest(OWNER.token)


class Frame(Struct):
    id: str
    kind: Literal["request", "open", "text", "close"]
    method: str = "GET"
    address: str = ""
    language: str = ""
    body: bytes = b""
    text: str = ""


class Bridge:
    def __init__(
        self, app: ASGIApp, post: Callable[[dict[str, Any]], object], caller: Caller = OWNER
    ) -> None:
        self._app, self._post, self._caller = app, post, caller
        self._inboxes: dict[str, asyncio.Queue[Message]] = {}
        self._calls: set[asyncio.Task[None]] = set()

    def receive(self, fields: dict[str, Any]) -> None:
        frame = convert(fields, Frame)
        match frame.kind:
            case "request":
                self._begin(frame, "http", {"type": "http.request", "body": frame.body})
            case "open":
                self._begin(frame, "websocket", {"type": "websocket.connect"})
            case "text":
                self._pass_on(frame, {"type": "websocket.receive", "text": frame.text})
            case "close":
                self._pass_on(frame, {"type": "websocket.disconnect"})
            case _:
                assert_never(frame.kind)

    def close(self) -> None:
        """The page has gone, and its sockets with it."""
        for inbox in self._inboxes.values():
            inbox.put_nowait({"type": "websocket.disconnect"})

    def _pass_on(self, frame: Frame, event: Message) -> None:
        if inbox := self._inboxes.get(frame.id):
            inbox.put_nowait(event)

    def _begin(self, frame: Frame, kind: str, first: Message) -> None:
        if frame.id in self._inboxes:
            return
        self._inboxes[frame.id] = asyncio.Queue()
        self._pass_on(frame, first)
        call = asyncio.create_task(self._call(frame.id, _scope(frame, kind, self._caller)))
        self._calls.add(call)
        call.add_done_callback(self._calls.discard)

    async def _call(self, id: str, scope: Scope) -> None:
        response: dict[str, Any] = {"id": id, "kind": "response", "status": 500, "headers": {}}
        body = bytearray()

        async def send(event: Message) -> None:
            if event["type"] == "websocket.send":
                self._post({"id": id, "kind": "text", "text": event["text"]})
            elif event["type"] == "http.response.start":
                headers = {name.decode(): value.decode() for name, value in event["headers"]}
                headers.pop("set-cookie", None)
                response.update(status=event["status"], headers=headers)
            elif event["type"] == "http.response.body":
                body.extend(event.get("body", b""))

        try:
            await self._app(scope, self._inboxes[id].get, send)
        except Exception:
            logger.exception("A request failed")
        finally:
            del self._inboxes[id]
            is_http = scope["type"] == "http"
            self._post(response | {"body": body} if is_http else {"id": id, "kind": "close"})


def _scope(frame: Frame, kind: str, caller: Caller) -> Scope:
    path, _, query = frame.address.partition("?")
    headers = {
        "host": "page",
        "cookie": f"{COOKIE}={caller.token}",
        "accept-language": frame.language,
        "content-length": str(len(frame.body)),
    }
    return {
        "type": kind,
        "method": frame.method,
        "path": f"/{unquote(path)}",
        "query_string": query.encode(),
        "headers": [(name.encode(), value.encode()) for name, value in headers.items()],
        "client": (caller.address, 0),
    }
