"""What the routes share: reading a request within its limits, and answering in JSON."""

import gzip
import io
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any, TypeVar

import msgspec
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.responses import Response, StreamingResponse

from twisted_skies.app.protocol.decoding import decode_message
from twisted_skies.app.protocol.limits import RequestRefused, over
from twisted_skies.app.protocol.messages import Failure
from twisted_skies.app.protocol.refusals import BadInput, BodyTooLarge, CutShort
from twisted_skies.app.rooms.registry import Registry
from twisted_skies.engine.refusals import Refusal
from twisted_skies.table.table import Table

from .identity import address_of

T = TypeVar("T")


def json_response(document: object, status: int = 200, **headers: str) -> Response:
    named = {name.replace("_", "-"): value for name, value in headers.items()}
    sent = {"cache-control": "no-store", **named}
    return Response(msgspec.json.encode(document), status, sent, "application/json")


def gzipped_json(request: Request, packed: bytes, disposition: str = "inline") -> Response:
    """For a large document, which would hold up every table if it were compressed here."""
    headers = {"cache-control": "no-store", "content-disposition": disposition}
    if "gzip" in request.headers.get("accept-encoding", ""):
        return Response(packed, 200, headers | {"content-encoding": "gzip"}, "application/json")
    pieces = iter(partial(gzip.GzipFile(fileobj=io.BytesIO(packed)).read, 1 << 16), b"")
    return StreamingResponse(pieces, 200, headers, "application/json")


def refusal_response(refusal: Refusal, status: int) -> Response:
    return json_response(Failure(str(refusal), refusal), status)


def registry_of(request: HTTPConnection) -> Registry:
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


async def document_of(request: Request, kind: type[T], most: int | None = None) -> T:
    """`most` is its largest size, if that is not a message's."""
    limits = registry_of(request).limiter.limits
    limits = limits._replace(message_bytes=most or limits.message_bytes)
    document: T = decode_message(await body_of(request, limits.message_bytes), kind, limits)
    return document


async def read(request: HTTPConnection, work: Callable[..., T], *args: Any) -> T:
    """Call a function of `db` with the database, in a thread; and below, in the writer's."""
    registry = registry_of(request)
    return await registry.commit_queue.read(work, registry.store.engine, *args)


async def write(request: HTTPConnection, work: Callable[..., T], *args: Any) -> T:
    registry = registry_of(request)
    return await registry.commit_queue.write(work, registry.store.engine, *args)


@contextmanager
def refusing_bad_input(sentence: str = "{}") -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise RequestRefused(400, BadInput(sentence.format(error))) from None


def attachment(data: bytes, name: str) -> Response:
    headers = {
        "content-disposition": f'attachment; filename="{name}"',
        "content-encoding": "identity",
    }
    return Response(data, headers=headers, media_type="application/octet-stream")


async def laid(request: Request, table: Table) -> Response:
    await registry_of(request).add(table)
    return json_response({"code": table.code}, 201)


def count_edit(request: Request) -> None:
    registry_of(request).limiter.spend("edits", address_of(request))


def count_upload(request: Request) -> None:
    registry_of(request).limiter.spend("uploads", address_of(request))
