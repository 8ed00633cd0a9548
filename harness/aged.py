"""SQLite databases full of tables that expired long ago."""

import sqlite3
from contextlib import closing

from rebelote.server.ids import new_table_id
from rebelote.server.stores.interface import HIDDEN_SECONDS
from rebelote.server.stores.sqlite.file import FILE_NAME, prepare, script


def make_database(folder, *, as_first_released):
    """The first release had schema 1, in a file that could not shrink."""
    folder.mkdir(parents=True, exist_ok=True)
    if as_first_released:
        with closing(sqlite3.connect(folder / FILE_NAME)) as db:
            db.executescript("PRAGMA journal_mode = WAL;" + script("schema"))
    prepare(folder)


def add_tables(folder, count, entries, used_at=1):
    """Their rows have the usual sizes, but hold nothing. Returns their ids.

    If they have expired, they have been hidden for long enough too.
    """
    ids = sorted(new_table_id() for _ in range(count))
    with closing(sqlite3.connect(folder / FILE_NAME)) as db, db:
        for statement, rows in (
            (f"tables VALUES (?, {used_at}, 0)", [(id_,) for id_ in ids]),
            (f"hidden VALUES (?, -{HIDDEN_SECONDS})", [(id_,) for id_ in ids if used_at == 1]),
            ("guests VALUES (?, 'member', 'Anne')", [(id_,) for id_ in ids]),
            (
                "log VALUES (?1, ?2, ?2, zeroblob(100))",
                ((id_, n + 1) for id_ in ids for n in range(entries)),
            ),
            (
                "hands VALUES (?, ?, zeroblob(800))",
                ((id_, n + 1) for id_ in ids for n in range(entries // 40)),
            ),
            ("snapshots VALUES (?, zeroblob(1500))", [(id_,) for id_ in ids if entries >= 64]),
        ):
            db.executemany(f"INSERT INTO {statement}", rows)
    return ids


def size_of(folder):
    """The bytes of the database and its write-ahead log."""
    return sum(file.stat().st_size for file in folder.glob(f"{FILE_NAME}*"))
