"""Making and listing tables, and their QR codes."""

import io
from functools import lru_cache

import segno
from starlette.responses import Response

from twisted_skies.app.db.database import Database
from twisted_skies.app.machine import Clock
from twisted_skies.app.protocol.limits import RequestRefused
from twisted_skies.app.protocol.messages import NewTable, Summary, TableCode
from twisted_skies.app.rooms.rooms import Rooms
from twisted_skies.table.model import intents
from twisted_skies.table.play import lobby
from twisted_skies.table.teaching import lessons

from .asking import Asker
from .cards import naming_copies
from .routing import Count, Routes

routes = Routes()


@routes.post("tables", status=201)
async def new_table(
    body: NewTable, asker: Asker, db: Database, rooms: Rooms, now: Clock
) -> TableCode:
    asker.spend("new_tables")
    owner = asker.owner
    if body.voyage:
        return await rooms.add(lessons.open_tutorial(owner, body.name, now()))
    settings = await naming_copies(db, asker, body.settings)
    cards = lobby.sets_named(settings.sets, await db.reader.run(db.store.shelf, settings.sets))
    table = lobby.open_table(cards, settings, owner, body.name, now())
    lobby.handle(table, owner, intents.ChooseShip(0, body.ship))
    lobby.handle(table, owner, intents.ChooseDeck(0, body.deck))
    if body.start:
        lobby.start(table)
    return await rooms.add(table)


@routes.get("tables")
async def my_tables(asker: Asker, db: Database, *, skip: Count = None) -> list[Summary]:
    return await db.reader.run(db.store.games_of, asker.owner, skip or 0)


@routes.delete("tables/{code}")
async def forget_table(code: str, asker: Asker, rooms: Rooms) -> None:
    async with rooms.visit(code, asker.address, asker.identity) as room:
        refusal = await room.serve_unseen(asker.owner, intents.Forget())
    if refusal:
        raise RequestRefused(409, refusal)


@routes.get("tables/{code}/qr.svg")
async def qr_code(code: str, asker: Asker, rooms: Rooms) -> Response:
    async with rooms.visit(code, asker.address, asker.identity) as room:
        link = await asker.invitation(room.code)
    return Response(_qr_svg(link), 200, {"cache-control": "no-store"}, "image/svg+xml")


@lru_cache(maxsize=256)
def _qr_svg(link: str) -> bytes:
    image = io.BytesIO()
    segno.make(link, micro=False).save(image, kind="svg", light="#fff", border=3, omitsize=True)
    return image.getvalue()
