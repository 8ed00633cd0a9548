"""Release 0.1 kept no history and gave no long life. Its tables gain both.

Its server wrote the sample: two matches with a swap of seats between them, and a third in which it
was killed. The SQLite file also has a match played alone. Its library wrote `records.jsonl`.
"""

import asyncio
import json
import sqlite3
import time
from contextlib import closing
from datetime import datetime

from harness.chaos.cluster import fetch, get_json
from harness.servers import Server
from harness.waiting import eventually
from rebelote import rules
from tests.formats.record import SAMPLES
from tests.formats.test_samples import check_that_it_plays_on, fill_redis, redis_keys, server_on
from tests.support.command import rebelote

SAMPLE = SAMPLES / "0.1-matches"
IN_SQLITE, IN_REDIS = (
    json.loads((SAMPLE / f"{store}-table.json").read_text()) for store in ("sqlite", "redis")
)


def days_left(table, *store):
    facts = json.loads(rebelote("tables", "show", table["id"], "--json", *store).stdout)
    return round((datetime.fromisoformat(facts["expires"]).timestamp() - time.time()) / 86400)


async def check_its_history(server, table):
    url = f"{server.url}/api/tables/{table['id']}/history"
    history, again = await asyncio.gather(get_json(url), get_json(url))
    assert history == again
    assert history["matches"] == [
        {
            "number": number,
            "hands": [min(map(int, view["sheet"])), view["hand"]],
            "names": [seat["name"] for seat in view["seats"]],
            "score": view["score"],
            "winner": view["winner"],
        }
        for number, view in enumerate(table["ends"], 1)
    ]
    second = await get_json(f"{url}/2")
    assert second["sheet"] == table["ends"][1]["sheet"]
    teams = {
        (each["players"][0]["name"], each["players"][2]["name"])
        for each in second["lineups"].values()
    }
    assert teams == {("Anne", "Ben")}


async def test_a_table_in_sqlite(tmp_path):
    server = server_on(SAMPLE / "tables.sqlite3", tmp_path)
    assert days_left(IN_SQLITE, "--data-dir", server.data_dir) == 400
    with server:
        await check_its_history(server, IN_SQLITE)
        await check_that_it_plays_on(server, IN_SQLITE)
    with closing(sqlite3.connect(server.data_dir / "tables.sqlite3")) as db:
        assert db.execute("SELECT id FROM tables WHERE lasting").fetchall() == [(IN_SQLITE["id"],)]


async def test_a_table_in_redis(tmp_path, redis_server):
    fill_redis(redis_server, SAMPLE)
    store, keys = ("--redis-url", redis_server.url), redis_keys(SAMPLE)
    with redis_server.client() as client:
        client.zadd("rebelote:tables", {IN_REDIS["id"]: time.time() + IN_REDIS["lease"]})
        for key in keys:
            client.expire(key, IN_REDIS["ttl"])
        assert days_left(IN_REDIS, *store) == 400
        with Server(tmp_path, *store) as server:
            await check_its_history(server, IN_REDIS)
            await eventually(lambda: {*map(client.ttl, keys)} == {-1}, "the takeover")
            assert client.hexists(f"rebelote:{{{IN_REDIS['id']}}}:table", "lasting")
            await check_that_it_plays_on(server, IN_REDIS)


async def test_sqlite_looks_at_a_table_before_hiding_it(tmp_path):
    with (
        server_on(SAMPLE / "tables.sqlite3", tmp_path, days_ago=100) as server,
        closing(sqlite3.connect(server.data_dir / "tables.sqlite3")) as db,
    ):
        solo, tables = IN_SQLITE["solo"], f"{server.url}/api/tables"
        await eventually(
            lambda: db.execute("SELECT id FROM hidden").fetchall() == [(solo,)], "the sweep"
        )
        assert (await fetch(f"{tables}/{solo}"))[0] == 404
        assert (await get_json(f"{tables}/{IN_SQLITE['id']}/history"))["total"] == 2


def test_its_records_score_as_they_did():
    records = [*map(json.loads, (SAMPLE / "records.jsonl").read_text().splitlines())]
    assert {record["format"] for record in records} == {1, 2}
    for record in records:
        hand = rules.replay(rules.parse_record(record))
        assert rules.write_record(hand)["result"] == record["result"]
