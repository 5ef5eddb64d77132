"""When to collect garbage.

A collection stops every table, for about a second when there are a thousand. Play makes almost no
cycles, so there is one only while the heap is small, or once it has doubled.
"""

import asyncio
import gc
import sys

_SECONDS = 10
_FEW_BLOCKS = 100_000  # About fifty tables.


async def collect_forever() -> None:
    gc.freeze()
    at_start, survivors = sys.getallocatedblocks(), 0
    while True:
        await asyncio.sleep(_SECONDS)
        if is_due(sys.getallocatedblocks() - at_start, survivors):
            gc.collect()
            survivors = sys.getallocatedblocks() - at_start


def is_due(blocks: int, survivors: int) -> bool:
    return blocks < _FEW_BLOCKS or blocks > 2 * survivors
