"""Tables expire 30 days after their last use. The tests age them in the store."""

import json
import sqlite3
import time
from contextlib import closing

import pytest

from rebelote.client import RefusedError, create_table, join
from tests.chaos.cluster import fetch
from tests.chaos.waiting import eventually

DAY = 24 * 3600


async def used_table(server):
    """With a finished hand, a snapshot and a guest's name."""
    # A match to 501 may be over in two hands, and bots start no other.
    table = await create_table(server.url, pace="instant", auto_deal=True, target=10_000)
    async with await join(server.link(table), "Anne", token=table.token) as host:
        await host.send("fill", level="easy")
        await host.deal()
        await host.until(lambda view: view["ply"] > 70)
    return table


async def check_that_the_link_explains_itself(server, table):
    with pytest.raises(RefusedError, match=r"not_found: .*the table expired"):
        await join(server.link(table), token=table.token)
    status, body = await fetch(f"{server.url}/api/tables/{table.id}/hands/1")
    assert status == 404
    assert "expired" in json.loads(body)["error"]["message"]


async def test_sqlite_forgets_a_table_after_30_days_and_a_visit_puts_that_off(own_server):
    old, recent = await used_table(own_server), await used_table(own_server)
    own_server.kill()
    with closing(
        sqlite3.connect(own_server.data_dir / "tables.sqlite3", isolation_level=None)
    ) as db:
        for table, days in ((old, 30.01), (recent, 29.99)):
            aging = "UPDATE tables SET used_at = used_at - ? WHERE id = ?"
            db.execute(aging, (round(days * DAY), table.id))
        own_server.start()

        await check_that_the_link_explains_itself(own_server, old)
        await eventually(
            lambda: len(db.execute("SELECT * FROM tables").fetchall()) == 1, "its rows to go"
        )
        for part in ("log", "snapshots", "hands", "guests"):
            assert db.execute(f"SELECT DISTINCT table_id FROM {part}").fetchall() == [(recent.id,)]
        assert not db.execute("SELECT * FROM journal WHERE table_id = ?", [old.id]).fetchall()
        async with await join(own_server.link(recent)):
            await eventually(
                lambda: (
                    db.execute("SELECT used_at FROM tables").fetchall()[0][0] > time.time() - DAY
                ),
                "the visit to count as a use",
            )


async def test_redis_forgets_a_table_after_30_days_and_a_visit_puts_that_off(cluster):
    first, second = cluster.workers
    table = await create_table(first.url)
    with cluster.redis.client() as client:
        keys = client.keys(f"*{table.id}*")

        def have_30_days():
            return all(29.9 * DAY < client.ttl(key) <= 30 * DAY for key in keys)

        def age(milliseconds_left):
            for key in keys:
                client.pexpire(key, milliseconds_left)

        assert len(keys) == 2
        assert have_30_days()
        age(3_600_000)
        async with await join(first.link(table)):
            await eventually(
                lambda: all(client.ttl(key) > 30 * DAY for key in keys), "the visit to count"
            )
        age(1)
        await eventually(lambda: not client.keys(f"*{table.id}*"), "the keys to expire")
        for worker in (second, first):
            await check_that_the_link_explains_itself(worker, table)
        assert not client.keys(f"*{table.id}*")
