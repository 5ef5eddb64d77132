"""Letting the local network in while the server runs, at an address that its owner picks."""

import asyncio
import socket
from collections.abc import Callable, Coroutine
from typing import Any

from starlette.requests import HTTPConnection

from twisted_skies.app.protocol.refusals import NoSuchAddress
from twisted_skies.refusals import RefusalError

from . import addresses

Serve = Callable[[socket.socket, asyncio.Event], Coroutine[Any, Any, None]]
"""Serves the application on one more socket, until the event is set."""


class Network:
    def __init__(self, url: str = "", port: int = 0, serve: Serve | None = None) -> None:
        """With no `port`, nothing can be chosen. With no `serve`, it listens everywhere already."""
        self.url, self._port, self._serve = url, port, serve
        self._serving: tuple[asyncio.Task[None], asyncio.Event] | None = None
        self._lock = asyncio.Lock()

    @property
    def choices(self) -> list[addresses.Address]:
        return addresses.lan_addresses() if self._port else []

    @property
    def chosen(self) -> str | None:
        urls = {addresses.url(each.ip, self._port): each.ip for each in self.choices}
        return urls.get(self.url)

    @property
    def closable(self) -> bool:
        return self._serving is not None

    def site_of(self, connection: HTTPConnection) -> str:
        """This server as the asker sees it, unless only the asker could open that."""
        seen, given = connection.url, connection.scope.get("public_url")
        if given or (self.url and addresses.is_loopback(seen.hostname or "")):
            return given or self.url
        return f"{'https' if seen.scheme in ('https', 'wss') else 'http'}://{seen.netloc}"

    async def choose(self, address: str | None) -> None:
        """Raises `RefusalError`, and then nothing has changed."""
        async with self._lock:
            if address is None:
                await self._stop()
            elif address not in [each.ip for each in self.choices]:
                raise RefusalError(NoSuchAddress(address))
            elif (url := addresses.url(address, self._port)) != self.url:
                if self._serve:
                    listener, stop = addresses.listen(address, self._port), asyncio.Event()
                    await self._stop()
                    self._serving = asyncio.create_task(self._serve(listener, stop)), stop
                self.url = url

    async def _stop(self) -> None:
        if self._serving:
            (task, stop), self._serving, self.url = self._serving, None, ""
            stop.set()
            await task
