"""Telling a full disk from other failures, which SQLite reports in the same words."""

import errno
import sqlite3
import tempfile
from pathlib import Path
from typing import Final

DISK_FULL: Final = "the disk is full"

_NO_ROOM: Final = (errno.ENOSPC, errno.EDQUOT)
_VAGUE: Final = (sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN)
_PROBE_BYTES: Final = 2**16


def cause_of(error: Exception, folder: Path | None = None) -> str:
    """In a few words. Given the database's folder, it tries a write there to find out."""
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    if code == sqlite3.SQLITE_FULL or getattr(error, "errno", None) in _NO_ROOM:
        return DISK_FULL
    if folder and code in _VAGUE and _is_full(folder):
        return DISK_FULL
    return getattr(error, "strerror", None) or str(error)


def _is_full(folder: Path) -> bool:
    try:
        with tempfile.TemporaryFile(dir=folder) as file:
            file.write(bytes(_PROBE_BYTES))
    except OSError as error:
        return error.errno in _NO_ROOM
    return False
