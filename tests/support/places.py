"""The application in this process, as a server has it or as a browser does, with no sockets."""

import asyncio
import io
import json
import time
import zipfile

import httpx
from PIL import Image

from twisted_skies.app.api.asking import Site
from twisted_skies.app.api.identity import COOKIE
from twisted_skies.app.application import Application
from twisted_skies.app.db.changes import change_of
from twisted_skies.app.db.connection import connect
from twisted_skies.app.db.database import Database
from twisted_skies.app.machine import Premises, Workers
from twisted_skies.app.protocol.limits import Limits, Rate
from twisted_skies.cards.files import built_in
from twisted_skies.table import autopilot
from twisted_skies.table.model.intents import Sit
from twisted_skies.table.model.record import Settings
from twisted_skies.table.play import lobby
from twisted_skies.table.play.players import set_away
from twisted_skies.table.table import Table, digest

from .designing import Designer, crew
from .serving import token

NAMES = ("Ada", "Bram", "Cleo")
ADA, BRAM, CLEO = (digest(token(seat)) for seat in range(3))


class Place:
    """With `browser`, the store is that of the player in seat 0."""

    def __init__(self, database, *, browser=False, **limits):
        self.database, self._runner = Database(connect(str(database))), asyncio.Runner()
        self.store = self.database.store
        self._application = Application(
            self.database,
            time.time,
            Workers(),
            Site(lambda _: "http://skies.test"),
            limits=Limits(**{"saved_files": Rate(1000, 1), **limits}),
            premises=Premises(ADA if browser else None),
        )
        self._transport = httpx.ASGITransport(self._application.asgi())

    def close(self):
        self._runner.close()
        self.database.close()

    def call(self, method, path, seat=0, **options):
        client = httpx.AsyncClient(transport=self._transport, cookies={COOKIE: token(seat)})
        return self._runner.run(client.request(method, f"http://skies.test{path}", **options))

    def get(self, path, seat=0):
        return self.call("GET", f"/api/{path}", seat).json()

    def save(self, seat=0):
        """The file, and what was left out of it."""
        answer = self.call("POST", "/api/everything/save", seat)
        assert answer.status_code == 200, answer.text
        return answer.content, _some(json.loads(answer.headers["x-report"]))

    def open(self, file, seat=0):
        """What was added, or else the refusal."""
        answer = self.call("POST", "/api/everything/open", seat, content=file)
        assert answer.status_code < 500
        return _some(answer.json()) if answer.is_success else answer.json()

    def keep(self, table):
        """Store a new table, or the next change to one."""
        stored = self.store.load(table.code)
        self.store.keep_cards(table.cards, table.cards_key)
        assert not self.store.save(change_of(table, stored.revision + 1 if stored else 1))
        return table

    def table(self, code):
        record = Table.read(self.store.load(code).record)
        return Table(record, self.store.cards(record.cards), time.time())

    def tables(self, seat=0):
        return [self.table(each["code"]) for each in self.get("tables", seat)]

    def play(self, table, turns=1000):
        """Stand-ins play for so many turns, or to the end."""
        for seat in table.people:
            set_away(table, seat, away=True)
        until = table.status.turn + turns
        while table.status.turn < until and (due := autopilot.carry_on(table)) != autopilot.NEVER:
            table.now = due
        for seat in table.people:
            set_away(table, seat, away=False)
        table.now = time.time()
        return self.keep(table)

    def design(self, seat=0):
        """A set with two versions, a picture and an unfinished card; and a deck that uses it."""
        designer, picture = Designer(self, seat), io.BytesIO()
        Image.effect_noise((58, 36), 60).save(picture, "PNG")
        mine = designer.begin(crew("Pike"), crew("Draft", text="Something nobody can read."))
        added = designer("POST", f"/{mine['id']}/pictures", content=picture.getvalue()).json()
        mine = designer.edit(mine, rows=[crew("Wren", picture=added["picture"])], note="Painted")
        return mine, designer.begin_deck("2 Pike", "imperial-2", mine["id"])


def dealt(*owners, seed="places", cards=None, start=True, **settings):
    """Two seats, or one for each of these players."""
    options = Settings(max(2, len(owners)), pace="instant", bot="easy", **settings)
    table = lobby.open_table(cards or built_in(), options, owners[0], NAMES[0], time.time())
    for owner, name in zip(owners[1:], NAMES[1:], strict=False):
        lobby.handle(table, owner, Sit(name, another=True))
    table.take_seed(seed)
    if start:
        lobby.start(table)
    return table


def _some(counts):
    return {name: count for name, count in counts.items() if count}


def parts_of(file):
    with zipfile.ZipFile(io.BytesIO(file)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(parts, method=zipfile.ZIP_DEFLATED):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", method) as archive:
        for name, data in parts.items():
            archive.writestr(name, data)
    return packed.getvalue()


def altered(file, start, change):
    """The file, after `change` has been given the JSON of the first part whose name begins so."""
    parts = parts_of(file)
    name = next(each for each in parts if each.startswith(start))
    change(document := json.loads(parts[name]))
    return zipped(parts | {name: json.dumps(document)})
