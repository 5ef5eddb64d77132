"""Who is asking. A device is known by a random token in a cookie, of which only a hash is kept."""

import secrets
from contextlib import suppress
from http.cookies import SimpleCookie
from ipaddress import IPv6Address, IPv6Network
from urllib.parse import urlsplit

import msgspec
from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from twisted_skies.server.protocol.messages import Failure
from twisted_skies.server.protocol.refusals import OtherSite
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


def owner_of(connection: HTTPConnection) -> str:
    owner: str = connection.scope["owner"]
    return owner


def address_of(connection: HTTPConnection) -> str:
    """An IPv6 household has a whole /64, so that counts as one address."""
    host = connection.client.host if connection.client else ""
    with suppress(ValueError):
        address = IPv6Address(host)
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return host


class IdentityMiddleware:
    """Middleware: hands out tokens, and turns away requests made by other sites' pages."""

    def __init__(self, app: ASGIApp, public_url: str = "") -> None:
        self._app, self._public_url = app, public_url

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
        token = connection.cookies.get(COOKIE, "")
        fresh = len(token) < _TOKEN_BYTES
        token = secrets.token_urlsafe(_TOKEN_BYTES) if fresh else token
        scope.update(token=token, owner=digest(token))
        if not fresh or scope.get("method") != "GET":
            scope["app"].state.registry.visitors.add(scope["owner"])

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


def _host(origin: str) -> str:
    try:
        return urlsplit(origin).netloc
    except ValueError:
        return ""


def _cookie(token: str, connection: HTTPConnection) -> str:
    jar = SimpleCookie({COOKIE: token})
    secure = connection.url.scheme in ("https", "wss")
    jar[COOKIE].update({"max-age": str(_COOKIE_SECONDS), "path": "/", "samesite": "lax"})
    jar[COOKIE]["httponly"], jar[COOKIE]["secure"] = True, secure
    return jar[COOKIE].OutputString()
