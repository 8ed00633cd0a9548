"""Stored bytes go bad. What the log can give again is recovered; the rest is called damage."""

import asyncio
import json
import sqlite3
from contextlib import closing, suppress

import pytest
import pytest_asyncio
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosedError

from harness.chaos.cluster import fetch
from harness.servers import Server
from harness.waiting import eventually
from rebelote.client import create_table, join
from rebelote.server.table.live.table_log import TABLE

SPOILT = {
    "cut": lambda data: data[: len(data) // 2],
    "zeroed": lambda data: bytes(len(data)),
    "emptied": lambda _: b"",
    "overwritten": lambda data: b"\xff" * len(data),
    "flipped": lambda data: data[:-9] + bytes([data[-9] ^ 1]) + data[-8:],
}


async def played_table(server):
    """Past its first snapshot, in its third hand at least, waiting for Anne's move."""
    table = await create_table(server.url, pace="instant")
    async with await join(server.link(table), "Anne", token=table.token) as anne:
        await anne.send("sit", seat=0)
        await anne.send("fill", level="easy")
        await anne.deal()
        await play_until(anne, lambda view: view["ply"] > 75 and view["hand"] > 2)
    return table


async def play_until(anne, is_enough):
    async with asyncio.timeout(60):
        while True:
            view = await anne.until(lambda view: "legal" in view or view["phase"].endswith("over"))
            if "legal" not in view:
                await anne.deal()
            elif is_enough(view):
                return
            else:
                await anne.move(view["legal"][-1])


async def check_that_it_plays_on(server, table):
    async with await join(server.link(table), token=table.token) as anne:
        ply = anne.view["ply"]
        assert ply > 75
        await play_until(anne, lambda view: view["ply"] > ply + 4)


async def say_hello(server, table):
    socket = await connect(
        f"ws://127.0.0.1:{server.port}/ws/{table.id}", proxy=None, max_queue=None
    )
    await socket.send(json.dumps({"type": "hello", "token": table.token}))
    return socket


async def last_words(socket):
    await asyncio.wait_for(socket.wait_closed(), 60)
    with suppress(ConnectionClosedError):
        while True:
            last = await socket.recv()
    assert socket.close_code == 4000
    return json.loads(last)


async def check_that_it_is_called_damaged(server, table, cause):
    said = server.log.count("a table is damaged")
    for _ in range(2):
        status, body = await fetch(f"{server.url}/api/tables/{table.id}")
        assert (status, json.loads(body)["error"]["code"]) == (500, "damaged")
        error = await last_words(await say_hello(server, table))
        assert error["code"] == "damaged"
        assert cause in error["message"]
    assert server.log.count("a table is damaged") == said + 1
    assert table.id not in server.log


class InRedis:
    """One table's keys."""

    def __init__(self, client, table):
        self.client = client
        self.log_key, self.table_key = (f"rebelote:{{{table.id}}}:{k}" for k in ("log", "table"))

    def spoil(self, field, how):
        self.client.hset(self.table_key, field, how(self.client.hget(self.table_key, field)))

    def spoil_entry(self, version, how):
        entry = self.client.lindex(self.log_key, version - 1)
        self.client.lset(self.log_key, version - 1, how(entry))

    def drop_entry(self, version):
        self.client.lrem(self.log_key, 1, self.client.lindex(self.log_key, version - 1))

    def snapshot_version(self):
        return TABLE.snapshot(self.client.hget(self.table_key, "snapshot")).version


@pytest.fixture(scope="module")
def worker(tmp_path_factory, redis_server):
    flags = "--redis-url", redis_server.url, "--no-rate-limits"
    with Server(tmp_path_factory.mktemp("worker"), *flags) as running:
        yield running


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def played(worker):
    return await played_table(worker)


@pytest.fixture
async def copy(worker, redis_server, played):
    """A played table that no worker holds, and its keys."""
    table = await create_table(worker.url)
    with redis_server.client() as client:
        old, new = InRedis(client, played), InRedis(client, table)
        with client.pipeline() as at_once:
            at_once.copy(old.log_key, new.log_key, replace=True)
            at_once.copy(old.table_key, new.table_key, replace=True).execute()
        yield type(table)(table.id, table.url, played.token), new


@pytest.mark.parametrize("how", SPOILT)
async def test_a_spoilt_snapshot_gives_way_to_the_log_and_is_replaced(worker, copy, how):
    table, stored = copy
    version = stored.snapshot_version()
    stored.spoil("snapshot", SPOILT[how])
    said = worker.log.count("its snapshot cannot be used")
    await check_that_it_plays_on(worker, table)
    assert stored.snapshot_version() > version
    assert worker.log.count("its snapshot cannot be used") == said + 1


@pytest.mark.parametrize("how", [*SPOILT, "dropped"])
async def test_a_spoilt_entry_is_damage(worker, copy, how):
    table, stored = copy
    stored.client.hdel(stored.table_key, "snapshot")
    if how == "dropped":
        stored.drop_entry(30)
    else:
        stored.spoil_entry(30, SPOILT[how])
    await check_that_it_is_called_damaged(
        worker, table, "is missing" if how == "dropped" else "cannot be read"
    )


async def test_a_snapshot_makes_up_for_entries_but_not_for_a_record_made_of_them(worker, copy):
    table, stored = copy
    for version in (3, stored.snapshot_version()):
        stored.spoil_entry(version, SPOILT["zeroed"])
    stored.spoil("hand:1", SPOILT["cut"])
    await check_that_it_plays_on(worker, table)
    url = f"{worker.url}/api/tables/{table.id}/hands"
    assert [(await fetch(f"{url}/{number}"))[0] for number in (1, 2)] == [500, 200]


@pytest.mark.parametrize("how", ["cut", "zeroed", "dropped"])
async def test_a_lost_record_is_rebuilt_just_as_it_was(worker, copy, how):
    table, stored = copy
    url = f"{worker.url}/api/tables/{table.id}/hands"
    whole = stored.client.hget(stored.table_key, "hand:2")
    for path in ("/2", "", "/2/review"):
        answer = await fetch(url + path)
        if how == "dropped":
            stored.client.hdel(stored.table_key, "hand:2")
        else:
            stored.spoil("hand:2", SPOILT[how])
        assert await fetch(url + path) == answer
        assert answer[0] == 200
        assert stored.client.hget(stored.table_key, "hand:2") == whole


@pytest.mark.parametrize("when", ["at rest", "in play"])
async def test_a_table_that_lost_its_hash_plays_on_with_its_records(worker, copy, when):
    table, stored = copy
    url = f"{worker.url}/api/tables/{table.id}/hands?to=2"
    records = await fetch(url)
    if when == "in play":
        await check_that_it_plays_on(worker, table)
    stored.client.delete(stored.table_key)
    await check_that_it_plays_on(worker, table)
    assert await fetch(url) == records
    assert stored.client.hexists(stored.table_key, "last")


@pytest.mark.parametrize("cause", ["its log is missing", "holds something else"])
async def test_a_table_that_lost_its_log_is_damaged(worker, copy, cause):
    table, stored = copy
    stored.client.delete(stored.log_key)
    if cause == "holds something else":
        stored.client.set(stored.log_key, "something else")
    await check_that_it_is_called_damaged(worker, table, cause)


async def test_a_log_that_lost_its_end_never_shows_the_cards_of_the_hand_in_play(worker, copy):
    table, stored = copy
    stored.client.ltrim(stored.log_key, 0, 7)
    async with await join(worker.link(table), token=table.token) as anne:
        await play_until(anne, lambda _: True)
        hand = anne.view["hand"]
        assert stored.client.hexists(stored.table_key, f"hand:{hand}")
        assert (await fetch(f"{worker.url}/api/tables/{table.id}/hands/{hand}"))[0] == 404


async def test_damage_under_bots_in_play_closes_the_table_and_ends_their_work(worker, redis_server):
    table = await create_table(worker.url, pace="instant", auto_deal=True)
    socket = await say_hello(worker, table)
    for message in ({"type": "fill", "level": "easy"}, {"type": "deal", "ply": 0}):
        await socket.send(json.dumps(message))
    with redis_server.client() as client:
        stored = InRedis(client, table)
        await eventually(lambda: client.llen(stored.log_key) > 5, "the bots to play")
        client.rpush(stored.log_key, bytes(20))
        assert (await last_words(socket))["code"] == "damaged"
        await eventually(lambda: client.object("idletime", stored.log_key) >= 2, "no more tries")


def database(server):
    return closing(sqlite3.connect(server.data_dir / "tables.sqlite3", isolation_level=None))


def stop_and_file(server):
    """Leave every entry in `log`, and every page in the one file."""
    server.kill()
    with database(server) as db:
        db.execute("INSERT OR IGNORE INTO log SELECT table_id, version, id, entry FROM journal")
        db.execute("DELETE FROM journal")


def spoil_page(server, part):
    with database(server) as db:
        [(page,)] = db.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", [part])
    with (server.data_dir / "tables.sqlite3").open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)


