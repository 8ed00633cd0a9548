"""From a stored log to the table that it describes. Only the log counts: a snapshot saves time."""

from collections.abc import Iterable

from rebelote.server.refusals import Damaged, NewerRelease, no_such_table
from rebelote.server.stores.contract import Store
from rebelote.server.table.apply import apply
from rebelote.server.table.events import Opened
from rebelote.server.table.state import Table

from .damage import report_damage, report_recovery
from .entries import Entry, Snapshot, is_outdated, unpack


async def load(store: Store, table_id: str) -> Snapshot:
    """The table as the store has it. Raises `Refusal`."""
    try:
        return await _load(store, table_id)
    except Damaged as damage:
        report_damage(table_id, damage.cause)
        raise


async def read(store: Store, table_id: str, version: int) -> list[Entry]:
    """The entries from `version` on. Raises `Refusal`."""
    return [unpack(packed, Entry) for packed in await store.read(table_id, version)]


def before(first: Entry) -> Snapshot:
    """What a log's first entry follows. Raises `Damaged`."""
    match first.events:
        case [Opened(lobby), *_]:
            return Snapshot(0, "", Table(lobby))
    raise Damaged("the start of its log is missing")


def after(head: Snapshot, entries: Iterable[Entry]) -> Snapshot:
    """The table after the entries that follow `head`. Raises `Damaged`."""
    for entry in entries:
        if entry.after != head.id or entry.version != head.version + 1:
            raise Damaged("an entry of its log is missing")
        table = head.table
        try:
            for event in entry.events:
                table = apply(table, event)
        except Exception as error:  # `apply` checks nothing, so nonsense fails in any way.
            raise Damaged("an entry of its log makes no sense") from error
        head = Snapshot(entry.version, entry.id, table)
    return head


class _BadSnapshotError(Exception):
    pass


async def _load(store: Store, table_id: str) -> Snapshot:
    try:
        return await _from_snapshot(store, table_id) or await _from_start(store, table_id)
    except _BadSnapshotError:
        head = await _from_start(store, table_id)
        report_recovery(table_id, "its snapshot cannot be used")
        return head


async def _from_snapshot(store: Store, table_id: str) -> Snapshot | None:
    try:
        packed = await store.snapshot(table_id)
        if packed is None or is_outdated(packed):
            return None
        snapshot = unpack(packed, Snapshot)
    except (Damaged, NewerRelease):  # If a later release did write it, the log will say so too.
        raise _BadSnapshotError from None
    try:
        log = await store.read(table_id, snapshot.version)
        if log and _may_be_own_entry(log[0], snapshot):
            return after(snapshot, (unpack(each, Entry) for each in log[1:]))
    except Damaged:
        pass
    raise _BadSnapshotError


def _may_be_own_entry(packed: bytes, snapshot: Snapshot) -> bool:
    try:
        return unpack(packed, Entry).id == snapshot.id
    except Damaged:
        return True  # They were stored together, so the snapshot makes up for it.


async def _from_start(store: Store, table_id: str) -> Snapshot:
    entries = await read(store, table_id, 1)
    if not entries:
        raise no_such_table()
    return after(before(entries[0]), entries)
