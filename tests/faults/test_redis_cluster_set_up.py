"""The ways of pointing a store at a Redis Cluster, and the ways that are refused."""

import asyncio
from functools import partial
from unittest.mock import Mock

import pytest

from harness.redis_cluster import PASSWORD, Node, RedisCluster
from harness.servers import Process, own_certificate
from harness.waiting import eventually
from rebelote.server.ids import new_table_id
from rebelote.server.redis_check import CLUSTER_COMMANDS, CLUSTER_KEEPING_COMMANDS, check_redis
from rebelote.server.refusals import Unavailable
from rebelote.server.startup import StartupError
from rebelote.server.stores.interface import Append
from rebelote.server.stores.redis.store import RedisStore
from rebelote.server.stores.redis.url import node_urls

TABLES = "ABCDEFGH"  # Some on each of three primaries.


@pytest.fixture
def nobody(tmp_path):
    """The address of a node that is down."""
    held = Process(tmp_path / "nobody")
    yield f"127.0.0.1:{held.port}"
    held.close()


async def check_two_workers_hear_each_other(url, prefix, heard=b""):
    first, second = RedisStore(url, prefix, "first"), RedisStore(url, prefix, "second")
    listeners = {table: Mock() for table in TABLES}
    try:
        for table, listener in listeners.items():
            second.subscribe(table, listener)
        for table, listener in listeners.items():
            await eventually(partial(getattr, listener.subscribed, "called"), "a subscription")
            assert await first.append(Append(table, 1, "a", "", b"entry"))
            await first.send_note(table, table.encode())
            await eventually(partial(getattr, listener.note_heard, "called"), "the note")
            listener.entry_heard.assert_called_once_with("first", heard)
            listener.note_heard.assert_called_once_with("first", table.encode())
    finally:
        await asyncio.gather(first.close(), second.close())


@pytest.mark.parametrize(
    ("url", "nodes"),
    [
        ("redis://a", ["redis://a"]),
        ("unix:///run/a,b.sock", ["unix:///run/a,b.sock"]),
        ("redis://:p,w@a:1, b:2,/0", ["redis://:p,w@a:1/0", "redis://:p,w@b:2/0"]),
        ("rediss://[::1]:1,b?x=c,d@e", ["rediss://[::1]:1?x=c,d@e", "rediss://b?x=c,d@e"]),
    ],
)
def test_a_url_may_name_several_nodes(url, nodes):
    assert node_urls(url) == nodes


async def test_any_node_that_is_up_will_do_even_a_replica(redis_cluster, nobody):
    replica = redis_cluster.replica_of(redis_cluster.primary_of("any"))
    url = f"redis://:{PASSWORD}@{nobody},{replica.address}"
    assert check_redis(url, "rebelote") == []
    await check_two_workers_hear_each_other(url, new_table_id())


async def test_a_channel_is_let_go_with_its_table(redis_cluster):
    store, listener = RedisStore(redis_cluster.url, prefix := new_table_id(), "w"), Mock()
    node = redis_cluster.primary_of(channel := f"{prefix}:{{T}}:log")
    for _ in range(2):
        listener.reset_mock()
        store.subscribe("T", listener)
        await eventually(lambda: listener.subscribed.called, "a subscription")
        store.unsubscribe("T")
        await eventually(lambda: node.ask("PUBSUB", "SHARDNUMSUB", channel)[1] == 0, "its end")
    await store.close()


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("redis://:wrong@{node}", "refused the password"),
        ("redis://:wrong@{node},{nobody}", "refused the password"),
        ("redis://:{password}@{node}/1", "only database 0"),
        ("redis://:{password}@{nobody},{nobody}", "cannot reach Redis"),
        ("redis://{plain},{nobody}", "no cluster"),
    ],
)
def test_a_url_that_cannot_work_is_refused(redis_cluster, redis_server, nobody, url, cause):
    node, plain = redis_cluster.nodes[0].address, f"127.0.0.1:{redis_server.port}"
    with pytest.raises(StartupError, match=cause):
        check_redis(url.format(node=node, plain=plain, nobody=nobody, password=PASSWORD), "p")


