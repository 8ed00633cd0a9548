"""Running time, which a wrong clock cannot hurry."""

import time
from typing import Final, NamedTuple

from .interface import HIDDEN_SECONDS

_LONGEST_LAP_SECONDS: Final = 600
"""A longer one was a sleep or an outage, in which nobody could have missed a table."""


class TombstoneMark(NamedTuple):
    """That the tombstones from before a time had outlived the long life, at a running time."""

    before: int
    ran: int

    def clears(self, now: "TombstoneMark") -> int | None:
        """The time before which they may go: a week of running later, and by both readings."""
        return min(self.before, now.before) if now.ran - self.ran >= HIDDEN_SECONDS else None


class Stopwatch:
    """Starts at its first lap."""

    def __init__(self) -> None:
        self._started: float | None = None

    def lap(self) -> int:
        """The whole seconds since the last."""
        started, self._started = self._started, time.monotonic()
        return 0 if started is None else min(int(self._started - started), _LONGEST_LAP_SECONDS)
