"""Whichever write a worker dies after, each result counts once."""

import asyncio
from random import Random

from tests.chaos.cluster import running_cluster
from tests.chaos.tournaments import WRITES, round_with_a_death


async def test_a_result_counts_once_whenever_its_worker_dies(tmp_path):
    with running_cluster(tmp_path, 3) as cluster:
        victim = cluster.workers[0]
        for number, write in enumerate(WRITES):
            await round_with_a_death(cluster, victim, write, Random(number))
            await asyncio.to_thread(victim.start)
