"""What must be in hand before serving. Each lack is one line that says how to mend it."""

import sqlite3
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Final

import msgspec
from filelock import FileLock, Timeout

from .stores.interface import USUAL_LIVES, Lives
from .stores.sqlite.file import NewerSchemaError, OldSqliteError, prepare

_LIVES_FILE: Final = "keep-days.json"


class StartupError(Exception):
    """The server, or a command on its store, cannot start."""


class FolderInUseError(StartupError):
    """Another process holds the data folder."""


@contextmanager
def data_folder(folder: Path, lives: Lives = USUAL_LIVES) -> Iterator[None]:
    """Hold the folder, with a database in it, against any other server."""
    lock = FileLock(folder / "server.lock", timeout=0)
    try:
        try:
            folder.mkdir(0o700, parents=True, exist_ok=True)
            lock.acquire()
            prepare(folder)
            _note_lives(folder, lives)
        except Timeout:
            raise FolderInUseError(
                f"another server is using the data folder {folder}; "
                "choose another with --data-dir, or share tables with --redis-url"
            ) from None
        except OldSqliteError as error:
            raise StartupError(f"{error}; use a later Python, or --redis-url") from None
        except (OSError, sqlite3.Error, NewerSchemaError) as error:
            cause = getattr(error, "strerror", None) or error
            raise StartupError(
                f"cannot use the data folder {folder}: {cause}; choose another with --data-dir"
            ) from None
        yield
    finally:
        lock.release()


def default_lives(folder: Path) -> Lives:
    """The usual ones, or longer ones that the folder was last held with.

    SQLite counts a life from the table's last use, so one forgotten flag would delete tables.
    """
    file = folder / _LIVES_FILE
    try:
        noted = msgspec.json.decode(file.read_bytes(), type=Lives)
    except (FileNotFoundError, NotADirectoryError):
        return USUAL_LIVES
    except OSError as error:
        raise StartupError(f"cannot read {file}: {error.strerror}") from None
    except msgspec.DecodeError:
        raise StartupError(f"{file} is damaged: remove it, and give --keep-days again") from None
    return _at_least_usual(noted)


def _note_lives(folder: Path, lives: Lives) -> None:
    if _at_least_usual(lives) != default_lives(folder):
        new = folder / f"{_LIVES_FILE}.new"
        new.write_bytes(msgspec.json.encode(lives))
        new.replace(folder / _LIVES_FILE)


def _at_least_usual(lives: Lives) -> Lives:
    return Lives(*map(max, lives, USUAL_LIVES))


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
