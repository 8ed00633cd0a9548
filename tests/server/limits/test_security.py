"""Origin, proxy headers, response headers, and what a removed person can still do."""

import json

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from harness.bare import ask, close_code, hello, new_table, open_socket, request, said, visit
from harness.servers import Server

PATHS = ["/", "/t/AAAAAAAAAAAA", "/icon.svg", "/api/tables", "/api/tables/none", "/no/such/page"]


@pytest.mark.parametrize(
    "origin",
    [
        "https://other.example",
        "null",
        "",
        "http://127.0.0.1",
        "http://127.0.0.1:{port}.other.example",
        "https://belote.example.other.example",
        "https://other.example/https://belote.example",
    ],
)
def test_another_sites_page_can_neither_connect_nor_create(strict, address, origin):
    table = new_table(strict, address)
    headers = address | {"origin": origin.format(port=strict.port)}
    with pytest.raises(InvalidStatus, match="403") as denied, open_socket(strict, table, headers):
        pass
    assert json.loads(denied.value.response.body)["error"]["reason"] == "other_site"
    refused = request(strict, "POST", "/api/tables", headers=headers)
    assert refused.status_code == 403
    assert "came from another site" in refused.text


@pytest.mark.parametrize("origin", ["http://127.0.0.1:{port}", "https://belote.example"])
def test_the_servers_own_page_is_let_in_by_either_address(strict, address, origin):
    headers = address | {"origin": origin.format(port=strict.port)}
    with visit(strict, new_table(strict, headers), headers) as tab:
        assert ask(tab, "ping") == "ok"


@pytest.mark.parametrize(
    ("host", "origin", "link"),
    [
        ("belote.test:443", "https://belote.test", "https://belote.test/t/"),
        ("belote.test:80", "http://belote.test", "http://belote.test/t/"),
        ("[2001:db8::1]:443", "https://[2001:db8::1]", "https://[2001:db8::1]/t/"),
        ("belote.test", "http://belote.test:80", "http://belote.test/t/"),
        ("belote.test:443", "http://belote.test", None),
        ("belote.test:8443", "https://belote.test", None),
        ("belote.test", "https://belote.test:80", None),
    ],
)
def test_a_default_port_is_the_same_site_as_none(server, host, origin, link):
    reply = request(server, "POST", "/api/tables", headers={"host": host, "origin": origin})
    assert reply.json()["url"].startswith(link) if link else reply.status_code == 403


def test_a_proxy_that_breaks_sockets_is_named_once_in_the_log_with_no_link(own_server):
    table = new_table(own_server)
    for origin in ("https://belote.test", table["url"]):
        plain = request(own_server, "GET", f"/ws/{table['id']}")
        assert plain.status_code == 426
        assert "Upgrade and Connection" in plain.json()["error"]["message"]
        with pytest.raises(InvalidStatus), open_socket(own_server, table, {"origin": origin}):
            pass
    logged = [json.loads(line) for line in own_server.log.splitlines() if line.startswith("{")]
    upgrade, other_site = (each for each in logged if "proxy" in each["message"])
    assert "Upgrade and Connection" in upgrade["message"]
    assert "--public-url" in other_site["message"]
    assert other_site["origin"] == "belote.test"
    assert other_site["host"] == f"127.0.0.1:{own_server.port}"
    assert table["id"] not in own_server.log
    assert all(each["level"] != "error" for each in logged)


@pytest.mark.parametrize("flags", [[], ["--trust-proxy", "192.0.2.1"]], ids=["none", "another"])
def test_proxy_headers_are_ignored_unless_that_proxy_is_trusted(tmp_path, flags):
    def post(number):
        headers = {"x-forwarded-for": f"192.0.2.{number}", "x-forwarded-proto": "https"}
        headers |= {"x-forwarded-host": "other.example"}
        return request(server, "POST", "/api/tables", headers=headers)

    with Server(tmp_path, *flags, limits={"new_tables": [1, 0]}) as server:
        first, second = post(10), post(11)
    assert first.json()["url"].startswith(f"{server.url}/t/")
    assert "strict-transport-security" not in first.headers
    assert second.status_code == 429


def test_behind_a_trusted_proxy_a_client_cannot_name_its_own_address(strict, address):
    def post(number):
        forged = {"x-forwarded-for": f"192.0.2.{number}, {address['x-forwarded-for']}"}
        return request(strict, "POST", "/api/tables", headers=forged).status_code

    assert [post(number) for number in range(4)] == [201, 201, 201, 429]


def test_https_at_a_trusted_proxy_turns_on_hsts(strict, address):
    secure = request(strict, "GET", "/healthz", headers=address | {"x-forwarded-proto": "https"})
    assert secure.headers["strict-transport-security"] == "max-age=31536000"


@pytest.mark.parametrize("header", ["x-forwarded-for", "forwarded"])
def test_metrics_are_not_served_through_a_proxy(server, header):
    assert request(server, "GET", "/metrics").status_code == 200
    assert request(server, "GET", "/metrics", headers={header: "192.0.2.1"}).status_code == 404


@pytest.mark.parametrize("path", PATHS)
def test_every_response_has_a_strict_policy(server, path):
    headers = request(server, "GET", path).headers
    rules = (each.split() for each in headers["content-security-policy"].split(";"))
    policy = {name: sources for name, *sources in rules}
    for name in ("default-src", "base-uri", "frame-ancestors"):
        assert policy[name] == ["'none'"]
    assert policy["script-src"] == policy["style-src"] == ["'self'"]
    own = {"'none'", "'self'", "data:"} | {f"{s}://127.0.0.1:{server.port}" for s in ("ws", "wss")}
    assert {source for sources in policy.values() for source in sources} <= own
    assert headers["x-content-type-options"] == "nosniff"
    assert headers["x-frame-options"] == "DENY"
    assert headers["referrer-policy"] == "same-origin"
    assert "server" not in headers


def test_the_host_header_cannot_write_into_the_policy_or_the_page(server):
    page = request(server, "GET", "/", headers={"host": 'a; script-src *"><planted>'})
    assert "*" not in page.headers["content-security-policy"]
    assert "planted" not in page.text


@pytest.mark.parametrize("path", ["/assets/..%2f..%2fids.py", "/..%2fids.py", "/assets/%00"])
def test_no_file_is_served_from_outside_the_clients_folder(server, path):
    assert request(server, "GET", path).status_code == 404


def test_a_removed_persons_old_tabs_neither_see_nor_play_the_seat(server):
    table = new_table(server, pace="instant")
    with visit(server, table, token=table["token"]) as host, visit(server, table) as old:
        token, member = old.welcome["token"], old.welcome["view"]["you"]["id"]
        assert ask(host, "sit", seat=0) == ask(old, "sit", seat=1) == "ok"
        with visit(server, table, token=token) as second:
            assert ask(host, "remove", member=member) == "ok"
            assert ask(host, "fill", level="easy") == ask(host, "deal", ply=0) == "ok"
            for tab in (old, second):
                received = []
                with pytest.raises(ConnectionClosed):
                    received.extend(iter(tab.recv, None))
                assert json.loads(received[-1])["code"] == "removed"
                assert not any('"cards"' in message for message in received)
                assert close_code(tab) == 4000
        with open_socket(server, table) as again:
            assert said(hello(again, token=token)).startswith("removed")
            assert close_code(again) == 4000
        with visit(server, table) as stranger:
            assert stranger.welcome["view"]["seats"][1]["kind"] == "bot"
            assert "cards" not in stranger.welcome["view"]
