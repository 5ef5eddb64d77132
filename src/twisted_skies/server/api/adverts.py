"""The tables that are open to strangers, and sitting down at one."""

from twisted_skies.app.api.asking import Asker
from twisted_skies.app.api.routing import Routes
from twisted_skies.app.db import adverts
from twisted_skies.app.db.database import Database
from twisted_skies.app.machine import Clock
from twisted_skies.app.protocol.limits import RequestRefused
from twisted_skies.app.protocol.messages import Newcomer, TableCode
from twisted_skies.app.rooms.rooms import Rooms
from twisted_skies.table.model.intents import Sit
from twisted_skies.table.scenes.advert import Advert

routes = Routes()


@routes.get("adverts")
async def open_tables(asker: Asker, db: Database, now: Clock) -> list[Advert]:
    return await db.read(adverts.shown_to, asker.owner, now())


@routes.post("adverts/{code}", spends="joins")
async def join_table(code: str, body: Newcomer, asker: Asker, rooms: Rooms) -> TableCode:
    async with rooms.visit(code, asker.address, asker.identity) as room:
        refusal = await room.serve_unseen(asker.owner, Sit(body.name, advertised=True))
    if refusal:
        raise RequestRefused(409, refusal)
    return TableCode(room.code)
