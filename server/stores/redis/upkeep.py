"""Whole logs in Redis. A command does all of this as a worker would."""

import asyncio
from collections.abc import AsyncIterator, Mapping
from contextlib import suppress
from itertools import chain
from typing import Any, Final, get_args

from rebelote.server.refusals import Damaged
from rebelote.server.stores.interface import Append, Shelf
from rebelote.server.stores.upkeep import Amendment, Life, Whole

from .feed import ENTRY
from .keyspace import CENTURY_SECONDS, Keyspace
from .rewriting import REWRITE, Rewrites
from .script import Script

_AMEND: Final = Script.named("amend")
_DELETE: Final = Script.named("delete")
_INDEX_TOMBSTONE: Final = Script.named("index_tombstone")
_PUT_BACK: Final = Script.named("put_back")
_READ_OUT: Final = Script.named("read_out")
SCRIPTS: Final = (_AMEND, _DELETE, _INDEX_TOMBSTONE, _PUT_BACK, _READ_OUT, REWRITE)

_HELD_SECONDS: Final = CENTURY_SECONDS // 2
"""Keys with a longer life are those of a table in use."""
_NO_KEY: Final = -2
_READ_AT_ONCE: Final = 500
# From nobody, so that no worker takes it for its own. A replica that cannot follow an entry
# reads the log, as those of every release do.
_NEWS: Final = b"- " + ENTRY


