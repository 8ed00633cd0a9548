"""The records of a table's hands and matches, rebuilt from the log where they are missing."""

import asyncio
from collections import OrderedDict
from collections.abc import AsyncIterator, Callable
from contextlib import aclosing, suppress
from typing import Any, Final, Generic, NamedTuple, TypeVar
from weakref import WeakValueDictionary

import msgspec

from rebelote.server.log.formats import pack_record, unpack_record
from rebelote.server.log.log import give_way
from rebelote.server.refusals import Damaged, NewerRelease, Unavailable
from rebelote.server.stores.interface import RecordType, Store
from rebelote.server.table.core.apply import apply
from rebelote.server.table.core.events import Event, Moved
from rebelote.server.table.core.history.matches import match_ended
from rebelote.server.table.core.history.records import hand_record
from rebelote.server.table.core.protocol import PastMatch
from rebelote.server.table.core.state import Table

from .table_log import table_log

_RECORDS_AT_ONCE: Final = 50
_ABANDONED_REMEMBERED: Final = 10_000

Record = TypeVar("Record")


class _WholeHand(msgspec.Struct):
    deck: list[str]
    moves: list[str]
    names: tuple[str, str, str, str]


class _Series(NamedTuple, Generic[Record]):
    """The numbered records of one type, and how the log gives them."""

    record_type: RecordType
    read: Callable[[bytes], Record]
    """Fails to decode one that is not whole."""
    number: Callable[[Table], int]
    """Of the one being played, or just over."""
    ended: Callable[[Table, Event, Table], object | None]


def _read_hand(record: bytes) -> bytes:
    msgspec.json.decode(record.decode(), type=_WholeHand)
    return record


def _hand_ended(_before: Table, event: Event, after: Table) -> dict[str, Any] | None:
    return hand_record(after) if isinstance(event, Moved) and not after.in_hand else None


HANDS: Final = _Series("hand", _read_hand, lambda table: table.hand_number, _hand_ended)
MATCHES: Final = _Series[PastMatch](
    "match",
    msgspec.json.Decoder(PastMatch).decode,
    lambda table: table.facts.match_number,
    match_ended,
)


class StoredRecords:
    """Reading may raise `Refusal`."""

    def __init__(self, store: Store) -> None:
        self._store = store
        # A hand that was dealt afresh has no record either, and only the log tells them apart.
        self._abandoned: OrderedDict[tuple[str, RecordType, int], None] = OrderedDict()
        # Of requests that would each replay a log, the first does, and the rest find its work.
        self._turns: WeakValueDictionary[tuple[str, RecordType], asyncio.Lock] = (
            WeakValueDictionary()
        )

    async def read(
        self, table_id: str, series: _Series[Record], numbers: range
    ) -> AsyncIterator[Record]:
        """In order, and a few at a time, so that a long past holds up no other table."""
        rebuilt: dict[int, bytes] | None = None
        async for some in _in_parts(numbers):
            found, missing = await self._stored(table_id, series, some)
            if missing and rebuilt is None:
                rebuilt = await self._rebuild(table_id, series, range(some.start, numbers.stop))
                found, missing = await self._stored(table_id, series, some)
            for number in some:
                if number in found:
                    yield found[number]
                elif rebuilt and number in rebuilt:  # A store that cannot write can still be read.
                    yield series.read(rebuilt[number])

    async def _stored(
        self, table_id: str, series: _Series[Record], numbers: range
    ) -> tuple[dict[int, Record], set[int]]:
        """Those that are whole, and the numbers of those that the log may give."""
        stored = await self._store.records(table_id, series.record_type, numbers[0], numbers[-1])
        found = {}
        for number, record in stored.items():
            with suppress(Damaged, NewerRelease, msgspec.DecodeError, UnicodeDecodeError):
                found[number] = series.read(unpack_record(record))
        absent = (number for number in numbers if number not in found)
        return found, {
            n for n in absent if (table_id, series.record_type, n) not in self._abandoned
        }

    async def _rebuild(
        self, table_id: str, series: _Series[Any], numbers: range
    ) -> dict[int, bytes]:
        """Whichever of these are still missing, in one pass over the log."""
        async with self._turns.setdefault((table_id, series.record_type), asyncio.Lock()):
            missing: set[int] = set()
            async for some in _in_parts(numbers):
                missing |= (await self._stored(table_id, series, some))[1]
            if not missing:
                return {}
            log, edition = table_log(self._store, table_id), None
            # Or a name that is erased meanwhile would be put back.
            while edition != (edition := await log.edition()):
                rebuilt = await self._replay(table_id, series, missing)
                await self._put_back(table_id, series.record_type, numbers, rebuilt)
            for number in missing - rebuilt.keys():
                self._abandoned[table_id, series.record_type, number] = None
                if len(self._abandoned) > _ABANDONED_REMEMBERED:
                    self._abandoned.popitem(last=False)
            return rebuilt

    async def _put_back(
        self, table_id: str, record_type: RecordType, numbers: range, rebuilt: dict[int, bytes]
    ) -> None:
        with suppress(Unavailable, Damaged):
            async for some in _in_parts(numbers):
                if part := {n: pack_record(rebuilt[n]) for n in some if n in rebuilt}:
                    await self._store.replace_records(table_id, record_type, part)

    async def _replay(
        self, table_id: str, series: _Series[Any], numbers: set[int]
    ) -> dict[int, bytes]:
        log, last = table_log(self._store, table_id), max(numbers)
        records: dict[int, bytes] = {}
        try:
            async with aclosing(log.replay()) as steps:
                async for table, events, head, _ in steps:
                    if series.number(table) in numbers:
                        records |= _records_from(series, table, events)
                    # A tournament's match may be resumed, and so end a second time.
                    is_final = series is HANDS or not head.state.setup.fixture
                    if (last in records and is_final) or series.number(head.state) > last:
                        break
        except Damaged as damage:
            cause = f"a {series.record_type}'s record is lost, and {damage.cause}"
            log.report_damage(cause)
            raise Damaged(cause) from None
        # The first release kept no record of a match, so there nothing need have been lost.
        if records and series is HANDS:
            log.report_recovery("a hand's record was lost")
        return records


async def _in_parts(numbers: range) -> AsyncIterator[range]:
    for start in range(0, len(numbers), _RECORDS_AT_ONCE):
        if start:
            await give_way()
        yield numbers[start : start + _RECORDS_AT_ONCE]


def _records_from(series: _Series[Any], table: Table, events: list[Event]) -> dict[int, bytes]:
    records = {}
    for event in events:
        before, table = table, apply(table, event)
        if record := series.ended(before, event, table):
            records[series.number(before)] = msgspec.json.encode(record)
    return records
