"""The stored format: one byte of format number, the body, and from format 3 the CRC-32 of both.

The body is MessagePack for an entry or a snapshot, and JSON for a record.

Entries of every format up to ours are read by today's types, which therefore only ever gain
fields with defaults, and new kinds. Each such gain needs a higher number: an earlier reader would
drop what it does not know. A snapshot only saves time, so one of an earlier format is passed over.
"""

import zlib
from collections.abc import Sequence
from typing import Annotated, Any, Final, Generic, TypeVar

import msgspec
from msgspec import Struct

from rebelote.server.refusals import Damaged, NewerRelease

FORMAT: Final = 3
LAST_FORMAT: Final = 31
"""No release goes past it, so that most stray bytes can be told from a later release's work."""


State = TypeVar("State")
Event = TypeVar("Event")
Stored = TypeVar("Stored")


class Entry(Struct, Generic[Event], frozen=True, array_like=True):
    """The events of one decision. They are stored, and seen, together or not at all."""

    version: int
    id: str
    after: str
    events: list[Event]
    edition: int = 0
    """On an entry that came with changes to those before it, and on the first: see `amending`."""


class Snapshot(Struct, Generic[State], frozen=True, array_like=True):
    """The state as it stands after one entry."""

    version: Annotated[int, msgspec.Meta(ge=1, le=2**53)]
    id: str
    state: State


def follow_on(head: Snapshot[Any], entries: Sequence[Entry[Any]]) -> bool:
    """Whether the entries begin with the head's own, and none has changed what led to it."""
    return bool(entries) and entries[0].id == head.id and not any(e.edition for e in entries[1:])


_PREFIX: Final = bytes([FORMAT])
_FIRST_WITH_CHECKSUM: Final = 3
_UNREADABLE: Final = "an entry of its log cannot be read"


def pack(stored: Entry[Any] | Snapshot[Any]) -> bytes:
    return _sealed(msgspec.msgpack.encode(stored))


def pack_record(record: bytes) -> bytes:
    """The bytes to store for a hand's or a match's JSON."""
    return _sealed(record)


def unpack_record(data: bytes) -> bytes:
    """The JSON, which formats 1 and 2 stored bare. Raises `NewerRelease` or `Damaged`."""
    return data if data.startswith(b"{") else _body_of(data)


def is_outdated(data: bytes) -> bool:
    """Whether the bytes are in an earlier release's format."""
    return 0 < _format_of(data) < FORMAT


def unpack(data: bytes, decoder: msgspec.msgpack.Decoder[Stored]) -> Stored:
    """Read stored bytes. Raises `NewerRelease` or `Damaged`."""
    body = data[1:] if 0 < _format_of(data) < _FIRST_WITH_CHECKSUM else _body_of(data)
    try:
        return decoder.decode(body)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise Damaged(_UNREADABLE) from error


def _sealed(body: bytes) -> bytes:
    data = _PREFIX + body
    return data + zlib.crc32(data).to_bytes(4)


def _body_of(data: bytes) -> bytes:
    number, body = _format_of(data), data[1:-4]
    if number > FORMAT:
        # If the checksum is ours, it is the number that has gone bad.
        is_later = number <= LAST_FORMAT and _sealed(body)[1:] != data[1:]
        raise NewerRelease if is_later else Damaged(_UNREADABLE)
    if not number or zlib.crc32(data[:-4]).to_bytes(4) != data[-4:]:
        raise Damaged(_UNREADABLE)
    return body


def _format_of(data: bytes) -> int:
    return data[0] if data else 0
