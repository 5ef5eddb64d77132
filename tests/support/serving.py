"""A real server in a process of its own, on a free loopback port."""

import os
import re
import subprocess
import sys
import time

import httpx

from twisted_skies import Game
from twisted_skies.app.api.identity import COOKIE
from twisted_skies.app.db.changes import change_of
from twisted_skies.app.db.connection import connect
from twisted_skies.app.db.storage import Store
from twisted_skies.cards.files import built_in
from twisted_skies.table.model.intents import Sit
from twisted_skies.table.model.record import Settings
from twisted_skies.table.play import lobby
from twisted_skies.table.table import digest

COMMAND = (sys.executable, "-m", "twisted_skies")
RIGGED = (sys.executable, "-m", "tests.support.rigged")
NETWORKED = (sys.executable, "-m", "tests.support.networked")
OTHER_CLIENT = (sys.executable, "-m", "tests.support.other_client")

PASS = {"type": "Act", "actions": [{"kind": "pass"}]}
POSITION = {
    "phase": "first_drop",
    "seats": [
        {"ship": "the-dividend", "hand": ["jonas-merriweather"]},
        {"ship": "the-magpie", "hand": ["heavy-armor"]},
    ],
}


def soon(holds, seconds=30):
    deadline = time.monotonic() + seconds
    while not holds():
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.05)


def token(seat):
    return f"the-token-of-the-device-in-seat-{seat}-0123456789"


class Server:
    def __init__(self, database, command=COMMAND, arguments=(), log=None, variables=None):
        self.database, self.command, self.port = database, command, 0
        self.arguments, self.log, self.variables = arguments, log, variables or {}
        self.start()

    def start(self):
        arguments = ["serve", "--port", str(self.port), "--database", str(self.database)]
        self.process = subprocess.Popen(
            [*self.command, *arguments, *self.arguments],
            stdout=subprocess.PIPE,
            stderr=self.log,
            text=True,
            env=os.environ | self.variables,
        )
        self.url = re.search(r"http://\S+", self.process.stdout.readline()).group()
        self.port = int(self.url.rsplit(":", 1)[1])

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def call(self, method, path, seat=None, headers=None, **options):
        cookie = {} if seat is None else {"cookie": f"{COOKIE}={token(seat)}"}
        headers = cookie | (headers or {})
        return httpx.request(method, self.url + path, headers=headers, trust_env=False, **options)

    def metric(self, name):
        page = httpx.get(f"{self.url}/metrics", trust_env=False, timeout=30).text
        return float(re.search(rf"^twisted_skies_{re.escape(name)} (\S+)", page, re.MULTILINE)[1])

    def lay(
        self, names, position=None, dice=(), seed="laid", devices=range(8), cards=None, **settings
    ):
        """Store a table at which seat n belongs to `token(devices[n])`, and return its code."""
        seats = len(position["seats"]) if position else settings.pop("seats", len(names))
        options = Settings(seats=seats, **{"pace": "instant", "sets": ("imperial",), **settings})
        cards = cards or built_in("imperial")
        table = lobby.open_table(cards, options, digest(token(0)), names[0], time.time())
        for seat, name in enumerate(names[1:], start=1):
            lobby.handle(table, digest(token(devices[seat])), Sit(name, another=True))
        table.record.seed = seed
        lobby.start(table)
        if position:
            table.unstored, table.record.entries = [], 0
            table.install(
                Game.from_position(position, dice, seed, rules=options.rules, cards=cards)
            )
        store = Store(connect(str(self.database)))
        store.keep_cards(table.cards)
        store.save(change_of(table, 1))
        store.engine.dispose()
        return table.record.code
