"""The ways of pointing servers at Redis, and the ways that are refused."""

import asyncio
import json
import os
import re
import signal
import socket
import subprocess
from pathlib import Path
from random import Random
from unittest.mock import Mock, call
from urllib.parse import quote

import pytest

from harness.chaos.party import Party
from harness.servers import REBELOTE, Process, Redis, Server, own_certificate
from harness.waiting import eventually
from rebelote.server import stores
from rebelote.server.ids import new_table_id
from rebelote.server.redis_check import (
    CLUSTER_COMMANDS,
    KEEPING_COMMANDS,
    PLAIN_COMMANDS,
    check_redis,
)
from rebelote.server.startup import StartupError
from rebelote.server.stores.interface import Append
from rebelote.server.stores.redis.store import RedisStore

PASSWORD = "p@ss/w0rd #never-logged"


def refusal(server):
    """The one line with which it fails to start."""
    try:
        server.launch()
        assert server.process.wait(60) == 1
    finally:
        server.close()
    (line,) = server.log.splitlines()
    return line


def logs_of(client, prefix):
    return lambda table_id: client.lrange(f"{prefix}:{{{table_id}}}:log", 0, -1)


def worker_pids(server):
    command = ["ps", "-A", "-ww", "-o", "pid=,ppid=,command="]
    lines = subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()
    rows = (line.split(None, 2) for line in lines)
    return {int(r[0]) for r in rows if int(r[1]) == server.process.pid and "spawn_main" in r[2]}


@pytest.mark.parametrize(
    ("flags", "env"), [(["--workers", "2"], {}), ([], {"WEB_CONCURRENCY": "2"})]
)
def test_several_workers_without_redis_are_refused(tmp_path, flags, env):
    server = Server(tmp_path, *flags)
    server.env = env
    assert re.search("2 workers.*need --redis-url", refusal(server))


def test_a_second_server_on_one_data_folder_is_refused(tmp_path, server):
    second = Server(tmp_path)
    second.data_dir = server.data_dir
    assert f"another server is using the data folder {server.data_dir}" in refusal(second)
    assert server.is_up()


@pytest.fixture(scope="module")
def guarded(tmp_path_factory):
    """A Redis with a password, and a TLS port whose certificate is its own authority."""
    folder = tmp_path_factory.mktemp("guarded")
    certificate, key = own_certificate(folder)
    tls = Process(folder)  # Only for its port.
    flags = ["--tls-port", str(tls.port), "--tls-auth-clients", "no", "--requirepass", PASSWORD]
    flags += ["--tls-cert-file", certificate, "--tls-key-file", key]
    with Redis(folder, *flags) as store:
        secret = quote(PASSWORD, safe="")
        store.url = f"redis://:{secret}@127.0.0.1:{store.port}"
        store.untrusted_url = f"rediss://:{secret}@127.0.0.1:{tls.port}"
        store.tls_url = f"{store.untrusted_url}?ssl_ca_certs={certificate}"
        yield store
    tls.close()


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        (lambda store: store.url.replace("p%40ss", "wrong"), "Redis refused the password"),
        (
            lambda store: f"redis://:{PASSWORD}@127.0.0.1:{store.port}/0".replace("@s", "s"),
            "encoded",
        ),
        (lambda store: store.untrusted_url, "certificate verify failed"),
    ],
    ids=["wrong password", "password not encoded", "unknown certificate"],
)
def test_a_redis_url_that_cannot_work_is_refused_without_its_password(
    tmp_path, guarded, url, cause
):
    line = refusal(Server(tmp_path, "--redis-url", url(guarded)))
    assert cause in line
    assert "w0rd" not in line


async def test_a_password_tls_and_a_prefix_work_and_no_secret_is_logged_or_stored(
    tmp_path, guarded
):
    flags = "--redis-url", guarded.tls_url, "--redis-prefix", "club"
    with Server(tmp_path, *flags) as server, guarded.client() as client:
        party = Party([server], logs_of(client, "club"), Random(1))
        await party.gather(2, listed=True)
        party.play_on()
        await party.goes_on(70)
        guarded.kill()  # So that the server has something to say about its Redis.
        await eventually(lambda: "cannot reach Redis" in server.log, "a complaint")
        await asyncio.to_thread(guarded.start)
        await party.plays_on_soundly()
        keys = {key.decode(): client.ttl(key) for key in client.scan_iter()}

    own = {key: life for key, life in keys.items() if party.id in key}
    assert own[f"club:{{{party.id}}}:log"] == own[f"club:{{{party.id}}}:table"] == -1
    assert {f"club:{{{party.id}}}:{part}" for part in ("log", "table")} <= own.keys()
    assert all(key.startswith(f"club:{{{party.id}}}:") for key in own)
    assert keys.keys() - own.keys() <= {"club:tables", "club:lives", "club:listed", "club:workers"}

    # The append-only file holds everything that Redis was ever told to keep.
    written = b"".join(file.read_bytes() for file in guarded.folder.rglob("*.aof"))
    logged = [json.loads(line) for line in server.log.splitlines() if line.startswith("{")]
    complaint = next(each for each in logged if each["message"] == "cannot reach Redis")
    assert complaint.keys() == {"time", "level", "pid", "message", "cause"}
    assert "w0rd" not in server.log
    assert party.id not in server.log
    for person in party.people:
        assert person.view["you"]["id"].encode() in written
        assert person.token.encode() not in written
        assert person.token not in server.log


