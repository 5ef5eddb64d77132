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
    collecting = asyncio.create_task(collector.collect_forever())
    await asyncio.sleep(0)
    cycle = weakref.ref(Cycle())
    while cycle():
        await asyncio.sleep(0.01)

asyncio.run(main())
"""


@pytest.mark.parametrize(
    ("blocks", "survivors", "due"),
    [(50_000, 2_000_000, True), (3_000_000, 2_000_000, False), (4_100_000, 2_000_000, True)],
    ids=["quiet", "busy", "doubled"],
)
def test_a_busy_server_collects_only_once_its_heap_has_doubled(blocks, survivors, due):
    assert is_due(blocks, survivors) == due


def test_a_cycle_is_freed():
    assert subprocess.run([sys.executable, "-c", PROGRAM], timeout=30).returncode == 0
