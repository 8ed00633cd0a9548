"""What it costs a move to wait for Redis's replica: the same store, without and with the wait."""

import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

from bench.machine import cpu_seconds, describe
from bench.scale import opened, report
from harness.redis_cluster import RedisCluster
from harness.servers import Redis, Replica, Server
from rebelote.cli.load import run_fast
from rebelote.client.load import LoadPlan, LoadTally, play
from rebelote.server.startup import raise_open_file_limit

_TABLES = 100
_PACE_SECONDS = 0.5
_SECONDS = 5


async def measure(label: str, workers: list[Server]) -> None:
    """Print one line, with every table split between the workers."""
    pids = [worker.process.pid for worker in workers]
    async with opened(
        LoadPlan([worker.url for worker in workers], _TABLES, _PACE_SECONDS)
    ) as tables:
        await play(tables, 1, tally := LoadTally())
        tally.seconds.clear()
        cpu = cpu_seconds(*pids)
        await play(tables, _SECONDS, tally)
        report(label, tally, cpu_us=round((cpu_seconds(*pids) - cpu) * 1e6 / len(tally.seconds)))


def compare(store: str, url: str, folder: Path) -> None:
    """Run two fresh workers each way."""
    for way, flags in (("no wait", ["--redis-may-lose-tables"]), ("waiting", [])):
        serving = "--redis-url", url, "--no-rate-limits", *flags
        workers = [Server(folder / f"{way} {n}", *serving) for n in range(2)]
        with ExitStack() as stack, ThreadPoolExecutor() as threads:
            for worker in workers:
                stack.push(worker)
            list(threads.map(Server.start, workers))
            run_fast(measure(f"{store}, {way}", workers))


def main() -> None:
    """Run it."""
    raise_open_file_limit()
    print(describe())
    with tempfile.TemporaryDirectory() as name:
        folder, usual = Path(name), ("--appendfsync", "everysec")
        with Redis(folder / "primary", *usual) as one, Replica(folder / "replica", one, *usual):
            compare("one Redis", one.url, folder / "one")
        with RedisCluster(folder) as cluster:
            cluster.configure("appendfsync", "everysec")
            compare("a cluster", cluster.url, folder / "cluster")


if __name__ == "__main__":
    main()
