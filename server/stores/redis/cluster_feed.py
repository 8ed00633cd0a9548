"""Sharded pub/sub, by redis-py, which keeps a connection to each primary that has a channel.

It leaves three things to its caller: to subscribe again when a node drops a channel whose slot has
moved, to notice a silent connection, and to wait on all nodes at once, not on each in turn.
"""

import asyncio
from collections.abc import Awaitable, Callable, Collection, Coroutine
from contextlib import suppress
from typing import Any

from redis.asyncio.client import PubSub
from redis.asyncio.cluster import ClusterNode, RedisCluster

from rebelote.server.refusals import Refusal

from .batcher import FAULTS, RETRY_SECONDS, Command
from .plain import PING_SECONDS, Hear


class ShardSubscriber:
    """Asks for each channel until a node confirms it, and again whenever that node lets it go."""

    def __init__(
        self,
        client: RedisCluster,
        submit: Callable[[Command], Awaitable[Any]],
        channels: Collection[bytes],
        hear: Hear,
    ) -> None:
        self._client = client
        self._submit = submit
        self._channels = channels
        self._hear = hear
        self._pubsub = client.pubsub()
        self._held_by: dict[bytes, PubSub] = {}
        self._settling: set[bytes] = set()
        self._answered: dict[PubSub, bool] = {}
        """For each node that is being read, whether it has spoken since the last ping."""
        self._tasks: set[asyncio.Task[None]] = set()
        for channel in channels:
            self.review(channel)

    def review(self, channel: bytes) -> None:
        """The channel has been added, removed or lost."""
        self._held_by.pop(channel, None)
        if channel not in self._settling:
            self._settling.add(channel)
            self._spawn(self._settle(channel))

    async def close(self) -> None:
        while self._tasks:
            for task in self._tasks:
                task.cancel()
            await asyncio.wait(self._tasks)
        await self._pubsub.aclose()

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self._tasks.discard)

    async def _settle(self, channel: bytes) -> None:
        try:
            while channel not in self._held_by:
                if channel in self._channels:
                    with suppress(Refusal, *FAULTS):
                        await self._subscribe(channel)
                    await asyncio.sleep(RETRY_SECONDS)
                    continue
                if channel in self._pubsub.shard_channels:
                    with suppress(*FAULTS):
                        await self._pubsub.sunsubscribe(channel)
                if channel not in self._channels:
                    return
        finally:
            self._settling.discard(channel)

    async def _subscribe(self, channel: bytes) -> None:
        # A command teaches the client where the slot is now. It also finds out a dead node,
        # on which `ssubscribe` would wait while holding a lock that all channels share.
        await self._submit(("EXISTS", channel))
        await self._pubsub.ssubscribe(channel)
        node = self._client.get_node_from_key(channel.decode())
        line = self._pubsub.node_pubsub_mapping.get(node.name) if node else None
        if node and line and line not in self._answered:
            self._answered[line] = True
            self._spawn(self._follow(node, line))

    async def _follow(self, node: ClusterNode, line: PubSub) -> None:
        try:
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._ping(line))
                tasks.create_task(self._listen(node, line))
        except* FAULTS:
            pass
        finally:
            del self._answered[line]
            await self._give_up(node, line)

    async def _give_up(self, node: ClusterNode, line: PubSub) -> None:
        lost = [channel for channel, holder in self._held_by.items() if holder is line]
        for channel in lost:
            self.review(channel)
        # Or redis-py would wait on the dead node, channel by channel, to unsubscribe there.
        if self._pubsub.node_pubsub_mapping.get(node.name) is line:
            del self._pubsub.node_pubsub_mapping[node.name]
            for name in line.shard_channels:
                self._pubsub.shard_channels.pop(name, None)
        await line.aclose()

    async def _ping(self, line: PubSub) -> None:
        while self._answered[line] and line.connection:
            self._answered[line] = False
            await line.ping()
            await asyncio.sleep(PING_SECONDS)
        raise TimeoutError

    async def _listen(self, node: ClusterNode, line: PubSub) -> None:
        while line.connection:
            message = await self._pubsub.get_sharded_message(timeout=None, target_node=node)
            self._answered[line] = True
            match message:
                case {"type": "smessage", "channel": channel, "data": data}:
                    self._hear(channel, data)
                case {"type": "ssubscribe", "channel": channel} if channel in self._channels:
                    self._held_by[channel] = line
                    self._hear(channel, None)
                case {"type": "ssubscribe", "channel": channel}:
                    self.review(channel)
                case {"type": "sunsubscribe", "channel": channel}:
                    if self._held_by.get(channel) is line:
                        self.review(channel)
        raise ConnectionResetError
