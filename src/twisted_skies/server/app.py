"""The web application, put together."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from sqlalchemy import Engine
from sqlalchemy.exc import SQLAlchemyError
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import FileResponse, PlainTextResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles

from twisted_skies.table.model.intents import Refused

from . import metrics
from .api import cards, tables
from .api.http import UNAVAILABLE, json_response
from .api.identity import IdentityMiddleware
from .api.sockets import table_socket
from .db.storage import Store
from .protocol.limits import Limiter, Limits, RequestRefused
from .rooms.registry import Registry
from .rooms.sweeper import sweep_forever

CLIENT = Path(__file__).with_name("static")
_PAGES = (
    "/",
    "/t/{code}",
    "/t/{code}/screen",
    "/t/{code}/replay",
    "/replay",
    "/cards",
    "/decks",
    "/manual",
    "/manual/{page}",
)


def create_app(
    database: Engine,
    limits: Limits = Limits(),  # noqa: B008
    lan_url: str = "",
    keep_days: float | None = None,
    thinkers: int = 1,
) -> Starlette:
    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        registry = app.state.registry = Registry(
            Store(database), Limiter(limits), thinkers, lan_url
        )
        await registry.open()
        watch = asyncio.create_task(sweep_forever(registry, keep_days))
        yield
        watch.cancel()
        registry.close()

    return Starlette(
        routes=[
            *(Route(path, _page) for path in _PAGES),
            Route("/healthz", lambda request: PlainTextResponse("ok")),
            Route("/metrics", metrics.page),
            *tables.ROUTES,
            *cards.ROUTES,
            WebSocketRoute("/api/tables/{code}/socket", table_socket),
            Mount("/", StaticFiles(directory=CLIENT, check_dir=False)),
        ],
        middleware=[Middleware(IdentityMiddleware), Middleware(GZipMiddleware, compresslevel=6)],
        exception_handlers={
            RequestRefused: _refuse,
            Refused: _refuse,
            SQLAlchemyError: _unavailable,
        },
        lifespan=lifespan,
    )


def _page(request: Request) -> Response:
    return FileResponse(CLIENT / "index.html", headers={"cache-control": "no-store"})


def _refuse(request: Request, error: Exception) -> Response:
    return json_response({"error": str(error)}, getattr(error, "status", 400))


def _unavailable(request: Request, error: Exception) -> Response:
    return json_response({"error": UNAVAILABLE}, 503)
