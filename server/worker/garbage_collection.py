"""When the garbage collector runs. Reference counts free nearly everything without it."""

import asyncio
import ctypes
import gc
import sys
from collections.abc import Callable
from typing import Final

from rebelote.server import metrics

_LOOK_SECONDS: Final = 5


async def tend_memory(count_rooms: Callable[[], int]) -> None:
    """Collect only when memory has doubled and the rooms have not, or when most rooms have gone.

    Left to itself the collector stops every table for tens of milliseconds, to find nothing:
    moves, sockets and rooms leave no cycles behind. Runs until cancelled.
    """
    gc.freeze()  # What start-up made lives for good.
    gc.disable()
    most_rooms, usual_rooms, usual_blocks = 0, 0, sys.getallocatedblocks()
    while True:
        await asyncio.sleep(_LOOK_SECONDS)
        open_rooms, blocks = count_rooms(), sys.getallocatedblocks()
        metrics.memory_blocks.set(blocks)
        most_rooms = max(most_rooms, open_rooms)
        if open_rooms > 1.5 * usual_rooms or blocks < usual_blocks:
            usual_rooms, usual_blocks = open_rooms, blocks
        if blocks > 2 * usual_blocks or open_rooms < most_rooms / 4:
            gc.collect()
            _give_back()
            most_rooms, usual_rooms, usual_blocks = open_rooms, open_rooms, sys.getallocatedblocks()


def _give_back() -> None:
    """glibc keeps what was freed, unless it is asked not to."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