def test_every_node_has_its_settings_checked(redis_cluster):
    for node in redis_cluster.nodes:
        node.ask("CONFIG", "SET", "maxmemory-policy", "allkeys-lru")
        try:
            with pytest.raises(StartupError, match=f"node {node.address}: Redis may evict"):
                check_redis(redis_cluster.url, "rebelote")
        finally:
            node.ask("CONFIG", "SET", "maxmemory-policy", "noeviction")


async def test_a_user_needs_the_commands_that_are_tried_on_every_node_and_no_more(redis_cluster):
    prefix, last = new_table_id(), redis_cluster.nodes[-1]
    url = f"redis://club:secret@{redis_cluster.nodes[0].address}"
    needed = (f"+{each.split()[0]}" for each in (*CLUSTER_COMMANDS, *CLUSTER_KEEPING_COMMANDS))
    rules = [f"~{prefix}:*", f"&{prefix}:*", *needed]
    for node in redis_cluster.nodes:
        node.ask("ACL", "SETUSER", "club", "reset", "on", ">secret", *rules)
    assert check_redis(url, prefix) == []
    await check_two_workers_hear_each_other(url, prefix)
    last.ask("ACL", "SETUSER", "club", "-spublish")
    with pytest.raises(StartupError, match=f"node {last.address}: .* may not run SPUBLISH"):
        check_redis(url, prefix)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [([], "slots have no node"), (["--rename-command", "SPUBLISH", ""], "needs Redis 7")],
)
def test_a_cluster_that_is_not_yet_made_or_too_old_is_refused(tmp_path, flags, cause):
    with Node(tmp_path, *flags) as node, pytest.raises(StartupError, match=cause):
        check_redis(node.url, "rebelote")


async def test_every_node_is_reached_by_tls_and_one_with_no_replica_needs_its_file(tmp_path):
    certificate, key = own_certificate(tmp_path)

    class TlsNode(Node):
        def __init__(self, folder):
            files = "--tls-cert-file", certificate, "--tls-key-file", key
            files += "--tls-ca-cert-file", certificate
            super().__init__(folder, "--tls-cluster", "yes", "--tls-auth-clients", "no", *files)
            self.flags += "--port", "0", "--tls-port", str(self.port)
            self.url = f"rediss://:{PASSWORD}@{self.address}?ssl_ca_certs={certificate}"

    with RedisCluster(tmp_path, primaries=2, replicas=0, node=TlsNode) as cluster:
        warnings = check_redis(cluster.url, "rebelote")
        assert ["has no replica" in each for each in warnings] == [True, True]
        await check_two_workers_hear_each_other(cluster.url, "rebelote", heard=b"entry")

        last = cluster.nodes[-1]
        last.ask("CONFIG", "SET", "appendonly", "no")
        with pytest.raises(StartupError, match=f"node {last.address}: .* set appendonly yes"):
            check_redis(cluster.url, "rebelote")
        last.kill()
        with pytest.raises(StartupError, match=f"node {last.address}: this primary does not"):
            check_redis(cluster.url, "rebelote")
        assert last.address in check_redis(cluster.url, "rebelote", may_lose=True)[-1]


async def test_a_table_in_a_slot_on_the_move_waits_for_the_replica_of_the_node_that_has_it(
    redis_cluster,
):
    store = RedisStore(redis_cluster.url, prefix := new_table_id(), "w")
    keys = [f"{prefix}:{{T}}:{part}" for part in ("log", "table")]
    home = redis_cluster.primary_of(keys[0])
    away = next(node for node in redis_cluster.primaries if node is not home)
    assert await store.append(Append("T", 1, "a", "", b"first"))
    try:
        with redis_cluster.moving(keys[0], to=away) as carry:
            carry(*keys)
            assert await store.append(Append("T", 2, "b", "a", b"second"))
            redis_cluster.cut_off_replica(away)
            with pytest.raises(Unavailable):
                await store.append(Append("T", 3, "c", "b", b"third"))
    finally:
        await store.close()
        await asyncio.to_thread(redis_cluster.heal)
