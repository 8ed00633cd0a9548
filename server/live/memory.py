"""When the garbage collector runs. Reference counts free nearly everything without it."""

import asyncio
import gc
import sys
from typing import Final

_NEVER: Final = 2**30
_YOUNG_SECONDS: Final = 0.1


class Collector:
    """Left to itself it stops every table for tens of milliseconds, to find nothing.

    Young objects are collected often, so that each time is short. A full collection takes time
    for all that lives, so it waits until about as much may have died.
    """

    def __init__(self) -> None:
        gc.freeze()  # What start-up made lives for good.
        gc.set_threshold(2000, _NEVER, _NEVER)
        self._rooms_closed = self._rooms_open = 0
        self._blocks = sys.getallocatedblocks()

    def room_closed(self) -> None:
        """A room and its sockets leave cycles behind."""
        self._rooms_closed += 1

    async def collect_young_forever(self) -> None:
        """Run until cancelled."""
        while True:
            await asyncio.sleep(_YOUNG_SECONDS)
            gc.collect(0)

    def collect_if_worthwhile(self, rooms_open: int) -> None:
        """Collect if most rooms have been replaced, or if memory has doubled and they have not."""
        has_grown = rooms_open > 1.5 * self._rooms_open
        is_bloated = not has_grown and sys.getallocatedblocks() > 2 * self._blocks
        if is_bloated or self._rooms_closed > rooms_open:
            gc.collect()
            self._rooms_closed = 0
        elif not has_grown:
            return
        self._rooms_open, self._blocks = rooms_open, sys.getallocatedblocks()
