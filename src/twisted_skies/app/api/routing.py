"""A route is declared once, by its function's signature. `make types` writes the client's call.

    @routes.post("clubs/{key}/tables", status=201, spends="edits")
    async def example(key: str, body: SetOut, asker: Asker, rooms: Rooms, *, flag: bool) -> Board:

- A parameter that the path names comes from the path.
- `body` is decoded from JSON within the limits, unless it is `bytes`.
- A keyword-only parameter comes from the query. A `bool` says whether its name is there at all,
  and `Annotated[T, parse]` is what `parse(name, text)` makes of it.
- Any other is found by its type: the `Asker`, the `WebSocket`, or one of the services.
- The result is sent as JSON, with `None` as `{}`, unless it is a `Response`.
"""

import inspect
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from functools import partial
from types import NoneType, UnionType
from typing import Annotated, Any, Generic, TypeVar, Union, get_args, get_origin

from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route, WebSocketRoute, compile_path
from starlette.websockets import WebSocket

from twisted_skies.app.machine import Clock
from twisted_skies.app.protocol.decoding import decode_message
from twisted_skies.app.protocol.limits import Limiter, Limits, Rationed, RequestRefused, over
from twisted_skies.app.protocol.refusals import BodyTooLarge, CutShort
from twisted_skies.languages import or_english

from .asking import Asker, Site
from .replies import Gzipped, Json, Reported

T = TypeVar("T")
Handler = TypeVar("Handler", bound=Callable[..., Awaitable[Any]])


@dataclass
class Later(Generic[T]):
    """A body that is not read until the route has checked who sent it."""

    read: Callable[[], Awaitable[T]]


def _count(name: str, text: str | None) -> int | None:
    return int(text) if text and text.isdecimal() and len(text) < 10 else None


Count = Annotated[int | None, _count]
"""A number in a query. Anything else there counts as none."""
Language = Annotated[str, lambda name, text: or_english(text)]
"""A language's tag in a query. One that the game lacks counts as English."""


class Endpoint:
    def __init__(
        self,
        handler: Callable[..., Awaitable[Any]],
        method: str,
        path: str,
        status: int,
        spends: Rationed | None,
        largest: int | None,
    ) -> None:
        self.handler, self.method, self.path = handler, method, path
        self._status, self._spends, self._largest = status, spends, largest
        signature = inspect.signature(handler)
        others = dict(signature.parameters)
        self.reply = signature.return_annotation
        self.in_path = [others.pop(name) for name in compile_path(f"/{path}")[2]]
        self.body = others.pop("body", None)
        self.in_query = [each for each in others.values() if each.kind is each.KEYWORD_ONLY]
        self._wants = {k: v.annotation for k, v in others.items() if v not in self.in_query}

    def bound(self, services: Mapping[type, Any]) -> BaseRoute:
        """A service that is missing raises `KeyError` now, and not at the first request."""
        site, limiter, now = services[Site], services[Limiter], services[Clock]
        given = {k: services[v] for k, v in self._wants.items() if v not in (Asker, WebSocket)}
        own = {name: kind for name, kind in self._wants.items() if name not in given}

        async def call(connection: HTTPConnection) -> Any:
            asker = Asker(connection, site, limiter, now)
            if self._spends:
                asker.spend(self._spends)
            arguments: dict[str, Any] = {
                name: asker if kind is Asker else connection for name, kind in own.items()
            }
            arguments |= connection.path_params | given
            arguments |= {each.name: _from_query(each, connection) for each in self.in_query}
            if self.body and isinstance(connection, Request):
                arguments["body"] = await self._read_body(self.body, connection, limiter.limits)
            return await self.handler(**arguments)

        async def answer(request: Request) -> Response:
            reply = await call(request)
            if isinstance(reply, Response):
                return reply
            return Json({} if reply is None else reply, self._status)

        if self.method == "SOCKET":
            return WebSocketRoute(f"/api/{self.path}", call)
        return Route(f"/api/{self.path}", answer, methods=[self.method])

    async def _read_body(self, body: inspect.Parameter, request: Request, limits: Limits) -> Any:
        limits = limits._replace(message_bytes=self._largest or limits.message_bytes)
        if body.default is None and request.headers.get("content-length", "0") == "0":
            return None
        if get_origin(body.annotation) is Later:
            return Later(partial(_decoded, request, get_args(body.annotation)[0], limits))
        return await _decoded(request, body.annotation, limits)


class Method:
    def __init__(self, endpoints: list[Endpoint], name: str) -> None:
        self._endpoints, self._name = endpoints, name

    def __call__(
        self,
        path: str,
        *,
        status: int = 200,
        spends: Rationed | None = None,
        largest: int | None = None,
    ) -> Callable[[Handler], Handler]:
        """`spends` is charged first. `largest` is the body's size, if that is not a message's."""

        def declare(handler: Handler) -> Handler:
            self._endpoints.append(Endpoint(handler, self._name, path, status, spends, largest))
            return handler

        return declare


class Routes(list[Endpoint]):
    def __init__(self) -> None:
        self.get, self.post, self.patch, self.delete, self.socket = (
            Method(self, name) for name in ("GET", "POST", "PATCH", "DELETE", "SOCKET")
        )


def wire_type(kind: Any) -> Any:
    """What a parameter or a result is on the wire, without what says how it gets there."""
    if get_origin(kind) in (Annotated, Gzipped, Json, Later, Reported):
        return wire_type(get_args(kind)[0])
    if get_origin(kind) in (Union, UnionType) and NoneType in get_args(kind):
        return get_args(kind)[0]
    return kind


def _from_query(parameter: inspect.Parameter, connection: HTTPConnection) -> Any:
    name = parameter.name.removesuffix("_")
    text = connection.query_params.get(name)
    if parameter.annotation is bool:
        return text is not None
    if text is None and parameter.default is not parameter.empty:
        return parameter.default
    if get_origin(parameter.annotation) is Annotated:
        return get_args(parameter.annotation)[1](name, text)
    return text


async def _decoded(request: Request, kind: Any, limits: Limits) -> Any:
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > limits.message_bytes:
                over("body_bytes", BodyTooLarge(limits.message_bytes), 413)
    except ClientDisconnect:
        raise RequestRefused(400, CutShort()) from None
    return bytes(body) if kind is bytes else decode_message(bytes(body), kind, limits)
