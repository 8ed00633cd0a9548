"""The history's routes and the link's preview, on real servers."""

import json
import time
from datetime import datetime

import pytest

from harness.chaos.cluster import fetch, get_json
from harness.servers import Redis, Server
from rebelote.client import create_table
from tests.support.tables import Party, phase, play_until

NAME = '</title><b a="b">&<!--preview-->'
ESCAPED = "&lt;/title&gt;&lt;b a=&quot;b&quot;&gt;&amp;&lt;!--preview--&gt;"


async def test_a_match_enters_the_history_when_it_is_over(server):
    async with Party(server, name="Sundays") as party:
        url = f"{server.url}/api/tables/{party.table.id}"
        players = await party.start(2, "easy")
        empty = {"matches": [], "total": 0, "pairs": [], "people": [], "name": "Sundays"}
        assert await get_json(f"{url}/history") == empty
        assert (await fetch(f"{url}/history/1"))[0] == 404
        about = await get_json(url)
        assert [about[key] for key in ("name", "matches", "days")] == ["Sundays", 0, 30]
        view = await play_until(players, phase("match_over"), party.host)
        await party.host.deal()

        history, about = await get_json(f"{url}/history"), await get_json(url)
        assert (about["names"], about["matches"], about["days"]) == (["Anne", "Ben"], 1, 400)
        [match] = history["matches"]
        assert abs(datetime.fromisoformat(match["ended"]).timestamp() - time.time()) < 600
        assert match == {
            "number": 1,
            "hands": [1, view["hand"]],
            "names": ["Anne", "Ben", "Ogier", "Pallas"],
            "score": view["score"],
            "winner": view["winner"],
            "ended": match["ended"],
        }
        hands = {key: view[key] for key in ("target", "sheet", "lineups")}
        assert await get_json(f"{url}/history/1") == match | hands
        best = history["pairs"][0]
        assert (best["names"], best["bots"]) == (match["names"][view["winner"] :: 2], [False, True])


@pytest.mark.parametrize("number", ["0", "-1", "x", "1.5", "%D9%A1", "1" * 10, "%20"])
async def test_a_bad_number_is_refused_by_name(server, number):
    url = f"{server.url}/api/tables/{(await create_table(server.url)).id}/history"
    for path, expected, cause in (("?from=", 400, "`from`"), ("/", 404, "numbered from 1")):
        status, body = await fetch(url + path + number)
        assert status == expected
        assert cause in json.loads(body)["error"]["message"]


@pytest.mark.parametrize("path", ["", "/history", "/history/2", "/History/2).", "/hands/1"])
async def test_a_tables_pages_carry_its_name_as_text(server, path):
    status, body = await fetch(server.link(await create_table(server.url, name=NAME)) + path)
    assert status == 200
    assert f"<title>{ESCAPED} · Rebelote</title>" in body.decode()
    assert f'<meta property="og:title" content="{ESCAPED}">' in body.decode()


async def test_the_page_is_served_unnamed_past_the_rate_limit(tmp_path):
    with Server(tmp_path, limits={"requests": [2, 0]}) as server:
        link = server.link(await create_table(server.url, name="Sundays"))
        pages = [await fetch(link) for _ in range(2)]
    assert [(status, b"Sundays" in body) for status, body in pages] == [(200, True), (200, False)]


async def test_the_page_is_served_unnamed_while_the_store_is_down(tmp_path):
    with Redis(tmp_path / "redis") as redis, Server(tmp_path, "--redis-url", redis.url) as server:
        link = server.link(await create_table(server.url, name="Sundays"))
        redis.kill()
        status, body = await fetch(link)
    assert (status, b"<title>Rebelote</title>" in body) == (200, True)