async def test_sqlites_spoilt_rows_are_recovered_or_called_damaged(own_server):
    cut, gap, text, empty = [await played_table(own_server) for _ in range(4)]
    records = await fetch(url := f"{own_server.url}/api/tables/{cut.id}/hands?to=2")
    stop_and_file(own_server)
    with database(own_server) as db:
        db.execute("UPDATE snapshots SET snapshot = substr(snapshot, 1, 100)")
        db.execute("UPDATE hands SET record = substr(record, 1, 100)")
        db.execute("DELETE FROM log WHERE table_id = ? AND version = 30", [gap.id])
        db.execute("UPDATE log SET entry = 'text' WHERE table_id = ? AND version = 30", [text.id])
        db.execute("DELETE FROM log WHERE table_id = ?", [empty.id])
    await asyncio.to_thread(own_server.start)
    await check_that_it_plays_on(own_server, cut)
    assert await fetch(url) == records
    await check_that_it_is_called_damaged(own_server, gap, "an entry of its log is missing")
    await check_that_it_is_called_damaged(own_server, text, "cannot be read")
    await check_that_it_is_called_damaged(own_server, empty, "its log is missing")
    assert (await fetch(f"{own_server.url}/readyz"))[0] == 200


@pytest.mark.parametrize("parts", [["log"], ["snapshots", "hands", "guests", "tables"]])
async def test_a_damaged_page_is_logged_once_and_fails_readyz(own_server, parts):
    table = await played_table(own_server)
    records = await fetch(url := f"{own_server.url}/api/tables/{table.id}/hands?to=2")
    stop_and_file(own_server)
    for part in parts:
        spoil_page(own_server, part)
    await asyncio.to_thread(own_server.start)

    await eventually(lambda: "the database is damaged" in own_server.log, "it to be found unasked")
    if parts == ["log"]:
        await check_that_it_is_called_damaged(own_server, table, "a page of the server's database")
    else:
        await check_that_it_plays_on(own_server, table)
        assert await fetch(url) == records
    status, body = await fetch(f"{own_server.url}/readyz")
    assert (status, b"damaged" in body) == (503, True)
    assert own_server.log.count("the database is damaged") == 1
