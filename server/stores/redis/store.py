"""The `Store` on Redis. A table is two keys with one hash tag, so that it lives on one node.

PREFIX:{ID}:log     list of entries; also the name of the table's channel, with @N in database N
PREFIX:{ID}:table   hash of `last` (the last entry's id), `snapshot`, `hand:N`, `match:N`,
                    `guest:MEMBER`, and `lasting` if it has the long life
PREFIX:{ID}:listing what the home page shows, for as long as it is renewed
PREFIX:{ID}:deleted a tombstone: when the table was deleted
PREFIX:tables, :in-use, :listed, :workers, :deleted   sorted sets, scored by when a member lapses
PREFIX:words        for a moment, what a command has for a worker's log
PREFIX:replicated   that a Redis which is no cluster has had a replica
PREFIX:rewrite      hash of the requests to rewrite the append-only file

Redis expires keys by a clock that may jump. So the keys of a table in use are given a century, and
get their real life only when its place in `in-use` has lapsed.
"""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from typing import Final

from rebelote.server.refusals import Damaged
from rebelote.server.stores.interface import (
    HEARTBEAT_LIFE_SECONDS,
    IN_USE_SECONDS,
    LISTING_LIFE_SECONDS,
    MAX_GUESTS,
    USUAL_LIVES,
    Append,
    Judge,
    Listener,
    Lives,
    OnExpiry,
    Shelf,
)
from rebelote.server.stores.uses import Uses

from .feed import ENTRY, NOTE, RedisFeed
from .keyspace import CENTURY_SECONDS, LEASE, NOW, Keyspace
from .link import RedisLink
from .script import Script
from .upkeep import SCRIPTS, RedisUpkeep

_APPEND: Final = Script.named("append")
_GUEST: Final = Script.named("guest")
_LISTING: Final = Script.named("listing")
_MEND: Final = Script.named("mend")
_PROLONG: Final = Script.named("prolong")
_RECORD: Final = Script.named("record")
_RELEASE: Final = Script.named("release")
_SCRIPTS: Final = (
    _APPEND,
    _GUEST,
    LEASE,
    _LISTING,
    _MEND,
    NOW,
    _PROLONG,
    _RECORD,
    _RELEASE,
    *SCRIPTS,
)
_MOST_WORKERS: Final = 100_000
_RELEASED_AT_ONCE: Final = 100


