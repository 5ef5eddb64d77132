"""The application as a web page will have it: with one thread, no process and no socket."""

import asyncio
import json
import multiprocessing.process
import os
import socket
import subprocess
import threading
from random import Random
from types import SimpleNamespace

import httpx
import pytest

from benchmarks.random_player import random_intent
from tests.support.wire import after
from twisted_skies.app.api.asking import Site
from twisted_skies.app.api.identity import COOKIE
from twisted_skies.app.application import Application
from twisted_skies.app.db.connection import connect
from twisted_skies.app.db.database import Database
from twisted_skies.app.machine import Workers
from twisted_skies.app.protocol.limits import Limits, Rate
from twisted_skies.table.play import lobby

SITE = "http://skies.test"
LONG_AGO = 1_000_000_000.0
LONGEST_GAME = 3600


class Loop(asyncio.BaseEventLoop):
    """The usual loop wakes itself through a socket. This one skips ahead instead of waiting."""

    def __init__(self):
        super().__init__()
        self._seconds, self._selector = 0.0, SimpleNamespace(select=self._skip)

    def _skip(self, seconds):
        self._seconds += seconds

    def time(self):
        return self._seconds

    def _process_events(self, events):
        pass


@pytest.fixture
def started(monkeypatch):
    """Whatever tried to start. Each is noted as well as refused, since the error may be caught."""
    tried = []
    for owner, name in [
        (threading.Thread, "start"),
        (multiprocessing.process.BaseProcess, "start"),
        (subprocess.Popen, "__init__"),
        (os, "fork"),
        (socket.socket, "__init__"),
    ]:

        def refuse(*_, what=owner.__name__, **__):
            tried.append(what)
            raise RuntimeError(f"There is no {what} here.")

        monkeypatch.setattr(owner, name, refuse, raising=False)
    return tried


async def play_to_the_end(app, code, token):
    """Through the table's socket, as ASGI events. Returns the greeting and the last scene."""
    sent, received, random = asyncio.Queue(), asyncio.Queue(), Random(1)
    headers = [(b"host", b"skies.test"), (b"cookie", f"{COOKIE}={token}".encode())]
    path = f"/api/tables/{code}/socket"
    scope = {"type": "websocket", "path": path, "headers": headers, "query_string": b""}
    serving = asyncio.create_task(app(scope, sent.get, received.put))
    await sent.put({"type": "websocket.connect"})
    assert (await received.get())["type"] == "websocket.accept"
    welcome, scene, asked, waiting = json.loads((await received.get())["text"]), None, 0, False
    while not scene or scene["stage"] != "over":
        message = json.loads((await received.get())["text"])
        scene, waiting = after(scene, message), waiting and message["type"] != "Reply"
        if not waiting and (intent := random_intent(scene, random)):
            asked, waiting = asked + 1, True
            request = {"id": str(asked), "version": scene["version"], "intent": intent}
            text = json.dumps({"type": "Request", **request})
            await sent.put({"type": "websocket.receive", "text": text})
    await sent.put({"type": "websocket.disconnect"})
    await serving
    return welcome, scene


def test_a_whole_game_is_played_with_no_socket_thread_or_process(
    tmp_path, started, monkeypatch, caplog
):
    unseeded = lobby.open_table

    def open_table(*arguments):
        table = unseeded(*arguments)
        table.take_seed("no machine")
        return table

    async def visit():
        loop = asyncio.get_running_loop()
        application = Application(
            database,
            lambda: LONG_AGO + loop.time(),
            Workers(),
            Site(lambda _: SITE),
            limits=Limits(messages=Rate(10_000, 0)),
        )
        app = application.asgi()
        page = httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url=f"{SITE}/api/")
        async with application.running(), page, asyncio.timeout(LONGEST_GAME):
            wanted = {"name": "Ada", "start": True, "settings": {"seats": 2, "pace": "fast"}}
            code = (await page.post("tables", json=wanted)).json()["code"]
            welcome, scene = await play_to_the_end(app, code, page.cookies[COOKIE])
            assert (welcome["invite"], welcome["now"]) == (f"{SITE}/t/{code}", LONG_AGO)
            assert scene["view"]["winner"] is not None

            (listed,) = (await page.get("tables")).json()
            assert LONG_AGO < listed["updated"] < LONG_AGO + LONGEST_GAME
            assert (await page.get(f"tables/{code}/story")).status_code == 200
            file = await page.get(f"tables/{code}/game.json", headers={"accept-encoding": ""})
            review = await page.post("review", params={"from": 10**6}, content=file.content)
            assert review.json()["faults"] == []
            assert len((await page.get("log")).json()["book"]["games"]) == 1
            assert (await page.get("tables/NONE/story")).status_code == 404

    monkeypatch.setattr(lobby, "open_table", open_table)
    database = Database(connect(str(tmp_path / "games.sqlite")))
    with asyncio.Runner(loop_factory=Loop) as runner:
        runner.run(visit())
    database.close()
    assert started == []
    assert [each.message for each in caplog.records if each.levelname != "INFO"] == []
