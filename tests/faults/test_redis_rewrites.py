"""What is erased or deleted leaves Redis's append-only file too."""

import asyncio
from contextlib import suppress

import pytest

from harness.servers import Redis
from harness.waiting import eventually
from rebelote.server.ids import new_table_id
from rebelote.server.stores.interface import Append
from rebelote.server.stores.redis import rewriting
from rebelote.server.stores.redis.store import RedisStore
from rebelote.server.stores.upkeep import Amendment


def is_in_files(name, *nodes):
    with suppress(FileNotFoundError):  # A rewrite is just ending.
        files = (file for node in nodes for file in (node.folder / "appendonlydir").iterdir())
        return any(name in file.read_bytes() for file in files)
    return True


def rewrites(redis):
    with redis.client() as client:
        return client.info()["aof_rewrites"]


@pytest.fixture
def redis(tmp_path):
    with Redis(tmp_path, "--rdbcompression", "no") as running:
        yield running


async def test_one_rewrite_serves_many_erasures_and_the_next_waits_its_turn(redis, monkeypatch):
    workers = [RedisStore(redis.url, "p", name) for name in "abc"]
    store, before = workers[0], rewrites(redis)

    async def all_sweep():
        await asyncio.gather(*(each.sweep() for each in workers))
        return rewrites(redis) - before

    for table in "TUV":
        await store.append(Append(table, 1, "a", "", f"Marie-{table}".encode()))
    assert await all_sweep() == 0
    for table in "TU":
        last = Append(table, 2, "b", "a", b"erased")
        assert await store.upkeep.amend(last, Amendment({1: b"Anon"}, {}, {}))
    assert is_in_files(b"Marie-T", redis)
    assert await all_sweep() == 1
    await eventually(lambda: not is_in_files(b"Marie-T", redis), "a rewrite")
    assert not is_in_files(b"Marie-U", redis)

    redis.ask("CONFIG", "SET", "maxmemory", 1)
    await store.upkeep.delete("V")
    assert await all_sweep() == 1
    assert is_in_files(b"Marie-V", redis)
    monkeypatch.setattr(rewriting, "PAUSE_SECONDS", 0)
    await store.sweep()
    await eventually(lambda: not is_in_files(b"Marie-V", redis), "the next rewrite")
    assert await all_sweep() == 2
    await asyncio.gather(*(each.close() for each in workers))


async def test_a_rewrite_that_began_too_soon_does_not_count(redis, monkeypatch):
    monkeypatch.setattr(rewriting, "PAUSE_SECONDS", 0)
    store = RedisStore(redis.url, "p", "w")
    await store.append(Append("T", 1, "a", "", b"Marie"))
    redis.ask("CONFIG", "SET", "rdb-key-save-delay", 200_000)
    redis.ask("BGREWRITEAOF")
    await store.upkeep.delete("T")

    async def is_gone():
        await store.sweep()
        return not is_in_files(b"Marie", redis)

    await eventually(is_gone, "a second rewrite")
    await store.close()


async def test_where_it_is_not_allowed_the_operator_is_told_once(redis, monkeypatch, caplog):
    monkeypatch.setattr(rewriting, "PAUSE_SECONDS", 0)
    redis.ask("ACL", "SETUSER", "default", "-bgrewriteaof")
    store = RedisStore(redis.url, "p", "w")
    await store.append(Append("T", 1, "a", "", b"Marie"))
    assert await store.upkeep.delete("T") == ["T"]
    for _ in range(2):
        await store.sweep()
    assert caplog.text.count("run BGREWRITEAOF") == 1
    await store.close()


async def test_every_node_of_a_cluster_rewrites_its_file(redis_cluster):
    store, name = RedisStore(redis_cluster.url, new_table_id(), "w"), new_table_id().encode()
    await store.append(Append("T", 1, "a", "", name))
    await eventually(lambda: sum(is_in_files(name, n) for n in redis_cluster.nodes) == 2, "copies")
    await store.upkeep.delete("T")
    await store.sweep()
    await eventually(lambda: not is_in_files(name, *redis_cluster.nodes), "the rewrites")
    await store.close()
