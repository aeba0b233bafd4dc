"""When the server collects garbage."""

import asyncio
import gc
import sys
from collections.abc import Sized

GARBAGE_SECONDS = 60
BLOCKS_PER_TABLE = 30_000
"""About twice what a long game and its four sockets allocate."""


async def keep_collecting(tables: Sized) -> None:
    """A full collection stops every table, so it waits until most of the heap is garbage.

    Python's own rule would start one whenever the heap had grown by a quarter.
    """
    gc.freeze()
    gc.set_threshold(10_000, 3, 2**30)
    gc.enable()
    idle = sys.getallocatedblocks()
    while True:
        await asyncio.sleep(GARBAGE_SECONDS)
        in_use = BLOCKS_PER_TABLE * len(tables)
        if sys.getallocatedblocks() > 2 * idle + in_use:
            gc.collect()
            idle = max(idle, sys.getallocatedblocks() - in_use)
