"""An expired table is hidden, and dropped only after a week of running, on every store."""

import asyncio
import time
from contextlib import AsyncExitStack
from unittest.mock import Mock

import pytest

from harness.servers import Redis
from rebelote.server.refusals import Unavailable
from rebelote.server.stores import running
from rebelote.server.stores.interface import DAY_SECONDS, Append, Lives
from rebelote.server.stores.redis.store import RedisStore
from rebelote.server.stores.sqlite.file import prepare
from rebelote.server.stores.sqlite.store import SqliteStore
from tests.support.admin import Club
from tests.support.ageing import pass_days, redis_of

on_redis = pytest.mark.parametrize("bench", ["redis", "cluster"], indirect=True)


class Bench(Club):
    """Workers' stores with no server round them, and the time for which they have run."""

    def __init__(self, folder, redis_url):
        super().__init__(folder, redis_url)
        self.ran, self.workers, self.expired, self.stack = 0, [], [], AsyncExitStack()

    def monotonic(self):
        return self.ran

    async def start_afresh(self):
        """Three on Redis. Returns the first."""
        await self.stack.aclose()
        if self.redis_url:
            self.workers = [RedisStore(self.redis_url, self.prefix, name) for name in "abc"]
        else:
            self.data_dir.mkdir(exist_ok=True)
            prepare(self.data_dir)
            self.workers = [SqliteStore(self.data_dir, "a")]
        for each in self.workers:
            self.stack.push_async_callback(each.close)
        await self.run_for(0)
        return self.workers[0]

    async def run_for(self, days):
        self.ran += days * DAY_SECONDS
        await asyncio.gather(*(each.sweep(None, self.expired.append) for each in self.workers))

    async def add(self, *tables, lasting=False):
        store = await self.start_afresh()
        for each in tables:
            assert await store.append(Append(each, 1, "1", "", b"entry", lasting=lasting))
        await self.stack.aclose()

    async def state_of(self, table):
        store = self.workers[-1]
        if await store.read(table, 1):
            return "shown"
        return "hidden" if await store.including_hidden().read(table, 1) else "dropped"


@pytest.fixture(params=["sqlite", "redis", "cluster"])
async def bench(request, tmp_path, monkeypatch):
    fixture = {"redis": "redis_server", "cluster": "redis_cluster"}.get(request.param)
    bench = Bench(tmp_path, fixture and request.getfixturevalue(fixture).url)
    monkeypatch.setattr(running, "time", bench)
    monkeypatch.setattr(running, "_LONGEST_LAP_SECONDS", 10 * DAY_SECONDS)
    async with bench.stack:
        yield bench
    bench.close()


async def test_a_table_is_dropped_after_a_week_of_running_however_many_workers_run(bench):
    await bench.add("OLD")
    await bench.add("LASTING", lasting=True)
    pass_days(bench, 31)
    await bench.start_afresh()
    await bench.run_for(3)
    pass_days(bench, 300)  # While no server runs.
    bench.ran += 300 * DAY_SECONDS
    store = await bench.start_afresh()
    await bench.run_for(3.9)
    assert (await bench.state_of("OLD"), await store.count()) == ("hidden", 1)
    await bench.run_for(0.2)
    await bench.run_for(0)
    assert (await bench.state_of("OLD"), await bench.state_of("LASTING")) == ("dropped", "shown")
    assert bench.expired == ["OLD"]
    if bench.redis_url:
        assert [each async for each in store.upkeep.ids()] == ["LASTING"]
    else:
        assert not bench.traces_of("OLD")


async def test_a_clock_put_right_brings_all_back_and_the_next_slip_has_a_whole_week(bench):
    await bench.add("T", "c-T", "p-T", "s-T", lasting=True)
    for _ in range(2):
        pass_days(bench, 401)
        store = await bench.start_afresh()
        await bench.run_for(6)
        assert (await bench.state_of("p-T"), await store.count()) == ("hidden", 0)
        pass_days(bench, -401)
        assert await bench.state_of("p-T") == "shown"
        assert await (await bench.start_afresh()).count() == 4


async def test_a_longer_life_brings_a_table_back_and_a_shorter_one_gives_it_a_week(bench):
    await bench.add("T")
    pass_days(bench, 40)
    store = await bench.start_afresh()
    await bench.run_for(6)
    assert await store.upkeep.set_lives(Lives(50, 60), may_shorten=False) == (50, 400)
    await bench.run_for(0)
    assert (await bench.state_of("T"), await store.count()) == ("shown", 1)
    assert await store.upkeep.set_lives(Lives(7, 7), may_shorten=True) == (7, 7)
    await bench.run_for(0)
    await bench.run_for(6)
    assert (await bench.state_of("T"), await store.count()) == ("hidden", 0)
    await bench.run_for(1.1)
    assert await bench.state_of("T") == "dropped"


