"""When to collect garbage.

A collection stops every table, for about a second when there are a thousand. Play makes almost no
cycles, so there is one only while the heap is small, or has outgrown the tables that are open.
"""

import asyncio
import gc
import sys
from collections.abc import Callable

_SECONDS = 10
_FEW_BLOCKS = 100_000
_BLOCKS_A_TABLE = 8000  # About three times what a table needs.


async def collect_forever(open_tables: Callable[[], int]) -> None:
    gc.freeze()
    at_start, survivors = sys.getallocatedblocks(), 0
    while True:
        await asyncio.sleep(_SECONDS)
        if is_due(sys.getallocatedblocks() - at_start, survivors, open_tables()):
            gc.collect()
            survivors = sys.getallocatedblocks() - at_start


def is_due(blocks: int, survivors: int, tables: int) -> bool:
    return blocks < _FEW_BLOCKS or blocks > max(2 * survivors, tables * _BLOCKS_A_TABLE)
