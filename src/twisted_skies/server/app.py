"""The web application, put together."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

from sqlalchemy import Engine
from sqlalchemy.exc import SQLAlchemyError
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import WebSocketRoute

from twisted_skies.app.api import (
    cards,
    clubs,
    documents,
    editor,
    lab,
    logbook,
    output,
    players,
    push,
    solo,
    tables,
)
from twisted_skies.app.api.http import refusal_response
from twisted_skies.app.api.identity import IdentityMiddleware
from twisted_skies.app.api.sockets import table_socket
from twisted_skies.app.content import Content
from twisted_skies.app.db.connection import report
from twisted_skies.app.db.storage import Store
from twisted_skies.app.protocol.limits import Limiter, Limits, RequestRefused
from twisted_skies.app.rooms.registry import Registry
from twisted_skies.app.rooms.sweeper import sweep_forever
from twisted_skies.table.model.intents import Refused

from .api import monitoring, pages
from .api import network as network_api
from .api.host_names import HostNamesMiddleware
from .api.pages import CLIENT as CLIENT
from .network import Network


def create_app(
    database: Engine,
    limits: Limits = Limits(),  # noqa: B008
    lan_url: str = "",
    keep_days: float | None = None,
    thinkers: int = 1,
    *,
    network: Network | None = None,
    push_services: Sequence[str] = (),
    public_url: str = "",
    content: Content = Content(),  # noqa: B008
    allowed_hosts: Sequence[str] = (),
    metrics_token: str = "",
) -> Starlette:
    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        registry = app.state.registry = Registry(
            Store(database), Limiter(limits), thinkers, lan_url, network, push_services, content
        )
        app.state.client = pages.entry_script()
        await registry.open()
        sweeper = asyncio.create_task(sweep_forever(registry, keep_days))
        yield
        sweeper.cancel()
        await registry.network.choose(None)
        registry.close()

    return Starlette(
        routes=[
            *monitoring.routes(metrics_token),
            *tables.ROUTES,
            *cards.ROUTES,
            *output.ROUTES,
            *documents.ROUTES,
            *editor.ROUTES,
            *lab.ROUTES,
            *solo.ROUTES,
            *logbook.ROUTES,
            *players.ROUTES,
            *clubs.ROUTES,
            *push.ROUTES,
            *network_api.ROUTES,
            WebSocketRoute("/api/tables/{code}/socket", table_socket),
            *pages.ROUTES,
        ],
        middleware=[
            Middleware(HostNamesMiddleware, allowed_hosts, public_url),
            Middleware(IdentityMiddleware, public_url),
            Middleware(GZipMiddleware, compresslevel=6),
        ],
        exception_handlers={
            RequestRefused: _refuse,
            Refused: _refuse,
            SQLAlchemyError: _unavailable,
        },
        lifespan=lifespan,
    )


def _refuse(request: Request, error: Exception) -> Response:
    assert isinstance(error, RequestRefused | Refused)
    return refusal_response(error.refusal, getattr(error, "status", 400))


def _unavailable(request: Request, error: Exception) -> Response:
    return refusal_response(report(error), 503)
