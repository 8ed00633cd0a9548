"""Two workers on a Redis Cluster, whose primaries die and whose slots move under tables in play."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from random import Random

import pytest

from harness.chaos.cluster import fetch
from harness.chaos.party import Party
from harness.clock import Clock
from harness.servers import Server
from harness.waiting import eventually

HEARTBEATS = "rebelote:workers"


def log_key(party):
    return f"rebelote:{{{party.id}}}:log"


@contextmanager
def two_workers(redis_cluster, folder, **changes):
    flags = "--redis-url", redis_cluster.url, "--no-rate-limits"
    servers = [Server(folder / name, *flags, **changes) for name in "ab"]
    with ExitStack() as stack, ThreadPoolExecutor() as threads:
        for server in servers:
            stack.push(server)
        list(threads.map(Server.start, servers))
        yield servers


@pytest.fixture(scope="module")
def workers(redis_cluster, tmp_path_factory):
    with two_workers(redis_cluster, tmp_path_factory.mktemp("workers")) as running:
        yield running


@pytest.fixture
async def table_on(redis_cluster, workers):
    """Deals to people on both workers, at a table whose primary passes the test."""
    parties = []

    async def table_on(test, **options):
        party = Party(workers, redis_cluster.stored_log, Random(1))
        while not test(redis_cluster.primary_of(log_key(await party.open(**options)))):
            pass
        parties.append(await party.seat(4))
        await party.people[0].must("deal", ply=0)
        await party.settle()
        return party

    yield table_on
    for party in parties:
        await party.close()
    await asyncio.to_thread(redis_cluster.heal)
    for party in parties:
        assert not any(person.close_codes for person in party.people)
        assert not any(party.id in worker.log for worker in workers)
    for worker in workers:
        await eventually(lambda w=worker: is_ready(w), "/readyz")


async def is_ready(worker):
    return (await fetch(f"{worker.url}/readyz"))[0] == 200


async def until_both_listen(node, party):
    """Without this, play would still go on, by each worker's look at the log every ten seconds."""
    asking = "PUBSUB", "SHARDNUMSUB", log_key(party)
    await eventually(lambda: node.ask(*asking)[1] == 2, "two subscribers")


async def test_play_goes_on_through_the_death_of_a_primary(redis_cluster, workers, table_on):
    doomed = redis_cluster.primary_of(HEARTBEATS)
    heir = redis_cluster.replica_of(doomed)
    here = await table_on(lambda primary: primary is doomed)
    elsewhere = await table_on(lambda primary: primary is not doomed)
    redis_cluster.until_replicated(doomed)
    logged = len(workers[0].log)
    doomed.kill()

    assert await here.mover.move() == "unavailable"
    assert not await is_ready(workers[0])
    assert await elsewhere.mover.move() == "ok"

    redis_cluster.be_hasty()
    here.play_on()
    await here.goes_on()
    await until_both_listen(heir, here)
    await eventually(lambda: "Redis is back" in workers[0].log[logged:], "word of it in the log")
    for party in (here, elsewhere):
        assert all(person.welcomes == 1 for person in party.people)
        await party.plays_on_soundly()


async def test_a_frozen_primary_holds_up_no_other_and_is_left_for_its_replica(
    redis_cluster, workers, table_on
):
    heartbeats = redis_cluster.primary_of(HEARTBEATS)
    here = await table_on(lambda primary: primary is not heartbeats)
    elsewhere = await table_on(lambda primary: primary is heartbeats)
    frozen = redis_cluster.primary_of(log_key(here))
    heir = redis_cluster.replica_of(frozen)
    await elsewhere.mover.move_to(here.mover.worker)
    await elsewhere.settle()
    redis_cluster.until_replicated(frozen)
    redis_cluster.freeze(frozen)

    held = asyncio.create_task(here.mover.move())
    await here.mover.must("ping")
    assert await elsewhere.mover.move() == "ok"
    assert not held.done()
    assert await is_ready(workers[0])

    redis_cluster.be_hasty()
    await until_both_listen(heir, here)
    await held
    await here.plays_on_soundly()


class TestByAClockThatStandsStill:
    @pytest.fixture
    def clock(self, tmp_path):
        return Clock.new(tmp_path)

    @pytest.fixture
    def workers(self, redis_cluster, tmp_path, clock):
        with two_workers(redis_cluster, tmp_path, clock=clock) as running:
            yield running

    async def test_a_failover_takes_nothing_from_a_players_clock(
        self, redis_cluster, table_on, clock
    ):
        heartbeats = redis_cluster.primary_of(HEARTBEATS)
        party = await table_on(lambda primary: primary is not heartbeats, clock=30)
        doomed = redis_cluster.primary_of(log_key(party))
        heir = redis_cluster.replica_of(doomed)
        redis_cluster.until_replicated(doomed)
        doomed.kill()
        clock.advance(20)
        redis_cluster.be_hasty()
        await until_both_listen(heir, party)
        for person in party.people:
            await person.must("ping")

        clock.advance(29)
        await eventually(clock.alarms, "a timer to be set again")
        assert not party.history().moves
        clock.advance(31)
        await party.goes_on()


async def test_nobody_sees_a_move_that_the_replica_lacks_so_a_failover_takes_none_back(
    redis_cluster, workers, table_on
):
    heartbeats = redis_cluster.primary_of(HEARTBEATS)
    party = await table_on(lambda primary: primary is not heartbeats)
    elsewhere = await table_on(lambda primary: primary is heartbeats)
    doomed = redis_cluster.primary_of(log_key(party))
    seen = [(person.view["ply"], person.view.get("cards")) for person in party.people]
    stored, logged = len(redis_cluster.stored_log(party.id)), len(workers[0].log)
    redis_cluster.cut_off_replica(doomed)

    assert await party.mover.move() == "unavailable"
    assert len(redis_cluster.stored_log(party.id)) == stored + 1
    await elsewhere.step()
    redis_cluster.configure("cluster-require-full-coverage", "yes")  # As it is by default.
    doomed.kill()
    redis_cluster.be_hasty()
    await eventually(lambda: "has no replica now" in workers[0].log[logged:], "word in the log")
    assert [(person.view["ply"], person.view.get("cards")) for person in party.people] == seen
    await party.plays_on_soundly()
    assert all(person.welcomes == 1 for person in party.people)


async def test_play_goes_on_while_its_slot_moves_away_and_back(redis_cluster, workers, table_on):
    away = redis_cluster.primary_of(HEARTBEATS)
    party = await table_on(lambda primary: primary is not away)
    log, table = log_key(party), log_key(party).replace(":log", ":table")
    home = redis_cluster.primary_of(log)
    neighbour = await table_on(lambda primary: primary is home)
    await neighbour.mover.move_to(workers[0])
    await neighbour.settle()
    away.ask("SCRIPT", "FLUSH")

    with redis_cluster.moving(log, to=away) as carry:
        await party.step()
        await party.mover.move_to(workers[0])
        await party.settle()
        carry(log)  # Half of the table is on each node.
        answers = await asyncio.gather(party.mover.move(), neighbour.mover.move())
        assert answers == ["unavailable", "ok"]
        carry(table)
        assert await party.mover.move() == "ok"  # By way of ASK.
    welcomes = [person.welcomes for person in party.people]
    await until_both_listen(away, party)

    party.play_on()
    await party.goes_on(4)
    with redis_cluster.moving(log, to=home):
        await party.goes_on(4)
    await until_both_listen(home, party)
    assert [person.welcomes for person in party.people] == welcomes
    await party.plays_on_soundly()
