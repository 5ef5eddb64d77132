"""What the routes share: reading a request within its limits, and answering in JSON."""

from typing import TypeVar

import msgspec
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from .hall import Hall
from .identity import address_of
from .limits import TurnedAway, over
from .reading import understand

T = TypeVar("T")

UNAVAILABLE = "The database is busy, full or out of reach. Try again in a moment."


def json_response(document: object, status: int = 200, **headers: str) -> Response:
    named = {name.replace("_", "-"): value for name, value in headers.items()}
    sent = {"cache-control": "no-store", **named}
    return Response(msgspec.json.encode(document), status, sent, "application/json")


def hall_of(request: Request) -> Hall:
    hall: Hall = request.app.state.hall
    return hall


async def body_of(request: Request, most: int) -> bytes:
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > most:
                over("body_bytes", f"That is too large: the limit is {most:,} bytes.", 413)
    except ClientDisconnect:
        raise TurnedAway(400, "The request was cut short.") from None
    return bytes(body)


async def document_of(request: Request, kind: type[T]) -> T:
    limits = hall_of(request).gate.limits
    document: T = understand(await body_of(request, limits.message_bytes), kind, limits)
    return document


def ration_upload(request: Request) -> None:
    hall_of(request).gate.spend("uploads", address_of(request))
