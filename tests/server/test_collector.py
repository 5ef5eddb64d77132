import asyncio
import gc
import subprocess
import sys
import time
import weakref

import pytest

from twisted_skies.app.db.connection import connect
from twisted_skies.app.db.database import Database
from twisted_skies.app.machine import Workers
from twisted_skies.app.protocol.limits import Limiter, Limits
from twisted_skies.app.rooms.rooms import Rooms
from twisted_skies.cards.files import built_in
from twisted_skies.server.collector import is_due
from twisted_skies.table.model.record import Settings
from twisted_skies.table.play import lobby

PROGRAM = """
import asyncio, gc, weakref
from twisted_skies.server import collector

class Cycle:
    def __init__(self):
        self.itself = self

async def main():
    gc.disable()
    collector._SECONDS = 0.01
    collecting = asyncio.create_task(collector.collect_forever(lambda: 0))
    await asyncio.sleep(0)
    cycle = weakref.ref(Cycle())
    while cycle():
        await asyncio.sleep(0.01)

asyncio.run(main())
"""


@pytest.mark.parametrize(
    ("blocks", "survivors", "tables", "due"),
    [
        (50_000, 2_000_000, 5, True),
        (3_000_000, 100_000, 1000, False),
        (9_000_000, 2_000_000, 1000, True),
        (600_000, 500_000, 0, False),
    ],
    ids=["quiet", "busy", "leaking", "large caches"],
)
def test_a_busy_server_collects_only_once_its_heap_outgrows_its_tables(
    blocks, survivors, tables, due
):
    assert is_due(blocks, survivors, tables) == due


def test_a_cycle_is_freed():
    assert subprocess.run([sys.executable, "-c", PROGRAM], timeout=30).returncode == 0


def test_a_room_that_closes_is_freed_without_a_collection(tmp_path):
    async def open_and_close():
        db = Database(connect(str(tmp_path / "games.sqlite")))
        rooms = Rooms(db, time.time, Workers(), Limiter(Limits()))
        table = lobby.open_table(built_in(), Settings(), "owner", "Ada", 0.0)
        await rooms.add(table)
        async with rooms.visit(table.code, "here") as room:
            freed = weakref.ref(room)
        del room
        rooms.close()
        return freed()

    gc.disable()
    try:
        assert asyncio.run(open_and_close()) is None
    finally:
        gc.enable()
