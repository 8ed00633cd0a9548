"""The embedded store, for one process. Writes are synced to disk, in a thread, in batches."""

import asyncio
import logging
import sqlite3
import time
from collections import defaultdict
from collections.abc import Awaitable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from importlib.resources import files
from pathlib import Path
from typing import Any, Final, TypeAlias

from rebelote.server.refusals import Unavailable

from .batching import Batcher
from .checkpoints import Checkpoints
from .contract import LISTING_LIFE_SECONDS, MAX_GUESTS, TABLE_LIFE_SECONDS, Append, Listener

log = logging.getLogger(__name__)

FILE_NAME: Final = "tables.sqlite3"
SCHEMA: Final = 1

# Each takes any number of rows.
_APPEND: Final = "INSERT INTO appends VALUES {}"
_TOUCH: Final = "UPDATE tables SET used_at = column2 FROM (VALUES {}) WHERE id = column1"
_REMEMBER: Final = f"""
    INSERT OR REPLACE INTO guests SELECT * FROM (VALUES {{}})
    WHERE column1 IN (SELECT id FROM tables)
    AND (SELECT count(*) FROM guests WHERE table_id = column1 AND member != column2) < {MAX_GUESTS}
"""
_FORGET: Final = "DELETE FROM tables WHERE id IN (VALUES {})"
_PROBE: Final = f"PRAGMA user_version = {SCHEMA} -- {{}}"
_SWEEP_AT_ONCE: Final = 20

_Row: TypeAlias = Sequence[object]
_Write: TypeAlias = tuple[str, _Row]


class NewerSchemaError(Exception):
    """The database was written by a later release."""


def prepare(folder: Path) -> None:
    """Create the database, or check that this release can read and write it."""
    with closing(sqlite3.connect(folder / FILE_NAME, isolation_level=None)) as db:
        (schema,) = db.execute("PRAGMA user_version").fetchone()
        if schema > SCHEMA:
            raise NewerSchemaError(f"it has format {schema}, from a later release of Rebelote")
        db.execute("PRAGMA journal_mode = WAL")
        db.executescript(_script("schema.sql") if schema == 0 else "BEGIN IMMEDIATE; COMMIT")


class SqliteStore:
    """A `Store` in a folder that `prepare` has seen to."""

    shared = False

    def __init__(self, folder: Path, worker: str) -> None:
        path = folder / FILE_NAME
        self._worker = worker
        self._writer = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
        self._writer.executescript("PRAGMA synchronous = FULL; PRAGMA temp_store = MEMORY")
        self._checkpoints = Checkpoints(path, self._writer)
        self._writer.executescript(_script("append.sql"))
        # In WAL mode a reader never waits for the writer, so reads stay on the event loop.
        self._reader = sqlite3.connect(path, isolation_level=None)
        self._thread = ThreadPoolExecutor(1, "sqlite")
        self._writes = Batcher(self._write_in_thread)
        self._listings: dict[str, tuple[float, bytes]] = {}
        self._failing = False

    def append(self, append: Append) -> Awaitable[bool]:
        return self._writes.submit((_APPEND, append))

    async def read(self, table: str, version: int) -> list[bytes]:
        query = "SELECT entry FROM log WHERE table_id = ? AND version >= ? ORDER BY version"
        return self._column(query, table, version)

    async def snapshot(self, table: str) -> bytes | None:
        found = self._column("SELECT snapshot FROM snapshots WHERE table_id = ?", table)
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
        return self._column(query + " ORDER BY number", table, first, last)

    async def guest_name(self, table: str, member: str) -> str | None:
        query = "SELECT name FROM guests WHERE table_id = ? AND member = ?"
        found = self._column(query, table, member)
        return found[0] if found else None

    async def remember_guest(self, table: str, member: str, name: str) -> None:
        await self._writes.submit((_REMEMBER, (table, member, name)))

    async def touch(self, table: str) -> None:
        await self._writes.submit((_TOUCH, (table, int(time.time()))))

    async def set_listing(self, table: str, listing: bytes | None) -> None:
        self._listings.pop(table, None)
        if listing:
            self._listings[table] = time.monotonic() + LISTING_LIFE_SECONDS, listing

    async def listings(self, most: int) -> list[bytes]:
        now = time.monotonic()
        return [each for ends, each in reversed(self._listings.values()) if ends > now][:most]

    async def heartbeat(self) -> set[str]:
        if self._failing:
            await self._writes.submit((_PROBE, ()))
        return {self._worker}

    async def sweep(self) -> int:
        query = "SELECT id FROM tables WHERE used_at < ?"
        expired = self._column(query, time.time() - TABLE_LIFE_SECONDS)
        # A few at a time, so that moves are not kept waiting.
        for start in range(0, len(expired), _SWEEP_AT_ONCE):
            some = expired[start : start + _SWEEP_AT_ONCE]
            await asyncio.gather(*(self._writes.submit((_FORGET, (each,))) for each in some))
        return int(self._column("SELECT count(*) FROM tables")[0])

    async def close(self) -> None:
        await self._writes.drain()
        self._thread.shutdown()
        self._checkpoints.close()
        self._reader.close()
        self._writer.close()

    def _column(self, query: str, *values: object) -> list[Any]:
        try:
            return [value for (value,) in self._reader.execute(query, values)]
        except sqlite3.DatabaseError as error:
            raise Unavailable(f"the server cannot read its tables ({error})") from error

    def _write_in_thread(self, writes: list[_Write]) -> Awaitable[list[object]]:
        return asyncio.get_running_loop().run_in_executor(self._thread, self._write, writes)

    def _write(self, writes: list[_Write]) -> list[object]:
        self._checkpoints.before_writing(len(writes))
        places: dict[str, list[int]] = defaultdict(list)
        for place, (statement, _) in enumerate(writes):
            places[statement].append(place)
        answers: dict[int, object] = {}
        for statement, some in places.items():
            rows = [writes[place][1] for place in some]
            answers.update(zip(some, self._write_rows(statement, rows), strict=True))
        return [answers[place] for place in range(len(writes))]

    def _write_rows(self, statement: str, rows: list[_Row]) -> Sequence[object]:
        marks = ",".join([f"({','.join('?' * len(rows[0]))})"] * len(rows))
        try:
            self._writer.execute(statement.format(marks), [v for row in rows for v in row])
        except sqlite3.IntegrityError:
            # An append lost its race and took the statement with it: find out which.
            if len(rows) > 1:
                return [self._write_rows(statement, [row])[0] for row in rows]
            query = "SELECT 1 FROM log WHERE table_id = ? AND version = ? AND id = ?"
            return [bool(self._writer.execute(query, rows[0][:3]).fetchall())]
        except sqlite3.DatabaseError as error:
            if not self._failing:
                log.error("cannot write to the database", extra={"cause": str(error)})
            self._failing = True
            return [Unavailable(f"the server cannot save anything ({error})")] * len(rows)
        self._failing = False
        return [True] * len(rows)


def _script(name: str) -> str:
    return (files(__package__) / name).read_text(encoding="utf-8")
