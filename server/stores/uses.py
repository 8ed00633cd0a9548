"""Which tables are in use on this worker, by a clock that nobody can set."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from typing import Final

from .interface import IN_USE_SECONDS

_JUMP_SECONDS: Final = 60


class Uses:
    """A table is in use while it is open, and for `IN_USE_SECONDS` of running time after."""

    def __init__(self) -> None:
        self.open: set[str] = set()
        self._last_used: dict[str, float] = {}
        self._clock_lead: float | None = None

    def __contains__(self, table: str) -> bool:
        return table in self.open or table in self._last_used

    def note(self, table: str) -> None:
        self._last_used[table] = time.monotonic()

    async def renew_if_clock_moved(
        self, now: float, touch: Callable[[str], Awaitable[None]]
    ) -> bool:
        """Whether the store's clock was set, or ran on in a sleep. If so, touch those in use."""
        lead = now - time.monotonic()
        has_moved = self._clock_lead is not None and abs(lead - self._clock_lead) > _JUMP_SECONDS
        if has_moved or self._clock_lead is None:
            await asyncio.gather(*map(touch, self.open | self._last_used.keys()))
            self._clock_lead = lead
        since = time.monotonic() - IN_USE_SECONDS
        self._last_used = {table: at for table, at in self._last_used.items() if at > since}
        return has_moved
