"""One worker's rooms, and the store and clocks behind them."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Final

from rebelote.server import ids, metrics
from rebelote.server.limits import Gate
from rebelote.server.log.replica import start_log
from rebelote.server.refusals import Damaged, Refusal, Unavailable
from rebelote.server.settings import Settings
from rebelote.server.stores.interface import Store
from rebelote.server.table.events import Opened
from rebelote.server.table.options import Options
from rebelote.server.table.state import Lobby, Member
from rebelote.server.thinking.thinkers import Thinkers

from .background import Tasks
from .garbage_collection import tend_memory
from .heartbeat import Heartbeat
from .services import Services
from .table.archive import Archive
from .table.room import Room
from .table.table_log import new_luck, table_log

_SWEEP_SECONDS: Final = 60


class Hub:
    """Made by `running_hub`."""

    def __init__(self, settings: Settings, worker: str, store: Store) -> None:
        self.gate = Gate(settings.limits)
        heartbeat = Heartbeat(store, self._check_workers)
        self.services = Services(
            settings, worker, store, heartbeat, Thinkers(settings.workers), Tasks()
        )
        self.rooms: dict[str, Room] = {}
        self.archive = Archive(store)
        self._table_count = 0

    async def create_table(self, options: Options) -> tuple[str, str]:
        """A new table's id, and its host's token. Raises `Refusal`."""
        services = self.services
        if self._table_count >= services.settings.limits.tables:
            raise Refusal("full", "this server holds as many tables as it can", "many_tables")
        token = ids.new_token()
        host = ids.member_id(token)
        creator = Member(host, "", left_at=services.moment().now)
        lobby = Lobby(options, {host: creator}, host, host, new_luck().seed)
        while True:
            log = table_log(services.store, ids.new_table_id())
            if await start_log(log, services.worker, Opened(lobby)):
                break
        self._table_count += 1
        metrics.tables_created.inc()
        return log.id, token

    async def enter(self, table_id: str) -> Room:
        """The table's room, level with the store and with one more visitor. Raises `Refusal`."""
        while True:
            if room := self.rooms.get(table_id):
                await room.replica.catch_up()
            else:
                log = table_log(self.services.store, table_id)
                head = await log.load()
                if table_id in self.rooms:
                    continue
                room = self.rooms[table_id] = Room(self.services, log, head, self._forget)
                metrics.rooms.inc()
            if not room.closed:
                room.visitors += 1
                return room

    async def count_tables(self) -> None:
        """Learn how near the store is to its limit."""
        with suppress(Unavailable, Damaged):
            self._table_count = await self.services.store.count()

    async def sweep_forever(self) -> None:
        """Expire old tables, and count the rest, until cancelled."""
        while True:
            metrics.tasks.set(len(asyncio.all_tasks()))
            with suppress(Unavailable):
                await self.services.store.sweep(self.archive.is_shared)
            await asyncio.sleep(_SWEEP_SECONDS)
            await self.count_tables()

    async def close(self) -> None:
        """Record the last departures, then let go of everything."""
        await self.services.tasks.finish(seconds=1)
        for room in list(self.rooms.values()):
            room.close()
        await self.services.tasks.finish(seconds=0)
        await self.services.thinkers.close()
        await self.services.store.close()

    def _forget(self, room: Room) -> None:
        del self.rooms[room.id]
        metrics.rooms.dec()

    def _check_workers(self) -> None:
        for room in self.rooms.values():
            room.check_workers()


@asynccontextmanager
async def running_hub(settings: Settings) -> AsyncIterator[Hub]:
    """A hub on the store that the settings name."""
    worker = ids.new_worker_id()
    hub = Hub(settings, worker, _open_store(settings, worker))
    await hub.services.heartbeat.beat()
    await hub.count_tables()
    clocks = Tasks()
    clocks.spawn(hub.services.heartbeat.beat_forever())
    clocks.spawn(hub.sweep_forever())
    clocks.spawn(tend_memory(hub.rooms))
    metrics.workers.inc()
    try:
        yield hub
    finally:
        metrics.workers.dec()
        await clocks.finish(seconds=0)
        await hub.close()


def _open_store(settings: Settings, worker: str) -> Store:
    # Imported here because the Redis client is slow to load, and most servers never need it.
    if settings.redis_url:
        from rebelote.server.stores.redis import RedisStore

        return RedisStore(settings.redis_url, settings.redis_prefix, worker)
    from rebelote.server.stores.sqlite import SqliteStore

    return SqliteStore(settings.data_dir, worker)
