"""A Redis that is no cluster: one held connection for commands, and one for pub/sub."""

import asyncio
import math
from collections.abc import Callable, Collection, Iterable
from typing import Final, TypeAlias

import hiredis
from redis.asyncio import ConnectionPool
from redis.asyncio.connection import AbstractConnection
from redis.exceptions import NoScriptError, ReadOnlyError, ResponseError

from .batcher import FAULTS, RETRY_SECONDS, TIMEOUT_SECONDS, Command, NodeBatcher, refusal
from .replicas import ReplicaWait, plain_survey
from .scripts import SOURCES

PING_SECONDS: Final = 2

Hear: TypeAlias = Callable[[bytes, bytes | None], None]
"""Takes a channel and a message, or None as the subscription to it begins."""


def new_connection(url: str) -> AbstractConnection:
    """A connection that never retries or times out by itself: its callers decide both."""
    pool = ConnectionPool.from_url(url, protocol=2, socket_timeout=None)
    connection: AbstractConnection = pool.make_connection()  # type: ignore[no-untyped-call]
    return connection


class PlainRedis:
    """Sends each batch as one write. It waits for a replica if it has a key to note one under."""

    def __init__(self, url: str, replicas_key: str | None) -> None:
        self._url = url
        self._connection = new_connection(url)
        self._replica = ReplicaWait(plain_survey(replicas_key) if replicas_key else None)
        self._own_keys = [replicas_key] if replicas_key else []
        self._batcher = NodeBatcher(self._exchange)
        self.submit = self._batcher.submit

    @property
    def has_replica(self) -> bool:
        return self._replica.is_on

    async def node_connections(self) -> list[AbstractConnection]:
        """A new one, for the caller to close."""
        return [new_connection(self._url)]

    def subscriber(self, channels: Collection[bytes], hear: Hear) -> "PlainSubscriber":
        return PlainSubscriber(self._url, channels, hear)

    async def close(self) -> None:
        """Finish what was sent, and hang up."""
        await self._batcher.drain()
        await self._connection.disconnect(nowait=True)

    async def _exchange(self, commands: list[Command]) -> list[object]:
        replies = await self._replica.exchange(self._send, commands, lambda _: self._own_keys)
        for index, reply in enumerate(replies):
            if isinstance(reply, ResponseError):
                replies[index] = refusal(commands[index], str(reply))
        return replies

    async def _send(self, commands: list[Command]) -> list[object]:
        connection = self._connection
        replies: list[object] = []
        try:
            async with asyncio.timeout(TIMEOUT_SECONDS):
                if not connection.is_connected:
                    await self._connect()
                await connection.send_packed_command(_pack(commands), check_health=False)
                for _ in commands:
                    try:
                        replies.append(await connection.read_response(timeout=math.inf))
                    except (NoScriptError, ReadOnlyError):
                        raise  # A new connection loads the scripts again, or finds the new primary.
                    except ResponseError as error:
                        replies.append(error.with_traceback(None))
        except FAULTS:
            await connection.disconnect(nowait=True)
            raise
        return replies

    async def _connect(self) -> None:
        await self._connection.connect()  # type: ignore[no-untyped-call]
        for script in SOURCES.values():
            await self._connection.send_command("SCRIPT", "LOAD", script)
            await self._connection.read_response()


class PlainSubscriber:
    """Keeps one subscriber connection alive."""

    def __init__(self, url: str, channels: Collection[bytes], hear: Hear) -> None:
        self._connection = new_connection(url)
        self._channels = channels
        self._hear = hear
        self._changed: set[bytes] = set()
        self._wake = asyncio.Event()
        self._answered = True
        self._task = asyncio.create_task(self._stay_connected())

    def review(self, channel: bytes) -> None:
        """The channel has been added or removed."""
        self._changed.add(channel)
        self._wake.set()

    async def close(self) -> None:
        self._task.cancel()
        await asyncio.wait([self._task])
        await self._connection.disconnect(nowait=True)

    async def _stay_connected(self) -> None:
        while True:
            try:
                async with asyncio.timeout(TIMEOUT_SECONDS):
                    await self._connection.connect()  # type: ignore[no-untyped-call]
                self._changed = set(self._channels)
                self._answered = True
                async with asyncio.TaskGroup() as tasks:
                    tasks.create_task(self._send_changes())
                    tasks.create_task(self._ping())
                    tasks.create_task(self._listen())
            except* FAULTS:
                await self._connection.disconnect(nowait=True)
                await asyncio.sleep(RETRY_SECONDS)

    async def _send(self, packed: bytes) -> None:
        # redis-py would quietly reconnect here, with none of the subscriptions.
        if not self._connection.is_connected:
            raise ConnectionResetError
        await self._connection.send_packed_command(packed, check_health=False)

    async def _send_changes(self) -> None:
        while True:
            self._wake.clear()
            changed, self._changed = self._changed, set()
            if commands := [
                ("SUBSCRIBE" if each in self._channels else "UNSUBSCRIBE", each) for each in changed
            ]:
                await self._send(_pack(commands))
            await self._wake.wait()

    async def _ping(self) -> None:
        while self._answered:
            self._answered = False
            await self._send(_pack([("PING",)]))
            await asyncio.sleep(PING_SECONDS)
        raise TimeoutError

    async def _listen(self) -> None:
        while True:
            reply = await self._connection.read_response(timeout=math.inf)
            self._answered = True
            if reply[0] == b"message":
                self._hear(reply[1], reply[2])
            elif reply[0] == b"subscribe":
                self._hear(reply[1], None)


def _pack(commands: Iterable[Command]) -> bytes:
    return b"".join([hiredis.pack_command(each) for each in commands])  # type: ignore[arg-type]
