"""When the garbage collector runs. Reference counts free nearly everything without it."""

import gc
from typing import Final

_NEW_OBJECTS: Final = 20_000


class Collector:
    """By default it would stop every table every few seconds, to find nothing."""

    def __init__(self) -> None:
        self._rooms_closed = 0
        gc.freeze()  # What start-up made lives for good.
        gc.set_threshold(_NEW_OBJECTS, 5, 50)

    def room_closed(self) -> None:
        """A room and its sockets leave cycles behind."""
        self._rooms_closed += 1

    def collect_if_worthwhile(self, rooms_open: int) -> None:
        """A full collection takes time for all that lives, so it waits until more has died."""
        if self._rooms_closed > rooms_open:
            self._rooms_closed = 0
            gc.collect()
