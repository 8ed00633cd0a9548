"""A backup's bytes, the same from either store.

    Rebelote backup 1\\n
    for each log: four bytes of length, big-endian, then so many of zlib round a MessagePack `Whole`
    the SHA-256 of all of that

`Whole` only gains fields with defaults, each time with a higher number in the first line.
"""

import hashlib
import os
import re
import zlib
from collections.abc import Iterator
from typing import IO, Final

import msgspec

from rebelote.server.live.kinds import LOG_ID
from rebelote.server.stores.upkeep import Whole

VERSION: Final = 2
SIGNATURE: Final = b"Rebelote backup "

_FIRST_LINE: Final = re.compile(re.escape(SIGNATURE) + rb"(\d{1,4})\r?\n")
_LENGTH_BYTES: Final = 4
_DIGEST_BYTES: Final = hashlib.sha256().digest_size
_CHUNK_BYTES: Final = 2**20
_LARGEST_LOG_BYTES: Final = 2**29


class BadBackupError(Exception):
    """Its text follows the file's name."""


class Writer:
    """Until `finish`, what it has written is refused as cut off."""

    def __init__(self, file: IO[bytes]) -> None:
        self.size = 0
        self._file = file
        self._digest = hashlib.sha256()
        self._write(b"%s%d\n" % (SIGNATURE, VERSION))

    def add(self, whole: Whole) -> None:
        """One more log."""
        packed = zlib.compress(msgspec.msgpack.encode(whole))
        self._write(len(packed).to_bytes(_LENGTH_BYTES) + packed)

    def finish(self) -> None:
        """Seal it."""
        self._write(self._digest.digest())
        self._file.flush()

    def _write(self, data: bytes) -> None:
        self._file.write(data)
        self._digest.update(data)
        self.size += len(data)


class Reader:
    """Checks all of a file that it can seek in, before giving any. Raises `BadBackupError`."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        self._end = file.seek(0, os.SEEK_END) - _DIGEST_BYTES
        file.seek(0)
        version = _version_in(file.readline(len(SIGNATURE) + 6))
        self._start = file.tell()
        if version > VERSION:
            raise BadBackupError(f"has format {version}, from a later release of Rebelote")
        if self._end < self._start or self._digest() != file.read():
            raise BadBackupError("is damaged or cut off: its checksum does not match")
        self.count = sum(1 for _ in self)

    def __iter__(self) -> Iterator[Whole]:
        place = self._file.seek(self._start)
        while place < self._end:
            length = int.from_bytes(self._file.read(_LENGTH_BYTES))
            if (place := place + _LENGTH_BYTES + length) > self._end:
                raise BadBackupError("is damaged: a table runs past its end")
            yield _unpack(self._file.read(length))

    def _digest(self) -> bytes:
        digest = hashlib.sha256()
        for place in range(self._file.seek(0), self._end, _CHUNK_BYTES):
            digest.update(self._file.read(min(_CHUNK_BYTES, self._end - place)))
        return digest.digest()


def _version_in(line: bytes) -> int:
    if found := _FIRST_LINE.fullmatch(line):
        return int(found[1])
    if not line:
        raise BadBackupError("is empty")
    if line.startswith(b"SQLite format 3"):
        raise BadBackupError(
            "is a SQLite database: put it in a folder as tables.sqlite3, "
            "and run `rebelote backup` with that --data-dir"
        )
    if SIGNATURE.startswith(line[: len(SIGNATURE)]):
        raise BadBackupError("is damaged or cut off in its first line")
    raise BadBackupError("is not a file that `rebelote backup` wrote, or its start is damaged")


def _unpack(packed: bytes) -> Whole:
    try:
        plain = zlib.decompressobj().decompress(packed, _LARGEST_LOG_BYTES)
        whole = msgspec.msgpack.decode(plain, type=Whole)
    except (zlib.error, msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        raise BadBackupError("is damaged: one of its tables cannot be read") from None
    if not (LOG_ID.fullmatch(whole.id) and whole.entries):
        raise BadBackupError("is damaged: it holds something that is no table")
    return whole
