"""The way to Redis, which is asked at the first command whether it is a cluster."""

import asyncio
from collections.abc import Callable, Sequence
from typing import Any

from redis.asyncio.connection import parse_url
from redis.exceptions import ResponseError

from .batcher import TIMEOUT_SECONDS, Command, NodeBatcher
from .cluster import ClusterRedis
from .plain import PlainRedis, new_connection
from .scripts import SHAS
from .url import node_urls


class RedisClient:
    """Every command sent this way must be safe to run twice, and have keys, all of one slot.

    Commands that are under way together may run in any order. If it `waits`, a reply comes only
    once any replica has caught up with it.
    """

    def __init__(self, url: str, prefix: str, *, waits: bool) -> None:
        self._urls = node_urls(url)
        database = parse_url(self._urls[0]).get("db")
        self.channel_suffix = f"@{database}" if database else ""
        """Redis's databases have their own keys, but share their channels."""
        self._replicas_key = f"{prefix}:replicated"
        self._waits = waits
        self._redis: PlainRedis | ClusterRedis | None = None
        self._asking = NodeBatcher(self._ask)
        self._submit: Callable[[Command], asyncio.Future[Any]] = self._submit_once_known

    def call(self, *command: str | bytes | float) -> asyncio.Future[Any]:
        return self._submit(command)

    def run(self, script: str, keys: Sequence[str], *values: Any) -> asyncio.Future[Any]:
        """The reply of the script of that name."""
        return self.call("EVALSHA", SHAS[script], len(keys), *keys, *values)

    async def redis(self) -> PlainRedis | ClusterRedis:
        """Whichever is there. Raises `Unavailable` until it has first answered."""
        return self._redis or await self._asking.submit(())

    async def close(self) -> None:
        """Finish what was sent, and hang up."""
        await self._asking.drain()
        if self._redis:
            await self._redis.close()

    def _submit_once_known(self, command: Command) -> asyncio.Future[Any]:
        async def reply() -> Any:
            return await (await self.redis()).submit(command)

        return asyncio.create_task(reply())

    async def _ask(self, askers: list[Command]) -> list[object]:
        if not self._redis:
            if len(self._urls) > 1 or await _is_a_cluster(self._urls[0]):
                self._redis = await ClusterRedis.open(self._urls, waits=self._waits)
            else:
                key = self._replicas_key if self._waits else None
                self._redis = PlainRedis(self._urls[0], key)
            self._submit = self._redis.submit
        return [self._redis] * len(askers)


async def _is_a_cluster(url: str) -> bool:
    connection = new_connection(url)
    try:
        async with asyncio.timeout(TIMEOUT_SECONDS):
            await connection.send_command("HELLO", 2)  # Which no user can be forbidden.
            return b"cluster" in await connection.read_response()
    except ResponseError:  # Redis 5 has no such command.
        return False
    finally:
        await connection.disconnect(nowait=True)
