"""How long tables on a Redis Cluster wait when a primary dies or freezes, or their slot moves."""

import argparse
import asyncio
import statistics
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from random import Random

from bench.machine import describe
from bench.scale import report
from harness.chaos.party import Party
from harness.redis_cluster import Node, RedisCluster
from harness.servers import Server

_TABLES = 12
_THINKING_SECONDS = 0.2


async def measure(cluster: RedisCluster, workers: list[Server], rounds: int, hasty: int) -> None:
    """Print each table's longest wait for a move, by the fault and by where the table is."""
    parties = [
        await Party(workers, cluster.stored_log, Random(n)).gather(4) for n in range(_TABLES)
    ]
    for party in parties:
        party.play_on(_THINKING_SECONDS)
    waits: dict[str, list[float]] = defaultdict(list)
    for turn in range(rounds):
        for name, fault in (("killed", _kill), ("frozen", _freeze), ("slot moved", _move)):
            primaries = [cluster.primary_of(_key(party)) for party in parties]
            struck = primaries[turn % _TABLES]
            cluster.be_hasty(hasty)
            on_it = [p for p, primary in zip(parties, primaries, strict=True) if primary is struck]
            on_it = [parties[turn % _TABLES]] if fault is _move else on_it
            own, *longest = await _longest_waits(parties, partial(fault, cluster, struck, on_it))
            waits[f"{name}, Redis alone"].append(own)
            for party, seconds in zip(parties, longest, strict=True):
                waits[f"{name}, {'its' if party in on_it else 'other'} tables"].append(seconds)
            await asyncio.to_thread(cluster.heal)
    for label, pauses in waits.items():
        median, worst = round(statistics.median(pauses), 2), round(max(pauses), 2)
        report(label, median_s=median, worst_s=worst, samples=len(pauses))
    findings = [each for party in parties for each in (await party.audit())[1]]
    print(*findings or ["The audit found nothing wrong."], sep="\n")


async def _longest_waits(parties: list[Party], fault: Callable[[], None]) -> list[float]:
    """How long the fault itself took, then the figure for each table."""

    async def strike() -> float:
        started = time.monotonic()
        await asyncio.to_thread(fault)
        return time.monotonic() - started

    async def longest(party: Party) -> float:
        worst, moves_since = 0.0, 0
        while moves_since < 20:
            started = time.monotonic()
            await party.goes_on()
            worst = max(worst, time.monotonic() - started)
            moves_since = moves_since + 1 if striking.done() else 0
        return worst

    striking = asyncio.create_task(strike())
    return await asyncio.gather(striking, *map(longest, parties))


def _key(party: Party) -> str:
    return f"rebelote:{{{party.id}}}:log"


def _kill(cluster: RedisCluster, primary: Node, _parties: list[Party]) -> None:
    heir = cluster.replica_of(primary)
    primary.kill()
    cluster.until_promoted(heir)


def _freeze(cluster: RedisCluster, primary: Node, _parties: list[Party]) -> None:
    heir = cluster.replica_of(primary)
    cluster.freeze(primary)
    cluster.until_promoted(heir)


def _move(cluster: RedisCluster, primary: Node, parties: list[Party]) -> None:
    to = Random().choice([node for node in cluster.primaries if node is not primary])
    for party in parties:
        with cluster.moving(_key(party), to):
            pass


def main() -> None:
    """Run it."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=6)
    parser.add_argument("--node-timeout", type=int, default=2000, help="in milliseconds")
    flags = parser.parse_args()
    print(describe())
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        cluster = stack.enter_context(RedisCluster(folder))
        serving = "--redis-url", cluster.url, "--no-rate-limits"
        workers = [stack.enter_context(Server(folder / f"worker{n}", *serving)) for n in range(2)]
        asyncio.run(measure(cluster, workers, flags.rounds, flags.node_timeout))


if __name__ == "__main__":
    main()
