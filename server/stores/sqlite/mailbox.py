"""How a command reaches the server that holds the data folder: by a row in the database.

Only that server may change a log, since it keeps the journal in memory. A letter's `answer` is
NULL until the server takes it, and empty until the server has done.
"""

import secrets
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Final

from rebelote.server.refusals import Unavailable
from rebelote.server.stores.disk import cause_of

from .file import FILE_NAME, connect

WAIT_SECONDS: Final = 15
"""For a letter to be taken. A server that starts later must not act on one that was given up."""
_KEPT_SECONDS: Final = 600


class Mailbox:
    """Either side's own connection. Each call blocks, and may raise `Unavailable`."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        with self._reachable():
            self._db = connect(folder / FILE_NAME)
        # A letter is of no use after a power cut.
        self._db.execute("PRAGMA synchronous = NORMAL")

    def close(self) -> None:
        self._db.close()

    # The command's side.

    def post(self, body: bytes) -> int:
        """The letter's number."""
        number = secrets.randbits(62)
        self._rows("INSERT INTO letters VALUES (?, ?, ?, NULL)", number, time.time(), body)
        return number

    def answer_to(self, number: int) -> bytes | None:
        rows = self._rows("SELECT answer FROM letters WHERE number = ?", number)
        return rows[0][0] if rows else None

    def discard(self, number: int) -> None:
        self._rows("DELETE FROM letters WHERE number = ?", number)

    # The server's side.

    def take(self) -> list[tuple[int, bytes]]:
        """The number and body of each new letter. Those that were abandoned are dropped."""
        query = "SELECT 1 FROM letters WHERE answer IS NULL OR posted_at < ?"
        if not self._rows(query, time.time() - _KEPT_SECONDS):
            return []  # Without having kept a move waiting for the write lock.
        with self._reachable(), self._db as db:
            db.execute("BEGIN IMMEDIATE")
            db.execute(
                "DELETE FROM letters WHERE abs(? - posted_at) > iif(answer IS NULL, ?, ?)",
                [time.time(), WAIT_SECONDS, _KEPT_SECONDS],
            )
            new = db.execute("SELECT number, body FROM letters WHERE answer IS NULL").fetchall()
            db.execute("UPDATE letters SET body = x'', answer = x'' WHERE answer IS NULL")
        return new

    def answer(self, number: int, answer: bytes) -> None:
        """Unless the letter was discarded."""
        self._rows("UPDATE letters SET answer = ? WHERE number = ?", answer, number)

    def _rows(self, statement: str, *values: object) -> list[Any]:
        with self._reachable():
            return self._db.execute(statement, values).fetchall()

    @contextmanager
    def _reachable(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.DatabaseError as error:
            cause = cause_of(error, self._folder)
            raise Unavailable(f"cannot use the database ({cause})") from None
