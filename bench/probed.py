"""`rebelote serve`, noting each long turn of its loop: python probed.py FILE ARGUMENT..."""

import asyncio
import sys
import time
from collections.abc import Callable
from pathlib import Path
from unittest.mock import patch

from rebelote.cli.__main__ import app
from rebelote.server.worker.garbage_collection import tend_memory

_TICK_SECONDS = 0.001


async def note_turns() -> None:
    """A line has when the turn ended, how long it took, and the CPU time of all threads in it."""
    with Path(sys.argv[1]).open("a", buffering=1) as file:  # noqa: ASYNC230
        while True:
            start, cpu = time.monotonic(), time.process_time()
            await asyncio.sleep(_TICK_SECONDS)
            if (end := time.monotonic()) - start > 3 * _TICK_SECONDS:
                print(end, end - start, time.process_time() - cpu, file=file)


async def tend_and_note(count_rooms: Callable[[], int]) -> None:
    """In place of a task that every worker runs for as long as it lives."""
    await asyncio.gather(tend_memory(count_rooms), note_turns())


if __name__ == "__main__":
    with patch("rebelote.server.worker.hub.tend_memory", tend_and_note):
        app(["serve", *sys.argv[2:]])
