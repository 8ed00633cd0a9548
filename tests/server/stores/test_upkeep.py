"""Deleting a log and putting one back, on every store."""

import asyncio
import sqlite3
from contextlib import closing
from unittest.mock import Mock

import pytest

from harness.servers import Redis
from harness.waiting import eventually
from rebelote.server.ids import new_table_id
from rebelote.server.refusals import Unavailable
from rebelote.server.stores.interface import DAY_SECONDS, Append
from rebelote.server.stores.redis.store import RedisStore
from rebelote.server.stores.sqlite.file import FILE_NAME, prepare, script
from rebelote.server.stores.sqlite.inventory import SqliteInventory
from rebelote.server.stores.sqlite.mailbox import Mailbox
from rebelote.server.stores.sqlite.store import SqliteStore
from rebelote.server.stores.upkeep import Life, Whole

WHOLE = Whole(
    "T",
    Life(DAY_SECONDS, 30 * DAY_SECONDS, lasting=False),
    [b"%d" % n for n in range(9000)],
    "z",
    b"snapshot",
    {"hand": dict.fromkeys(range(1, 5000), b"hand"), "match": {1: b"match"}},
    {"member": "Zoé"},
)


def entry(version, table="T"):
    return Append(table, version, f"e{version}", f"e{version - 1}" * (version > 1), b"entry")


async def test_a_long_log_is_put_back_whole_and_only_over_another_if_told(store):
    await store.append(entry(1))
    assert not await store.upkeep.put_back(WHOLE, overwrite=False)
    assert await store.read("T", 1) == [b"entry"]
    assert await store.upkeep.put_back(WHOLE, overwrite=True)
    assert not await store.append(entry(2))
    assert await store.append(Append("T", 9001, "next", "z", b"next"))
    assert await store.read("T", 1) == [*WHOLE.entries, b"next"]
    assert await store.records("T", "hand", 4999, 5000) == {4999: b"hand"}
    assert (await store.snapshot("T"), await store.guest_name("T", "member")) == (
        b"snapshot",
        "Zoé",
    )
    assert await store.count() == 1


async def test_a_worker_that_has_a_deleted_table_open_is_told_and_writes_nothing_back(store):
    store.subscribe("T", listener := Mock())
    await eventually(lambda: listener.subscribed.called or not store.shared, "the subscription")
    listener.reset_mock()

    async def play(table):
        version = 1
        while version < 30 and await store.append(entry(version := version + 1, table)):
            pass
        return version

    await asyncio.gather(store.append(entry(1)), store.append(entry(1, "U")))
    await store.set_listing("T", b"listed")
    last, other, existed = await asyncio.gather(play("T"), play("U"), store.upkeep.delete("T"))
    assert (last < 30, other, existed) == (True, 30, ["T"])
    await eventually(lambda: listener.mock_calls, "the news")
    await store.touch("T")
    await store.remember_guest("T", "member", "Anne")
    await store.replace_snapshot("T", b"snapshot")
    await store.replace_records("T", "hand", {1: b"hand"})
    assert (await store.read("T", 1), await store.listings(5), await store.count()) == ([], [], 1)
    assert not await store.upkeep.delete("T")


async def test_a_log_whose_script_ran_twice_is_reported_as_put_back(redis_server, monkeypatch):
    store = RedisStore(redis_server.url, new_table_id(), "w")

    async def lose_a_reply(*command, call=store._client.call):
        await call(*command)
        return await call(*command)

    monkeypatch.setattr(store._client, "call", lose_a_reply)
    assert await store.upkeep.put_back(WHOLE, overwrite=False) == ["T"]
    assert await store.upkeep.put_back(WHOLE, overwrite=False) == []
    await store.close()


def test_a_letter_that_was_given_up_is_not_acted_on_later(tmp_path):
    prepare(tmp_path)
    with closing(Mailbox(tmp_path)) as mailbox:
        mailbox.post(b"old")
        with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db, db:
            db.execute("UPDATE letters SET posted_at = posted_at - 60")
        number = mailbox.post(b"new")
        assert (mailbox.take(), mailbox.take()) == ([(number, b"new")], [])


async def test_a_tombstone_marks_only_what_was_deleted_and_goes_when_it_is_put_back(store):
    await asyncio.gather(*(store.append(entry(1, table)) for table in "TUV"))
    assert await store.upkeep.delete("T", "never", tombstones=True) == ["T"]
    assert await store.upkeep.delete("T", "U") == ["U"]
    assert [t for t in ("T", "U", "V", "never") if await store.was_deleted(t)] == ["T"]
    assert (await store.read("T", 1), await store.count()) == ([], 1)
    assert await store.upkeep.put_back(WHOLE, overwrite=False) == ["T"]
    assert not await store.was_deleted("T")


async def test_a_full_redis_deletes_and_keeps_the_tombstone(tmp_path):
    with Redis(tmp_path) as redis, redis.client() as client:
        store = RedisStore(redis.url, "full", "w")
        await store.append(entry(1))
        client.config_set("maxmemory", 1)
        with pytest.raises(Unavailable):
            await store.append(entry(2))
        assert await store.upkeep.delete("T", tombstones=True) == ["T"]
        assert await store.was_deleted("T")
        assert client.ttl("full:{T}:deleted") == -1
        await store.close()


async def test_a_file_of_schema_2_is_read_as_it_is_then_gains_tombstones(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db:
        db.executescript(script("schema") + script("schema_2"))
        with db:
            for table in "TUV":
                db.execute("INSERT INTO tables VALUES (?, strftime('%s'), 0)", [table])
                db.execute("INSERT INTO log VALUES (?, 1, 'e1', x'00')", [table])
        with closing(SqliteInventory(tmp_path)) as inventory:
            assert (inventory.schema, await inventory.was_deleted("T")) == (2, False)

        prepare(tmp_path)
        store = SqliteStore(tmp_path, "w")
        await store.upkeep.delete("T", "U", tombstones=True)
    assert [table for table in "TUV" if await store.was_deleted(table)] == ["T", "U"]
    assert await store.read("V", 1) == [b"\0"]
    await store.close()
