"""Batches of commands for one Redis node, and what their callers are told when it fails."""

import logging
import time
from collections.abc import Awaitable, Callable
from typing import Final, TypeAlias

from redis.exceptions import RedisClusterException, RedisError

from rebelote.server.refusals import Damaged, Refusal, Unavailable
from rebelote.server.stores.batching import Batcher

log = logging.getLogger(__name__)

TIMEOUT_SECONDS: Final = 2
RETRY_SECONDS: Final = 0.25
FAULTS: Final = (RedisError, RedisClusterException, OSError)

Command: TypeAlias = tuple[str | bytes | int | float, ...]


class NoReplicaError(RedisError):
    """The primary answers, but no replica says that it has the same."""


class NodeBatcher(Batcher[Command]):
    """Refuses at once for a moment after a failure, and logs an outage once."""

    def __init__(self, exchange: Callable[[list[Command]], Awaitable[list[object]]]) -> None:
        super().__init__(self._try)
        self._exchange = exchange
        self._is_held = False
        self._failed_at: float | None = None

    @property
    def is_failing(self) -> bool:
        return self._failed_at is not None

    def end_outage(self) -> None:
        """Its node has answered, or another has taken its place."""
        if self.is_failing:
            log.info("Redis is back")
        self._failed_at = None

    async def _try(self, commands: list[Command]) -> list[object]:
        if self._failed_at is None or time.monotonic() - self._failed_at > RETRY_SECONDS:
            # A held connection may have died unnoticed, or lost a reply: try a new one once.
            for _ in range(2 if self._is_held else 1):
                try:
                    replies = await self._exchange(commands)
                except FAULTS as error:
                    what = "Redis's replica" if isinstance(error, NoReplicaError) else "Redis"
                    cause = str(error) or "no answer"
                else:
                    self._is_held = True
                    if self._failed_at is not None:
                        self.end_outage()
                    return replies
            if self._failed_at is None:
                log.error("cannot reach %s", what, extra={"cause": cause})
            self._is_held, self._failed_at = False, time.monotonic()
        raise Unavailable("the server cannot reach its store")


def refusal(command: Command, cause: str) -> Refusal:
    """What it means that Redis answered this command with an error."""
    is_about_a_table = any(isinstance(part, str) and "}:" in part for part in command)
    if is_about_a_table and "WRONGTYPE" in cause:
        return Damaged("one of its keys in Redis holds something else")
    log.error("Redis refused a command", extra={"cause": cause[:200]})
    if "used memory > 'maxmemory'" in cause:
        return Unavailable("the server cannot save anything (Redis's memory is full)")
    if "No space left" in cause:
        return Unavailable("the server cannot save anything (Redis's disk is full)")
    return Unavailable("the server's store refuses to save anything")
