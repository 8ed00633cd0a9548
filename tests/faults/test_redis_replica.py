"""A Redis with a replica, which is cut off, dropped or promoted."""

import signal
from contextlib import AsyncExitStack
from random import Random

import pytest

from harness.chaos.party import Party
from harness.servers import Redis, Replica, Server
from harness.waiting import eventually
from rebelote.server.redis_check import check_redis
from rebelote.server.refusals import Unavailable
from rebelote.server.stores.interface import Append
from rebelote.server.stores.redis import replicas
from rebelote.server.stores.redis.scripts import SOURCES
from rebelote.server.stores.redis.store import RedisStore

FIRST, SECOND = Append("T", 1, "a", "", b"first"), Append("T", 2, "b", "a", b"second")


@pytest.fixture
def primary(tmp_path):
    with Redis(tmp_path / "primary", "--appendonly", "no") as running:
        yield running


@pytest.fixture
def replica(tmp_path, primary):
    with Replica(tmp_path / "replica", primary, "--appendonly", "no") as running:
        yield running


@pytest.fixture
async def new_store(monkeypatch):
    """Each is a worker that has just started."""
    monkeypatch.setattr(replicas, "_SURVEY_SECONDS", 0)
    async with AsyncExitStack() as stack:

        def new_store(redis, **how):
            stack.push_async_callback((store := RedisStore(redis.url, "p", "w", **how)).close)
            return store

        yield new_store


def cut_off(primary, replica):
    replica.ask("CONFIG", "SET", "masterauth", "wrong")
    primary.ask("CLIENT", "KILL", "TYPE", "replica")


async def test_a_move_is_shown_on_no_worker_until_the_replica_has_it(tmp_path, primary, replica):
    flags = "--redis-url", primary.url
    with Server(tmp_path / "a", *flags) as one, Server(tmp_path / "b", *flags) as other:
        party = Party(
            [one, other],
            lambda id_: primary.ask("LRANGE", f"rebelote:{{{id_}}}:log", 0, -1),
            Random(1),
        )
        await party.gather(4)
        await party.people[0].must("deal", ply=0)
        await party.settle()
        ply = party.ply
        cut_off(primary, replica)
        assert await party.mover.move() == "unavailable"
        assert (party.ply, party.history().tables[-1].ply) == (ply, ply + 1)
        await eventually(lambda: "cannot reach Redis's replica" in other.log, "word in the log")

        replica.ask("CONFIG", "SET", "masterauth", "")
        await party.settle()
        assert party.ply == ply + 1
        await party.plays_on_soundly()


async def test_a_new_worker_also_waits_for_a_replica_that_is_cut_off_until_told_to_forget_it(
    primary, replica, new_store, monkeypatch, caplog
):
    assert "also empties its replica" in check_redis(primary.url, "p")[0]
    writer = new_store(primary)
    assert await writer.append(FIRST)
    assert replica.ask("LLEN", "p:{T}:log") == 1
    monkeypatch.setattr(replicas, "_WAIT_MILLISECONDS", 20)
    cut_off(primary, replica)
    # The second time it writes nothing, and finds its entry there.
    for store in (writer, new_store(primary)):
        with pytest.raises(Unavailable):
            await store.append(SECOND)
    reader = new_store(primary)
    with pytest.raises(Unavailable):
        await reader.read("T", 1)
    assert await new_store(primary, waits=False).read("T", 1) == [b"first", b"second"]

    primary.ask(*caplog.records[-1].cause.partition("run ")[2].split())
    await eventually(lambda: _works(reader), "a read")
    assert "has no replica now" in caplog.text


async def test_a_read_waits_for_a_frozen_replica_to_have_what_someone_else_wrote(
    primary, replica, new_store, monkeypatch
):
    reader = new_store(primary)
    assert await reader.append(FIRST)
    monkeypatch.setattr(replicas, "_WAIT_MILLISECONDS", 20)
    replica.signal(signal.SIGSTOP)
    assert await new_store(primary, waits=False).append(SECOND)
    with pytest.raises(Unavailable):
        await reader.read("T", 1)
    replica.signal(signal.SIGCONT)
    assert await eventually(lambda: _works(reader), "a read") == [b"first", b"second"]


async def _works(store):
    try:
        return await store.read("T", 1)
    except Unavailable:
        return None


async def test_a_full_primary_is_still_read_and_a_promoted_replica_waits_for_none(
    primary, replica, new_store
):
    store = new_store(primary)
    assert await store.append(FIRST)
    primary.ask("CONFIG", "SET", "maxmemory", 1)
    assert await store.read("T", 1) == [b"first"]
    primary.kill()
    replica.ask("REPLICAOF", "NO", "ONE")
    assert await new_store(replica).append(SECOND)


@pytest.mark.parametrize("life", [None, -1, 1000], ids=["no key", "for ever", "for a time"])
def test_the_write_that_a_read_waits_for_is_replicated_and_changes_nothing(redis_cluster, life):
    node = redis_cluster.primary_of(key := f"barrier:{life}")
    if life:
        node.ask("SET", key, "kept", *["EX", life] * (life > 0))
    offset = node.ask("ROLE")[1]
    node.ask("EVAL", SOURCES["barrier"], 1, key)
    assert node.ask("ROLE")[1] > offset
    assert node.ask("GET", key) == (b"kept" if life else None)
    assert node.ask("TTL", key) in (range(life - 60, life + 1) if life == 1000 else [life or -2])
