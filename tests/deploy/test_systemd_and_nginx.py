"""deploy/rebelote.service and deploy/nginx.conf, with only their paths and addresses changed."""

import os
import re
import shutil
import socket
import ssl
import subprocess
import sys
from contextlib import ExitStack, closing
from types import SimpleNamespace

import httpx
import pytest

from harness.servers import REBELOTE, Process, Server
from rebelote.client import join
from rebelote.server.startup import raise_open_file_limit
from tests.deploy.compose import ROOT
from tests.support.tables import play_until
from tools.programs import NGINXES

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="systemd, and 127.0.0.2")

UNIT = (
    (ROOT / "deploy/rebelote.service").read_text().replace("/opt/rebelote/bin/rebelote", REBELOTE)
)
MAIN = """
daemon off;
master_process off;
pid nginx.pid;
error_log stderr;
events {
    worker_connections 768;
}
http {
    client_body_temp_path body;
    proxy_temp_path proxy;
    fastcgi_temp_path fastcgi;
    uwsgi_temp_path uwsgi;
    scgi_temp_path scgi;
    access_log access.log;
    include site.conf;
}
"""
CERTIFICATE = (
    "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN=test "
    "-addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
)


class Nginx(Process):
    def __init__(self, folder, server):
        super().__init__(folder)
        self.url = f"https://127.0.0.1:{self.port}"
        self.certificate = self.folder / "fullchain.pem"
        self.plain = f"{self.folder}/plain"
        subprocess.run(CERTIFICATE.split(), cwd=self.folder, capture_output=True, check=True)
        site = re.sub(r"listen \[::\].*", "", (ROOT / "deploy/nginx.conf").read_text())
        for theirs, ours in {
            "listen 80;": f"listen unix:{self.plain};",
            "listen 443": f"listen 127.0.0.1:{self.port}",
            "/etc/letsencrypt/live/belote.example.org": str(self.folder),
            "/var/log/nginx": str(self.folder),
            "http://127.0.0.1:8000": server.url,
        }.items():
            assert theirs in site
            site = site.replace(theirs, ours)
        (self.folder / "site.conf").write_text(site)
        (main := self.folder / "nginx.conf").write_text(MAIN)
        for _ in range(2):  # As after an upgrade.
            subprocess.run(["sed", "-i", "-f", ROOT / "deploy/nginx-limits.sed", main], check=True)

    def command(self):
        program = next(filter(None, map(shutil.which, NGINXES)))
        return [program, "-p", str(self.folder), "-c", "nginx.conf", "-e", "stderr"]

    def is_up(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def client(self, address):
        trust = ssl.create_default_context(cafile=self.certificate)
        transport = httpx.HTTPTransport(verify=trust, local_address=address)
        headers = {"origin": self.url}
        return httpx.Client(base_url=self.url, transport=transport, headers=headers, timeout=30)


@pytest.fixture(scope="module")
def nginx(tmp_path_factory):
    """Before a server with the unit's variables, which allows each address one new table."""
    folder = tmp_path_factory.mktemp("unit")
    server = Server(folder, limits={"new_tables": [1, 0]})
    unit = UNIT.replace("%S", f"{folder}/state").replace("%C", f"{folder}/cache")
    server.env = dict(re.findall(r"^Environment=(\w+)=(.*)", unit, re.MULTILINE))
    with server, Nginx(tmp_path_factory.mktemp("nginx"), server) as running:
        yield running


@pytest.mark.parametrize("typo", ["", "ProtectHom=yes"])
def test_systemd_finds_no_fault_in_the_unit_and_would_find_one(tmp_path, typo):
    (unit := tmp_path / "rebelote.service").write_text(
        UNIT.replace("\n\n[Install]", f"\n{typo}\n[Install]")
    )
    unit.chmod(0o644)
    run = subprocess.run(
        ["systemd-analyze", "verify", unit],
        capture_output=True,
        text=True,
        env=os.environ | {"TMPDIR": str(tmp_path)},
    )
    # An unknown key is only a warning, and the machine's own units may get some too.
    assert ("rebelote.service" in run.stderr) == bool(typo), run.stderr
    assert typo or run.returncode == 0


def test_nginx_finds_no_fault_in_the_site(nginx):
    run = subprocess.run([*nginx.command(), "-t"], capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    assert "[warn]" not in run.stderr


async def test_cards_are_played_through_it_and_no_link_is_logged(nginx, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", str(nginx.certificate))
    with nginx.client("127.0.0.2") as http:
        table = http.post("/api/tables", json={"options": {"pace": "instant"}}).json()
        assert table["url"] == f"{nginx.url}/t/{table['id']}"
        assert "strict-transport-security" in http.get(table["url"]).headers
        assert http.get("/metrics").status_code == 404
    async with await join(table["url"], "Anne", token=table["token"]) as anne:
        await anne.sit(0)
        await anne.send("fill", level="easy")
        await anne.deal()
        view = await play_until([anne], lambda view: "tricks" in view, anne)
    assert len(view["cards"]) == 7

    with httpx.Client(transport=httpx.HTTPTransport(uds=nginx.plain)) as http:
        moved = http.get(f"http://belote.example.org/t/{table['id']}")
    assert moved.headers["location"] == f"https://belote.example.org/t/{table['id']}"
    assert not (nginx.folder / "access.log").read_text()
    assert not (nginx.folder / "rebelote.log").read_text()


def test_while_the_server_is_down_the_failure_is_logged_and_no_link(tmp_path):
    with (
        closing(Server(tmp_path / "server")) as down,
        Nginx(tmp_path / "nginx", down) as nginx,
        nginx.client("127.0.0.1") as http,
    ):
        http.headers["referer"] = f"{nginx.url}/t/LINKINREFERER"
        assert http.get("/t/LINKINADDRESS").status_code == 502
        assert http.post("/t/LINKINADDRESS", content=bytes(11 << 20)).status_code == 413
        nginx.stop()
    logs = {path.name: path.read_text() for path in nginx.folder.glob("*.log")}
    assert "status=502" in logs["rebelote.log"]
    assert "LINKIN" not in "".join(logs.values())


def test_one_worker_holds_more_sockets_than_debian_allows(tmp_path):
    raise_open_file_limit()
    with ExitStack() as stack:
        upstream = stack.enter_context(socket.create_server(("127.0.0.1", 0)))
        upstream.settimeout(30)
        silent = SimpleNamespace(url=f"http://127.0.0.1:{upstream.getsockname()[1]}")
        nginx = stack.enter_context(Nginx(tmp_path, silent))
        trust = ssl.create_default_context(cafile=nginx.certificate)
        for _ in range(500):
            plain = socket.create_connection(("127.0.0.1", nginx.port), timeout=30)
            plain.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            visitor = stack.enter_context(trust.wrap_socket(plain, server_hostname="127.0.0.1"))
            visitor.sendall(b"GET /ws/T HTTP/1.1\r\nHost: test\r\nUpgrade: websocket\r\n\r\n")
            assert stack.enter_context(upstream.accept()[0]).recv(9) == b"GET /ws/T"


def test_each_client_is_counted_by_its_own_address_whoever_it_claims_to_be(nginx):
    def create(address, claimed):
        with nginx.client(address) as http:
            return http.post("/api/tables", headers={"x-forwarded-for": claimed}).status_code

    assert create("127.0.0.3", "127.0.0.4") == 201
    assert create("127.0.0.3", "127.0.0.9") == 429
    assert create("127.0.0.4", "127.0.0.3") == 201


def test_the_largest_list_of_teams_gets_through_and_a_larger_one_is_told_why_not(nginx):
    with nginx.client("127.0.0.5") as http:
        made = http.post("/api/tournaments", json={"name": "Concours", "rounds": 2}).json()
        http.headers["authorization"] = f"Bearer {made['token']}"
        route, last = f"/api/tournaments/{made['id']}/teams", b"Chloe,Dan\n"
        teams = b"Anne,Ben".ljust(256 * 1024 - len(last), b"\n") + last
        assert http.post(route, content=teams).is_success
        assert len(http.get(f"/api/tournaments/{made['id']}").json()["teams"]) == 2
        assert http.post(route, content=teams + b"\n").json()["error"]["reason"] == "too_large"
