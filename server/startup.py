"""What must be in hand before serving. Each lack is one line that says how to mend it."""

import sqlite3
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from .stores.disk import DISK_FULL, cause_of
from .stores.interface import Lives
from .stores.lives import NOTHING_ASKED, AskedLives, LivesError
from .stores.sqlite.file import (
    BACKUPS,
    FILE_NAME,
    DamagedFileError,
    NewerSchemaError,
    OldSqliteError,
    prepare,
)
from .stores.sqlite.lives import settle_lives


class StartupError(Exception):
    """The server, or a command on its store, cannot start."""


class FolderInUseError(StartupError):
    """Another process holds the data folder."""


@contextmanager
def data_folder(
    folder: Path, asked: AskedLives = NOTHING_ASKED, *, is_server: bool = True
) -> Iterator[Lives]:
    """Hold the folder, with a database in it, against any other server. Gives the store's lives."""
    lock = FileLock(folder / "server.lock", timeout=0)
    try:
        try:
            folder.mkdir(0o700, parents=True, exist_ok=True)
            lock.acquire()
            prepare(folder)
            lives = settle_lives(folder, asked, is_server=is_server)
        except LivesError as error:
            raise StartupError(str(error)) from None
        except Timeout:
            raise FolderInUseError(
                f"another server is using the data folder {folder}; "
                "choose another with --data-dir, or share tables with --redis-url"
            ) from None
        except OldSqliteError as error:
            raise StartupError(f"{error}; use a later Python, or --redis-url") from None
        except (OSError, sqlite3.Error, NewerSchemaError) as error:
            cause = cause_of(error, folder)
            raise StartupError(
                f"cannot use the data folder {folder}: {cause}; {_advice(error, cause, folder)}"
            ) from None
        yield lives
    finally:
        lock.release()


def _advice(error: Exception, cause: str, folder: Path) -> str:
    """Another folder would start an empty club, so it is advised only where there is none yet."""
    if cause == DISK_FULL:
        return "make room on it, and try again"
    if isinstance(error, NewerSchemaError):
        return f"run that release, or go back to the copy that it left in {folder / BACKUPS}"
    if isinstance(error, DamagedFileError):
        return (
            f"move {FILE_NAME}* out of the folder, then `rebelote restore` your latest backup, "
            f"or the latest in {folder / BACKUPS}"
        )
    with suppress(FileNotFoundError, NotADirectoryError):
        with suppress(PermissionError):
            (folder / FILE_NAME).stat()
        return "run as the user who owns it, and see that it can be written to"
    return "choose another with --data-dir"


def raise_open_file_limit() -> int | None:
    """Allow as many sockets as the system will, and say how many that is where it is known."""
    if sys.platform == "win32":
        return None
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    # macOS reports no hard limit, yet refuses a high one.
    for wanted in (10_240, 2**20 if hard == resource.RLIM_INFINITY else hard):
        if wanted > soft:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
    return resource.getrlimit(resource.RLIMIT_NOFILE)[0]
