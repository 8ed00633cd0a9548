"""The records of a table's finished hands, rebuilt from the log where the stored ones are lost."""

import asyncio
from collections import OrderedDict
from collections.abc import Iterator
from typing import Final

import msgspec

from rebelote.server.log.formats import Entry
from rebelote.server.refusals import Damaged
from rebelote.server.stores.interface import Store
from rebelote.server.table.apply import apply
from rebelote.server.table.events import Event, Moved
from rebelote.server.table.records import hand_record
from rebelote.server.table.state import Table

from .table_log import TABLE, table_log

_ENTRIES_AT_ONCE: Final = 200
_ABANDONED_REMEMBERED: Final = 10_000


class _Whole(msgspec.Struct):
    deck: list[str]
    moves: list[str]
    names: tuple[str, str, str, str]


class HandRecords:
    """One for each worker."""

    def __init__(self, store: Store) -> None:
        self._store = store
        # A hand that was dealt afresh has no record either, and only the log tells them apart.
        self._abandoned: OrderedDict[tuple[str, int], None] = OrderedDict()

    async def between(self, table_id: str, first: int, last: int) -> list[bytes]:
        """As JSON, for those of these numbers that were played out. Raises `Refusal`."""
        table = (await table_log(self._store, table_id).load()).state
        # A log that lost its end may have left a record of the very hand in play.
        last = min(last, table.hand_number - table.in_hand)
        if not (numbers := range(max(first, 1), last + 1)):
            return []
        stored = await self._store.hand_records(table_id, numbers[0], last)
        records = {number: each for number, each in stored.items() if _is_whole(each)}
        lost = {n for n in numbers if n not in records and (table_id, n) not in self._abandoned}
        if lost:
            records |= await self._rebuild(table_id, lost)
        return [records[number] for number in sorted(records)]

    async def _rebuild(self, table_id: str, numbers: set[int]) -> dict[int, bytes]:
        try:
            rebuilt = await _replay(await self._store.read(table_id, 1), numbers)
        except Damaged as damage:
            cause = f"a hand's record is lost, and {damage.cause}"
            table_log(self._store, table_id).report_damage(cause)
            raise Damaged(cause) from None
        for number in numbers - rebuilt.keys():
            self._abandoned[table_id, number] = None
            if len(self._abandoned) > _ABANDONED_REMEMBERED:
                self._abandoned.popitem(last=False)
        if rebuilt:
            table_log(self._store, table_id).report_recovery("a hand's record was lost")
        keep = self._store.replace_hand_record
        # A store that cannot write can still be read.
        await asyncio.gather(
            *(keep(table_id, *each) for each in rebuilt.items()), return_exceptions=True
        )
        return rebuilt


def _is_whole(record: bytes) -> bool:
    try:
        msgspec.json.decode(record.decode(), type=_Whole)
    except (msgspec.DecodeError, UnicodeDecodeError):
        return False
    return True


async def _replay(log: list[bytes], numbers: set[int]) -> dict[int, bytes]:
    records, head, last = {}, None, max(numbers)
    for packed in log:
        entry = TABLE.entry(packed)
        previous = head or TABLE.before(entry)
        head = TABLE.after(previous, [entry])
        if previous.state.hand_number in numbers:
            for table in _hands_ended(previous.state, entry):
                records[table.hand_number] = msgspec.json.encode(hand_record(table))
        if last in records or head.state.hand_number > last:
            break
        if not head.version % _ENTRIES_AT_ONCE:
            await asyncio.sleep(0)  # A long log must not hold up the other tables.
    return records


def _hands_ended(table: Table, entry: Entry[Event]) -> Iterator[Table]:
    for event in entry.events:
        table = apply(table, event)
        if isinstance(event, Moved) and not table.in_hand:
            yield table
