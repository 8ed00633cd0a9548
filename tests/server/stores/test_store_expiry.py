"""What expiry costs, what it gives back, and what it spares when the clock misbehaves."""

import asyncio
import sqlite3
import time
from contextlib import asynccontextmanager, closing

import pytest

from harness.aged import add_tables, make_database, size_of
from harness.seasons import play_season
from rebelote.server.stores import uses
from rebelote.server.stores.interface import USUAL_LIVES, Append
from rebelote.server.stores.sqlite import database as sqlite_database
from rebelote.server.stores.sqlite import expiry as sqlite_expiry
from rebelote.server.stores.sqlite.file import FILE_NAME, prepare
from rebelote.server.stores.sqlite.store import SqliteStore

DAY = 24 * 3600
YEAR = 365 * DAY


class Clock:
    """The wall clock, which can be set, and the one that only runs."""

    def __init__(self):
        self.wall, self.running = time.time(), 0

    def time(self):
        return self.wall

    def monotonic(self):
        return self.running

    def run(self, seconds):
        self.wall += seconds
        self.running += seconds


@pytest.fixture
def clock(monkeypatch):
    clock = Clock()
    for module in (sqlite_expiry, uses):
        monkeypatch.setattr(module, "time", clock)
    return clock


@asynccontextmanager
async def opened(folder, lives=USUAL_LIVES):
    prepare(folder)
    store = SqliteStore(folder, "w", lives)
    try:
        yield store
    finally:
        await store.close()


def query(folder, sql):
    with closing(sqlite3.connect(folder / FILE_NAME)) as db:
        return [row[0] for row in db.execute(sql)]


def entry(table, version=1):
    return Append(table, version, str(version), str(version - 1 or ""), b"entry")


async def sit_at(store, table):
    await store.append(entry(table))
    store.subscribe(table, None)
    await store.touch(table)


async def test_four_times_the_tables_is_four_times_the_work(tmp_path):
    async def steps_for(count):
        make_database(folder := tmp_path / str(count), as_first_released=False)
        add_tables(folder, count, entries=2)
        add_tables(folder, count, entries=2, used_at=time.time())
        steps = []
        async with opened(folder) as store:
            for db in (store._database._reader, store._database._writer):
                db.set_progress_handler(lambda: steps.append(1), 100)
            await store.sweep()
        assert query(folder, "SELECT count(*) FROM tables") == [count]
        return len(steps)

    assert await steps_for(2000) < 4.5 * await steps_for(500)


async def test_an_expired_table_is_hidden_and_uncounted_before_any_sweep(tmp_path):
    make_database(tmp_path, as_first_released=False)
    [old] = add_tables(tmp_path, 1, entries=2)
    [recent] = add_tables(tmp_path, 1, entries=2, used_at=time.time() - 29 * DAY)
    async with opened(tmp_path) as store:
        assert (await store.read(old, 1), await store.count()) == ([], 1)
        assert len(await store.read(recent, 1)) == 2


@pytest.mark.parametrize("as_first_released", [False, True])
async def test_moves_go_on_during_a_sweep_and_the_space_comes_back(tmp_path, as_first_released):
    make_database(tmp_path, as_first_released=as_first_released)
    add_tables(tmp_path, 200, entries=100)
    add_tables(tmp_path, 1, entries=9000)
    size, left = size_of(tmp_path), set()
    async with opened(tmp_path) as store:
        await sit_at(store, "T")
        sweep, version = asyncio.create_task(store.sweep()), 1
        while not sweep.done():
            assert await store.append(entry("T", version := version + 1))
            left.update(query(tmp_path, "SELECT count(*) FROM tables"))
        await sweep
        assert len(left) > 3, "moves landed between the sweep's steps"
        assert len(await store.read("T", 1)) == version
    assert size_of(tmp_path) < size / 10
    for part in ("log", "hands", "snapshots", "guests"):
        assert not query(tmp_path, f"SELECT 1 FROM {part} WHERE table_id != 'T'")
    assert query(tmp_path, "PRAGMA integrity_check") == ["ok"]


async def test_a_long_rewrite_waits_until_nobody_plays_and_gives_way(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite_expiry, "_PAGES_REWRITTEN_IN_A_STEP", 0)
    monkeypatch.setattr(sqlite_database, "_STEPS_BETWEEN_LOOKS", 1)
    make_database(tmp_path, as_first_released=True)
    add_tables(tmp_path, 100, entries=100)
    size = size_of(tmp_path)
    async with opened(tmp_path) as store:
        await sit_at(store, "T")
        await store.sweep()
        assert size_of(tmp_path) >= size

        # Both are asked for before the writer's thread gets to either.
        database, ahead = store._database, sqlite3.connect(tmp_path / FILE_NAME)
        with closing(ahead):
            ahead.execute("BEGIN IMMEDIATE")
            both = asyncio.gather(database.rewrite(gives_way=True), database.shrink(1))
            await asyncio.sleep(0)
        await both
        assert query(tmp_path, "PRAGMA auto_vacuum") == [0]

        store.unsubscribe("T")
        await store.sweep()
        assert size_of(tmp_path) < size / 10
        add_tables(tmp_path, 100, entries=100)
        await store.sweep()
        assert size_of(tmp_path) < size / 10


@pytest.mark.parametrize("jumps", [[31 * DAY], [-50 * YEAR, 50 * YEAR], [YEAR, YEAR, -2 * YEAR]])
async def test_sqlite_spares_what_is_in_use_whatever_the_clock_does(tmp_path, clock, jumps):
    async with opened(tmp_path) as store:
        await store.sweep()
        await sit_at(store, "open")
        await sit_at(store, "just left")
        store.unsubscribe("just left")
        await store.append(entry("just made"))
        for jump in jumps:
            clock.wall += jump
            await store.touch("open")
            await store.sweep()
    async with opened(tmp_path) as store:
        clock.run(29 * DAY)
        await store.sweep()
        for table in ("open", "just left", "just made"):
            assert await store.read(table, 1) == [b"entry"]


async def test_sqlite_spares_an_open_table_for_ever_and_no_other(tmp_path, clock):
    async with opened(tmp_path) as store:
        for table in ("open", "left"):
            await sit_at(store, table)
        store.unsubscribe("left")
        await store.sweep()
        clock.run(31 * DAY)
        await store.sweep()
    assert query(tmp_path, "SELECT id FROM hidden") == ["left"]


async def test_sqlite_keeps_a_table_400_days_once_two_people_have_finished_a_match(tmp_path, clock):
    async with opened(tmp_path) as store:
        family, solo = await play_season(store, 1), await play_season(store, 1, ["Anne"])
        unplayed = await play_season(store, 0)
    for days, left in ((29, [family, solo, unplayed]), (2, [family]), (368, [family]), (2, [])):
        clock.run(days * DAY)
        async with opened(tmp_path) as store:
            assert await store.count() == len(left)
            assert bool(await store.read(family, 1)) == bool(left)
            await store.sweep()
        assert query(tmp_path, "SELECT id FROM tables EXCEPT SELECT id FROM hidden") == sorted(left)
