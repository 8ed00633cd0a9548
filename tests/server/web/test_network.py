"""Where the server listens, what it shares, and whom it believes."""

import re
import socket
import sys

import httpx
import pytest
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from harness.servers import Server
from rebelote.server import network, serving
from rebelote.server.settings import Settings
from rebelote.server.startup import StartupError
from tests.support.command import rebelote


@pytest.mark.parametrize(
    ("typed", "believed", "not_believed"),
    [
        ("localhost", ["127.0.0.1", "::1", "::ffff:127.0.0.1"], ["192.0.2.1"]),
        ("172.18.0.1/16", ["172.18.9.9", "::ffff:172.18.9.9"], ["172.19.0.1", "::ffff:172.19.0.1"]),
        ("192.0.2.1 [2001:DB8::1],", ["192.0.2.1", "2001:db8::1"], ["192.0.2.2"]),
        (" * ", ["192.0.2.1"], []),
        (" ", [], ["127.0.0.1"]),
    ],
)
def test_uvicorn_believes_the_proxies_that_were_meant(typed, believed, not_believed):
    trusted = ProxyHeadersMiddleware(None, network.trusted_proxies(typed)).trusted_hosts
    assert [each for each in believed + not_believed if each in trusted] == believed


@pytest.mark.parametrize("typed", ["caddy", "127.0.0.1:8080", "10.0.0.*", "10.0.0.0/33", "*"])
def test_a_proxy_that_would_be_ignored_is_refused(typed):
    with pytest.raises(StartupError, match=re.escape(f"not {typed!r}")):
        network.trusted_proxies(f"::1,{typed}")


def test_the_server_refuses_such_a_proxy_in_one_line(tmp_path):
    done = rebelote("serve", "--port", 0, "--data-dir", tmp_path, "--trust-proxy", "::1,caddy")
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "not 'caddy'" in done.stderr


@pytest.mark.skipif(not socket.has_dualstack_ipv6(), reason="this machine has no IPv6")
def test_every_ipv6_interface_takes_ipv4_too_and_still_knows_its_proxy(tmp_path):
    with Server(tmp_path, "--host", "::", "--trust-proxy", "127.0.0.1") as server:
        reply = httpx.get(f"{server.url}/healthz", headers={"x-forwarded-proto": "https"})
    assert "strict-transport-security" in reply.headers


def test_a_container_does_not_share_its_inner_address(tmp_path):
    server = Server(tmp_path)
    server.env = {"REBELOTE_HOST": "0.0.0.0", "container": "oci"}
    with server:
        assert httpx.post(f"{server.url}/api/tables").json()["url"].startswith(server.url)
    assert "inside a container" in server.log
    assert "Friends" not in server.log


def test_windows_gets_one_worker_and_is_told(tmp_path, monkeypatch, caplog):
    settings = Settings(data_dir=tmp_path, workers=4)
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        assert serving._with_possible_workers(settings).workers == 1
    assert "on Windows a server has one worker" in caplog.text
