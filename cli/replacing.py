"""Replacing a file so that, whatever happens meanwhile, it is the old one or all of the new."""

import glob
import os
import sys
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Final, Self

_SUFFIX: Final = ".partial"


class Replacement:
    """A file beside the target, which only its owner can read. Raises `OSError`."""

    def __init__(self, target: Path) -> None:
        self.target = target
        handle, name = tempfile.mkstemp(_SUFFIX, f".{target.name}.", target.parent)
        self.file = os.fdopen(handle, "wb")
        self._path = Path(name)
        self._begun_at = os.fstat(handle).st_mtime

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with suppress(OSError):  # On a full disk, closing tries the failed write again.
            self.file.close()
        self._path.unlink(missing_ok=True)

    def commit(self, suffix: str = "") -> Path:
        """Give it the target's name, with the suffix, in a way that survives a power cut."""
        folder, name = self.target.parent, self.target.name
        self.file.flush()
        os.fsync(self.file)
        self.file.close()
        path = self._path.replace(folder / (name + suffix))
        if sys.platform != "win32":
            handle = os.open(folder, os.O_RDONLY)
            try:
                os.fsync(handle)
            finally:
                os.close(handle)
        # Those of runs that were killed. One that is still running has written since.
        for stray in folder.glob(f".{glob.escape(name)}.????????{_SUFFIX}"):
            with suppress(OSError):
                if stray.stat().st_mtime < self._begun_at:
                    stray.unlink()
        return path
