"""The HTTP API for saving all that a player has to one file, and for opening such a file."""

from datetime import UTC, datetime

from twisted_skies.app.db import belongings, merging
from twisted_skies.app.db.database import Database
from twisted_skies.app.machine import Clock, Premises, Workers
from twisted_skies.app.protocol.limits import Limiter
from twisted_skies.app.protocol.saved_file import LIMITS, Added, LeftOut
from twisted_skies.app.rooms.results import Results
from twisted_skies.app.saved_file import opening, saving

from .asking import Asker
from .replies import Reported
from .routing import Routes

routes = Routes()


@routes.post("everything/save", spends="saved_files")
async def save_everything(
    asker: Asker, db: Database, results: Results, workers: Workers, premises: Premises, now: Clock
) -> Reported[LeftOut]:
    await results.logbook_of(asker.owner)  # It enters any game that has only just ended.
    own = await db.read(belongings.of, asker.owner)
    file, left_out = await workers.files.run(saving.save, own, now(), asker.owner == premises.owner)
    return Reported(
        file, f"twisted-skies-{datetime.fromtimestamp(now(), UTC):%Y-%m-%d}.zip", left_out
    )


@routes.post("everything/open", spends="saved_files", largest=LIMITS["file"])
async def open_saved_file(
    body: bytes,
    asker: Asker,
    db: Database,
    results: Results,
    workers: Workers,
    premises: Premises,
    limiter: Limiter,
    now: Clock,
) -> Added:
    at_home = asker.owner == premises.owner
    found = await workers.files.run(opening.read, body, now(), at_home)
    await results.logbook_of(asker.owner)
    return await db.write(merging.merge, asker.owner, found, limiter.limits, now(), at_home)
