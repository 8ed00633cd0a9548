"""Commands for a Redis Cluster. redis-py finds each one's node, and follows MOVED and ASK."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Collection, Mapping
from typing import Any

from redis.asyncio.cluster import ClusterNode, RedisCluster
from redis.asyncio.connection import parse_url
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import ClusterDownError, ClusterError, ResponseError

from .cluster_feed import ShardSubscriber
from .lane import TIMEOUT_SECONDS, Command, Lane, refusal
from .plain import Hear

# It would name channels, which hold tables' links. Each lane logs its own outage.
logging.getLogger("redis.asyncio.cluster").setLevel(logging.CRITICAL)


class ClusterRedis:
    """Each primary has a lane of its own, so that one which stalls holds up no other."""

    def __init__(self, client: RedisCluster, scripts: Mapping[str, bytes]) -> None:
        self._client = client
        self._scripts = {
            sha: source.replace(b"'PUBLISH'", b"'SPUBLISH'") for sha, source in scripts.items()
        }
        self._lanes = defaultdict[ClusterNode | None, Lane](lambda: Lane(self._exchange))

    @classmethod
    async def open(cls, urls: list[str], scripts: Mapping[str, bytes]) -> "ClusterRedis":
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
        return cls(await client.initialize(), scripts)

    def submit(self, command: Command) -> asyncio.Future[Any]:
        """The reply to a command with at least one key."""
        name, key = command[:2]
        if name == "EVALSHA":
            # Sent whole, since a redirect or a failover may lead to a node that has never seen it.
            command, key = ("EVAL", self._scripts[str(key)], *command[2:]), command[3]
        elif name == "PUBLISH":
            command = ("SPUBLISH", *command[1:])
        return self._lanes[self._client.get_node_from_key(key)].submit(command)  # type: ignore[arg-type]

    def subscriber(self, channels: Collection[bytes], hear: Hear) -> ShardSubscriber:
        """Follows these channels, as they change."""
        return ShardSubscriber(self._client, self.submit, channels, hear)

    async def close(self) -> None:
        """Finish what was sent, and hang up."""
        await asyncio.gather(*(lane.drain() for lane in self._lanes.values()))
        await self._client.aclose()

    async def _exchange(self, commands: list[Command]) -> list[object]:
        pipeline = self._client.pipeline()
        for command in commands:
            pipeline.execute_command(*command)
        replies = await pipeline.execute(raise_on_error=False)
        for index, reply in enumerate(replies):
            # A table that is half moved to another node is no reason to refuse the rest.
            is_its_own = isinstance(reply, ResponseError | ClusterError)
            if is_its_own and not isinstance(reply, ClusterDownError):
                replies[index] = refusal(commands[index], str(reply))
            elif isinstance(reply, Exception):
                raise reply
        for node, lane in self._lanes.items():
            if lane.is_failing and node not in self._client.get_primaries():
                lane.end_outage()
        return replies


def _node(url: str) -> ClusterNode:
    address = parse_url(url)
    return ClusterNode(address.get("host", "localhost"), address.get("port", 6379))
