"""The application, put together from what it is handed."""

import asyncio
from collections.abc import AsyncIterator, Iterable, Mapping
from contextlib import asynccontextmanager
from typing import Any

from sqlalchemy.exc import SQLAlchemyError
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute

from twisted_skies.refusals import RefusalError

from .api import (
    cards,
    clubs,
    deck_files,
    documents,
    editor,
    finished_games,
    logbook,
    output,
    players,
    saved_file,
    sockets,
    solo,
    tables,
)
from .api.asking import Site
from .api.identity import IdentityMiddleware
from .api.keeping import Keeper
from .api.replies import refusal_response
from .api.routing import Endpoint
from .content import Content
from .db.connection import report
from .db.database import Database
from .machine import Clock, Peers, Premises, Workers
from .protocol.limits import Limiter, Limits, RequestRefused
from .rooms.door import Door
from .rooms.results import Results
from .rooms.rooms import Rooms
from .rooms.sweeper import Sweeper

ENDPOINTS: list[Endpoint] = [
    *tables.routes,
    *sockets.routes,
    *finished_games.routes,
    *cards.routes,
    *output.routes,
    *documents.routes,
    *deck_files.routes,
    *editor.routes,
    *solo.routes,
    *logbook.routes,
    *saved_file.routes,
    *players.routes,
    *clubs.routes,
]


class Application:
    def __init__(
        self,
        database: Database,
        clock: Clock,
        workers: Workers,
        site: Site,
        *,
        peers: Peers | None = None,
        limits: Limits = Limits(),  # noqa: B008
        content: Content = Content(),  # noqa: B008
        keep_days: float | None = None,
        premises: Premises = Premises(),  # noqa: B008
    ) -> None:
        limiter = Limiter(limits)
        self.rooms = rooms = Rooms(database, clock, workers, limiter, peers)
        door = Door(database, clock, rooms.open)
        results = Results(database, workers.games, content.campaign)
        self._sweeper = Sweeper(database, clock, rooms, door, results, keep_days)
        self._services: dict[type, Any] = {
            Clock: clock,
            Content: content,
            Database: database,
            Door: door,
            finished_games.FinishedGames: finished_games.FinishedGames(database, clock, rooms),
            Keeper: Keeper(database, clock, workers.editor, limits),
            Limiter: limiter,
            Premises: premises,
            Results: results,
            Rooms: rooms,
            Site: site,
            Workers: workers,
        }

    def bind(self, endpoints: Iterable[Endpoint], more: Mapping[type, Any] = {}) -> list[BaseRoute]:
        """Give each endpoint the services that it names, which may be among `more`."""
        return [each.bound({**self._services, **more}) for each in endpoints]

    def asgi(self, more_routes: Iterable[BaseRoute] = (), lifespan: Any = None) -> Starlette:
        door, clock, site = (self._services[each] for each in (Door, Clock, Site))
        return Starlette(
            routes=[*self.bind(ENDPOINTS), *more_routes],
            middleware=[Middleware(IdentityMiddleware, door, clock, site.public_url)],
            exception_handlers=dict.fromkeys(
                (RequestRefused, RefusalError, SQLAlchemyError), _refuse
            ),
            lifespan=lifespan,
        )

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Requests are to be made within this, which keeps the background tasks going."""
        sweeping = asyncio.create_task(self._sweeper.run_forever())
        try:
            yield
        finally:
            sweeping.cancel()
            self.rooms.close()


async def _refuse(request: Request, error: Exception) -> Response:
    """It is async because Starlette would run a plain function in a thread."""
    if isinstance(error, RequestRefused | RefusalError):
        return refusal_response(error.refusal, getattr(error, "status", 400))
    return refusal_response(report(error), 503)
