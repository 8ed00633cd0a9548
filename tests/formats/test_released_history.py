"""Matches played on a released server get their history, and their table its long life."""

import asyncio
import sqlite3
import time
from contextlib import closing
from datetime import datetime

import pytest

from rebelote.server.admin.access import looking_at
from rebelote.server.admin.looking import facts_of
from rebelote.server.settings import Settings
from tests.chaos.cluster import fetch, get_json
from tests.chaos.waiting import eventually
from tests.formats.released import released_server
from tests.support.servers import Server
from tests.support.tables import Party, phase, play_until

DAY = 24 * 3600


async def played(server, people, matches):
    """The table's id, and the view at the end of each match."""
    async with Party(server) as party:
        players, ends = await party.start(people, "easy"), []
        for _ in range(matches):
            ends.append(await play_until(players, phase("match_over"), party.host))
            await party.host.deal()
            await party.host.until(lambda view: view["phase"] != "match_over")
        return party.table.id, ends


@pytest.mark.parametrize("store", ["sqlite", "redis"])
async def test_a_released_tables_matches_are_in_its_history(source, tmp_path, redis_server, store):
    flags = ["--redis-url", redis_server.url] * (store == "redis")
    with released_server(source, tmp_path, *flags) as old:
        table, ends = await played(old, people=2, matches=2)
    async with looking_at(
        Settings(data_dir=old.data_dir, redis_url=redis_server.url if flags else None)
    ) as inventory:
        expires = datetime.fromisoformat((await facts_of(inventory, table))["expires"])
    assert round((expires.timestamp() - time.time()) / DAY) == 400
    with Server(tmp_path, *flags) as new:
        url = f"{new.url}/api/tables/{table}"
        history, again = await asyncio.gather(*(get_json(f"{url}/history") for _ in range(2)))
        assert (await get_json(f"{url}/history/2"))["sheet"] == ends[1]["sheet"]
        if store == "redis":
            with redis_server.client() as client:
                keys = [f"rebelote:{{{table}}}:{part}" for part in ("table", "log")]
                await eventually(lambda: {*map(client.ttl, keys)} == {-1}, "the takeover")
    assert history == again
    assert history["matches"] == [
        {
            "number": number,
            "hands": [min(map(int, view["sheet"])), view["hand"]],
            "names": [seat["name"] for seat in view["seats"]],
            "score": view["score"],
            "winner": view["winner"],
        }
        for number, view in enumerate(ends, 1)
    ]
    if store == "redis":
        with redis_server.client() as client:
            assert client.hexists(keys[0], "lasting")
    else:
        with closing(sqlite3.connect(new.data_dir / "tables.sqlite3")) as db:
            assert db.execute("PRAGMA user_version").fetchall() == [(3,)]
            assert db.execute("SELECT lasting FROM tables").fetchall() == [(1,)]


async def test_sqlite_looks_at_a_released_table_before_hiding_it(source, tmp_path):
    with released_server(source, tmp_path) as old:
        (shared, _), (solo, _) = await asyncio.gather(played(old, 2, 1), played(old, 1, 1))
    with closing(sqlite3.connect(old.data_dir / "tables.sqlite3", isolation_level=None)) as db:
        db.execute("UPDATE tables SET used_at = used_at - ?", [100 * DAY])
        with Server(tmp_path) as new:
            await eventually(
                lambda: db.execute("SELECT id FROM hidden").fetchall() == [(solo,)], "the sweep"
            )
            assert (await fetch(f"{new.url}/api/tables/{solo}"))[0] == 404
            assert (await get_json(f"{new.url}/api/tables/{shared}/history"))["total"] == 1
