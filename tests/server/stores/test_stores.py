"""One suite for both stores."""

import asyncio

from rebelote.server.stores.interface import Append
from rebelote.server.stores.sqlite.file import FILE_NAME, prepare
from rebelote.server.stores.sqlite.store import SqliteStore


def entry(version, id_, after, table="T", **more):
    return Append(table, version, id_, after, f"entry {id_}".encode(), **more)


async def test_an_append_lands_only_where_the_log_ends(store):
    assert not await store.append(entry(2, "b", "a"))
    assert await store.append(entry(1, "a", ""))
    assert not await store.append(entry(1, "x", ""))
    assert not await store.append(entry(2, "x", "another history"))
    assert not await store.append(entry(3, "x", "a"))
    assert await store.append(entry(2, "b", "a"))
    assert not await store.append(entry(2, "x", "a"))
    assert await store.read("T", 1) == [b"entry a", b"entry b"]
    assert await store.read("T", 2) == [b"entry b"]
    assert await store.read("T", 3) == await store.read("U", 1) == []


async def test_repeating_an_append_is_harmless(store):
    for each in (entry(1, "a", ""), entry(2, "b", "a"), entry(3, "c", "b"), entry(2, "b", "a")):
        assert await store.append(each)
    assert len(await store.read("T", 1)) == 3


async def test_of_a_race_one_wins_and_other_tables_in_the_batch_are_unharmed(store):
    await store.append(entry(1, "a", ""))
    racers = [entry(2, f"r{n}", "a") for n in range(20)]
    others = [entry(1, "a", "", table=f"U{n}") for n in range(700)]
    landed = await asyncio.gather(*map(store.append, racers + others))
    assert (sum(landed[:20]), sum(landed[20:])) == (1, 700)
    assert await store.read("T", 2) == [racers[landed.index(True)].entry]
    assert await store.count() == 701


async def test_a_snapshot_and_a_record_are_stored_with_their_entry_or_not_at_all(store):
    await store.append(entry(1, "a", ""))
    assert await store.snapshot("T") is None
    await store.append(entry(2, "b", "a", snapshot=b"old", hand_number=1, hand_record=b"one"))
    await store.append(entry(3, "c", "b", snapshot=b"new", hand_number=2, hand_record=b"two"))
    await store.append(entry(3, "x", "b", snapshot=b"lost", hand_number=3, hand_record=b"lost"))
    assert await store.snapshot("T") == b"new"
    assert await store.records("T", "hand", 1, 9) == {1: b"one", 2: b"two"}
    assert await store.records("T", "hand", 2, 2) == {2: b"two"}


async def test_a_record_can_be_replaced_but_only_at_a_table_that_exists(store):
    await store.append(entry(1, "a", "", hand_number=1, hand_record=b"cut"))
    for table in "TU":
        await store.replace_records(table, "hand", {1: b"whole"})
    assert await store.records("T", "hand", 1, 1) == {1: b"whole"}
    assert await store.records("U", "hand", 1, 1) == {}


async def test_a_log_can_be_read_a_part_at_a_time(store):
    for version in range(1, 6):
        await store.append(entry(version, str(version), str(version - 1 or "")))
        if version == 3 and not store.shared:
            await store._log.file()
    whole = await store.read("T", 1)
    for version in range(1, 7):
        for most in (1, 2, 9):
            assert await store.read("T", version, most) == whole[version - 1 :][:most]


async def test_mending_never_moves_the_end_of_a_log_back(store):
    await store.append(entry(1, "a", ""))
    await store.append(entry(2, "b", "a"))
    await store.mend("T", 1, "a", b"entry a")
    await store.mend("T", 2, "x", b"entry x")
    assert await store.append(entry(3, "c", "b"))


async def test_guests_are_remembered_by_table_and_only_at_one_that_exists(store):
    await store.append(entry(1, "a", ""))
    name = "Léa'); DROP TABLE guests; --"
    for table, said in (("T", "Lea"), ("T", name), ("U", name)):
        await store.remember_guest(table, "m", said)
    assert await store.guest_name("T", "m") == name
    assert await store.guest_name("U", "m") is None


async def test_listings_come_newest_first_until_withdrawn(store):
    for table in "ABC":
        await store.append(entry(1, "a", "", table))
        await store.set_listing(table, table.encode())
    await store.set_listing("B", None)
    assert await store.listings(5) == [b"C", b"A"]
    assert await store.listings(1) == [b"C"]


async def test_sqlites_write_ahead_log_does_not_grow_for_ever(tmp_path, monkeypatch):
    monkeypatch.setattr("rebelote.server.stores.sqlite.checkpoints._ROWS", 20)
    prepare(tmp_path)
    store = SqliteStore(tmp_path, "w")
    await store.append(entry(1, "1", ""))
    for version in range(2, 601):
        assert await store.append(entry(version, str(version), str(version - 1)))
    assert (tmp_path / f"{FILE_NAME}-wal").stat().st_size < 600 * 4096
    await store.close()


async def test_a_heartbeat_counts_this_worker(store):
    assert await store.heartbeat() == {"w"}
