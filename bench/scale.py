"""How the hub behaves as tables, spectators and bots grow. Each scenario prints its figures."""

import argparse
import asyncio
import gc
import multiprocessing
import statistics
import tempfile
import time
import urllib.request
from collections.abc import AsyncIterator, Callable, Coroutine, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack, asynccontextmanager, contextmanager
from pathlib import Path
from typing import Any

from bench.machine import cpu_seconds, describe, resident_kib
from harness.servers import Redis, Server
from harness.waiting import eventually
from rebelote.bots import warm_up
from rebelote.cli.load import run_fast
from rebelote.client import Client
from rebelote.client.load import LoadPlan, LoadTable, LoadTally, open_tables, play
from rebelote.server.startup import raise_open_file_limit

_SPARE_FILES = 60


@contextmanager
def servers(store: str, count: int = 1) -> Iterator[tuple[list[Server], Redis | None]]:
    """Fresh workers on a fresh store."""
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        redis = stack.enter_context(Redis(folder / "redis")) if store == "redis" else None
        flags = ["--no-rate-limits", *(["--redis-url", redis.url] if redis else [])]
        yield [stack.enter_context(Server(folder / str(n), *flags)) for n in range(count)], redis


@asynccontextmanager
async def opened(plan: LoadPlan) -> AsyncIterator[list[LoadTable]]:
    """The plan's tables, all open."""
    tally = LoadTally()
    tables = await open_tables(plan, tally, lambda: None)
    try:
        if tally.errors:
            raise SystemExit(f"could not open the tables: {dict(tally.errors)}")
        yield tables
    finally:
        await asyncio.gather(*(table.close() for table in tables))


def report(label: str, tally: LoadTally | None = None, **figures: float) -> None:
    """Print one line."""
    cells = [f"{name}={round(value, 2):g}" for name, value in figures.items()]
    if tally:
        times = {"p50": 0.5, "p99": 0.99, "max": 1}
        cells += [f"{name}_ms={tally.percentile_ms(share)}" for name, share in times.items()]
        cells += [f"moves={len(tally.seconds)}", f"errors={dict(tally.errors) or 0}"]
    print(f"{label:<28}", *cells, flush=True)


async def steady(store: str, count: int, pace: float, workers: int = 1) -> None:
    """Play at `count` tables for 30 seconds."""
    with servers(store, workers) as (hubs, redis):
        pids = [hub.process.pid for hub in hubs]
        others = [redis.process.pid] if redis else []
        idle = sum(map(resident_kib, pids))
        async with opened(LoadPlan([hub.url for hub in hubs], count, pace)) as tables:
            await play(tables, 3, tally := LoadTally())
            tally.seconds.clear()
            cpu, redis_cpu = cpu_seconds(*pids), cpu_seconds(*others)
            await play(tables, 30, tally)
            per_move = 1e6 / len(tally.seconds)
            report(
                f"{count} tables, {workers} worker(s)",
                tally,
                cpu_us=round((cpu_seconds(*pids) - cpu) * per_move),
                redis_us=round((cpu_seconds(*others) - redis_cpu) * per_move),
                kib_per_table=round((sum(map(resident_kib, pids)) - idle) / count),
            )


