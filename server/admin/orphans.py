"""Clearing away *orphans*: tables that their tournament does not have.

Release 0.2 left some, and a cluster can lose a draw while it keeps the draw's tables.
"""

import asyncio
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing, suppress
from typing import Final, cast

from rebelote.server.log.log import give_way
from rebelote.server.refusals import Refusal
from rebelote.server.stores.interface import DAY_SECONDS
from rebelote.server.stores.sqlite.inventory import SqliteInventory
from rebelote.server.stores.upkeep import Inventory
from rebelote.server.worker.background import Tasks
from rebelote.server.worker.hub import Hub
from rebelote.server.worker.services import Services

from .deleting import drop
from .listing import orphans_among, tables_by_tournament, was_played

_LEAST_REST_SECONDS: Final = 60


@asynccontextmanager
async def dropping_orphans(hub: Hub) -> AsyncIterator[None]:
    """As a worker starts, then daily, and whenever someone is turned away from one."""
    tasks = Tasks()
    tasks.spawn(_sweep_forever(hub.services, hub.orphan_watch.found_orphan))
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
    """One with no hand dealt can be made again from its draw. Any other gets a hidden week."""
    if services.store.shared:
        tables = await tables_by_tournament(cast(Inventory, services.store.upkeep))
    else:
        with closing(SqliteInventory(services.settings.data_dir)) as inventory:
            tables = await tables_by_tournament(inventory)
    store = services.store.including_hidden()
    played: dict[str, list[str]] = {}
    for log_id, its_tables in tables.items():
        await give_way()
        unplayed: list[str] = []
        for each in await orphans_among(store, log_id, its_tables):
            await give_way()
            is_played = await was_played(store, each)
            (played.setdefault(log_id, []) if is_played else unplayed).append(each)
        await drop(store, unplayed)
    if played:
        # A restore stores a tournament after its tables, and may be under way.
        await asyncio.sleep(services.settings.patience.orphan)
        for log_id, left in played.items():
            for each in await orphans_among(store, log_id, left):
                await store.hide(each)