async def test_workers_of_one_server_share_a_table_and_count_as_one(tmp_path, redis_server):
    flags = "--redis-url", redis_server.url, "--workers", "2"
    with Server(tmp_path, *flags) as server, redis_server.client() as client:

        async def metric_reaches(name, value):
            await eventually(lambda: server.metric(f"rebelote_{name}") == value, f"{value} {name}")

        await metric_reaches("workers", 2)
        party = Party([server], logs_of(client, "rebelote"), Random(1))
        await party.gather(4)

        # The system chooses a socket's worker: with one of them stopped, it has no choice.
        first, second = worker_pids(server)
        for stopped, people in ((first, party.people[:2]), (second, party.people[2:])):
            os.kill(stopped, signal.SIGSTOP)
            for person in people:
                await person.move_to(server)
            os.kill(stopped, signal.SIGCONT)
        party.play_on()
        await party.goes_on(40)
        await party.settle()
        await metric_reaches("rooms", 2)
        await metric_reaches("sockets", 5)
        await metric_reaches("plies_total", party.history().tables[-1].ply)

        os.kill(first, signal.SIGKILL)
        await eventually(lambda: all(p.close_codes for p in party.people[2:]), "sockets to drop")
        await party.settle()
        await eventually(lambda: len(worker_pids(server) - {first}) == 2, "a new worker")
        await metric_reaches("sockets", 5)
        await metric_reaches("workers", 2)
        await metric_reaches("plies_total", party.history().tables[-1].ply)
        assert server.metric("rebelote_tables_created_total") == 1
        await party.plays_on_soundly()


@pytest.fixture
def user(redis_server):
    """Makes a Redis user with these rules, and gives its URL."""
    with redis_server.client() as client:

        def url(rules):
            client.execute_command("ACL", "SETUSER", "club", "reset", "on", ">w0rd", *rules.split())
            return f"redis://club:w0rd@127.0.0.1:{redis_server.port}"

        yield url
        client.acl_deluser("club")


def test_a_user_without_channels_is_refused_and_the_mend_works(tmp_path, user):
    line = refusal(Server(tmp_path, "--redis-url", user("~* resetchannels +@all")))
    assert "may not run PUBLISH" in line
    assert "w0rd" not in line
    assert check_redis(user(re.search("give it (.*) with", line)[1]), "rebelote") == []


def test_each_command_that_the_store_uses_is_tried_and_leaves_no_key(redis_server, user):
    folder = Path(stores.__file__).parent / "redis"
    source = "".join(
        file.read_text() for file in (*folder.glob("*.py"), *folder.glob("scripts/*.lua"))
    )
    with redis_server.client() as client:
        known = {name.upper() for name in client.command()}
        used = known.intersection(re.findall("[\"']([A-Z]+)[\"']", source))
        used -= {"HELLO", "BGREWRITEAOF"}  # One cannot be forbidden, and the other may be.
        tried = *PLAIN_COMMANDS, *KEEPING_COMMANDS
        only_on_a_cluster = {each.split()[0] for each in {*CLUSTER_COMMANDS} - {*tried}}
        for name in used - only_on_a_cluster:
            with pytest.raises(StartupError, match=f"may not run {name} "):
                check_redis(user(f"~* &* +@all -{name}"), "tried")
        needed = " ".join(f"+{command.split()[0]}" for command in tried)
        assert check_redis(user(f"~tried:* &tried:* {needed}"), "tried") == []
        assert client.keys("tried:*") == []
    with pytest.raises(StartupError, match="may not run"):
        check_redis(user("~other:* &* +@all"), "tried")


