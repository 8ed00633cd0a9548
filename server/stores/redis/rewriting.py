"""Redis's append-only file holds whatever was erased or deleted, until it is written anew.

A rewrite copies all that Redis has. So the requests are counted in Redis, where they outlive
whoever made them, and the workers between them start one rewrite for all that have gathered.
"""

import asyncio
import logging
from collections.abc import Awaitable
from contextlib import suppress
from typing import Any, Final

from redis.asyncio.connection import AbstractConnection
from redis.exceptions import NoPermissionError, ResponseError

from rebelote.server.refusals import Unavailable

from .batcher import FAULTS, TIMEOUT_SECONDS
from .client import RedisClient

log = logging.getLogger(__name__)

PAUSE_SECONDS: Final = 600


class Rewrites:
    """Of every node's file."""

    def __init__(self, client: RedisClient, prefix: str) -> None:
        self._client = client
        self._key = f"{prefix}:rewrite"

    async def request(self) -> None:
        """What called for it has happened, so a failure here is not its failure."""
        with suppress(Unavailable):
            await self._step("ask")

    async def start_if_due(self) -> None:
        """If any node cannot start one now, the requests stand."""
        if asked := await self._step("turn", PAUSE_SECONDS):
            nodes = await (await self._client.redis()).node_connections()
            if all(await asyncio.gather(*map(_rewrite, nodes))):
                await self._step("done", int(asked))

    def _step(self, step: str, number: int = 0) -> Awaitable[Any]:
        return self._client.run("rewrite", [self._key], step, number)


async def _rewrite(node: AbstractConnection) -> bool:
    """False if it is worth asking again. One already under way may have begun too soon."""
    try:
        async with asyncio.timeout(TIMEOUT_SECONDS):
            await node.send_command("INFO", "persistence")
            if b"aof_enabled:1" in await node.read_response():
                await node.send_command("BGREWRITEAOF")
                await node.read_response()
    except ResponseError as error:
        if not (isinstance(error, NoPermissionError) or "unknown command" in str(error)):
            return False
        log.warning(
            "what was erased or deleted stays in Redis's append-only file: run BGREWRITEAOF",
            extra={"cause": str(error)[:200]},
        )
    except FAULTS:
        return False
    finally:
        await node.disconnect(nowait=True)
    return True
