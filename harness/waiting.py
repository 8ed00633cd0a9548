"""Waiting on a condition, never on a clock."""

import asyncio
import time

PATIENCE_SECONDS = 60


class StuckError(AssertionError):
    """Something that must happen did not."""


async def eventually(test, what, seconds=None):
    """The first true value of `test()`, which may be a coroutine function."""
    seconds = seconds or PATIENCE_SECONDS
    deadline = time.monotonic() + seconds
    while True:
        value = test()
        if value := await value if asyncio.iscoroutine(value) else value:
            return value
        if time.monotonic() > deadline:
            raise StuckError(f"waited {seconds} s for {what}")
        await asyncio.sleep(0.02)


async def stop(task):
    """Cancel the task, and raise any fault that it had met."""
    task.cancel()
    await asyncio.wait([task])
    if not task.cancelled():
        task.result()
