"""Looking at the database through a connection that cannot write, beside a server or without."""

import sqlite3
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any, Final

from rebelote.server.refusals import Damaged, Unavailable
from rebelote.server.stores.disk import DISK_FULL, cause_of
from rebelote.server.stores.lives import NOTHING_ASKED, AskedLives, FoundLives
from rebelote.server.stores.upkeep import Life, Whole

from .expiry import HALF_DROPPED
from .file import FILE_NAME, RECORD_TABLES, TOMBSTONE, DamagedFileError, damage_in, schema_of
from .lives import find_lives

# So that looking at a file of an earlier release does not upgrade it.
_AS_SCHEMA_2: Final = """
    CREATE TEMP VIEW tables AS SELECT *, NULL AS lasting FROM main.tables;
    CREATE TEMP TABLE matches (table_id, number, record);
"""
_AS_SCHEMA_3: Final = "CREATE TEMP TABLE tombstones (id, deleted_at)"
# A log whose row in `tables` was deleted by hand can still be played.
_NEXT_ID: Final = """
    SELECT min(id) FROM (
        SELECT min(id) AS id FROM tables WHERE id > ?1
        UNION ALL SELECT min(table_id) FROM log WHERE table_id > ?1
    )
"""
_HAS_LOG: Final = """
    SELECT 1 FROM log WHERE table_id = ?1 UNION ALL SELECT 1 FROM journal WHERE table_id = ?1
    LIMIT 1
"""
_LINES: Final = """
    SELECT version, id, CAST(ifnull(entry, '') AS BLOB) FROM {}
    WHERE table_id = ? AND version >= ? AND typeof(version) = 'integer' ORDER BY version LIMIT ?
"""
_WIDEST_GAP: Final = 100_000


class SqliteInventory:
    """An `Inventory`. Its calls block, so it is for a command and not for a server.

    Opening it raises `sqlite3.Error` or `NewerSchemaError`.
    """

    def __init__(self, folder: Path, asked: AskedLives = NOTHING_ASKED) -> None:
        self._db = _open(folder)
        try:
            self.schema = schema_of(self._db)
            self._db.execute("SELECT 1 FROM tables, journal LIMIT 0")
            found = FoundLives()
            with suppress(DamagedFileError):  # Its tables can still be saved, each with its age.
                found = find_lives(self._db, folder)
            self.lives = found.for_looking(asked)
            if self.schema == 1:
                self._db.executescript(_AS_SCHEMA_2)
            if self.schema < 3:
                self._db.execute(_AS_SCHEMA_3)
            self._db.execute("PRAGMA query_only = ON")
        except Exception:
            self._db.close()
            raise
        self._db.text_factory = lambda text: text.decode(errors="replace")

    async def ids(self) -> AsyncIterator[str]:
        with self._moment():
            unfiled = set(self._column("SELECT DISTINCT table_id FROM journal"))
        table = ""
        while True:
            with self._moment():
                (table,) = self._column(_NEXT_ID, table)
            if table is None:
                break
            unfiled.discard(table)
            yield table
        for table in unfiled:
            yield table

    async def life(self, table: str) -> Life | None:
        with self._moment():
            return self._life(table)

    async def read(self, table: str, version: int, most: int | None = None) -> list[bytes]:
        with self._moment():
            lines = self._lines(table, version, most)
            if not lines and version == 1 and self._life(table):
                raise Damaged("its log is missing")
        return [entry for _, entry in lines.values()]

    async def snapshot(self, table: str) -> bytes | None:
        with self._moment():
            return self._snapshot(table)

    async def was_deleted(self, table: str) -> bool:
        with self._moment():
            return bool(self._column(TOMBSTONE, table))

    async def tombstones(self) -> dict[str, int]:
        query = "SELECT CAST(id AS TEXT), CAST(deleted_at AS INTEGER) FROM tombstones"
        with self._moment():
            return dict(self._db.execute(query))

    async def read_out(self, table: str) -> Whole | None:
        records = "SELECT number, CAST(record AS BLOB) FROM {} WHERE table_id = ?"
        guests = "SELECT member, CAST(name AS TEXT) FROM guests WHERE table_id = ?"
        with self._moment():
            if not (life := self._life(table)):
                return None
            lines = self._lines(table, 1, None)
            return Whole(
                table,
                life,
                _filled(lines),
                str(lines[max(lines)][0]) if lines else "",
                self._snapshot(table),
                {
                    record_type: dict(self._db.execute(records.format(part), [table]))
                    for record_type, part in RECORD_TABLES.items()
                },
                dict(self._db.execute(guests, [table])),
            )

    def close(self) -> None:
        self._db.close()

    @contextmanager
    def _moment(self) -> Iterator[None]:
        """One view of the file, while a server may be moving entries from the journal to `log`."""
        try:
            with self._db:
                self._db.execute("BEGIN")
                yield
        except sqlite3.DatabaseError as error:
            if damage_in(error):
                raise Damaged("a page of the database cannot be read") from None
            raise Unavailable(f"cannot read the database ({error})") from None

    def _life(self, table: str) -> Life | None:
        query = "SELECT CAST(used_at AS INTEGER), lasting IS 1 FROM tables WHERE id = ?"
        for used_at, lasting in self._db.execute(query, [table]).fetchall():
            life = self.lives.seconds(lasting=lasting)
            left = min(life, used_at + life - int(time.time()))
            return None if used_at <= HALF_DROPPED else Life(left, life, bool(lasting))
        life = self.lives.seconds(lasting=False)
        return Life(life, life, lasting=False) if self._column(_HAS_LOG, table) else None

    def _lines(self, table: str, first: int, most: int | None) -> dict[int, tuple[str, bytes]]:
        values = table, first, most or -1
        lines = {
            version: (id_, entry)
            for part in ("log", "journal")
            for version, id_, entry in self._db.execute(_LINES.format(part), values)
        }
        return dict(sorted(lines.items())[:most])

    def _snapshot(self, table: str) -> bytes | None:
        query = "SELECT CAST(snapshot AS BLOB) FROM snapshots WHERE table_id = ?"
        return next(iter(self._column(query, table)), None)

    def _column(self, query: str, *values: object) -> list[Any]:
        return [value for (value,) in self._db.execute(query, values)]


def _open(folder: Path) -> sqlite3.Connection:
    # Unlike `ro`, `rw` clears away the write-ahead log's files. Neither creates a database.
    address = f"{(folder / FILE_NAME).absolute().as_uri()}?mode=rw"
    connect = partial(sqlite3.connect, address, isolation_level=None, uri=True)
    db = connect()
    try:
        db.execute("PRAGMA user_version")
    except sqlite3.Error as error:
        db.close()
        if cause_of(error, folder) != DISK_FULL:
            raise
        # So no server has it open. Alone, SQLite needs no file to share with other processes.
        (db := connect()).execute("PRAGMA locking_mode = EXCLUSIVE")
    db.execute("PRAGMA temp_store = MEMORY")
    return db


def _filled(lines: dict[int, tuple[str, bytes]]) -> list[bytes]:
    """An empty entry holds the place of each lost one, for which a snapshot may make up."""
    versions = range(1, max(lines, default=0) + 1)
    if len(versions) > len(lines) + _WIDEST_GAP:
        raise Damaged("most of its log is missing")
    return [lines[version][1] if version in lines else b"" for version in versions]
