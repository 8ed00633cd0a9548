"""One held connection to Redis, over which commands travel in batches."""

import asyncio
import hashlib
import logging
import math
import time
from collections.abc import Iterable
from importlib.resources import files
from typing import Any, Final, NamedTuple, TypeAlias

import hiredis
from redis.asyncio import ConnectionPool
from redis.asyncio.connection import AbstractConnection
from redis.exceptions import NoScriptError, ReadOnlyError, RedisError, ResponseError

from rebelote.server.refusals import Damaged, Refusal, Unavailable

from .batching import Batcher

log = logging.getLogger(__name__)

TIMEOUT_SECONDS: Final = 2
RETRY_SECONDS: Final = 0.25

Command: TypeAlias = tuple[str | bytes | int | float, ...]


class Script(NamedTuple):
    """A Lua script from this folder."""

    source: bytes
    sha: str

    @classmethod
    def named(cls, name: str) -> "Script":
        """Read it."""
        source = (files(__package__) / f"{name}.lua").read_bytes()
        return cls(source, hashlib.sha1(source, usedforsecurity=False).hexdigest())


def new_connection(url: str) -> AbstractConnection:
    """A connection that never retries or times out by itself: its callers decide both."""
    pool = ConnectionPool.from_url(url, protocol=2, socket_timeout=None)
    connection: AbstractConnection = pool.make_connection()  # type: ignore[no-untyped-call]
    return connection


def pack(commands: Iterable[Command]) -> bytes:
    """The commands as one write."""
    return b"".join([hiredis.pack_command(each) for each in commands])  # type: ignore[arg-type]


class RedisLink:
    """Every command sent this way must be safe to run twice."""

    def __init__(self, url: str, scripts: tuple[Script, ...]) -> None:
        self._connection = new_connection(url)
        self._scripts = scripts
        self._batcher = Batcher(self._run)
        self._failed_at: float | None = None

    def call(self, *command: str | bytes | float) -> asyncio.Future[Any]:
        """The command's reply."""
        return self._batcher.submit(command)

    async def close(self) -> None:
        """Finish what was sent, and hang up."""
        await self._batcher.drain()
        await self._connection.disconnect(nowait=True)

    async def _run(self, commands: list[Command]) -> list[object]:
        if self._failed_at is None or time.monotonic() - self._failed_at > RETRY_SECONDS:
            # A held connection may have died unnoticed, or lost a reply: try a new one once.
            for _ in range(2 if self._connection.is_connected else 1):
                try:
                    async with asyncio.timeout(TIMEOUT_SECONDS):
                        replies = await self._exchange(commands)
                except (RedisError, OSError) as error:
                    await self._connection.disconnect(nowait=True)
                    cause = str(error) or "no answer"
                else:
                    if self._failed_at is not None:
                        log.info("Redis is back")
                    self._failed_at = None
                    return replies
            if self._failed_at is None:
                log.error("cannot reach Redis", extra={"cause": cause})
            self._failed_at = time.monotonic()
        raise Unavailable("the server cannot reach its store")

    async def _exchange(self, commands: list[Command]) -> list[object]:
        connection = self._connection
        if not connection.is_connected:
            await connection.connect()  # type: ignore[no-untyped-call]
            for script in self._scripts:
                await connection.send_command("SCRIPT", "LOAD", script.source)
                await connection.read_response()
        await connection.send_packed_command(pack(commands), check_health=False)
        replies: list[object] = []
        for command in commands:
            try:
                replies.append(await connection.read_response(timeout=math.inf))
            except (NoScriptError, ReadOnlyError):
                raise  # A new connection loads the scripts again, or finds the new primary.
            except ResponseError as error:
                replies.append(_refusal(command, str(error)))
        return replies


def _refusal(command: Command, cause: str) -> Refusal:
    is_about_a_table = any(isinstance(part, str) and "}:" in part for part in command)
    if is_about_a_table and "WRONGTYPE" in cause:
        return Damaged("one of its keys in Redis holds something else")
    log.error("Redis refused a command", extra={"cause": cause[:200]})
    return Unavailable("the server's store refuses to save anything")
