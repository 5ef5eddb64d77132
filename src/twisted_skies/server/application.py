"""The application on a computer: what it is handed there, and what a computer adds to it."""

import asyncio
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

from sqlalchemy import Engine
from starlette.applications import Starlette
from starlette.middleware.gzip import GZipMiddleware

from twisted_skies.app.api.asking import Site
from twisted_skies.app.application import Application
from twisted_skies.app.content import Content
from twisted_skies.app.machine import Workers
from twisted_skies.app.protocol.limits import Limits
from twisted_skies.app.rooms.sweeper import every

from .api import adverts, lab, monitoring, pages, push
from .api import network as network_api
from .api.host_names import HostNamesMiddleware
from .database import ThreadedDatabase
from .network import Network
from .peers import PostgresPeers
from .process_pool import ProcessPool
from .push.sender import Sender

ENDPOINTS = [*adverts.routes, *lab.routes, *push.routes, *network_api.routes]


def create_app(
    engine: Engine,
    limits: Limits = Limits(),  # noqa: B008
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
    database, network = ThreadedDatabase(engine), network or Network()
    peers, sender = PostgresPeers(database), Sender(database, push_services)
    pools = [ProcessPool(thinkers, background=True), *(ProcessPool(1) for _ in Workers._fields[1:])]
    laboratory = lab.Laboratory(1, background=True)
    application = Application(
        database,
        time.time,
        Workers(*pools),
        Site(network.site_of, public_url, pages.entry_script()),
        peers=peers if database.shared else None,
        limits=limits,
        content=content,
        keep_days=keep_days,
    )

    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        tasks = [asyncio.create_task(every(1, sender.send_what_is_due))]
        if database.shared:
            await peers.listen(application.rooms.heard, application.rooms.resumed)
            tasks.append(asyncio.create_task(every(5, peers.clear_the_dead)))
        async with application.running():
            yield
            await network.choose(None)
        for task in tasks:
            task.cancel()
        sender.close()
        peers.close()
        for pool in (*pools, laboratory):
            pool.close()
        database.close()

    services = {Network: network, Sender: sender, lab.Laboratory: laboratory}
    routes = application.bind(ENDPOINTS, services)
    app = application.asgi([*routes, *monitoring.routes(metrics_token), *pages.ROUTES], lifespan)
    app.add_middleware(GZipMiddleware, compresslevel=6)
    app.add_middleware(HostNamesMiddleware, allowed_hosts, public_url)
    app.state.rooms = application.rooms
    return app
