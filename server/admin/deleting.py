"""Deleting a table, or a tournament with its tables."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from itertools import count
from typing import Final

from rebelote.server.kinds import kind_of
from rebelote.server.log.log import ENTRIES_AT_ONCE, alias_of, give_way, report
from rebelote.server.refusals import Damaged, Refusal
from rebelote.server.stores.interface import LogReader, Store
from rebelote.server.table.live.share_log import SHARE, key_of
from rebelote.server.table.live.table_log import TABLE
from rebelote.server.tournament.core.events import RoundDrawn
from rebelote.server.tournament.live.tournament_log import TOURNAMENT

_TABLES_AT_ONCE: Final = 64


def report_deletion(log_id: str) -> None:
    """In this process's log."""
    report(kind_of(log_id).name, alias_of(log_id), "was deleted")


async def delete(
    store: Store,
    log_id: str,
    strays: Sequence[str] = (),
    on_deleted: Callable[[str], None] = report_deletion,
) -> list[str]:
    """The logs that there were to delete. A tournament goes last, so a failure can be tried again.

    `strays` are tables of a tournament that its log may not name.
    """
    store = store.including_hidden()
    tried: set[str] = set()
    deleted: list[str] = []

    async def delete_some(some: list[str]) -> None:
        tried.update(some)
        deleted.extend(await drop(store, some, on_deleted, tombstones=True))

    # A round may be drawn meanwhile. The latest goes first, since people are at its tables.
    while tables := [t for t in (*strays, *await tables_of(store, log_id)) if t not in tried]:
        await delete_some([*dict.fromkeys(reversed(tables))])
    await delete_some([log_id])
    # Those that had yet to be made may have been meanwhile.
    await delete_some([*tried.difference(deleted, [log_id])])
    return deleted


async def drop(
    store: Store,
    log_ids: Sequence[str],
    on_deleted: Callable[[str], None] = report_deletion,
    *,
    tombstones: bool = False,
) -> list[str]:
    """The logs that there were. Without tombstones, a restore can bring them back."""
    dropped: list[str] = []
    for start in range(0, len(log_ids), _TABLES_AT_ONCE):
        some = log_ids[start : start + _TABLES_AT_ONCE]
        keys = [key for each in some if (key := await share_key_of(store, each))]
        for each in await store.upkeep.delete(*some, *keys, tombstones=tombstones):
            if each not in keys:
                dropped.append(each)
                on_deleted(each)
    return dropped


async def share_key_of(store: LogReader, log_id: str) -> str | None:
    """One that a damaged table leaves behind opens nothing, and expires."""
    if kind_of(log_id) is TABLE:
        with suppress(Refusal):
            return SHARE.prefix + (await key_of(store, log_id)).id
    return None


async def tables_of(store: LogReader, log_id: str) -> list[str]:
    """A tournament's tables, as far as its log can be read. A table has none."""
    tables: list[str] = []
    with suppress(Damaged):
        for first in count(1, ENTRIES_AT_ONCE) if kind_of(log_id) is TOURNAMENT else ():
            tables += tables_drawn_in(page := await store.read(log_id, first, ENTRIES_AT_ONCE))
            if len(page) < ENTRIES_AT_ONCE:
                break
            await give_way()
    return tables


def tables_drawn_in(entries: Iterable[bytes]) -> list[str]:
    """Those of every draw in a tournament's log, even one that was replaced."""
    events = (event for entry in TOURNAMENT.readable(entries) for event in entry.events)
    draws = (event for event in events if isinstance(event, RoundDrawn))
    return [game.table for drawn in draws for game in drawn.round.games if game.table]
