"""Replies that are more than a route's result as JSON."""

import gzip
import io
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Generic, TypeVar

import msgspec
from msgspec import Raw
from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from twisted_skies.app.machine import INLINE
from twisted_skies.app.protocol.limits import RequestRefused
from twisted_skies.app.protocol.messages import Failure
from twisted_skies.app.protocol.refusals import BadInput
from twisted_skies.refusals import Refusal, RefusalError

T = TypeVar("T")

_PIECE = 1 << 16


class Json(Response, Generic[T]):
    """For a reply that is encoded already, or that has a status or caching of its own."""

    def __init__(self, document: T | Raw, status: int = 200, caching: str = "no-store") -> None:
        headers = {"cache-control": caching}
        super().__init__(msgspec.json.encode(document), status, headers, "application/json")


class Gzipped(Response, Generic[T]):
    """A large JSON document, which would hold up every table if it were compressed here."""

    def __init__(self, packed: bytes, disposition: str = "inline") -> None:
        headers = {"cache-control": "no-store", "content-disposition": disposition}
        super().__init__(packed, 200, headers, "application/json")

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if "gzip" in Headers(scope=scope).get("accept-encoding", ""):
            self.headers["content-encoding"] = "gzip"
            await super().__call__(scope, receive, send)
            return
        del self.headers["content-length"]
        await send({"type": "http.response.start", "status": 200, "headers": self.raw_headers})
        file = gzip.GzipFile(fileobj=io.BytesIO(self.body))
        while piece := await INLINE.run(file.read, _PIECE):
            await send({"type": "http.response.body", "body": piece, "more_body": True})
        await send({"type": "http.response.body"})


def attachment(data: bytes, name: str) -> Response:
    headers = {
        "content-disposition": f'attachment; filename="{name}"',
        "content-encoding": "identity",
    }
    return Response(data, headers=headers, media_type="application/octet-stream")


class Reported(Response, Generic[T]):
    """A file to keep, with a short report on it in a header."""

    def __init__(self, data: bytes, name: str, report: T) -> None:
        headers = {"cache-control": "no-store", "x-report": msgspec.json.encode(report).decode()}
        super().__init__(data, headers={**attachment(data, name).headers, **headers})


def refusal_response(refusal: Refusal, status: int) -> Response:
    return Json(Failure(str(refusal), refusal), status)


@contextmanager
def refusing_bad_input() -> Iterator[None]:
    """For work whose errors may have no refusal of their own."""
    try:
        yield
    except RefusalError:
        raise
    except ValueError as error:
        raise RequestRefused(400, BadInput(str(error))) from None
