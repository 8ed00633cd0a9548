"""The stored format: one byte of format number, then MessagePack."""

from typing import Final, TypeVar

import msgspec
from msgspec import Struct

from rebelote.server.refusals import Unavailable
from rebelote.server.table.events import Event
from rebelote.server.table.state import Table

FORMAT: Final = 1


class Entry(Struct, frozen=True, array_like=True):
    """The events of one decision. They are stored, and seen, together or not at all."""

    version: int
    id: str
    after: str
    events: list[Event]


class Snapshot(Struct, frozen=True, array_like=True):
    """The table as it stands after one entry."""

    version: int
    id: str
    table: Table


class UnreadableError(Unavailable):
    """A later release wrote this, or it is damaged. Guessing could spoil the table."""


Stored = TypeVar("Stored", Entry, Snapshot)

_PREFIX: Final = bytes([FORMAT])
_DECODERS: Final = {kind: msgspec.msgpack.Decoder(kind) for kind in (Entry, Snapshot)}


def pack(stored: Entry | Snapshot) -> bytes:
    """The bytes to store."""
    return _PREFIX + msgspec.msgpack.encode(stored)


def unpack(data: bytes, kind: type[Stored]) -> Stored:
    """Read stored bytes. Raises `UnreadableError`."""
    if not data.startswith(_PREFIX):
        raise UnreadableError("this table was saved by a later release of the server")
    try:
        stored = _DECODERS[kind].decode(memoryview(data)[1:])
    except msgspec.DecodeError as error:
        raise UnreadableError("this table's stored log is damaged") from error
    assert isinstance(stored, kind)
    return stored
