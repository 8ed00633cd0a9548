"""Redis pub/sub: the fast path by which a worker hears of the others' appends and notes."""

import asyncio
import logging
from functools import partial
from typing import Final

from rebelote.server import metrics
from rebelote.server.refusals import Unavailable
from rebelote.server.stores.interface import Listener

from .batcher import RETRY_SECONDS
from .client import RedisClient
from .cluster import ClusterRedis
from .cluster_feed import ShardSubscriber
from .plain import PlainRedis, PlainSubscriber

log = logging.getLogger(__name__)

# A message is the sender's id, a space, one of these letters, then the payload.
ENTRY: Final = b"e"
NOTE: Final = b"n"


class RedisFeed:
    """Hands each message to its table's listener."""

    def __init__(self, client: RedisClient, worker: str) -> None:
        self.sender = worker.encode() + b" "
        self._listeners: dict[bytes, Listener] = {}
        self._subscriber: PlainSubscriber | ShardSubscriber | None = None
        self._starting = asyncio.create_task(self._start(client))

    def set_listener(self, channel: bytes, listener: Listener | None) -> None:
        """Subscribe, or with no listener unsubscribe."""
        if listener:
            self._listeners[channel] = listener
        else:
            self._listeners.pop(channel, None)
        metrics.subscriptions.set(len(self._listeners))
        if self._subscriber:
            self._subscriber.review(channel)

    async def close(self) -> None:
        self._starting.cancel()
        await asyncio.wait([self._starting])
        if self._subscriber:
            await self._subscriber.close()

    async def _start(self, client: RedisClient) -> None:
        while not self._subscriber:
            try:
                redis = await client.redis()
                self._subscriber = redis.subscriber(self._listeners, partial(self._hear, redis))
            except Unavailable:
                await asyncio.sleep(RETRY_SECONDS)

    def _hear(
        self, redis: PlainRedis | ClusterRedis, channel: bytes, message: bytes | None
    ) -> None:
        if not (listener := self._listeners.get(channel)):
            return
        try:
            if message is None:
                listener.subscribed()
            elif not message.startswith(self.sender):
                worker, _, rest = message.partition(b" ")
                if not rest.startswith(ENTRY):
                    listener.note_heard(worker.decode(), rest[1:])
                else:
                    # It was published before any replica had it. Given nothing, a listener reads.
                    listener.entry_heard(worker.decode(), b"" if redis.has_replica else rest[1:])
        except Exception:
            # One table's fault must not cut the others off.
            log.exception("a message from another worker could not be handled")
