"""Redis pub/sub: the fast path by which a worker hears of the others' appends and notes."""

import asyncio
import logging
import math
from typing import Final

from redis.exceptions import RedisError

from rebelote.server import metrics

from .interface import Listener
from .redis_link import RETRY_SECONDS, TIMEOUT_SECONDS, new_connection, pack

log = logging.getLogger(__name__)

# A message is the sender's id, a space, one of these letters, then the payload.
ENTRY: Final = b"e"
NOTE: Final = b"n"

_PING_SECONDS: Final = 2


class RedisFeed:
    """Keeps one subscriber connection alive, and hands each message to its table's listener."""

    def __init__(self, url: str, worker: str) -> None:
        self.sender = worker.encode() + b" "
        self._connection = new_connection(url)
        self._listeners: dict[bytes, Listener] = {}
        self._changed: set[bytes] = set()
        self._wake = asyncio.Event()
        self._answered = True
        self._task = asyncio.create_task(self._stay_connected())

    def set_listener(self, channel: bytes, listener: Listener | None) -> None:
        """Subscribe, or with no listener unsubscribe."""
        if listener:
            self._listeners[channel] = listener
        else:
            self._listeners.pop(channel, None)
        metrics.subscriptions.set(len(self._listeners))
        self._changed.add(channel)
        self._wake.set()

    async def close(self) -> None:
        """Hang up."""
        self._task.cancel()
        await asyncio.wait([self._task])
        await self._connection.disconnect(nowait=True)

    async def _stay_connected(self) -> None:
        while True:
            try:
                async with asyncio.timeout(TIMEOUT_SECONDS):
                    await self._connection.connect()  # type: ignore[no-untyped-call]
                self._changed = set(self._listeners)
                self._answered = True
                async with asyncio.TaskGroup() as tasks:
                    tasks.create_task(self._send_changes())
                    tasks.create_task(self._ping())
                    tasks.create_task(self._listen())
            except* (RedisError, OSError):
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
                ("SUBSCRIBE" if each in self._listeners else "UNSUBSCRIBE", each)
                for each in changed
            ]:
                await self._send(pack(commands))
            await self._wake.wait()

    async def _ping(self) -> None:
        while self._answered:
            self._answered = False
            await self._send(pack([("PING",)]))
            await asyncio.sleep(_PING_SECONDS)
        raise TimeoutError

    async def _listen(self) -> None:
        while True:
            reply = await self._connection.read_response(timeout=math.inf)
            self._answered = True
            if isinstance(reply, list) and (listener := self._listeners.get(reply[1])):
                try:
                    self._deliver(listener, reply[0], reply[2])
                except Exception:
                    # One table's fault must not cut the others off.
                    log.exception("a message from another worker could not be handled")

    def _deliver(self, listener: Listener, kind: bytes, message: bytes) -> None:
        if kind == b"subscribe":
            listener.subscribed()
        elif kind == b"message" and not message.startswith(self.sender):
            worker, _, rest = message.partition(b" ")
            hear = listener.entry_heard if rest.startswith(ENTRY) else listener.note_heard
            hear(worker.decode(), rest[1:])
