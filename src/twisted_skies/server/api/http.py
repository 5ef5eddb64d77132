"""What the routes share: reading a request within its limits, and answering in JSON."""

from typing import TypeVar

import msgspec
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from twisted_skies.engine.refusals import Refusal
from twisted_skies.server.protocol.decoding import decode_message
from twisted_skies.server.protocol.limits import RequestRefused, over
from twisted_skies.server.protocol.messages import Failure
from twisted_skies.server.protocol.refusals import BodyTooLarge, CutShort
from twisted_skies.server.rooms.registry import Registry

from .identity import address_of

T = TypeVar("T")


def json_response(document: object, status: int = 200, **headers: str) -> Response:
    named = {name.replace("_", "-"): value for name, value in headers.items()}
    sent = {"cache-control": "no-store", **named}
    return Response(msgspec.json.encode(document), status, sent, "application/json")


def refusal_response(refusal: Refusal, status: int) -> Response:
    return json_response(Failure(str(refusal), refusal), status)


def registry_of(request: Request) -> Registry:
    registry: Registry = request.app.state.registry
    return registry


async def body_of(request: Request, most: int) -> bytes:
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > most:
                over("body_bytes", BodyTooLarge(most), 413)
    except ClientDisconnect:
        raise RequestRefused(400, CutShort()) from None
    return bytes(body)


async def document_of(request: Request, kind: type[T]) -> T:
    limits = registry_of(request).limiter.limits
    document: T = decode_message(await body_of(request, limits.message_bytes), kind, limits)
    return document


def count_upload(request: Request) -> None:
    registry_of(request).limiter.spend("uploads", address_of(request))
