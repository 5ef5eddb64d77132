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

from ..table.intents import Refused
from . import card_routes, metrics, routes
from .hall import Hall
from .http import UNAVAILABLE, json_response
from .identity import Doorman
from .limits import Gate, Limits, TurnedAway
from .rounds import keep_watch
from .sockets import table_socket
from .storage import Store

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
        hall = app.state.hall = Hall(Store(database), Gate(limits), thinkers, lan_url)
        await hall.open()
        watch = asyncio.create_task(keep_watch(hall, keep_days))
        yield
        watch.cancel()
        hall.close()

    return Starlette(
        routes=[
            *(Route(path, _page) for path in _PAGES),
            Route("/healthz", lambda request: PlainTextResponse("ok")),
            Route("/metrics", metrics.page),
            *routes.ROUTES,
            *card_routes.ROUTES,
            WebSocketRoute("/api/tables/{code}/socket", table_socket),
            Mount("/", StaticFiles(directory=CLIENT, check_dir=False)),
        ],
        middleware=[Middleware(Doorman), Middleware(GZipMiddleware, compresslevel=6)],
        exception_handlers={TurnedAway: _refuse, Refused: _refuse, SQLAlchemyError: _unavailable},
        lifespan=lifespan,
    )


def _page(request: Request) -> Response:
    return FileResponse(CLIENT / "index.html", headers={"cache-control": "no-store"})


def _refuse(request: Request, error: Exception) -> Response:
    return json_response({"error": str(error)}, getattr(error, "status", 400))


def _unavailable(request: Request, error: Exception) -> Response:
    return json_response({"error": UNAVAILABLE}, 503)
