"""The services of docker-compose.yml as plain processes on loopback, behind the real Caddyfile."""

import asyncio
import os
import ssl
import subprocess
import sys
import threading
from contextlib import AsyncExitStack, ExitStack
from types import SimpleNamespace

import httpx
import pytest

from harness.servers import Process, Redis, Server
from harness.waiting import eventually
from rebelote.client import join
from tests.deploy.compose import ROOT, workers_of

# Loopback only, and certificates from an authority that Caddy makes in the test's folder.
OFFLINE = """{
    admin off
    default_bind 127.0.0.1
    auto_https disable_redirects
    local_certs
    skip_install_trust
    ocsp_stapling off
    storage file_system storage
"""


class ComposedRedis(Redis):
    """With Compose's command, and none of the tests' usual settings."""

    def command(self):
        return [*self.flags, "--bind", "127.0.0.1", "--port", str(self.port)]


class Caddy(Process):
    def __init__(self, folder, workers):
        super().__init__(folder)
        self.url = f"https://127.0.0.1:{self.port}"
        self.authority = self.folder / "storage/pki/authorities/local/root.crt"
        self.env = {"SITE": self.url, "WORKERS": " ".join(f"127.0.0.1:{w.port}" for w in workers)}
        self.env |= dict.fromkeys(("XDG_CONFIG_HOME", "XDG_DATA_HOME"), str(self.folder))
        shipped = (ROOT / "deploy/Caddyfile").read_text()
        (self.folder / "Caddyfile").write_text(OFFLINE + shipped.removeprefix("{\n"))

    def command(self):
        return ["caddy", "run", "--config", "Caddyfile"]

    def request(self, method, path, **rest):
        trust = ssl.create_default_context(cafile=self.authority)
        return httpx.request(
            method, self.url + path, verify=trust, trust_env=False, timeout=30, **rest
        )

    def is_up(self):
        try:
            return self.request("GET", "/readyz").is_success
        except (OSError, httpx.TransportError):
            return False


@pytest.fixture
def site(tmp_path, services, monkeypatch):
    with ExitStack() as stack:
        store = stack.enter_context(
            ComposedRedis(tmp_path / "redis", *services["redis"]["command"])
        )
        workers = []
        for name, service in workers_of(services).items():
            worker = Server(tmp_path / name, limits={"new_tables": [1, 0]})
            worker.env = {
                key: value.replace("redis://redis:6379", store.url)
                for key, value in service["environment"].items()
            }
            worker.health_check = service["healthcheck"]["test"]
            workers.append(stack.enter_context(worker))
        caddy = stack.enter_context(Caddy(tmp_path / "caddy", workers))
        monkeypatch.setenv("SSL_CERT_FILE", str(caddy.authority))
        yield SimpleNamespace(redis=store, workers=workers, caddy=caddy)


def is_healthy(worker):
    _, program, *arguments = worker.health_check
    assert program == "python"
    env = os.environ | {"REBELOTE_PORT": str(worker.port)}
    return not subprocess.run([sys.executable, *arguments], env=env, capture_output=True).returncode


async def test_a_match_over_https_outlives_a_worker_and_a_restart_of_redis(site):
    created = site.caddy.request("POST", "/api/tables", json={"options": {"pace": "instant"}})
    link = created.json()["url"]
    assert link.startswith(f"{site.caddy.url}/t/")
    assert "strict-transport-security" in created.headers

    async with AsyncExitStack() as stack:
        people = [await join(link, "Anne", token=created.json()["token"])]
        people += [await join(link, name) for name in ("Bruno", "Chloé", "Denis", "Watcher")]
        for each in people:
            await stack.enter_async_context(each)
        host, *_, watcher = people
        for player in people[:4]:
            await player.sit(people.index(player))
        await eventually(
            lambda: all(worker.metric("rebelote_sockets") for worker in site.workers), "a spread"
        )
        mishaps = {6: threading.Event(), 20: threading.Event()}

        def choose(view):
            if view["ply"] in mishaps:  # Play waits there, so that each comes mid-hand.
                mishaps[view["ply"]].wait(60)
            return view["legal"][-1]

        await host.deal()
        matches = asyncio.gather(*(each.play(choose) for each in people[:4]))
        await watcher.until(lambda view: view["ply"] == 6)
        site.workers[0].kill()
        mishaps[6].set()

        await watcher.until(lambda view: view["ply"] == 20)
        site.redis.kill()
        mishaps[20].set()
        assert not is_healthy(site.workers[1])
        assert site.caddy.request("GET", "/healthz").is_success
        await asyncio.to_thread(site.redis.start)
        await eventually(lambda: is_healthy(site.workers[1]), "the health check to pass")

        ended = await watcher.until(lambda view: view["phase"] == "match_over")
        assert [view["score"] for view in await matches] == [ended["score"]] * 4


def test_the_site_is_durable_and_shows_the_public_nothing_private(site):
    with site.redis.client() as client:
        settings = client.config_get("appendonly") | client.config_get("appendfsync")
        assert settings | client.config_get("maxmemory-policy") | client.config_get("save") == {
            "save": "",
            "appendonly": "yes",
            "appendfsync": "always",
            "maxmemory-policy": "noeviction",
        }

    assert all(worker.metric("rebelote_workers") == 1 for worker in site.workers)
    for path in ("/metrics", "/metrics/", "//metrics", "/%6detrics", "/METRICS", "/metrics?x"):
        refused = site.caddy.request("GET", path)
        assert refused.status_code == 404
        assert "content-security-policy" not in refused.headers, "Caddy passed it on"

    # Each worker allows this address one table, whoever it claims to be.
    forged = ({"x-forwarded-for": f"192.0.2.{n}"} for n in range(len(site.workers) + 1))
    assert 429 in {site.caddy.request("POST", "/api/tables", headers=h).status_code for h in forged}


def test_while_the_server_is_down_the_failure_is_logged_and_no_link(tmp_path):
    with Server(tmp_path / "server") as server, Caddy(tmp_path / "caddy", [server]) as caddy:
        server.kill()
        headers = {"referer": f"{caddy.url}/t/LINKINREFERER"}
        assert caddy.request("GET", "/t/LINKINADDRESS", headers=headers).is_server_error
        caddy.stop()
    assert '"logger":"http.log.error"' in caddy.log
    assert "LINKIN" not in caddy.log
