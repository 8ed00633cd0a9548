import json
import socket

import pytest

from rebelote.client.load import WrongViewError, _check
from tests.support.command import rebelote


def test_load_plays_tables_and_reports_percentiles(server):
    done = rebelote(
        "load", server.url, "--tables", 3, "--pace", 0, "--seconds", 2, "--spectators", 1, "--json"
    )
    report = json.loads(done.stdout)
    assert (report["tables"], report["errors"], done.returncode) == (3, {}, 0)
    assert 0 < report["p50_ms"] <= report["p99_ms"] <= report["max_ms"]


def test_load_says_when_no_server_is_there():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        done = rebelote("load", f"127.0.0.1:{unused.getsockname()[1]}", "--seconds", 1)
    assert done.returncode == 1
    assert "Connection refused" in done.stdout


PUBLIC = {"ply": 3, "hand": 1, "turn": 1, "trick": ["AS"]}
NEXT_PLAYER = PUBLIC | {"you": {"seat": 1}, "cards": ["KS"], "legal": ["KS"]}


@pytest.mark.parametrize(
    ("other", "move", "cause"),
    [
        ({"you": {}, "score": [1, 0]}, "AS", "disagree"),
        ({"you": {}, "cards": ["7S"]}, "AS", "spectator"),
        ({"you": {"seat": 2}, "legal": ["7S"]}, "AS", "legal moves"),
        ({"you": {"seat": 2}, "cards": ["KS"]}, "AS", "two places"),
        ({"you": {}}, "7S", "not in the view"),
    ],
)
def test_load_notices_a_wrong_view(other, move, cause):
    _check([NEXT_PLAYER, PUBLIC | {"you": {}}], PUBLIC, "AS")
    with pytest.raises(WrongViewError, match=cause):
        _check([NEXT_PLAYER, PUBLIC | other], PUBLIC, move)
