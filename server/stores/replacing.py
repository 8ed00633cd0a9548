"""Replacing a file so that, whatever happens meanwhile, it is the old one or all of the new."""

import glob
import os
import shutil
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
        self.file = os.fdopen(handle, "w+b")
        self.path = Path(name)
        self._begun_at = os.fstat(handle).st_mtime

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with suppress(OSError):  # On a full disk, closing tries the failed write again.
            self.file.close()
        self.path.unlink(missing_ok=True)

    def commit(self) -> None:
        """Give it the target's name, in a way that survives a power cut."""
        folder, name = self.target.parent, self.target.name
        self.file.flush()
        os.fsync(self.file)
        self.file.close()
        self.path.replace(self.target)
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


def has_content(path: Path) -> bool:
    """Whether it is seen to be there, and not empty."""
    with suppress(OSError):
        return path.stat().st_size > 0
    return False


def own_folder(folder: Path) -> Path:
    """Made for its owner alone, if it is not there."""
    folder.mkdir(0o700, parents=True, exist_ok=True)
    return folder


def copy_to(target: Path, source: Path) -> None:
    with Replacement(target) as new, source.open("rb") as old:
        shutil.copyfileobj(old, new.file)
        new.commit()
