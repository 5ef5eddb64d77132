"""The web application, put together."""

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
from . import card_routes, routes
from .hall import Hall, TurnedAway
from .http import json_response
from .identity import Doorman
from .limits import Limits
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


def create_app(database: Engine, limits: Limits = Limits(), lan_url: str = "") -> Starlette:  # noqa: B008
    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        app.state.hall = Hall(Store(database), limits, lan_url)
        yield
        app.state.hall.close()

    return Starlette(
        routes=[
            *(Route(path, _page) for path in _PAGES),
            Route("/healthz", lambda request: PlainTextResponse("ok")),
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
    return json_response({"error": "The database is busy or full. Try again in a moment."}, 503)
