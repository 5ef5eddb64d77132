"""Who may see what of a table of today's voyage, while others have yet to play its deal."""

from twisted_skies.app.db import dailies
from twisted_skies.app.db.database import Database
from twisted_skies.app.protocol.limits import RequestRefused
from twisted_skies.app.rooms.room import Room
from twisted_skies.table.model.refusals import SailItFirst, SealedDeal
from twisted_skies.table.play.seal import is_sealed, may_be_its_player
from twisted_skies.table.table import Table

from .asking import Asker


def check_it_is_unsealed(table: Table, now: float) -> None:
    """For whatever shows the seed, or cards that were hidden."""
    if is_sealed(table, now):
        raise RequestRefused(403, SealedDeal())


async def check_may_watch(db: Database, asker: Asker, room: Room, now: float) -> None:
    """Even what lies face up gives the dice and the Missions away."""
    scenario = room.table.scenario
    if not (scenario and is_sealed(room.table, now)):
        return
    table, owner = await room.settled(), asker.owner
    if may_be_its_player(table, owner, now):
        return
    first = await db.read(dailies.first_try, scenario.key, owner)
    if first is None or first.is_open:
        raise RequestRefused(403, SailItFirst())
