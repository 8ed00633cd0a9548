"""The database's connections: reads on the event loop, writes in a thread."""

import logging
import sqlite3
from collections.abc import Sequence
from functools import partial
from importlib.resources import files
from itertools import chain
from pathlib import Path
from typing import Any, TypeAlias

from rebelote.server.refusals import Unavailable

from .checkpoints import Checkpoints
from .writer_thread import WriterThread

log = logging.getLogger(__name__)

Row: TypeAlias = Sequence[object]


def script(name: str) -> str:
    """An SQL file from this folder."""
    return (files(__package__) / f"{name}.sql").read_text(encoding="utf-8")


class SqliteLink:
    """Every call may raise `Unavailable`."""

    def __init__(self, path: Path) -> None:
        self.failing = False
        """Whether the latest write failed."""
        self._writer = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
        self._writer.executescript("PRAGMA synchronous = FULL; PRAGMA temp_store = MEMORY")
        self._writer.executescript(script("append"))
        self._checkpoints = Checkpoints(path, self._writer)
        # In WAL mode a reader never waits for the writer.
        self._reader = sqlite3.connect(path, isolation_level=None)
        self._thread = WriterThread("sqlite")

    def rows(self, query: str, *values: object) -> list[Any]:
        """What the query finds."""
        try:
            return self._reader.execute(query, values).fetchall()
        except sqlite3.DatabaseError as error:
            raise Unavailable(f"the server cannot read its tables ({error})") from error

    def column(self, query: str, *values: object) -> list[Any]:
        """The same, for a query of one column."""
        return [value for (value,) in self.rows(query, *values)]

    async def write(self, statement: str, rows: Sequence[Row]) -> list[None]:
        """Run the statement with the rows in place of its `{}`, and sync it to disk.

        With one statement for them all, the thread waits for Python's lock once, not once a row.
        Each row gets an empty answer, so that a `Batcher` can run this.
        """
        marks = ",".join([f"({','.join('?' * len(rows[0]))})"] * len(rows))
        work = partial(self._execute, statement.format(marks), [*chain(*rows)], len(rows))
        try:
            await self._thread.run(work)
        except sqlite3.DatabaseError as error:
            if not self.failing:
                log.error("cannot write to the database", extra={"cause": str(error)})
            self.failing = True
            raise Unavailable(f"the server cannot save anything ({error})") from None
        self.failing = False
        return [None] * len(rows)

    def close(self) -> None:
        """Wait for the write under way, and let go."""
        self._thread.close()
        self._checkpoints.close()
        self._reader.close()
        self._writer.close()

    def _execute(self, statement: str, values: list[object], rows: int) -> None:
        self._checkpoints.before_writing(rows)
        self._writer.execute(statement, values)
