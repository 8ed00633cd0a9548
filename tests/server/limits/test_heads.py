"""An HTTP request's line and headers are bounded in size and in time."""

from contextlib import ExitStack, suppress

import pytest

from harness.bare import ask, new_table, plain_socket, read_to_the_end, request, visit

HEALTH = b"GET /healthz HTTP/1.1\r\n\r\n"


@pytest.mark.parametrize(
    ("start", "more"),
    [(b"GET /", b"aaaa"), (b"GET / HTTP/1.1\r\nx: ", b"aaaa"), (b"GET / HTTP/1.1\r\n", b"x:\r\n")],
    ids=["path", "one header", "many headers"],
)
def test_an_endless_head_is_cut_off(server, start, more):
    sample = 'rebelote_dropped_sockets_total{cause="long_head"}'
    before = server.metric(sample)
    with plain_socket(server) as raw:
        with suppress(ConnectionError):
            raw.sendall(start + more * 10_000)
        read_to_the_end(raw)
    assert server.metric(sample) == before + 1


def test_a_long_head_that_comes_whole_is_refused_too(server):
    answer = request(server, "GET", "/healthz", headers={"cookie": "a" * 33_000})
    assert (answer.status_code, answer.text) == (400, "The request's headers are over 32768 bytes.")


def test_requests_sent_without_reading_the_answers_do_not_pile_up(server):
    with plain_socket(server) as raw:
        raw.sendall(HEALTH * 3)
        raw.sendall(HEALTH.replace(b"\r\n", b"\r\nconnection: close\r\n", 1))
        assert read_to_the_end(raw).count(b"200 OK") == 4
    with plain_socket(server) as raw:
        raw.sendall(HEALTH * 1000)
        assert read_to_the_end(raw).count(b"200 OK") < 100


def test_a_browser_with_many_cookies_is_served(server):
    assert request(server, "GET", "/healthz", headers={"cookie": "a" * 30_000}).status_code == 200


def test_a_request_that_never_comes_is_dropped_but_a_quiet_websocket_is_not(impatient_server):
    server = impatient_server
    with visit(server, new_table(server)) as tab, ExitStack() as stack:
        silent, halting, late = (stack.enter_context(plain_socket(server)) for _ in range(3))
        late.sendall(b"GET /healthz HTTP/1.1\r\ncontent-length: 1\r\n\r\n")
        assert b"200 OK" in late.recv(4096)
        late.sendall(b"x")
        halting.sendall(b"GET /healthz HTTP/1.1\r\n")
        assert read_to_the_end(silent) == read_to_the_end(halting) == b""
        assert b"HTTP" not in read_to_the_end(late)
        assert ask(tab, "ping") == "ok"