class RedisStore(Keyspace):
    """A `Store` that any number of workers share."""

    shared = True
    damaged = False

    def __init__(
        self, url: str, prefix: str, worker: str, lives: Lives = USUAL_LIVES, *, waits: bool = True
    ) -> None:
        super().__init__(RedisLink(url, prefix, _SCRIPTS, waits=waits), prefix, lives)
        self.upkeep = RedisUpkeep(self._link, prefix, lives)
        self._worker = worker
        self._uses = Uses()
        self._feed = RedisFeed(self._link, worker)

    def append(self, append: Append) -> Awaitable[bool]:
        fields: list[str | bytes] = []
        if append.snapshot:
            fields += "snapshot", append.snapshot
        if append.hand_record:
            fields += f"hand:{append.hand_number}", append.hand_record
        if append.match_record:
            fields += f"match:{append.match_number}", append.match_record
        if append.lasting:
            fields += "lasting", "1"
        keys, life = self._keys(append.table), self.lives.seconds(lasting=append.lasting)
        entry = append.version, append.id, append.after, append.entry
        rest = self._feed.sender + ENTRY, self._link.channel_suffix, life, *fields
        landed = self._link.call("EVALSHA", _APPEND.sha, 2, *keys, *entry, *rest)
        return self._counted(append.table, life, landed) if append.version == 1 else landed

    async def mend(self, table: str, version: int, id_: str, entry: bytes) -> None:
        await self._link.call("EVALSHA", _MEND.sha, 2, *self._keys(table), version, id_, entry)

    async def replace_snapshot(self, table: str, snapshot: bytes) -> None:
        await self._replace(table, {"snapshot": snapshot})

    def subscribe(self, table: str, listener: Listener) -> None:
        self._uses.open.add(table)
        self._feed.set_listener(self._channel(table).encode(), listener)

    def unsubscribe(self, table: str) -> None:
        self._uses.open.discard(table)
        self._feed.set_listener(self._channel(table).encode(), None)

    async def send_note(self, table: str, note: bytes) -> None:
        await self._link.call("PUBLISH", self._channel(table), self._feed.sender + NOTE + note)

    async def records(self, table: str, shelf: Shelf, first: int, last: int) -> dict[int, bytes]:
        fields = [f"{shelf}:{number}" for number in range(first, last + 1)]
        records = await self._link.call("HMGET", self._key(table, "table"), *fields)
        return {number: each for number, each in enumerate(records, first) if each is not None}

    async def replace_records(self, table: str, shelf: Shelf, records: dict[int, bytes]) -> None:
        await self._replace(table, {f"{shelf}:{number}": each for number, each in records.items()})

    async def guest_name(self, table: str, member: str) -> str | None:
        name = await self._field(table, f"guest:{member}")
        return None if name is None else name.decode(errors="replace")

    async def remember_guest(self, table: str, member: str, name: str) -> None:
        key = self._key(table, "table")
        await self._link.call("EVALSHA", _GUEST.sha, 1, key, f"guest:{member}", name, MAX_GUESTS)

    async def touch(self, table: str) -> None:
        self._uses.note(table)
        await self._hold(table)

    async def prolong(self, table: str) -> None:
        long_life = self.lives.seconds(lasting=True)
        more = long_life - self.lives.seconds(lasting=False)
        left = await self._link.call("EVALSHA", _PROLONG.sha, 2, *self._keys(table), more)
        if left > 0:
            await self._index(table, min(left, long_life))

    async def set_listing(self, table: str, listing: bytes | None) -> None:
        keys, life = (self._key(table, "log"), self._key(table, "listing")), LISTING_LIFE_SECONDS
        await self._lease("listed", table, life if listing else 0)
        if not await self._link.call("EVALSHA", _LISTING.sha, 2, *keys, listing or b"", life):
            await self._link.call("ZREM", f"{self._prefix}:listed", table)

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

    async def count(self) -> int:
        now = await self._now("tables")
        return int(await self._link.call("ZCOUNT", f"{self._prefix}:tables", now, "+inf"))

    async def sweep(self, judge: Judge | None = None, on_expiry: OnExpiry | None = None) -> None:
        await self._uses.renew_if_clock_moved(await self._now(), self._hold)
        async for _ in self._drop_lapsed("in-use", self._release):
            pass
        # Redis expires the tables themselves; only their index needs it.
        async for table in self._drop_lapsed("tables", self._index_if_kept):
            if on_expiry:
                on_expiry(table)
        await self.upkeep.rewrites.start_if_due()

    async def close(self) -> None:
        await self._feed.close()
        await self._link.close()

    async def _hold(self, table: str) -> None:
        now, life = await asyncio.gather(self._now(), self._life(table))
        # The lease comes first: without it, nothing would give the keys their real life back.
        await asyncio.gather(
            self._link.call("ZADD", f"{self._prefix}:in-use", now + IN_USE_SECONDS, table),
            self._index(table, life),
        )
        if not await self._expire(table, CENTURY_SECONDS):  # It was deleted while it was open.
            await self.upkeep.unindex(table)

    async def _drop_lapsed(
        self, name: str, first: Callable[[str], Awaitable[None]]
    ) -> AsyncIterator[str]:
        """The lapsed leases that this worker dropped, of those that `first` did not renew."""
        key, now = f"{self._prefix}:{name}", await self._now(name)
        lapsed = "ZRANGEBYSCORE", key, "-inf", now, "LIMIT", 0, _RELEASED_AT_ONCE
        while tables := await self._link.call(*lapsed):
            await asyncio.gather(*(first(table.decode()) for table in tables))
            for table in await self._link.call("EVALSHA", _RELEASE.sha, 1, key, now, *tables):
                yield table.decode()

    async def _index_if_kept(self, table: str) -> None:
        """A table outlives its lease if it was in use when the last worker stopped."""
        if life := await self.upkeep.life(table):
            await self._index(table, life.seconds + 1)

    async def _release(self, table: str) -> None:
        await self._expire(table, await self._life(table) - IN_USE_SECONDS)

    async def _life(self, table: str) -> int:
        try:
            return self.lives.seconds(lasting=bool(await self._field(table, "lasting")))
        except Damaged:  # Only its log could say, so it is spared for as long as any.
            return self.lives.seconds(lasting=True)

    async def _replace(self, table: str, fields: dict[str, bytes]) -> None:
        key = self._key(table, "table")
        pairs = [part for name, value in fields.items() for part in (name.encode(), value)]
        await self._link.call("EVALSHA", _RECORD.sha, 1, key, *pairs)

    async def _expire(self, table: str, life: int) -> bool:
        calls = (self._link.call("EXPIRE", key, life) for key in self._keys(table))
        return any(await asyncio.gather(*calls))

    async def _counted(self, table: str, life: int, landed: Awaitable[bool]) -> bool:
        done, _ = await asyncio.gather(landed, self._index(table, life))
        return bool(done)
