"""The embedded store, for one process. Writes are synced to disk, in a thread, in batches."""

import sqlite3
import time
from collections.abc import Awaitable
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Final

from .batching import Batcher
from .contract import LISTING_LIFE_SECONDS, MAX_GUESTS, TABLE_LIFE_SECONDS, Append, Listener
from .sqlite_link import Row, SqliteLink, script
from .sqlite_log import SqliteLog

FILE_NAME: Final = "tables.sqlite3"
SCHEMA: Final = 1

# Each takes any number of rows.
_TOUCH: Final = "UPDATE tables SET used_at = column2 FROM (VALUES {}) WHERE id = column1"
_REMEMBER: Final = f"""
    INSERT OR REPLACE INTO guests SELECT * FROM (VALUES {{}})
    WHERE column1 IN (SELECT id FROM tables)
    AND (SELECT count(*) FROM guests WHERE table_id = column1 AND member != column2) < {MAX_GUESTS}
"""
_PROBE: Final = f"PRAGMA user_version = {SCHEMA} -- {{}}"


class NewerSchemaError(Exception):
    """The database was written by a later release."""


def prepare(folder: Path) -> None:
    """Create the database, or check that this release can read and write it."""
    with closing(sqlite3.connect(folder / FILE_NAME, isolation_level=None)) as db:
        (schema,) = db.execute("PRAGMA user_version").fetchone()
        if schema > SCHEMA:
            raise NewerSchemaError(f"it has format {schema}, from a later release of Rebelote")
        db.execute("PRAGMA journal_mode = WAL")
        db.executescript(script("schema") if schema == 0 else "BEGIN IMMEDIATE; COMMIT")


class SqliteStore:
    """A `Store` in a folder that `prepare` has seen to."""

    shared = False

    def __init__(self, folder: Path, worker: str) -> None:
        self._worker = worker
        self._link = SqliteLink(folder / FILE_NAME)
        self._log = SqliteLog(self._link)
        self._guests = Batcher[Row](partial(self._link.write, _REMEMBER))
        self._touches = Batcher[Row](partial(self._link.write, _TOUCH))
        self._probes = Batcher[Row](partial(self._link.write, _PROBE))
        self._listings: dict[str, tuple[float, bytes]] = {}

    def append(self, append: Append) -> Awaitable[bool]:
        return self._log.append(append)

    async def read(self, table: str, version: int) -> list[bytes]:
        return self._log.read(table, version)

    async def snapshot(self, table: str) -> bytes | None:
        found = self._link.column("SELECT snapshot FROM snapshots WHERE table_id = ?", table)
        return found[0] if found else None

    # With no other worker, there is nobody to hear or to tell.

    def subscribe(self, table: str, listener: Listener) -> None:
        pass

    def unsubscribe(self, table: str) -> None:
        pass

    async def send_note(self, table: str, note: bytes) -> None:
        pass

    async def hand_records(self, table: str, first: int, last: int) -> list[bytes]:
        query = "SELECT record FROM hands WHERE table_id = ? AND number BETWEEN ? AND ?"
        return self._link.column(query + " ORDER BY number", table, first, last)

    async def guest_name(self, table: str, member: str) -> str | None:
        query = "SELECT name FROM guests WHERE table_id = ? AND member = ?"
        found = self._link.column(query, table, member)
        return found[0] if found else None

    async def remember_guest(self, table: str, member: str, name: str) -> None:
        await self._guests.submit((table, member, name))

    async def touch(self, table: str) -> None:
        await self._touches.submit((table, int(time.time())))

    async def set_listing(self, table: str, listing: bytes | None) -> None:
        self._listings.pop(table, None)
        if listing:
            self._listings[table] = time.monotonic() + LISTING_LIFE_SECONDS, listing

    async def listings(self, most: int) -> list[bytes]:
        now = time.monotonic()
        return [each for ends, each in reversed(self._listings.values()) if ends > now][:most]

    async def heartbeat(self) -> set[str]:
        if self._link.failing:
            await self._probes.submit(())
        return {self._worker}

    async def sweep(self) -> int:
        await self._log.forget_unused(since=time.time() - TABLE_LIFE_SECONDS)
        return int(self._link.column("SELECT count(*) FROM tables")[0])

    async def close(self) -> None:
        await self._log.close()
        for batcher in (self._guests, self._touches, self._probes):
            await batcher.drain()
        self._link.close()
