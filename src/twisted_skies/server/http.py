"""What the routes share: reading a request within its limits, and answering in JSON."""

from typing import TypeVar

import msgspec
from starlette.requests import Request
from starlette.responses import Response

from .hall import Hall, TurnedAway
from .identity import address_of

T = TypeVar("T")


def json_response(document: object, status: int = 200, **headers: str) -> Response:
    named = {name.replace("_", "-"): value for name, value in headers.items()}
    sent = {"cache-control": "no-store", **named}
    return Response(msgspec.json.encode(document), status, sent, "application/json")


def hall_of(request: Request) -> Hall:
    hall: Hall = request.app.state.hall
    return hall


async def body_of(request: Request, most: int) -> bytes:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > most:
            raise TurnedAway(413, f"That is too large: the limit is {most:,} bytes.")
    return bytes(body)


async def document_of(request: Request, kind: type[T]) -> T:
    body = await body_of(request, hall_of(request).limits.message_bytes)
    try:
        return msgspec.json.decode(body, type=kind)
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        raise TurnedAway(400, f"That request makes no sense: {error}") from None


def ration_upload(request: Request) -> None:
    if not hall_of(request).uploads.spend(address_of(request)):
        raise TurnedAway(429, "Too many files at once. Wait a minute, then try again.")
