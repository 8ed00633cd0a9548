import re
import socket

import httpx
import pytest
from starlette.requests import HTTPConnection

from harness.servers import Server
from rebelote.server.settings import Settings
from rebelote.server.web.links import base_url, reach_of
from tests.support.command import rebelote


@pytest.fixture
def http(server):
    with httpx.Client(base_url=server.url, timeout=60) as client:
        yield client


@pytest.mark.parametrize(
    "body", [b"", b"{}", b'{"options": null}', b'\xef\xbb\xbf{"options": {"target": 1001}}\r\n']
)
def test_a_table_is_created_with_or_without_options(http, server, body):
    reply = http.post("/api/tables", content=body)
    assert reply.status_code == 201
    assert reply.json()["url"] == f"{server.url}/t/{reply.json()['id']}"


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"target": 99}, "target"),
        ({"pace": 1}, "pace"),
        ({"tarjet": 501}, "tarjet"),
        ({"clock": 1}, "clock"),
        ([], "map"),
    ],
)
def test_a_bad_option_is_named(http, options, cause):
    reply = http.post("/api/tables", json={"options": options})
    assert reply.status_code == 400
    assert cause in reply.json()["error"]["message"]


@pytest.mark.parametrize(
    "typed",
    [
        "abcdefghijkl",
        "ABCDEFGHIJKL.",
        "ABCDEFGHIJKL%20",
        "ABCD%20EFGH-IJKL)/",
        "ABCDEFGHIJKL%0D%0A",
    ],
)
def test_a_mangled_link_leads_to_the_clean_one(http, typed):
    assert http.get(f"/t/{typed}").headers["location"] == "/t/ABCDEFGHIJKL"


def test_a_link_unfurls_with_a_title_and_a_picture(http):
    page = http.get("/t/ABCDEFGHIJKL").text
    assert '"og:title" content="Belote: a seat is waiting · une place vous attend"' in page
    assert '<span lang="fr">Rebelote a besoin de JavaScript.</span></noscript>' in page
    assert "entre amis" in http.get("/manifest.webmanifest").json()["description"]
    picture = http.get(re.search('"og:image" content="(.*?)"', page)[1])
    assert picture.headers["content-type"] == "image/png"


def test_assets_are_compressed_and_cacheable_and_nothing_else_is_served(http):
    script = http.get(
        re.search(r'/assets/[^"]+\.js', http.get("/").text)[0], headers={"accept-encoding": "gzip"}
    )
    assert script.headers["content-encoding"] == "gzip"
    assert "immutable" in script.headers["cache-control"]
    for path in ("/assets/..%2F..%2Fids.py", "/..%2Fids.py", "/assets/%00", "/assets"):
        assert http.get(path).status_code == 404


LAN = "http://192.168.1.5:8000"


@pytest.mark.parametrize(
    ("headers", "given", "url", "reach"),
    [
        ({"host": "localhost:8000"}, {}, "http://localhost:8000", "local"),
        ({"host": "localhost:8000"}, {"lan_url": LAN}, LAN, "lan"),
        ({"host": "[::1]:8000"}, {"lan_url": LAN}, LAN, "lan"),
        ({"host": 'x"><script>'}, {"lan_url": LAN}, LAN, "lan"),
        ({"host": "laptop.local:8000"}, {"lan_url": LAN}, "http://laptop.local:8000", "lan"),
        ({"host": "a.example", "referer": "https://a.example/"}, {}, "https://a.example", "public"),
        ({"host": "localhost"}, {"public_url": "https://b.example"}, "https://b.example", "public"),
    ],
)
def test_the_shared_link_is_one_that_friends_can_open(tmp_path, headers, given, url, reach):
    raw = [(key.encode(), value.encode()) for key, value in headers.items()]
    request = HTTPConnection({"type": "http", "scheme": "http", "headers": raw})
    assert base_url(request, Settings(data_dir=tmp_path, **given)) == url
    assert reach_of(url) == reach


@pytest.mark.parametrize(
    ("arrived_at", "url"),
    [("127.0.0.1", LAN), ("::ffff:127.0.0.1", LAN), ("172.17.0.2", "http://localhost:9000")],
)
def test_an_inner_address_is_not_shared_through_a_forwarded_port(tmp_path, arrived_at, url):
    scope = {"type": "http", "scheme": "http", "headers": [(b"host", b"localhost:9000")]}
    request = HTTPConnection(scope | {"server": (arrived_at, 8000)})
    assert base_url(request, Settings(data_dir=tmp_path, lan_url=LAN)) == url


def test_a_public_url_is_printed_with_its_qr_code_and_used_in_links(tmp_path):
    server = Server(tmp_path)
    server.env = {"REBELOTE_PUBLIC_URL": " Belote.Example.org/ ", "PYTHONIOENCODING": "utf-8"}
    with server:
        assert (
            httpx.post(f"{server.url}/api/tables")
            .json()["url"]
            .startswith("https://belote.example.org/t/")
        )
    assert "Friends can open https://belote.example.org\n" in server.log
    assert "█" in server.log


def test_a_port_in_use_is_a_one_line_error(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = rebelote("serve", "--port", port, "--data-dir", tmp_path)
    assert (done.returncode, done.stderr) == (
        1,
        f"rebelote: port {port} is in use; choose another with --port\n",
    )


@pytest.mark.parametrize("obstacle", ["", "tables.sqlite3"])
def test_an_unusable_data_folder_is_a_one_line_error(tmp_path, obstacle):
    file = tmp_path / "data" / obstacle
    file.parent.mkdir(exist_ok=True)
    file.write_text("neither a folder nor a database")
    done = rebelote("serve", "--port", 0, "--data-dir", tmp_path / "data")
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "cannot use the data folder" in done.stderr
