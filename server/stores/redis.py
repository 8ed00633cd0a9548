"""The shared store. A table is two keys with one hash tag, so that it lives on one node.

PREFIX:{ID}:log     list of entries; also the name of the table's channel
PREFIX:{ID}:table   hash of `last` (the last entry's id), `snapshot`, `hand:N`, `guest:MEMBER`
PREFIX:{ID}:listing what the home page shows, for as long as it is renewed
PREFIX:tables, PREFIX:listed, PREFIX:workers   sorted sets, scored by when a member lapses
"""

import asyncio
from collections.abc import Awaitable
from typing import Any, Final

from .contract import (
    HEARTBEAT_LIFE_SECONDS,
    LISTING_LIFE_SECONDS,
    MAX_GUESTS,
    TABLE_LIFE_SECONDS,
    Append,
    Listener,
)
from .redis_feed import ENTRY, NOTE, RedisFeed
from .redis_link import RedisLink, Script

_APPEND: Final = Script.named("append")
_GUEST: Final = Script.named("guest")
_LEASE: Final = Script.named("lease")
_MOST_WORKERS: Final = 100_000


class RedisStore:
    """A `Store` that any number of workers share."""

    shared = True

    def __init__(self, url: str, prefix: str, worker: str) -> None:
        self._prefix = prefix
        self._worker = worker
        self._link = RedisLink(url, (_APPEND, _GUEST, _LEASE))
        self._feed = RedisFeed(url, worker)

    def append(self, append: Append) -> Awaitable[bool]:
        fields: list[str | bytes] = []
        if append.snapshot:
            fields += "snapshot", append.snapshot
        if append.hand_record:
            fields += f"hand:{append.hand_number}", append.hand_record
        keys = self._key(append.table, "table"), self._key(append.table, "log")
        entry = append.version, append.id, append.after, append.entry
        rest = self._feed.sender + ENTRY, TABLE_LIFE_SECONDS, *fields
        landed = self._link.call("EVALSHA", _APPEND.sha, 2, *keys, *entry, *rest)
        return self._counted(append.table, landed) if append.version == 1 else landed

    async def read(self, table: str, version: int) -> list[bytes]:
        return list(await self._link.call("LRANGE", self._key(table, "log"), version - 1, -1))

    async def snapshot(self, table: str) -> bytes | None:
        return await self._field(table, "snapshot")

    def subscribe(self, table: str, listener: Listener) -> None:
        self._feed.set_listener(self._key(table, "log").encode(), listener)

    def unsubscribe(self, table: str) -> None:
        self._feed.set_listener(self._key(table, "log").encode(), None)

    async def send_note(self, table: str, note: bytes) -> None:
        await self._link.call("PUBLISH", self._key(table, "log"), self._feed.sender + NOTE + note)

    async def hand_records(self, table: str, first: int, last: int) -> list[bytes]:
        fields = [f"hand:{number}" for number in range(first, last + 1)]
        records = await self._link.call("HMGET", self._key(table, "table"), *fields)
        return [record for record in records if record]

    async def guest_name(self, table: str, member: str) -> str | None:
        name = await self._field(table, f"guest:{member}")
        return None if name is None else name.decode()

    async def remember_guest(self, table: str, member: str, name: str) -> None:
        key = self._key(table, "table")
        await self._link.call("EVALSHA", _GUEST.sha, 1, key, f"guest:{member}", name, MAX_GUESTS)

    async def touch(self, table: str) -> None:
        await asyncio.gather(
            self._link.call("EXPIRE", self._key(table, "table"), TABLE_LIFE_SECONDS),
            self._link.call("EXPIRE", self._key(table, "log"), TABLE_LIFE_SECONDS),
            self._lease("tables", table, TABLE_LIFE_SECONDS),
        )

    async def set_listing(self, table: str, listing: bytes | None) -> None:
        key = self._key(table, "listing")
        await asyncio.gather(
            self._link.call("SET", key, listing or b"", "EX", LISTING_LIFE_SECONDS),
            self._lease("listed", table, LISTING_LIFE_SECONDS if listing else 0),
        )

    async def listings(self, most: int) -> list[bytes]:
        tables = await self._lease("listed", most=most)
        keys = (self._key(table.decode(), "listing") for table in tables)
        return [
            each
            for each in await asyncio.gather(*(self._link.call("GET", k) for k in keys))
            if each
        ]

    async def heartbeat(self) -> set[str]:
        alive = await self._lease("workers", self._worker, HEARTBEAT_LIFE_SECONDS, _MOST_WORKERS)
        return {worker.decode() for worker in alive}

    async def sweep(self) -> int:
        # Redis expires the tables themselves; only their index needs it.
        await self._lease("tables")
        return int(await self._link.call("ZCARD", f"{self._prefix}:tables"))

    async def close(self) -> None:
        await self._feed.close()
        await self._link.close()

    def _key(self, table: str, part: str) -> str:
        return f"{self._prefix}:{{{table}}}:{part}"

    def _field(self, table: str, field: str) -> Awaitable[bytes | None]:
        return self._link.call("HGET", self._key(table, "table"), field)

    def _lease(self, name: str, member: str = "", life: int = 0, most: int = 0) -> Awaitable[Any]:
        key = f"{self._prefix}:{name}"
        return self._link.call("EVALSHA", _LEASE.sha, 1, key, member, life, most)

    async def _counted(self, table: str, landed: Awaitable[bool]) -> bool:
        done, _ = await asyncio.gather(landed, self._lease("tables", table, TABLE_LIFE_SECONDS))
        return bool(done)
