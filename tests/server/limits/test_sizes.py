"""Each size is accepted at its limit, and refused with the cause one step past it."""

import json

import pytest

from harness.bare import (
    ask,
    close_code,
    frame,
    hello,
    new_table,
    next_of,
    open_socket,
    plain_socket,
    read_to_the_end,
    request,
    said,
    visit,
)


@pytest.fixture
def table(server):
    return new_table(server)


@pytest.fixture
def tab(server, table):
    with visit(server, table) as welcomed:
        yield welcomed


def ping_of(size):
    return json.dumps({"type": "ping"}).ljust(size)


def nested(depth):
    return json.loads("[" * depth + "]" * depth)


@pytest.mark.parametrize("piece", [8192, 1000], ids=["whole", "in fragments"])
def test_a_message_holds_4096_bytes(tab, piece):
    def send(text):
        pieces = [text[at : at + piece] for at in range(0, len(text), piece)]
        tab.send(pieces if len(pieces) > 1 else text)

    send(ping_of(4096))
    assert next_of(tab, "pong", "error") == {"type": "pong"}
    tab.socket.sendall(
        frame(b" " * 4097) if piece > 4097 else frame(b" " * 4000, 0x01) + frame(b" " * 97, 0x80)
    )
    assert close_code(tab) == 1009


def test_a_frame_is_refused_for_its_declared_length_before_any_of_it_comes(tab):
    tab.socket.sendall(b"\x81\xff" + (2**62).to_bytes(8) + bytes(4))
    assert close_code(tab) == 1009


@pytest.mark.parametrize(
    ("sent", "code"),
    [
        (frame(b"\xff\xfe") * 2, 1007),
        (b"\x81\x02{}", 1002),
        (frame(b"{}", 0x83), 1002),
        (frame(b"{}", 0xC1), 1002),
        (frame(b"{}", 0x80), 1002),
    ],
    ids=["not UTF-8", "not masked", "unknown opcode", "compressed", "fragment of nothing"],
)
def test_a_broken_frame_closes_the_socket_and_logs_no_traceback(server, tab, sent, code):
    tab.socket.sendall(sent)
    assert close_code(tab) == code
    assert "Traceback" not in server.log


def test_a_character_may_be_split_between_fragments(tab):
    head, tail = '{"type": "ping", "x": "é'.encode()[:-1], 'é"}'.encode()[1:]
    tab.socket.sendall(frame(head, 0x01) + frame(tail, 0x80))
    assert next_of(tab, "pong", "error") == {"type": "pong"}


def test_a_binary_frame_on_a_text_socket_is_an_error_and_no_more(tab):
    tab.send(b"\x80")
    assert said(next_of(tab, "error")) == "bad_message: rebelote.v1.json uses text frames"
    assert ask(tab, "ping") == "ok"


def test_a_message_nests_8_deep(tab):
    assert ask(tab, "ping", extra=nested(7)) == "ok"
    assert ask(tab, "ping", extra=nested(8)).endswith("nested more than 8 deep")
    tab.send("[" * 4096)
    assert next_of(tab, "error")["code"] == "bad_message"
    assert ask(tab, "ping") == "ok"


def test_a_name_has_32_characters(server, table, tab):
    too_long = "bad_message: a name has at most 32 characters"
    assert ask(tab, "rename", name="é" * 32) == "ok"
    assert ask(tab, "rename", name="é" * 33) == too_long
    with open_socket(server, table) as other:
        assert said(hello(other, name="é" * 33)) == too_long
        assert said(hello(other, name="Anne")) == "welcome"


def test_a_chat_message_has_300_characters(tab):
    assert ask(tab, "chat", text="🂡" * 300) == "ok"
    assert ask(tab, "chat", text="a" * 301).endswith("has at most 300 characters")


def test_an_id_has_64_characters(tab):
    assert ask(tab, "ping", id="a" * 64) == "ok"
    assert "up to 64 characters" in ask(tab, "ping", id="a" * 65)


@pytest.mark.parametrize("chunked", [False, True])
def test_a_body_holds_4096_bytes(server, chunked):
    def post(size):
        body = b"{}".ljust(size)
        return request(server, "POST", "/api/tables", content=iter([body]) if chunked else body)

    assert post(4096).status_code == 201
    refused = post(4097)
    assert refused.status_code == 413
    assert refused.json()["error"]["message"] == "the body is over 4096 bytes"


@pytest.mark.parametrize(
    "body", [b"[" * 4000, b"\xff", b"[]", b'{"options": 1}', b'{"options": {"target": NaN}}']
)
def test_a_bad_body_is_a_400_with_a_code(server, body):
    refused = request(server, "POST", "/api/tables", content=body)
    assert (refused.status_code, refused.json()["error"]["code"]) == (400, "bad_message")


@pytest.mark.parametrize(
    ("head", "status"),
    [
        (b"POST /api/tables HTTP/1.1\r\nConnection: close", b"413"),
        (b"POST /api/tables HTTP/1.0", b"413"),
        (b"POST /healthz HTTP/1.1\r\nConnection: close", b"405"),
    ],
    ids=["too large", "HTTP 1.0", "no such method"],
)
def test_a_refusal_reaches_a_proxy_that_sends_all_before_it_reads(server, head, status):
    body = bytes(10_000_000)  # More than the sockets' buffers hold.
    with plain_socket(server) as raw:
        raw.sendall(b"%s\r\nContent-Length: %d\r\n\r\n%s" % (head, len(body), body))
        assert read_to_the_end(raw).split()[1] == status


def test_a_body_that_never_comes_is_given_up_on(impatient_server):
    with plain_socket(impatient_server) as raw:
        raw.sendall(b"POST /api/tables HTTP/1.1\r\nConnection: close\r\nContent-Length: 9\r\n\r\n{")
        assert b"the body did not arrive within 1 s" in read_to_the_end(raw)


def test_one_request_gets_200_hands_at_most(server, table):
    path = f"/api/tables/{table['id']}/hands?from=1&to="
    assert request(server, "GET", path + "200").status_code == 404
    assert "ask for 1 to 200 hands" in request(server, "GET", path + "201").text
