"""A restore is a step back in time, so each table is put back with a new seed for its next deal."""

import time

from msgspec.structs import replace

from rebelote.server.core.moment import Moment, Patience
from rebelote.server.kinds import kind_of
from rebelote.server.log.formats import Entry, Snapshot, pack
from rebelote.server.log.log import ReadOnlyLog
from rebelote.server.log.replica import new_entry_id
from rebelote.server.refusals import Refusal, Unavailable
from rebelote.server.stores.copy import Copy
from rebelote.server.stores.interface import LogReader, Store
from rebelote.server.stores.upkeep import Whole
from rebelote.server.table.core.draft import TableDraft
from rebelote.server.table.core.play import setbacks
from rebelote.server.table.core.state import Table
from rebelote.server.table.live.table_log import TABLE, new_luck


async def reseeded(store: Store, worker: str, whole: Whole) -> Whole:
    """With one more entry, stored in the same step, so that nothing is dealt from the old seed."""
    if kind_of(whole.id) is not TABLE or not (head := await _head(Copy(whole), whole.id)):
        return whole
    draft = TableDraft(new_luck, lambda: Moment(time.time(), 0, Patience()), head.state)
    overwritten = await _head(store.including_hidden(), whole.id)
    setbacks.restore(overwritten.state if overwritten else None, draft)
    if not draft.events:
        return whole
    entry = Entry(head.version + 1, new_entry_id(worker), head.id, draft.events)
    return replace(whole, entries=[*whole.entries, pack(entry)], last=entry.id)


async def _head(store: LogReader, table_id: str) -> Snapshot[Table] | None:
    try:
        return await ReadOnlyLog(TABLE, store, table_id).load()
    except Refusal as refusal:
        if type(refusal) is Unavailable:
            raise
        return None
