"""Schedules Python's cycle collector, to keep its pauses short.

By default it runs when allocations outnumber deallocations. A move frees as many objects as it allocates, so
the collector rarely starts, and the states of thousands of matches pile up in the youngest generation. They
are then scanned in one long pause, and again in each older generation.

A full collection cannot be split up, and takes half a second with 16,000 sockets. Sockets and matches are
freed without one, so a large node runs one only if it holds far more than they explain.
"""

import asyncio
import gc
import sys
import time
from collections.abc import Callable

YOUNG_SECONDS = 0.25
YOUNG_ROUNDS = 4
# With this many blocks more than at start-up, a full collection takes about 50 ms.
SMALL_HEAP = 300_000
# A small heap is collected once it has grown by this many, which bounds the garbage in it.
GROWTH = 100_000
# Or after this long, because a large buffer is only one block.
FULL_SECONDS = 900
# Over twice the mean, when matches have four sockets each.
BLOCKS_PER_SOCKET_OR_MATCH = 400
_BURST = 20_000
_NEVER = 2**31 - 1


async def collect_garbage(sockets_and_matches: Callable[[], int]) -> None:
    gc.collect()
    # Objects created at start-up live for ever, so exclude them from collection.
    gc.freeze()
    gc.set_threshold(_BURST, _NEVER, _NEVER)
    at_start, kept, last_full = sys.getallocatedblocks(), 0, time.monotonic()
    while True:
        for _ in range(YOUNG_ROUNDS):
            await asyncio.sleep(YOUNG_SECONDS)
            gc.collect(0)
        gc.collect(1)
        blocks = sys.getallocatedblocks() - at_start
        if needs_full_collection(blocks, kept, time.monotonic() - last_full, sockets_and_matches()):
            gc.collect()
            kept, last_full = sys.getallocatedblocks() - at_start, time.monotonic()
        kept = min(kept, blocks)


def needs_full_collection(blocks: int, kept: int, seconds: float, sockets_and_matches: int) -> bool:
    """`kept` is the fewest blocks that the heap has had in the `seconds` since the last full collection."""
    if blocks <= SMALL_HEAP:
        return blocks >= kept + GROWTH or seconds >= FULL_SECONDS
    return blocks >= max(2 * kept, BLOCKS_PER_SOCKET_OR_MATCH * sockets_and_matches)
