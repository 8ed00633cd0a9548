"""One worker's rooms, and the store and clocks behind them."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Final

from rebelote.server import ids, metrics
from rebelote.server.kinds import kind_of
from rebelote.server.limits import Gate
from rebelote.server.log.log import alias_of, report
from rebelote.server.log.replica import start_log
from rebelote.server.person.live.pass_watch import PassWatch
from rebelote.server.refusals import Damaged, Refusal, Unavailable
from rebelote.server.settings import Settings
from rebelote.server.stores.interface import Store
from rebelote.server.table.core.events import Opened
from rebelote.server.table.core.options import Options
from rebelote.server.table.core.state import Fixture, Member, Setup
from rebelote.server.table.live.archive import Archive
from rebelote.server.table.live.room import TableRoom
from rebelote.server.table.live.table_log import TABLE, new_luck, table_log
from rebelote.server.thinking.thinkers import Thinkers
from rebelote.server.tournament.core.commands import NewTournament
from rebelote.server.tournament.core.events import Announced
from rebelote.server.tournament.core.planning import announce
from rebelote.server.tournament.live.orphan_watch import OrphanWatch
from rebelote.server.tournament.live.room import TournamentRoom
from rebelote.server.tournament.live.tournament_log import tournament_log

from .background import Tasks
from .garbage_collection import tend_memory
from .heartbeat import Heartbeat
from .rooms import Rooms
from .services import Services

_SWEEP_SECONDS: Final = 60


class Hub:
    """Made by `running_hub`."""

    def __init__(self, settings: Settings, worker: str, store: Store) -> None:
        self.gate = Gate(settings.limits)
        heartbeat = Heartbeat(store, self._check_workers)
        self.services = Services(
            settings, worker, store, heartbeat, Thinkers(settings.workers), Tasks()
        )
        self.rooms = Rooms[TableRoom](
            partial(table_log, store),
            partial(TableRoom, self.services, on_result=self._take_result),
        )
        self.tournaments = Rooms[TournamentRoom](
            partial(tournament_log, store), partial(TournamentRoom, self.services, self.rooms)
        )
        self.orphan_watch = OrphanWatch(store, self.rooms)
        self.archive = Archive(store)
        self.passes = PassWatch(store)
        self._table_count = 0

    async def create_table(self, options: Options) -> tuple[str, str]:
        """A new table's id, and its host's token. Raises `Refusal`."""
        services = self.services
        self.check_room()
        token, host = ids.new_member()
        creator = Member(host, "", left_at=services.moment().now)
        setup = Setup(options, {host: creator}, host, host, new_luck().seed)
        while True:
            log = table_log(services.store, ids.new_table_id())
            if await start_log(log, services.worker, Opened(setup)):
                break
        self._table_count += 1
        metrics.tables_created.inc()
        return log.id, token

    async def create_tournament(self, new: NewTournament) -> tuple[str, str]:
        """A new tournament's id, and its organiser's token. Raises `Refusal`."""
        self.check_room()
        token, organiser = ids.new_member()
        announced, store = Announced(announce(new, organiser)), self.services.store
        while True:
            log = tournament_log(store, tournament_id := ids.new_table_id())
            if await start_log(log, self.services.worker, announced):
                return tournament_id, token

    async def count_tables(self) -> None:
        """Learn how near the store is to its limit."""
        with suppress(Unavailable, Damaged):
            self._table_count = await self.services.store.count()

    async def sweep_forever(self) -> None:
        """Expire old tables, and count the rest, until cancelled."""
        while True:
            metrics.tasks.set(len(asyncio.all_tasks()))
            with suppress(Unavailable):
                await self.services.store.sweep(self._is_lasting, _report_expiry)
            await asyncio.sleep(_SWEEP_SECONDS)
            await self.count_tables()

    async def close(self) -> None:
        """Record the last departures, then let go of everything."""
        await self.services.tasks.finish(seconds=1)
        self.tournaments.close()
        self.rooms.close()
        await self.services.tasks.finish(seconds=0)
        await self.services.thinkers.close()
        await self.services.store.close()

    def check_room(self) -> None:
        """Refuse if the store can take no more tables."""
        if self._table_count >= self.services.settings.limits.tables:
            raise Refusal("full", "this server holds as many tables as it can", "many_tables")

    async def _is_lasting(self, log_id: str) -> bool:
        return kind_of(log_id) is not TABLE or await self.archive.is_lasting(log_id)

    def _take_result(self, fixture: Fixture) -> None:
        """Only the quick way: a tournament also looks at its tables whenever anyone is at it."""

        async def tell_its_tournament() -> None:
            async with self.tournaments.visit(fixture.tournament) as room:
                await room.look_at_tables(game=fixture.game)

        self.services.tasks.spawn(tell_its_tournament())

    def size_in_tables(self) -> int:
        """How many tables' rooms would take as much memory as all the rooms here, roughly."""
        return len(self.rooms) + sum(room.size_in_tables for room in self.tournaments.values())

    def _check_workers(self) -> None:
        for room in self.rooms.values():
            room.check_workers()


@asynccontextmanager
async def running_hub(settings: Settings) -> AsyncIterator[Hub]:
    """A hub on the store that the settings name."""
    worker = ids.new_worker_id()
    hub = Hub(settings, worker, open_store(settings, worker))
    await hub.services.heartbeat.beat()
    await hub.count_tables()
    clocks = Tasks()
    clocks.spawn(hub.services.heartbeat.beat_forever())
    clocks.spawn(hub.sweep_forever())
    clocks.spawn(hub.passes.watch_forever())
    clocks.spawn(hub.orphan_watch.watch_forever())
    clocks.spawn(tend_memory(hub.size_in_tables))
    metrics.workers.inc()
    try:
        yield hub
    finally:
        metrics.workers.dec()
        await clocks.finish(seconds=0)
        await hub.close()


def _report_expiry(log_id: str) -> None:
    if (kind := kind_of(log_id)).is_reported:
        report(kind.name, alias_of(log_id), "expired")


def open_store(settings: Settings, worker: str) -> Store:
    """The store that the settings name. On SQLite, the caller holds the data folder."""
    # Imported here because the Redis client is slow to load, and most servers never need it.
    if settings.redis_url:
        from rebelote.server.stores.redis.store import RedisStore

        url, waits = settings.redis_url, not settings.redis_may_lose_tables
        return RedisStore(url, settings.redis_prefix, worker, settings.lives, waits=waits)
    from rebelote.server.stores.sqlite.store import SqliteStore

    return SqliteStore(settings.data_dir, worker, settings.lives)
