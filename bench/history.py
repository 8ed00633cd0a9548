"""What joining a table of 500 matches costs, beside a young one, and what its history does."""

import argparse
import asyncio
import json
import statistics
import time
from collections.abc import Awaitable, Callable
from functools import partial

from websockets.asyncio.client import connect

from bench.machine import describe
from bench.scale import opened, report, servers
from harness.chaos.cluster import fetch
from harness.seasons import play_season
from harness.servers import Redis, Server
from rebelote.cli.load import run_fast
from rebelote.client.load import LoadPlan, LoadTally
from rebelote.server.stores.interface import Store
from rebelote.server.stores.redis.store import RedisStore
from rebelote.server.stores.sqlite.store import SqliteStore
from rebelote.server.table.live.table_log import table_log

_STARTS = 7
_REPEATS = 20


async def measure(kind: str, matches: int) -> None:
    """Print the figures for one store."""
    with servers(kind) as ([server], redis):
        server.stop()
        store = _open(server, redis)
        tables = {count: await play_season(store, count) for count in (0, 1, matches)}
        spare, old = await play_season(store, 1), tables[matches]
        report(kind, entries=(await table_log(store, old).load()).version)
        await store.close()

        await _joins(server, tables, spare)
        url = f"{server.url}/api/tables/{old}/history"
        for label, path in (("a page of history", ""), ("one match", f"/{matches}")):
            _summarise(label, [await _timed(partial(_get, url + path)) for _ in range(_REPEATS)])

        server.stop()
        store = _open(server, redis)
        await store.replace_snapshot(old, b"\x01")
        await store.replace_records(old, "match", dict.fromkeys(range(1, matches + 1), b""))
        await store.close()
        server.start()
        await _rebuild(server, url)


async def _joins(server: Server, tables: dict[int, str], spare: str) -> None:
    """A worker's first join loads the table from the store; later ones find its room."""
    first: dict[int, list[tuple[float, int]]] = {count: [] for count in tables}
    later: dict[int, list[tuple[float, int]]] = {count: [] for count in tables}
    for _ in range(_STARTS):
        server.restart()
        await _join(server, spare)
        for samples in (first, later, later, later):
            for count, table in tables.items():
                samples[count].append(await _timed(partial(_join, server, table)))
    for count in tables:
        _summarise(f"first join, {count} matches", first[count])
        _summarise(f"later join, {count} matches", later[count])


async def _rebuild(server: Server, url: str) -> None:
    """As for a table of the first release, asked for by four people at once."""
    async with opened(LoadPlan([server.url], 1, pace=0.02)) as [other]:
        tally, start = LoadTally(), time.monotonic()
        requests = asyncio.gather(*(_get(url) for _ in range(4)))
        while not requests.done():
            tally.seconds.append(await other.move())
            await asyncio.sleep(0.02)
        await requests
        report("  moves during a rebuild", tally, done_s=time.monotonic() - start)


def _open(server: Server, redis: Redis | None) -> Store:
    return RedisStore(redis.url, "rebelote", "b") if redis else SqliteStore(server.data_dir, "b")


async def _join(server: Server, table: str) -> int:
    async with connect(f"ws://127.0.0.1:{server.port}/ws/{table}", proxy=None) as socket:
        await socket.send(json.dumps({"type": "hello", "name": "Zoe"}))
        welcome = await socket.recv(decode=False)
    assert json.loads(welcome)["type"] == "welcome", welcome
    return len(welcome)


async def _get(url: str) -> int:
    status, body = await fetch(url)
    assert status == 200, body
    return len(body)


async def _timed(request: Callable[[], Awaitable[int]]) -> tuple[float, int]:
    start = time.monotonic()
    size = await request()
    return time.monotonic() - start, size


def _summarise(label: str, samples: list[tuple[float, int]]) -> None:
    seconds, sizes = zip(*samples, strict=True)
    report(f"  {label}", p50_ms=statistics.median(seconds) * 1000, bytes=max(sizes))


def main() -> None:
    """On one store."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=500)
    parser.add_argument("--store", choices=("sqlite", "redis"), default="sqlite")
    options = parser.parse_args()
    print(describe())
    run_fast(measure(options.store, options.matches))


if __name__ == "__main__":
    main()