def test_a_redis_that_lacks_a_command_is_refused(tmp_path):
    store = Redis(tmp_path, "--rename-command", "EVALSHA", "")
    with store, pytest.raises(StartupError, match="lacks EVALSHA"):
        check_redis(store.url, "rebelote")


async def test_a_stock_redis_is_refused_unless_its_tables_may_be_lost_and_the_mend_works(tmp_path):
    with Redis(tmp_path, "--appendonly", "no", "--maxmemory-policy", "volatile-lru") as store:
        line = refusal(Server(tmp_path / "refused", "--redis-url", store.url))
        flags = "--redis-url", store.url, line.split()[-1]
        with Server(tmp_path / "throwaway", *flags) as server, store.client() as client:
            party = Party([server], logs_of(client, "rebelote"), Random(1))
            await (await party.gather(2)).plays_on_soundly()
        saving = [REBELOTE, "backup", tmp_path / "saved", "--redis-url", store.url]
        await asyncio.to_thread(subprocess.run, saving, check=True, capture_output=True)

        settings = re.search(r"set (\w+) (\w+) and (\S+) (\w+) ", line).groups()
        for name, value in (settings[:2], settings[2:]):
            with pytest.raises(StartupError, match=f"set {name} {value} "):
                check_redis(store.url, "rebelote")
            store.ask("CONFIG", "SET", name, value)
        assert check_redis(store.url, "rebelote") == []


def test_a_redis_that_cannot_be_asked_is_refused_unless_its_tables_may_be_lost(user):
    url = user("~* &* +@all -@dangerous")
    with pytest.raises(StartupError, match=r"cannot tell .* INFO .* --redis-may-lose-tables$"):
        check_redis(url, "rebelote")
    assert check_redis(url, "rebelote", may_lose=True) == []


async def test_copies_of_a_table_in_two_databases_hear_nothing_of_each_other(redis_server):
    prefix, workers = new_table_id(), []
    listeners = {database: Mock() for database in ("/0", "/1", "?db=2")}
    for database, listener in listeners.items():
        workers += [RedisStore(redis_server.url + database, prefix, name) for name in "rw"]
        workers[-2].subscribe("T", listener)
        await eventually(lambda heard=listener: heard.subscribed.called, "a subscription")
    for database, writer in zip(listeners, workers[1::2], strict=True):
        await writer.append(Append("T", 1, "a", "", database.encode()))
        await writer.send_note("T", database.encode())
    for writer in workers[1::2]:
        await writer.upkeep.announce("T")
    for database, listener in listeners.items():
        await eventually(
            lambda heard=listener: call.entry_heard("-", b"") in heard.mock_calls, "news"
        )
        own = "w", database.encode()
        assert listener.mock_calls[1:] == [
            call.entry_heard(*own),
            call.note_heard(*own),
            call.entry_heard("-", b""),
        ]
    await asyncio.gather(*(each.close() for each in workers))


def test_snapshots_are_warned_of_only_if_a_failed_one_would_block_writes(tmp_path):
    with Redis(tmp_path) as store, store.client() as client:
        client.config_set("save", "3600 1")
        (warning,) = check_redis(store.url, "rebelote")
        assert "snapshot would block every move" in warning
        client.config_set("stop-writes-on-bgsave-error", "no")
        assert check_redis(store.url, "rebelote") == []


def running_in_group(group):
    """The command line of each live process, by its id."""
    command = ["ps", "-A", "-ww", "-o", "pid=,pgid=,stat=,command="]
    lines = subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()
    rows = (line.split(None, 3) for line in lines)
    return {int(r[0]): r[3] for r in rows if int(r[1]) == group and not r[2].startswith("Z")}


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.mark.parametrize("workers_too", [False, True], ids=["the supervisor", "its workers too"])
async def test_kill_9_leaves_nothing_holding_the_port(tmp_path, redis_server, workers_too):
    server = Server(tmp_path, "--redis-url", redis_server.url, "--workers", "2")
    # With nothing compiled, each worker starts a thinking process that is busy for long.
    server.env = {"REBELOTE_CACHE_DIR": str(tmp_path / "cache")}
    with server:
        group = server.process.pid

        def thinkers():
            return [pid for pid, line in running_in_group(group).items() if "thinking" in line]

        await eventually(lambda: len(thinkers()) >= 2, "thinking processes")
        if workers_too:
            for pid in thinkers():
                os.kill(pid, signal.SIGSTOP)
        for pid in (group, *(worker_pids(server) if workers_too else ())):
            os.kill(pid, signal.SIGKILL)
        await eventually(lambda: not is_listening(server.port), "the port to be free")
        if not workers_too:
            await eventually(lambda: not running_in_group(group), "every process to end")
