"""Dropping *orphans*: tables that their tournament does not have.

Release 0.2 left some, and a cluster can lose a draw while it keeps the draw's tables.
"""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager, closing, suppress
from typing import Final, cast

from rebelote.server.live.background import Tasks
from rebelote.server.live.hub import Hub
from rebelote.server.live.services import Services
from rebelote.server.live.table.table_log import TABLE
from rebelote.server.live.tournament.tournament_log import TOURNAMENT
from rebelote.server.log.log import ReadOnlyLog, give_way
from rebelote.server.refusals import Refusal, Unavailable
from rebelote.server.stores.interface import DAY_SECONDS, Store
from rebelote.server.stores.sqlite.inventory import SqliteInventory
from rebelote.server.stores.upkeep import Inventory
from rebelote.server.tournament.fixtures import has_table

from .deleting import drop
from .looking import log_ids, part_of

_TABLES_BETWEEN_PAUSES: Final = 10
_LEAST_REST_SECONDS: Final = 60


@asynccontextmanager
async def dropping_orphans(hub: Hub) -> AsyncIterator[None]:
    """As a worker starts, then daily, and whenever someone is turned away from one."""
    tasks = Tasks()
    tasks.spawn(_sweep_forever(hub.services, hub.owners.found_orphan))
    try:
        yield
    finally:
        await tasks.finish(seconds=0)


async def _sweep_forever(services: Services, wanted: asyncio.Event) -> None:
    while True:
        wanted.clear()
        try:
            await _sweep(services)
        except (Refusal, sqlite3.Error):
            wanted.set()
        await asyncio.sleep(_LEAST_REST_SECONDS)
        with suppress(TimeoutError):
            await asyncio.wait_for(wanted.wait(), DAY_SECONDS)


async def _sweep(services: Services) -> None:
    if services.store.shared:
        tables = await _by_tournament(cast(Inventory, services.store.upkeep))
    else:
        with closing(SqliteInventory(services.settings.data_dir)) as store:
            tables = await _by_tournament(store)
    played = {}
    for log_id, its_tables in tables.items():
        if left := await _drop_orphans(services.store, log_id, its_tables, even_played=False):
            played[log_id] = left
    if played:
        # A restore stores a tournament after its tables, and may be under way.
        await asyncio.sleep(services.settings.patience.orphan)
        for log_id, left in played.items():
            await _drop_orphans(services.store, log_id, left, even_played=True)


async def _by_tournament(store: Inventory) -> dict[str, list[str]]:
    tables: dict[str, list[str]] = {}
    count = 0
    async for log_id in log_ids(store):
        if tournament := await part_of(store, log_id):
            tables.setdefault(tournament, []).append(log_id)
        if not (count := count + 1) % _TABLES_BETWEEN_PAUSES:
            await give_way()
    return tables


async def _drop_orphans(
    store: Store, log_id: str, tables: Iterable[str], *, even_played: bool
) -> list[str]:
    """Returns the orphans that it left. One with no hand dealt can be made again from its draw."""
    await give_way()
    store = store.including_hidden()
    try:
        tournament = (await ReadOnlyLog(TOURNAMENT, store, log_id).load()).state
        tables = [each for each in tables if not has_table(tournament, each)]
    except Refusal as refusal:
        if type(refusal) is Unavailable:
            raise
        if refusal.code != "not_found":
            return []
        # If it was lost, a backup may yet bring it back. Its games expire by themselves.
        even_played &= refusal.reason == "deleted"
    left = [each for each in tables if not even_played and await _was_played(store, each)]
    await drop(store, [each for each in tables if each not in left])
    return left


async def _was_played(store: Store, table_id: str) -> bool:
    await give_way()
    with suppress(Refusal):
        return bool((await ReadOnlyLog(TABLE, store, table_id).load()).state.hand_number)
    return True
