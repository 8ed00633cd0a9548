"""The tables' logs in SQLite: written to one journal first, and filed under their tables later.

A batch of moves belongs to as many tables, so writing it into `log` would rewrite a page for each
move. At the end of `journal` it shares one page, and filing then costs a page for many moves.
"""

import asyncio
import math
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from itertools import chain
from typing import Final, NamedTuple

from rebelote.server.refusals import Damaged, Unavailable
from rebelote.server.stores.batching import Batcher
from rebelote.server.stores.interface import Append

from .database import SqliteDatabase

_GATHER_SECONDS: Final = 0.014  # Longer than for Redis, since this process pays for each sync.
_FILING_SECONDS: Final = 20
_FILED_AT_ONCE: Final = 250
_TRIMMED_AT_ONCE: Final = 2000

# A damaged row may hold text, or nothing.
_COLUMNS: Final = "table_id, version, id, CAST(ifnull(entry, '') AS BLOB)"


class _Line(NamedTuple):
    table: str
    version: int
    id: str
    entry: bytes


class SqliteLog:
    """No other process writes, so it can keep what the journal holds in memory as well."""

    def __init__(self, database: SqliteDatabase) -> None:
        self._database = database
        self._appends = Batcher(self._append_all, _GATHER_SECONDS)
        self._unfiled: dict[str, list[_Line]] = {}
        self._last_line = 0
        for number, *line in database.rows(f"SELECT line, {_COLUMNS} FROM journal ORDER BY line"):
            self._note(number, _Line(*line))
        self._filing = asyncio.Lock()
        self._appending = asyncio.Lock()
        self._clerk = asyncio.create_task(self._file_forever())

    def append(self, append: Append) -> asyncio.Future[bool]:
        return self._appends.submit(append)

    def read(self, table: str, version: int, most: int | None = None) -> list[bytes]:
        return [line.entry for line in self._lines(table, version, most)]

    def has_unfiled(self, table: str) -> bool:
        """Whether the journal holds some of the table's entries."""
        return table in self._unfiled

    async def file(self) -> None:
        """Move what the journal holds to `log`, a little at a time so that moves do not wait."""
        async with self._filing:
            last_line = self._last_line
            counts = {table: len(lines) for table, lines in self._unfiled.items()}
            lines = [*chain.from_iterable(self._unfiled.values())]
            await self._copy_to_log(lines)
            # Oldest first, so that a crash leaves the journal with the end of each log.
            for line in reversed(range(last_line, last_line - len(lines), -_TRIMMED_AT_ONCE)):
                await self._database.write("DELETE FROM journal WHERE line <= {}", [(line,)])
            for table, count in counts.items():
                del self._unfiled[table][:count]
                if not self._unfiled[table]:
                    del self._unfiled[table]

    @asynccontextmanager
    async def set_aside(self, *tables: str) -> AsyncIterator[None]:
        """Meanwhile all of the tables' entries are in `log`, and nothing is appended or filed."""
        async with self._filing, self._appending:
            await self._file_now(*tables)
            yield

    @asynccontextmanager
    async def set_aside_for(self, append: Append) -> AsyncIterator[bool]:
        """The same if the entry fits. If not, it says so before another move can queue up."""
        async with self._filing, self._appending:
            if fits := self._fits(append):
                await self._file_now(append.table)
            yield fits

    async def close(self) -> None:
        """Finish the appends under way. What is not filed yet is safe in the journal."""
        self._clerk.cancel()
        await asyncio.wait([self._clerk])
        await self._appends.drain()

    async def _file_now(self, *tables: str) -> None:
        if unfiled := self._unfiled.keys() & tables:
            await self._copy_to_log([line for each in unfiled for line in self._unfiled[each]])
            rows = [(each,) for each in unfiled]
            await self._database.write("DELETE FROM journal WHERE table_id IN (VALUES {})", rows)
            for each in unfiled:
                del self._unfiled[each]

    async def _copy_to_log(self, lines: list[_Line]) -> None:
        for start in range(0, len(lines), _FILED_AT_ONCE):
            some = lines[start : start + _FILED_AT_ONCE]
            await self._database.write("INSERT OR IGNORE INTO log VALUES {}", some)

    async def _file_forever(self) -> None:
        await asyncio.sleep(_FILING_SECONDS)
        # In a damaged file, the journal is the safer place.
        while not self._database.damaged:
            with suppress(Unavailable, Damaged):
                await self.file()
            await asyncio.sleep(_FILING_SECONDS)

    async def _append_all(self, appends: list[Append]) -> list[bool | Damaged]:
        async with self._appending:
            try:
                winners = await self._store_those_that_fit(appends)
                return [winners.get(each.table) is each or self._has(each) for each in appends]
            except Damaged:
                return [await self._append_around_damage(each) for each in appends]

    async def _append_around_damage(self, append: Append) -> bool | Damaged:
        """Alone, so as to fail no other table, and with nothing that the log can give again."""
        try:
            bare = append._replace(snapshot=None, hand_record=None, match_record=None)
            return bool(await self._store_those_that_fit([bare])) or self._has(append)
        except Damaged as damage:
            return damage

    async def _store_those_that_fit(self, appends: list[Append]) -> dict[str, Append]:
        winners: dict[str, Append] = {}
        for each in appends:
            if self._fits(each):
                winners.setdefault(each.table, each)
        if numbered := list(enumerate(winners.values(), self._last_line + 1)):
            rows = [(number, *each) for number, each in numbered]
            await self._database.write("INSERT INTO appends VALUES {}", rows)
        for number, each in numbered:
            self._note(number, _Line(each.table, each.version, each.id, each.entry))
        return winners

    def _note(self, number: int, line: _Line) -> None:
        self._last_line = number
        self._unfiled.setdefault(line.table, []).append(line)

    def _fits(self, append: Append) -> bool:
        return self._end_of(append.table) == (append.version - 1, append.after)

    def _end_of(self, table: str) -> tuple[int, str]:
        if lines := self._unfiled.get(table):
            return lines[-1].version, lines[-1].id
        query = "SELECT version, id FROM log WHERE table_id = ? ORDER BY version DESC LIMIT 1"
        return next(iter(self._database.rows(query, table)), (0, ""))

    def _has(self, append: Append) -> bool:
        return any(line.id == append.id for line in self._lines(append.table, append.version, 1))

    def _lines(self, table: str, version: int, most: int | None) -> list[_Line]:
        unfiled = self._unfiled.get(table, [])
        if unfiled and unfiled[0].version <= version:
            return [line for line in unfiled if line.version >= version][:most]
        query = f"SELECT {_COLUMNS} FROM log WHERE table_id = ? AND version BETWEEN ? AND ?"
        last = unfiled[0].version - 1 if unfiled else math.inf
        filed = self._database.rows(
            query + " ORDER BY version LIMIT ?", table, version, last, most or -1
        )
        return ([_Line(*row) for row in filed] + unfiled)[:most]
