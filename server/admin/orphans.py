"""Clearing away *orphans*: logs that their parent does not have.

Release 0.2 left some, and a cluster can lose a draw while it keeps the draw's tables.
"""

import asyncio
import sqlite3
from collections.abc import Iterable
from contextlib import closing, suppress
from typing import Final, cast

from rebelote.server.kinds import REGISTRY
from rebelote.server.log.log import ReadOnlyLog, give_way
from rebelote.server.refusals import Refusal, Unavailable
from rebelote.server.stores.interface import DAY_SECONDS, LogReader
from rebelote.server.stores.sqlite.inventory import SqliteInventory
from rebelote.server.stores.upkeep import Inventory
from rebelote.server.worker.hub import Hub
from rebelote.server.worker.services import Services

from .listing import children_by_parent

_LEAST_REST_SECONDS: Final = 60


async def drop_orphans(hub: Hub) -> None:
    """As a worker starts, then daily, and whenever someone is turned away from one."""
    wanted = hub.found_orphan
    while True:
        wanted.clear()
        try:
            await _sweep(hub.services)
        except (Refusal, sqlite3.Error):
            wanted.set()
        await asyncio.sleep(_LEAST_REST_SECONDS)
        with suppress(TimeoutError):
            await asyncio.wait_for(wanted.wait(), DAY_SECONDS)


async def orphans_among(store: LogReader, parent: str, children: Iterable[str]) -> list[str]:
    """Those that the parent does not have. None if it is damaged, and all if it is gone."""
    admin = REGISTRY.admin_of(parent)
    try:
        state = (await ReadOnlyLog(admin.kind, store, parent).load()).state
    except Refusal as refusal:
        if type(refusal) is Unavailable:
            raise
        return [*children] if refusal.code == "not_found" else []
    return [each for each in children if not admin.has_child(state, each)]


async def was_played(store: LogReader, log_id: str) -> bool:
    admin = REGISTRY.admin_of(log_id)
    with suppress(Refusal):
        return admin.was_played((await ReadOnlyLog(admin.kind, store, log_id).load()).state)
    return True


async def _sweep(services: Services) -> None:
    """One that was never played can be made again by its parent. Any other gets a hidden week."""
    if services.store.shared:
        children = await children_by_parent(cast(Inventory, services.store.upkeep))
    else:
        with closing(SqliteInventory(services.settings.data_dir)) as inventory:
            children = await children_by_parent(inventory)
    store = services.store.including_hidden()
    played: dict[str, list[str]] = {}
    for log_id, its_own in children.items():
        await give_way()
        unplayed: list[str] = []
        for each in await orphans_among(store, log_id, its_own):
            await give_way()
            is_played = await was_played(store, each)
            (played.setdefault(log_id, []) if is_played else unplayed).append(each)
        await REGISTRY.drop(store, unplayed)
    if played:
        # A restore stores a parent after its children, and may be under way.
        await asyncio.sleep(services.settings.patience.orphan)
        for log_id, left in played.items():
            for each in await orphans_among(store, log_id, left):
                await store.hide(each)
