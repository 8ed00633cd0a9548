"""Copying SQLite's write-ahead log into the database without holding up the moves."""

import sqlite3
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Final

from .file import connect

_ROWS: Final = 3000


class Checkpoints:
    """SQLite's own checkpoint runs inside a commit. Here another thread does the bulk of it."""

    def __init__(self, path: Path, writer: sqlite3.Connection) -> None:
        writer.execute("PRAGMA wal_autocheckpoint = 0")
        self._writer = writer
        self._helper = connect(path)
        self._helper.execute("PRAGMA busy_timeout = 0")  # It never waits for a backup's reader.
        self._thread = ThreadPoolExecutor(1, "checkpoints")
        self._bulk: Future[bool] | None = None
        self._rows = 0

    def before_writing(self, rows: int) -> None:
        """To be called in the writer's thread."""
        self._rows += rows
        if self._bulk and self._bulk.done():
            # The log starts again only once all of it is copied, which takes the writer itself.
            _checkpoint(self._writer)
            self._bulk, self._rows = None, 0
        elif not self._bulk and self._rows > _ROWS:
            self._bulk = self.start()

    def start(self) -> Future[bool]:
        """Have the other thread do one."""
        return self._thread.submit(_checkpoint, self._helper)

    def truncate(self) -> bool:
        """Empty the log. To be called in the writer's thread, since any write would prevent it."""
        return self._thread.submit(_checkpoint, self._helper, "TRUNCATE").result()

    def close(self) -> None:
        """Wait for the one under way."""
        self._thread.shutdown()
        self._helper.close()


def _checkpoint(db: sqlite3.Connection, mode: str = "PASSIVE") -> bool:
    # If the disk is full the log is still whole, and the next write says so.
    with suppress(sqlite3.DatabaseError):
        ((was_busy, _, _),) = db.execute(f"PRAGMA wal_checkpoint({mode})").fetchall()
        return not was_busy
    return False
