"""Who is asking. A device is known by a random token in a cookie, of which only a hash is kept."""

import secrets
from http.cookies import SimpleCookie
from urllib.parse import urlsplit

import msgspec
from sqlalchemy.exc import SQLAlchemyError
from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection, cookie_parser
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from twisted_skies.app.db.devices import Identity, Visit
from twisted_skies.app.machine import Clock
from twisted_skies.app.protocol.messages import Failure
from twisted_skies.app.protocol.refusals import OtherSite
from twisted_skies.app.rooms.door import Door
from twisted_skies.table.table import digest

COOKIE = "twisted_skies"
_TOKEN_BYTES = 32
_COOKIE_SECONDS = 400 * 24 * 3600
_HEADERS = {
    "content-security-policy": (
        "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'self'; "
        "form-action 'self'; frame-ancestors 'none'"
    ),
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
}


def visit_of(connection: HTTPConnection, now: float) -> Visit:
    return Visit(digest(connection.scope["token"]), connection.headers.get("user-agent", ""), now)


def new_token() -> str:
    return secrets.token_urlsafe(_TOKEN_BYTES)


def set_token(connection: HTTPConnection, token: str) -> None:
    connection.scope["token"] = token


class IdentityMiddleware:
    """Middleware: hands out tokens, and turns away requests made by other sites' pages."""

    def __init__(self, app: ASGIApp, door: Door, now: Clock, public_url: str) -> None:
        self._app, self._door, self._now, self._public_url = app, door, now, public_url

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        # A proxy may pass the public path on, or strip it.
        scope.update(public_url=self._public_url, root_path=urlsplit(self._public_url).path)
        connection = HTTPConnection(scope)
        origin = connection.headers.get("origin")
        own = (connection.headers.get("host"), _host(self._public_url) or None)
        if origin and _host(origin) not in own:
            refusal = msgspec.to_builtins(Failure(str(OtherSite()), OtherSite()))
            await JSONResponse(refusal, 403)(scope, receive, send)
            return
        token = _token_in(connection)
        fresh = len(token) < _TOKEN_BYTES
        token = new_token() if fresh else token
        set_token(connection, token)
        if "/api/" in scope["path"]:
            await self._identify(connection, fresh=fresh)

        async def send_with_headers(message: Message) -> None:
            if message["type"] in ("http.response.start", "websocket.accept"):
                message["headers"] = list(message.get("headers") or ())
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                # Only pages and POSTs set the cookie. Parallel GETs would each set another token.
                page = headers.get("content-type", "").startswith("text/html")
                if page or scope["token"] != token or (fresh and scope.get("method") != "GET"):
                    headers.append("set-cookie", _cookie(scope["token"], connection))
            await send(message)

        await self._app(scope, receive, send_with_headers)

    async def _identify(self, connection: HTTPConnection, *, fresh: bool) -> None:
        scope, visit = connection.scope, visit_of(connection, self._now())
        try:
            identity = (
                Identity(visit.device, visit.device) if fresh else await self._door.identify(visit)
            )
        except SQLAlchemyError as error:
            scope["identity"] = error
            return
        scope["identity"] = identity
        if not fresh or scope.get("method") != "GET":
            self._door.visitors.add(identity.player)


def _token_in(connection: HTTPConnection) -> str:
    """Of two cookies with one name, a browser sends that of the longer path first."""
    sent = ";".join(connection.headers.getlist("cookie")).split(";")
    return cookie_parser(";".join(reversed(sent))).get(COOKIE, "")


def _host(origin: str) -> str:
    try:
        return urlsplit(origin).netloc
    except ValueError:
        return ""


def _cookie(token: str, connection: HTTPConnection) -> str:
    jar = SimpleCookie({COOKIE: token})
    secure = connection.url.scheme in ("https", "wss")
    path = urlsplit(connection.scope["public_url"]).path or "/"
    jar[COOKIE].update({"max-age": str(_COOKIE_SECONDS), "path": path, "samesite": "lax"})
    jar[COOKIE]["httponly"], jar[COOKIE]["secure"] = True, secure
    return jar[COOKIE].OutputString()
