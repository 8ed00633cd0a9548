"""The ways of pointing servers at Redis, and the ways that are refused."""

import asyncio
import json
import os
import re
import signal
import subprocess
from random import Random
from urllib.parse import quote

import pytest

from tests.chaos.party import Party
from tests.chaos.waiting import eventually
from tests.support.servers import Process, Redis, Server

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
    certificate, key = folder / "certificate.pem", folder / "key.pem"
    request = "openssl req -x509 -nodes -newkey rsa:2048 -days 2 -subj /CN=redis -addext"
    files = ["-keyout", key, "-out", certificate]
    subprocess.run(
        [*request.split(), "subjectAltName=IP:127.0.0.1", *files], check=True, capture_output=True
    )
    tls = Process(folder)  # Only for its port.
    flags = ["--tls-port", str(tls.port), "--tls-auth-clients", "no", "--requirepass", PASSWORD]
    flags += ["--tls-cert-file", str(certificate), "--tls-key-file", str(key)]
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
    assert {f"club:{{{party.id}}}:{part}" for part in ("log", "table")} <= own.keys()
    assert all(key.startswith(f"club:{{{party.id}}}:") and life > 0 for key, life in own.items())
    assert keys.keys() - own.keys() <= {"club:tables", "club:listed", "club:workers"}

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
