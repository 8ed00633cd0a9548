"""Deleting a log, with its descendants and whatever is attached to them."""

from collections.abc import Callable, Sequence
from typing import Any, Final, TypeAlias

from rebelote.server.log.kind import Kind
from rebelote.server.log.log import alias_of, report
from rebelote.server.stores.interface import Store

from .registry import Registry

OnDeleted: TypeAlias = Callable[[Kind[Any, Any], str], None]

_LOGS_AT_ONCE: Final = 64


def report_deletion(kind: Kind[Any, Any], log_id: str) -> None:
    """In this process's log."""
    report(kind.name, alias_of(log_id), "was deleted")


async def delete(
    registry: Registry,
    store: Store,
    log_id: str,
    strays: Sequence[str] = (),
    on_deleted: OnDeleted = report_deletion,
) -> list[str]:
    """The logs that there were to delete. A parent goes last, so a failure can be tried again.

    `strays` are descendants that its log may not name.
    """
    store = store.including_hidden()
    tried: set[str] = set()
    deleted: list[str] = []

    async def delete_some(some: list[str]) -> None:
        tried.update(some)
        deleted.extend(await drop(registry, store, some, on_deleted, tombstones=True))

    # More may be made meanwhile. The latest goes first, since people are at it.
    while left := [
        each
        for each in (*strays, *await registry.descendants_of(store, log_id))
        if each not in tried
    ]:
        await delete_some([*dict.fromkeys(reversed(left))])
    await delete_some([log_id])
    # Those that had yet to be made may have been meanwhile.
    await delete_some([*tried.difference(deleted, [log_id])])
    return deleted


async def drop(
    registry: Registry,
    store: Store,
    log_ids: Sequence[str],
    on_deleted: OnDeleted = report_deletion,
    *,
    tombstones: bool = False,
) -> list[str]:
    """The logs that there were. Without tombstones, a restore can bring them back."""
    dropped: list[str] = []
    for start in range(0, len(log_ids), _LOGS_AT_ONCE):
        some = log_ids[start : start + _LOGS_AT_ONCE]
        attached = [a for i in some if (a := await registry.admin_of(i).attachment_of(store, i))]
        for each in await store.upkeep.delete(*some, *attached, tombstones=tombstones):
            if each not in attached:
                dropped.append(each)
                on_deleted(registry.kind_of(each), each)
    return dropped