async def tables(store: str) -> None:
    """From 500 tables to 5,000, or to as many as the open-file limit allows."""
    most = min(5000, ((raise_open_file_limit() or 0) - _SPARE_FILES) // 4)
    for count in (500, 2000, most):
        await steady(store, count, pace=3)


async def split(_store: str) -> None:
    """One worker, then two with every table split between them."""
    for workers in (1, 2):
        await steady("redis", 1000, pace=1, workers=workers)


async def age(store: str) -> None:
    """Load tables that have seen 2 hands, and 200."""
    with servers(store) as ([hub], _):
        async with opened(LoadPlan([hub.url], 16, pace=0)) as some:

            async def play_to(table: LoadTable, hands: int, extra: int) -> None:
                while table.players[0].view.get("hand", 0) <= hands:
                    await table.move()
                for _ in range(extra):  # Spread the tables between two snapshots.
                    await table.move()

            def load_ms(table: LoadTable) -> float:
                start = time.perf_counter()
                urllib.request.urlopen(f"{hub.url}/api/tables/{table.id}").close()
                return (time.perf_counter() - start) * 1000

            young, old = some[:8], some[8:]
            for group, hands in ((old, 200), (young, 2)):
                await asyncio.gather(*(play_to(t, hands, 8 * n) for n, t in enumerate(group)))
            await asyncio.sleep(25)  # Until SQLite's journal is filed, a load reads memory.
            times = [[load_ms(table) for table in some] for _ in range(50)]
            medians = [statistics.median(column) for column in zip(*times, strict=True)]
            mean = statistics.mean
            report("loading a table", after_2_ms=mean(medians[:8]), after_200_ms=mean(medians[8:]))


async def spectators(store: str) -> None:
    """1,000 spectators arrive at a table in play; then 1,000 watch one."""
    with servers(store) as ([hub], _):
        async with opened(LoadPlan([hub.url], 2, pace=0.1)) as [first, second]:
            # From another process, or their handshakes would hold up the players' own end.
            with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
                arrival, tally = pool.submit(_arrive_apart, first.plan, first.id), LoadTally()
                await eventually(lambda: hub.metric("rebelote_sockets ") > 8, "a spectator")
                while not arrival.done():
                    tally.seconds.append(await first.move())
                    await asyncio.sleep(first.plan.pace)
                report("players, as 1,000 arrive", tally, arrival_s=arrival.result())
            second.viewers += await _arrive(second.plan, second.id)
            await play([second], 30, tally := LoadTally())
            report("to the last of 1,000", tally)


async def _arrive(plan: LoadPlan, table_id: str) -> list[Client]:
    crowd = LoadTable(plan)
    crowd.id = table_id

    async def one_by_one() -> None:
        for _ in range(20):
            await crowd.join()

    await asyncio.gather(*(one_by_one() for _ in range(50)))
    return crowd.viewers


def _arrive_apart(plan: LoadPlan, table_id: str) -> float:
    async def come_and_go() -> float:
        start = time.monotonic()
        crowd = await _arrive(plan, table_id)
        took = time.monotonic() - start
        await asyncio.gather(*(each.close() for each in crowd))
        return took

    return run_fast(come_and_go())


async def bots(store: str) -> None:
    """200 tables of one person and three experts, at normal pace."""
    with servers(store) as ([hub], _):
        async with opened(LoadPlan([hub.url], 200, bots="expert")) as some:
            await play(some, 45, tally := LoadTally())
            efforts = ("full", "reduced", "fallback")
            counts = {e: hub.metric(f'rebelote_bot_moves_total{{effort="{e}"') for e in efforts}
            report("people among experts", tally, **counts)


async def restart(store: str) -> None:
    """4,000 sockets come back at once after kill -9."""
    with servers(store) as ([hub], _):
        async with opened(LoadPlan([hub.url], 1000, reconnect=True)) as some:
            await play(some, 5, tally := LoadTally())
            hub.kill()
            await asyncio.sleep(0.5)
            stale = {viewer: viewer.view for table in some for viewer in table.viewers}
            start = time.monotonic()
            hub.launch()

            async def play_again(table: LoadTable) -> None:
                for viewer in table.viewers:
                    await viewer.until(lambda view, old=stale[viewer]: view is not old)  # type: ignore[misc]
                await table.move()

            await asyncio.wait_for(asyncio.gather(*map(play_again, some)), 60)
            seconds = time.monotonic() - start
            report("restart", all_playing_s=seconds, errors=tally.errors.total())


async def soak(store: str) -> None:
    """For ten minutes, 300 tables at a time come, play and go."""
    with servers(store) as ([hub], _):
        tally = LoadTally()

        async def churn(seconds: float) -> None:
            end = time.monotonic() + seconds
            while time.monotonic() < end:
                async with opened(LoadPlan([hub.url], 300, pace=0.25, spectators=1)) as some:
                    await play(some, 12, tally)
                gc.collect()  # `run_fast` leaves it to us.

        async def at_rest(label: str, wait: float) -> None:
            await asyncio.sleep(wait)
            gauges = ("memory_blocks", "tasks", "subscriptions", "rooms", "sockets")
            held = {name: hub.metric(f"rebelote_{name} ") for name in gauges}
            report(label, mib=resident_kib(hub.process.pid) / 1024, **held)

        await at_rest("at start", 6)
        await churn(60)
        await at_rest("after one minute", 35)
        await churn(540)
        await at_rest("after ten minutes", 35)
        report("soak", tally, tables=hub.metric("rebelote_tables_created_total"))


SCENARIOS: dict[str, Callable[[str], Coroutine[Any, Any, None]]] = {
    each.__name__: each for each in (tables, age, spectators, bots, split, restart, soak)
}


def main() -> None:
    """Run the scenarios named."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenarios", nargs="+", choices=SCENARIOS)
    parser.add_argument("--store", choices=("sqlite", "redis"), default="sqlite")
    options = parser.parse_args()
    raise_open_file_limit()
    warm_up()
    print(f"{describe()}; {options.store}")
    for name in options.scenarios:
        run_fast(SCENARIOS[name](options.store))


if __name__ == "__main__":
    main()