class RedisUpkeep(Keyspace):
    """An `Upkeep` and an `Inventory`."""

    judges = False

    @property
    def rewrites(self) -> Rewrites:
        """Of the append-only file."""
        return Rewrites(self._link, self._prefix)

    async def was_served(self) -> bool:
        """Whether any server has ever used this prefix."""
        keys = (f"{self._prefix}:{name}" for name in ("workers", "tables"))
        return any([await self._link.call("EXISTS", key) for key in keys])

    def ids(self) -> AsyncIterator[str]:
        return self._members("tables")

    async def tombstones(self) -> dict[str, int]:
        tables = [each async for each in self._members("deleted")]
        found: dict[str, int] = {}
        for start in range(0, len(tables), _READ_AT_ONCE):
            some = tables[start : start + _READ_AT_ONCE]
            calls = (self._link.call("GET", self._key(each, "deleted")) for each in some)
            times = zip(some, await asyncio.gather(*calls), strict=True)
            found |= {table: int(at) for table, at in times if at and at.isdigit()}
        return found

    async def _members(self, index: str) -> AsyncIterator[str]:
        # Paging by rank or by score would skip a table whose lease is renewed meanwhile.
        seen: set[bytes] = set()
        cursor = None
        while cursor != b"0":
            scan = "ZSCAN", f"{self._prefix}:{index}", cursor or 0, "COUNT", _READ_AT_ONCE
            cursor, found = await self._link.call(*scan)
            for table in set(found[::2]) - seen:
                seen.add(table)
                yield table.decode(errors="replace")

    async def life(self, table: str) -> Life | None:
        keys = self._keys(table)
        # In turn: calls that go together make the link wait for more to gather.
        left = max([await self._link.call("TTL", key) for key in keys])
        if left == _NO_KEY:
            return None
        lasting = True  # If only its log could say, it is spared for as long as any.
        with suppress(Damaged):
            lasting = bool(await self._link.call("HEXISTS", keys[0], "lasting"))
        life = self.lives.seconds(lasting=lasting)
        left = left if 0 <= left < _HELD_SECONDS else life
        return Life(left, max(left, life), lasting)  # Its server may have a longer --keep-days.

    async def read_out(self, table: str) -> Whole | None:
        entries, pairs = await self._link.call("EVALSHA", _READ_OUT.sha, 2, *self._keys(table))
        if not (entries or pairs) or not (life := await self.life(table)):
            return None
        fields = dict(zip(map(_text, pairs[::2]), pairs[1::2], strict=True))

        def of_kind(kind: str) -> dict[str, bytes]:
            start = f"{kind}:"
            return {k.removeprefix(start): v for k, v in fields.items() if k.startswith(start)}

        return Whole(
            table,
            life,
            entries,
            _text(fields.get("last", b"")),
            fields.get("snapshot"),
            {
                shelf: {int(n): record for n, record in of_kind(shelf).items() if n.isdecimal()}
                for shelf in get_args(Shelf)
            },
            {member: _text(name) for member, name in of_kind("guest").items()},
        )

    async def delete(self, *tables: str, tombstones: bool = False) -> list[str]:
        life = self.lives.seconds(lasting=True) if tombstones else 0
        return [*filter(None, await asyncio.gather(*(self._delete(t, life) for t in tables)))]

    async def bury(self, tombstones: Mapping[str, int]) -> None:
        since = await self._now("deleted") - self.lives.seconds(lasting=True)

        async def bury_one(table: str, at: int) -> None:
            await self._index_tombstone(table, at - since)
            await self._link.call("SET", self._key(table, "deleted"), at, "NX", "EX", at - since)

        await asyncio.gather(*(bury_one(t, at) for t, at in tombstones.items() if at > since))

    async def put_back(self, *logs: Whole, overwrite: bool, length: int = 0) -> list[str]:
        calls = (self._put_back(each, length, overwrite=overwrite) for each in logs)
        return [*filter(None, await asyncio.gather(*calls))]

    async def amend(self, append: Append, amendment: Amendment) -> bool:
        fields: dict[str, str | bytes] = {"snapshot": append.snapshot or b""}
        fields |= {f"{shelf}:{number}": each for (shelf, number), each in amendment.records.items()}
        fields |= {f"guest:{member}": name for member, name in amendment.guests.items()}
        pairs: list[Any] = [*chain(*amendment.entries.items(), *fields.items())]
        script = "EVALSHA", _AMEND.sha, 2, *self._keys(append.table)
        entry = append.version, append.id, append.after, append.entry
        if not await self._link.call(*script, *entry, len(amendment.entries), *pairs):
            return False
        await asyncio.gather(self.announce(append.table), self.rewrites.request())
        return True

    async def guests(self, table: str) -> dict[str, str]:
        fields: dict[str, str] = {}
        cursor = None
        while cursor != b"0":
            scan = "HSCAN", self._key(table, "table"), cursor or 0, "MATCH", "guest:*", "COUNT", 500
            cursor, found = await self._link.call(*scan)
            fields |= zip(map(_text, found[::2]), map(_text, found[1::2]), strict=True)
        return {field.removeprefix("guest:"): name for field, name in fields.items()}

    async def announce(self, table: str) -> None:
        await self._link.call("PUBLISH", self._channel(table), _NEWS)

    async def unindex(self, table: str) -> None:
        """Take a table that is gone out of every sorted set."""
        keys = (f"{self._prefix}:{name}" for name in ("tables", "in-use", "listed"))
        await asyncio.gather(*(self._link.call("ZREM", key, table) for key in keys))

    # A command's words for the log of one worker.

    async def leave_words(self, words: list[str]) -> None:
        """For a minute."""
        key = f"{self._prefix}:words"
        await self._link.call("ZADD", key, *(part for word in words for part in (0, word)))
        await self._link.call("EXPIRE", key, 60)

    async def words_await_a_worker(self) -> bool:
        """Whether some are left, and a worker lives to take them."""
        are_left = await self._link.call("EXISTS", f"{self._prefix}:words")
        alive = "ZCOUNT", f"{self._prefix}:workers", await self._now("workers"), "+inf"
        return bool(are_left and await self._link.call(*alive))

    async def take_words(self) -> list[str]:
        """Those that nobody else took first."""
        key = f"{self._prefix}:words"
        words = await self._link.call("ZRANGEBYSCORE", key, 0, 0)
        return [_text(word) for word in words if await self._link.call("ZREM", key, word)]

    async def _index_tombstone(self, table: str, life: int) -> None:
        """Before it is made, so that no backup misses it."""
        key = f"{self._prefix}:deleted"
        await self._link.call("EVALSHA", _INDEX_TOMBSTONE.sha, 1, key, table, life)

    async def _delete(self, table: str, tombstone_life: int) -> str | None:
        if tombstone_life:
            await self._index_tombstone(table, tombstone_life)
        keys = self._key(table, "deleted"), *self._keys(table), self._key(table, "listing")
        dropped = await self._link.call("EVALSHA", _DELETE.sha, len(keys), *keys, tombstone_life)
        await self.rewrites.request()
        await asyncio.gather(self.unindex(table), self.announce(table))
        return table if dropped else None

    async def _put_back(self, whole: Whole, length: int, *, overwrite: bool) -> str | None:
        table, life = whole.id, min(whole.life.seconds, _HELD_SECONDS)
        if not overwrite and await self._link.call("EXISTS", *self._keys(table)):
            return None
        # First, so that it is never stored and unindexed. A sweep corrects a lease that is short.
        soon = await self._now("tables") + 60
        await self._link.call("ZADD", f"{self._prefix}:tables", "NX", soon, table)
        terms = int(overwrite), life, _HELD_SECONDS, length, len(whole.entries)
        script = "EVALSHA", _PUT_BACK.sha, 3, *self._keys(table), self._key(table, "deleted")
        if not await self._link.call(*script, *terms, *whole.entries, *_fields(whole)):
            return None
        await asyncio.gather(self._index(table, life), self.announce(table))
        return table


def _fields(whole: Whole) -> list[str | bytes]:
    fields: dict[str, str | bytes] = {"last": whole.last, "guests": str(len(whole.guests))}
    fields |= {f"guest:{member}": name for member, name in whole.guests.items()}
    for shelf, records in whole.records.items():
        fields |= {f"{shelf}:{number}": record for number, record in records.items()}
    if whole.snapshot:
        fields["snapshot"] = whole.snapshot
    if whole.life.lasting:
        fields["lasting"] = "1"
    return [part for pair in fields.items() for part in pair]


def _text(stored: bytes) -> str:
    return stored.decode(errors="replace")
