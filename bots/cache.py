"""Where the engine's machine code is kept, so that it is compiled once."""

import hashlib
import json
import os
import platform
import sys
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Final

from filelock import FileLock
from platformdirs import user_cache_path

_SOURCES: Final = Path(__file__).with_name("engine")
_COMPLETE: Final = "complete"
"""The checksum of each file. numba has none: it fails on a damaged file every time, or runs it."""


def is_compiled() -> bool:
    """Whether `warm_up` would only have to load the engine, not compile it."""
    folder = cache_folder()
    return folder is not None and _noted(folder) == _checksums(folder)


@contextmanager
def compiling() -> Iterator[None]:
    """Let one process compile while the others wait for its work."""
    folder = cache_folder()
    if folder is None:
        yield
        return
    lock = FileLock(folder / "lock")
    if is_compiled():
        yield
        if not is_compiled():  # numba has added code for another processor.
            with lock:
                _note(folder)
        return
    with lock:
        noted = _noted(folder) or {}
        for name, _ in _checksums(folder).items() - noted.items():
            (folder / name).unlink(missing_ok=True)
        yield
        _note(folder)


@cache
def cache_folder() -> Path | None:
    """A writable folder for this very engine; without one, each process compiles for itself."""
    name = f"engine-{_fingerprint()}"
    for root in (_own_cache, _private_temporary_folder):
        with suppress(OSError):
            folder = root() / name
            folder.mkdir(parents=True, exist_ok=True)
            if os.access(folder, os.W_OK):
                return folder
    return None


def _checksums(folder: Path) -> dict[str, int | None]:
    return {str(file.relative_to(folder)): _checksum(file) for file in folder.glob("*/*.nb[ic]")}


def _checksum(file: Path) -> int | None:
    try:
        return zlib.crc32(file.read_bytes())
    except OSError:
        return None


def _noted(folder: Path) -> dict[str, int | None] | None:
    try:
        return dict(json.loads((folder / _COMPLETE).read_bytes()))
    except (OSError, ValueError, TypeError):
        return None


def _note(folder: Path) -> None:
    (folder / _COMPLETE).write_text(json.dumps(_checksums(folder)))


def _own_cache() -> Path:
    return Path(os.environ.get("REBELOTE_CACHE_DIR") or user_cache_path("rebelote"))


def _private_temporary_folder() -> Path:
    # The cache holds code that will be run, so nobody else may be able to write to it.
    if sys.platform == "win32":
        return Path(tempfile.gettempdir(), "rebelote")
    folder = Path(tempfile.gettempdir(), f"rebelote-{os.getuid()}")
    folder.mkdir(mode=0o700, exist_ok=True)
    status = folder.lstat()
    if status.st_uid != os.getuid() or status.st_mode & 0o077:
        raise PermissionError(f"{folder} is not private")
    return folder


def _fingerprint() -> str:
    # numba misses a change in a function that a cached one calls, so every source counts here.
    setting = (_SOURCES, sys.version, platform.machine(), version("numba"))
    digest = hashlib.sha256(repr(setting).encode())
    for source in sorted(_SOURCES.glob("*.py")):
        digest.update(source.read_bytes())
    return digest.hexdigest()[:16]
