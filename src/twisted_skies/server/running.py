"""Running the application under uvicorn, in one process or several."""

import asyncio
import gc
import logging
import os
import socket
import sys
import tempfile
import time
from collections.abc import Generator
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any, NamedTuple

import uvicorn
from sqlalchemy import Engine
from starlette.applications import Starlette
from uvicorn.supervisors import Multiprocess

from twisted_skies.app.content import Content
from twisted_skies.app.db.connection import connect
from twisted_skies.app.protocol.limits import Limits

from . import addresses, collector
from .api import host_names
from .application import create_app
from .metrics import SHARED_FOLDER
from .network import Network
from .process_pool import die_with_parent

# Python never collects garbage by itself: `collector` decides when.
COLLECTION_THRESHOLDS = (0, 0, 0)
_RETRY_SECONDS = 1

logger = logging.getLogger(__name__)


class Options(NamedTuple):
    database: str
    workers: int = 1
    lan_url: str = ""
    proxies: str = "127.0.0.1,::1"
    keep_days: float | None = None
    json_logs: bool = True
    limits: Limits = Limits()
    push_services: tuple[str, ...] = ()
    public_url: str = ""
    content: Content = Content()
    allowed_hosts: tuple[str, ...] = ()
    metrics_token: str = ""


def configuration(app: Any, options: Options) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        factory=True,
        workers=options.workers,
        log_config=_logging(json=options.json_logs),
        # Addresses of requests are not logged, so neither is anything that a client put in one.
        access_log=False,
        server_header=False,
        forwarded_allow_ips=options.proxies,
        ws_max_size=options.limits.frame_bytes,
        # Messages are small, and a compressor for each socket would outweigh the tables.
        ws_per_message_deflate=False,
        # Within the minute after which proxies commonly drop a silent connection.
        ws_ping_interval=40,
        timeout_graceful_shutdown=3,
        timeout_worker_healthcheck=30,
    )


def run(listener: socket.socket, options: Options) -> None:
    allow_files(options.limits.sockets * 2)
    config = configuration(partial(_application, options, *listener.getsockname()[:2]), options)
    if options.workers == 1:
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])
        return
    with tempfile.TemporaryDirectory(prefix="twisted-skies-metrics-") as folder:
        os.environ[SHARED_FOLDER] = folder
        Multiprocess(config, sockets=[listener]).run()


def _application(options: Options, host: str, port: int) -> Starlette:
    die_with_parent()
    thinkers = max(((os.cpu_count() or 1) - 1) // options.workers, 1)

    async def serve(listener: socket.socket, stop: asyncio.Event) -> None:
        config = configuration(lambda: app, options)
        config.lifespan = "off"
        await _serve_beside(config, listener, stop)

    # Workers could not agree on an address, and one that was given with --host is settled.
    local, everywhere = addresses.is_loopback(host), addresses.is_everywhere(host)
    choosable = options.workers == 1 and (local or everywhere)
    app = create_app(
        connect(options.database) if options.workers == 1 else _wait_for(options.database),
        options.limits,
        options.keep_days,
        thinkers,
        network=Network(options.lan_url, port if choosable else 0, serve if local else None),
        push_services=options.push_services,
        public_url=options.public_url,
        content=options.content,
        # A server that is open to a network may go by any name there, unless it is given some.
        allowed_hosts=options.allowed_hosts or (() if local else (host_names.ANY,)),
        metrics_token=options.metrics_token,
    )
    gc.set_threshold(*COLLECTION_THRESHOLDS)
    app.state.collector = asyncio.create_task(
        collector.collect_forever(lambda: len(app.state.rooms.open))
    )
    return app


def _wait_for(database: str) -> Engine:
    """A worker that fails to start takes the others with it, and one may start in an outage."""
    while True:
        try:
            return connect(database)
        except ValueError as error:
            logger.warning("A worker is waiting to start", extra={"cause": str(error)})
            time.sleep(_RETRY_SECONDS)


class _SecondServer(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Generator[None, None, None]:
        """Ctrl+C is for the first server, which stops this one."""
        yield


async def _serve_beside(
    config: uvicorn.Config, listener: socket.socket, stop: asyncio.Event
) -> None:
    server = _SecondServer(config)
    serving = asyncio.create_task(server.serve([listener]))
    await stop.wait()
    server.should_exit = True
    await serving


def allow_files(wanted: int) -> None:
    """Each socket is a file, and the usual allowance is 1,024."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        most = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, most), hard))


def _logging(*, json: bool) -> dict[str, Any]:
    formatter: dict[str, Any] = {"format": "%(levelname)s: %(message)s"}
    if json:
        formatter = {
            "()": "pythonjsonlogger.msgspec.MsgspecFormatter",
            "fmt": ["levelname", "name", "process", "message"],
            "rename_fields": {"levelname": "level", "name": "logger"},
            "timestamp": "time",
        }
    return {
        "version": 1,
        "disable_existing_loggers": False,
        "formatters": {"lines": formatter},
        "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "lines"}},
        "root": {"handlers": ["stderr"], "level": "WARNING"},
        "loggers": {
            "twisted_skies": {"level": "INFO" if json else "WARNING"},
            "uvicorn.error": {"level": "WARNING"},
        },
    }
