"""Commands for a Redis Cluster. redis-py keeps the layout and the connections.

Redirects are followed here, since only the node that ran a command can wait for its replica.
"""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Collection
from contextlib import suppress
from functools import partial
from itertools import zip_longest
from typing import Any, Final

from redis.asyncio.cluster import ClusterNode, RedisCluster
from redis.asyncio.connection import AbstractConnection, parse_url
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import AskError, ClusterDownError, MovedError, ResponseError, TryAgainError

from .batcher import FAULTS, TIMEOUT_SECONDS, Command, NodeBatcher, refusal
from .cluster_feed import ShardSubscriber
from .plain import Hear
from .replicas import CLUSTER_SURVEY, ReplicaWait
from .scripts import SHAS, SOURCES

_MOST_REDIRECTS: Final = 10
_TRY_AGAIN_SECONDS: Final = 0.05
_REDIRECTS: Final = (AskError, TryAgainError)
_SHARDED_SCRIPTS: Final = {
    SHAS[name]: source.replace(b"'PUBLISH'", b"'SPUBLISH'") for name, source in SOURCES.items()
}

# It would name channels, which hold tables' links. Each batcher logs its own outage.
logging.getLogger("redis.asyncio.cluster").setLevel(logging.CRITICAL)


class ClusterRedis:
    """Each primary has a batcher of its own, so that one which stalls holds up no other."""

    def __init__(self, client: RedisCluster, *, waits: bool) -> None:
        self._client = client
        self._batchers = defaultdict[ClusterNode, NodeBatcher](lambda: NodeBatcher(self._exchange))
        self._replicas = defaultdict[str, ReplicaWait](
            lambda: ReplicaWait(CLUSTER_SURVEY if waits else None, is_expected=self.has_replica)
        )

    @classmethod
    async def open(cls, urls: list[str], *, waits: bool) -> "ClusterRedis":
        """Learn the cluster's layout from any of these nodes."""
        client = RedisCluster.from_url(
            urls[0],
            startup_nodes=[_node(url) for url in urls[1:]],
            protocol=2,
            socket_timeout=TIMEOUT_SECONDS,
            socket_connect_timeout=TIMEOUT_SECONDS,
            retry=Retry(NoBackoff(), 0),
        )
        # The store reads replies as Redis sends them; the client itself needs these two parsed.
        for name in list(client.response_callbacks):
            if not name.startswith(("CLUSTER", "COMMAND")):
                del client.response_callbacks[name]
        return cls(await client.initialize(), waits=waits)

    @property
    def has_replica(self) -> bool:
        return any(each.is_on for each in self._replicas.values())

    async def node_connections(self) -> list[AbstractConnection]:
        """A new one to each node, replicas too, for the caller to close."""
        with suppress(*FAULTS):  # The last layout will do.
            await self._client.nodes_manager.initialize()
        return [
            node.connection_class(**node.connection_kwargs) for node in self._client.get_nodes()
        ]

    def submit(self, command: Command) -> asyncio.Future[Any]:
        """The reply to a command with at least one key."""
        if command[0] == "EVALSHA":
            # Sent whole, since a redirect or a failover may lead to a node that has never seen it.
            command = ("EVAL", _SHARDED_SCRIPTS[str(command[1])], *command[2:])
        elif command[0] == "PUBLISH":
            command = ("SPUBLISH", *command[1:])
        return self._batchers[self._primary_for(command)].submit(command)

    def subscriber(self, channels: Collection[bytes], hear: Hear) -> ShardSubscriber:
        return ShardSubscriber(self._client, self.submit, channels, hear)

    async def close(self) -> None:
        """Finish what was sent, and hang up."""
        await asyncio.gather(*(batcher.drain() for batcher in self._batchers.values()))
        await self._client.aclose()

    async def _exchange(self, commands: list[Command]) -> list[object]:
        await self._client.initialize()  # Which learns the layout again after a failure.
        node = self._primary_for(commands[0])
        replies = await self._run(node, commands)
        for index, command in enumerate(commands):
            reply = replies[index] = await self._follow(node, command, replies[index])
            # A table that is half moved to another node is no reason to refuse the rest.
            if isinstance(reply, ResponseError) and not isinstance(reply, ClusterDownError):
                replies[index] = refusal(command, str(reply))
            elif isinstance(reply, Exception):
                raise reply
        for node, batcher in self._batchers.items():
            if batcher.is_failing and node not in self._client.get_primaries():
                batcher.end_outage()
        return replies

    async def _follow(self, node: ClusterNode, command: Command, reply: object) -> object:
        for _ in range(_MOST_REDIRECTS):
            asking = False
            if isinstance(reply, MovedError):
                await self._client.execute_command("EXISTS", _key(command))  # So it learns where.
                node = self._primary_for(command)
            elif isinstance(reply, AskError):
                node, asking = self._node_at(reply.host or node.host, reply.port), True
            elif isinstance(reply, TryAgainError):
                await asyncio.sleep(_TRY_AGAIN_SECONDS)
                node = self._primary_for(command)
            else:
                break
            (reply,) = await self._run(node, [command], asking=asking)
        return reply

    async def _run(
        self, node: ClusterNode, commands: list[Command], *, asking: bool = False
    ) -> list[object]:
        def stored_there(replies: list[object]) -> list[str]:
            return [
                _key(command)
                for command, reply in zip_longest(commands, replies)
                if command[0] != "SPUBLISH"
                and not isinstance(reply, (*_REDIRECTS, ClusterDownError))
            ]

        send = partial(self._send, node, asking=asking)
        return await self._replicas[node.name].exchange(send, commands, stored_there)

    async def _send(
        self, node: ClusterNode, commands: list[Command], *, asking: bool
    ) -> list[object]:
        pipeline = self._client.pipeline()
        for command in commands:
            if asking:
                pipeline.execute_command("ASKING", target_nodes=node)
            pipeline.execute_command(*command, target_nodes=node)
        replies = await pipeline.execute(raise_on_error=False, allow_redirections=False)
        for reply in replies:
            if isinstance(reply, Exception) and not isinstance(reply, ResponseError):
                raise reply
        return replies[1::2] if asking else replies

    def _primary_for(self, command: Command) -> ClusterNode:
        node = self._client.get_node_from_key(_key(command))
        assert node
        return node

    def _node_at(self, host: str, port: int) -> ClusterNode:
        """One that is getting its first slot is not yet in the layout."""
        nodes = self._client.nodes_manager
        if not (node := nodes.get_node(host, port)):
            node = ClusterNode(host, port, **nodes.connection_kwargs)
            nodes.set_nodes(nodes.nodes_cache, {node.name: node})
        return node


def _key(command: Command) -> str:
    key = command[3 if command[0] == "EVAL" else 1]
    return key.decode() if isinstance(key, bytes) else str(key)


def _node(url: str) -> ClusterNode:
    address = parse_url(url)
    return ClusterNode(address.get("host", "localhost"), address.get("port", 6379))
