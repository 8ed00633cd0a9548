"""A client that floods, or stops reading, is cut off while its table plays on."""

import json
from contextlib import suppress

import pytest

from harness.bare import ask, close_code, frame, new_table, plain_socket, read_to_the_end, visit
from harness.servers import Server

HELLO = frame(b'{"type": "hello"}')


def dropped(server, cause):
    return server.metric(f'rebelote_dropped_sockets_total{{cause="{cause}"}}')


@pytest.mark.parametrize(
    "flood",
    [
        frame(b'{"type": "ping"}') * 5000,
        frame(b"nonsense") * 5000,
        frame(b"", 0x89) * 5000,
        frame(b"{", 0x01) + frame(b"", 0x00) * 5000,
        frame(b" " * 4096) * 500,
    ],
    ids=["messages", "bad messages", "control frames", "empty fragments", "large frames"],
)
def test_a_flood_is_cut_off_early(server, flood):
    table, before = new_table(server), dropped(server, "flood")
    with visit(server, table) as bystander, plain_socket(server, table) as raw:
        with suppress(ConnectionError):
            raw.sendall(HELLO + flood)
        assert ask(bystander, "sit", seat=0) == "ok"
        answered = read_to_the_end(raw)
    assert dropped(server, "flood") == before + 1
    assert answered.count(b'"pong"') + answered.count(b'"error"') < 2500


def test_a_client_that_stops_reading_is_dropped_and_the_others_miss_nothing(tmp_path):
    with Server(tmp_path, "--no-rate-limits") as server:
        table = new_table(server)
        with (
            visit(server, table) as talker,
            visit(server, table, max_queue=None) as listener,
            plain_socket(server, table) as deaf,
        ):
            deaf.sendall(HELLO)
            said = 0
            # 1.2 kB each: the outbox and the system's buffers hold under 0.5 MB together.
            while not dropped(server, "not_reading"):
                assert said < 500, "the server keeps buffering for a client that does not read"
                for _ in range(25):
                    assert ask(talker, "chat", text="🂡" * 300) == "ok"
                    said += 1
            heard = 0
            while heard < said:
                heard += json.loads(listener.recv(60))["type"] == "chat"
            assert read_to_the_end(deaf).count(b'"type":"chat"') < said
            assert ask(listener, "sit", seat=0) == "ok"


def test_a_client_that_says_goodbye_without_reading_does_not_spoil_a_shutdown(tmp_path):
    with Server(tmp_path, "--no-rate-limits") as server:
        table = new_table(server)
        with visit(server, table) as talker, plain_socket(server, table) as deaf:
            deaf.sendall(HELLO)
            for _ in range(200):  # More than the system's buffers hold, and less than the outbox.
                assert ask(talker, "chat", text="🂡" * 300) == "ok"
            deaf.sendall(frame((1000).to_bytes(2), 0x88))
            assert ask(talker, "ping") == "ok"
            assert not dropped(server, "not_reading")
            server.stop()
            assert close_code(talker) == 1012
