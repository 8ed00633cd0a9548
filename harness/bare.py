"""Clients with no manners, for sending what the real ones never would."""

import json
import socket
from contextlib import contextmanager, suppress
from itertools import count

import httpx
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

SECONDS = 60
_ids = count(1)


def request(server, method, path, **rest):
    with httpx.Client(verify=False, trust_env=False, timeout=SECONDS) as client:
        return client.request(method, server.url + path, **rest)


def new_table(server, headers=None, **options):
    created = request(server, "POST", "/api/tables", headers=headers, json={"options": options})
    assert created.status_code == 201, created.text
    return created.json()


def open_socket(server, table, headers=None, **rest):
    url = f"ws://127.0.0.1:{server.port}/ws/{table['id']}"
    return connect(url, additional_headers=headers, proxy=None, close_timeout=0.1, **rest)


@contextmanager
def visit(server, table, headers=None, *, name=None, token=None, **rest):
    """A socket that has been welcomed, with the message as its `welcome`."""
    with open_socket(server, table, headers, **rest) as tab:
        tab.welcome = hello(tab, name=name, token=token)
        assert tab.welcome["type"] == "welcome", tab.welcome
        yield tab


def hello(tab, **fields):
    with suppress(ConnectionClosed):  # A refusal may have come first.
        tab.send(json.dumps({"type": "hello", **fields}))
    return next_of(tab, "welcome", "error")


def next_of(tab, *kinds):
    while (message := json.loads(tab.recv(SECONDS)))["type"] not in kinds:
        pass
    return message


def ask(tab, kind, **fields):
    """Send a command: the answer is "ok", or the error as "code: message"."""
    tab.send(json.dumps({"type": kind, "id": next(_ids), **fields}))
    return said(next_of(tab, "ok", "error"))


def said(message):
    return f"{message['code']}: {message['message']}" if "code" in message else message["type"]


def close_code(tab):
    """Read to the end."""
    with pytest.raises(ConnectionClosed) as closed:
        next_of(tab)
    return closed.value.rcvd.code if closed.value.rcvd else 1006


def frame(payload, first=0x81):
    """A client's frame, masked with zeros."""
    size = len(payload)
    length = bytes([0x80 | size]) if size < 126 else b"\xfe" + size.to_bytes(2)
    return bytes([first]) + length + bytes(4) + payload


def plain_socket(server, table=None):
    """TCP with a small buffer, upgraded to a WebSocket if a table is given. It reads nothing."""
    raw = socket.socket()
    raw.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    raw.settimeout(SECONDS)
    raw.connect(("127.0.0.1", server.port))
    if table:
        raw.sendall(
            f"GET /ws/{table['id']} HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\n"
            "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
            "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n".encode()
        )
        assert raw.recv(4096).startswith(b"HTTP/1.1 101")
    return raw


def read_to_the_end(raw):
    received = b""
    with suppress(ConnectionResetError):
        while more := raw.recv(65536):
            received += more
    return received