async def test_a_tombstone_outlasts_a_wrong_clock_and_goes_after_a_week_of_running(bench):
    store, now = await bench.start_afresh(), int(time.time())
    await store.upkeep.bury({"OLD": now - 401 * DAY_SECONDS, "NEW": now - 399 * DAY_SECONDS})
    await bench.run_for(0)
    await bench.run_for(6.9)
    assert await store.was_deleted("OLD")
    # Which ages the other as a jump of the clock would, on the last day of the week.
    await store.upkeep.set_lives(Lives(1, 1), may_shorten=True)
    await bench.run_for(0.2)
    assert (await store.was_deleted("OLD"), await store.was_deleted("NEW")) == (False, True)


def test_a_sleep_is_not_running_time(monkeypatch):
    monkeypatch.setattr(running, "time", Mock(monotonic=iter([5, 65, 30 * DAY_SECONDS]).__next__))
    stopwatch = running.Stopwatch()
    assert [stopwatch.lap() for _ in range(3)] == [0, 60, 600]


@on_redis
async def test_a_jump_of_redis_clock_hides_no_table_in_use_from_another_worker(bench):
    await bench.add("T")
    await (await bench.start_afresh()).touch("T")
    with redis_of(bench.redis_url) as client:
        assert {client.ttl(f"{bench.prefix}:{{T}}:{part}") for part in ("table", "log")} == {-1}
        client.hincrby(f"{bench.prefix}:{{T}}:table", "used", -401 * DAY_SECONDS)
    assert await bench.state_of("T") == "shown"
    await bench.run_for(0.1)
    assert await bench.state_of("T") == "hidden"


@on_redis
async def test_losing_the_count_of_running_time_shortens_no_week_and_no_life(bench):
    await bench.add("T")
    store = await bench.start_afresh()
    await store.upkeep.set_lives(Lives(50, 500), may_shorten=False)
    await bench.run_for(9)
    pass_days(bench, 51)
    with redis_of(bench.redis_url) as client:
        client.delete(f"{bench.prefix}:lives")
    await store.sweep()
    await bench.run_for(1)
    await bench.run_for(1)
    assert (await bench.state_of("T"), bench.workers[-1].lives) == ("hidden", (50, 500))


@on_redis
async def test_a_table_of_an_earlier_release_is_taken_over_and_judged_before_it_is_hidden(bench):
    days_left = {"FINISHED": 2, "UNPLAYED": 2, "IN USE": 36500}
    await bench.start_afresh()  # As if an old worker had run on beside a new one.
    with redis_of(bench.redis_url) as client:
        for table, days in days_left.items():
            keys = [f"{bench.prefix}:{{{table}}}:{part}" for part in ("table", "log")]
            client.hset(keys[0], "last", "1")
            client.rpush(keys[1], b"entry")
            for key in keys:
                client.expire(key, days * DAY_SECONDS)
            client.zadd(f"{bench.prefix}:tables", {table: time.time() + 2 * DAY_SECONDS})
        store = await bench.start_afresh()
        assert {client.ttl(f"{bench.prefix}:{{{t}}}:log") for t in days_left} == {-1}
    pass_days(bench, 3)

    async def judge(table):
        return table == "FINISHED" and bool(await store.read(table, 1))

    await store.sweep(judge)
    assert [await bench.state_of(each) for each in days_left] == ["shown", "hidden", "shown"]
    lives = [(await store.upkeep.life(each)).seconds for each in days_left]
    assert [round(each / DAY_SECONDS) for each in lives] == [369, -1, 27]


@pytest.mark.parametrize("bench", ["sqlite"], indirect=True)
async def test_a_full_redis_still_drops_what_has_expired(bench, tmp_path):
    with Redis(tmp_path / "redis", "--appendfsync", "no") as redis, redis.client() as client:
        bench.redis_url = redis.url
        await bench.add(*map(str, range(250)))
        pass_days(bench, 31)
        client.config_set("maxmemory", 1)
        store = await bench.start_afresh()
        with pytest.raises(Unavailable):
            await store.append(Append("NEW", 1, "1", "", b"entry"))
        await bench.run_for(7.1)
        assert not client.keys("*{*")
        await bench.stack.aclose()
