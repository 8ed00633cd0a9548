import signal
from random import Random

import pytest

from harness.chaos.cluster import running_cluster
from harness.chaos.party import Party


@pytest.fixture(scope="session")
def shared_cluster(tmp_path_factory):
    with running_cluster(tmp_path_factory.mktemp("cluster"), 2) as running:
        yield running


@pytest.fixture
async def cluster(shared_cluster):
    """Redis and two workers, mended after whatever the last test did to them."""
    if shared_cluster.redis.process is None:
        shared_cluster.redis.start()
    for worker in shared_cluster.workers:
        worker.proxy.mend()
        if worker.process is None:
            worker.start()
        worker.signal(signal.SIGCONT)
        await worker.until_ready()
    return shared_cluster


@pytest.fixture
async def party(cluster):
    """Not yet gathered. People are seated on the two workers in turn, the host on the first."""
    party = Party(cluster.workers, cluster.stored_log, Random(1))
    yield party
    await party.close()


@pytest.fixture
async def playing(party):
    """Four people and a spectator in their first trick, with the second worker to move."""
    await party.gather(4)
    await party.people[0].must("deal", ply=0)
    await party.settle()
    assert await party.mover.move(party.mover.view["legal"][-1]) == "ok"
    await party.settle()
    if party.mover.worker is not party.workers[1]:
        await party.step()
    return party
