"""The stored format: one byte of format number, then MessagePack.

Entries of every format up to ours are read by today's types, which therefore only ever gain
fields with defaults, and new kinds. Each such gain needs a higher number: an earlier reader would
drop what it does not know. A snapshot only saves time, so one of an earlier format is passed over.
"""

from typing import Final, TypeVar

import msgspec
from msgspec import Struct

from rebelote.server.refusals import Damaged, NewerRelease
from rebelote.server.table.events import Event
from rebelote.server.table.state import Table

FORMAT: Final = 2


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


Stored = TypeVar("Stored", Entry, Snapshot)

_PREFIX: Final = bytes([FORMAT])
_DECODERS: Final = {kind: msgspec.msgpack.Decoder(kind) for kind in (Entry, Snapshot)}


def pack(stored: Entry | Snapshot) -> bytes:
    """The bytes to store."""
    return _PREFIX + msgspec.msgpack.encode(stored)


def is_current(data: bytes) -> bool:
    """Whether the bytes are in this release's own format."""
    return data.startswith(_PREFIX)


def unpack(data: bytes, kind: type[Stored]) -> Stored:
    """Read stored bytes. Raises `NewerRelease` or `Damaged`."""
    if data[:1] > _PREFIX:
        raise NewerRelease
    try:
        stored = _DECODERS[kind].decode(memoryview(data)[1:])
    except msgspec.DecodeError as error:
        raise Damaged("an entry of its log cannot be read") from error
    assert isinstance(stored, kind)
    return stored
