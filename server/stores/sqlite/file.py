"""The database file: opening it, creating it, and refusing one that will not do."""

import sqlite3
import time
from contextlib import closing, suppress
from importlib.resources import files
from pathlib import Path
from typing import Final

from rebelote.server.stores.interface import RecordType
from rebelote.server.stores.replacing import Replacement, own_folder

FILE_NAME: Final = "tables.sqlite3"
BACKUPS: Final = "backups"
"""The folder beside it for the copies that the store makes of itself."""
SCHEMA: Final = 3
RECORD_TABLES: Final[dict[RecordType, str]] = {"hand": "hands", "match": "matches"}
TOMBSTONE: Final = "SELECT 1 FROM tombstones WHERE id = ?"

_SCRIPTS: Final = ("schema", "schema_2", "schema_3")
"""Each makes its schema from the one before."""
_OLDEST_SQLITE: Final = (3, 33)  # For UPDATE ... FROM.
_DAMAGE: Final = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_PARTS: Final = """
    SELECT part.name || ifnull('.' || field.name, '')
    FROM sqlite_master AS part LEFT JOIN pragma_table_info(part.name) AS field
"""


class NewerSchemaError(Exception):
    """The database was written by a later release."""


class DamagedFileError(sqlite3.DatabaseError):
    """The database cannot be opened."""


class OldSqliteError(Exception):
    """This Python's SQLite cannot run the store's statements."""


def script(name: str) -> str:
    """An SQL file from this folder."""
    return (files(__package__) / f"{name}.sql").read_text(encoding="utf-8")


def connect(path: Path) -> sqlite3.Connection:
    """A connection whose commits and checkpoints survive a power cut."""
    db = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
    try:
        # On macOS a plain fsync leaves the data in the drive's cache. Elsewhere these do nothing.
        db.executescript("PRAGMA fullfsync = ON; PRAGMA checkpoint_fullfsync = ON")
        db.execute("PRAGMA synchronous = FULL")  # With NORMAL, a power cut would lose seen moves.
        db.execute("PRAGMA secure_delete = ON")  # Or free pages would keep what was deleted.
        db.execute("PRAGMA wal_autocheckpoint = 0")  # Only `Checkpoints` can make one safely.
    except sqlite3.Error:
        db.close()
        raise
    return db


def damage_in(error: sqlite3.DatabaseError) -> str | None:
    """The cause, if it is in the file's own bytes. Unlike the error's text, it quotes no row."""
    if hasattr(error, "sqlite_errorcode"):
        return error.sqlite_errorname if error.sqlite_errorcode & 0xFF in _DAMAGE else None
    # Python raises this one itself.
    return "text that is not UTF-8" if isinstance(error, sqlite3.OperationalError) else None


def prepare(folder: Path) -> None:
    """Create the database or bring it up to date, if this release can read and write it."""
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        raise OldSqliteError(
            f"this Python has SQLite {sqlite3.sqlite_version}, and Rebelote needs 3.33 or later"
        )
    _make_private(folder)
    try:
        with closing(connect(folder / FILE_NAME)) as db:
            _create_or_check(db, folder)
    except UnicodeDecodeError:  # SQLite's complaint quotes the bytes that it could not read.
        raise damaged("its schema cannot be read") from None
    except sqlite3.DatabaseError as error:
        if cause := damage_in(error):
            raise damaged(cause) from None
        raise


def schema_of(db: sqlite3.Connection) -> int:
    """Its number, which is 0 for an empty file. Raises `NewerSchemaError`."""
    (schema,) = db.execute("PRAGMA user_version").fetchone()
    if schema > SCHEMA:
        raise NewerSchemaError(f"it has format {schema}, from a later release of Rebelote")
    return int(schema)


def _make_private(folder: Path) -> None:
    """The folder itself may be shared. SQLite gives its own files the database's mode."""
    if not (folder / FILE_NAME).exists():
        (folder / FILE_NAME).touch(0o600)
    for path in (*folder.glob(f"{FILE_NAME}*"), folder / BACKUPS):
        with suppress(OSError):  # Only its owner can, and only on a disk that has modes.
            path.chmod(path.stat().st_mode & 0o700)


def _copy_before_upgrade(db: sqlite3.Connection, folder: Path, schema: int) -> None:
    """As a database, since the earlier release cannot read this one's backups."""
    name = f"before-upgrade-{time.strftime('%Y-%m-%d')}-format-{schema}.sqlite3"
    with Replacement(own_folder(folder / BACKUPS) / name) as new:
        with closing(sqlite3.connect(new.path)) as copy:
            copy.execute("PRAGMA journal_mode = OFF")
            db.backup(copy)
        new.commit()


def _create_or_check(db: sqlite3.Connection, folder: Path) -> None:
    schema = schema_of(db)
    if schema == 0:
        db.execute("PRAGMA auto_vacuum = INCREMENTAL")  # Only before the first page is written.
    db.execute("PRAGMA journal_mode = WAL")
    # A read-only file opens, and even begins a transaction: only a write finds it out.
    db.executescript(f"BEGIN IMMEDIATE; PRAGMA user_version = {SCHEMA}; ROLLBACK")
    with closing(sqlite3.connect(":memory:")) as model:
        for name in _SCRIPTS[:schema]:
            model.executescript(script(name))
        missing = {*model.execute(_PARTS)} - {*db.execute(_PARTS)}
    if missing:
        raise damaged(f"no `{min(missing)[0]}`")
    if 0 < schema < SCHEMA:
        _copy_before_upgrade(db, folder, schema)
    for name in _SCRIPTS[schema:]:
        db.executescript(script(name))
    # Without the journal, no table's end is known.
    db.execute("SELECT * FROM journal ORDER BY line").fetchall()


def damaged(cause: str) -> DamagedFileError:
    """The error for a part of the file that the whole depends on."""
    return DamagedFileError(f"{FILE_NAME} is damaged ({cause})")
