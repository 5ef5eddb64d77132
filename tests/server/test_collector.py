import subprocess
import sys

import pytest

from twisted_skies.server.collector import is_due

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
