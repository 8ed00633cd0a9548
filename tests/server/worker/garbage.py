"""`rebelote serve`, which says what only the collector could free once its rooms have gone."""

import asyncio
import gc
import json
from collections import Counter

from rebelote.cli.__main__ import app
from rebelote.server.table.live import room
from rebelote.server.worker import hub


def census():
    # A collection stops tracking plain tuples and dicts, whether or not it frees them.
    return Counter(
        type(each).__name__ for each in gc.get_objects() if type(each) not in (tuple, dict)
    )


async def report_garbage(count_rooms):
    gc.collect()
    gc.disable()
    had_rooms = False
    while count_rooms() or not had_rooms:
        had_rooms |= bool(count_rooms())
        await asyncio.sleep(0.1)
    before = census()
    gc.collect()
    print("garbage:", json.dumps(before - census()), flush=True)


if __name__ == "__main__":
    hub.tend_memory = report_garbage
    room._TICK_SECONDS = 1  # An empty room closes at its next tick.
    app()
