"""What a history costs, and how it comes back from the log, on both stores."""

import asyncio
from collections import Counter

import pytest

from harness.seasons import play_season
from rebelote.server.log.log import SNAPSHOT_EVERY
from rebelote.server.refusals import Unavailable
from rebelote.server.table.core.views import standing_view
from rebelote.server.table.live import archive, stored_records
from rebelote.server.table.live.archive import Archive


@pytest.fixture
def reads(store, monkeypatch):
    """How many replays were begun, how many entries were read, and the most at once."""
    counts, read = Counter(), store.read

    async def counting(table, version, *most):
        entries = await read(table, version, *most)
        is_replay = version == 1 and most != (1,)  # The first entry alone gives the edition.
        counts.update(replays=int(is_replay), entries=len(entries))
        counts["most"] = max(counts["most"], len(entries))
        return entries

    monkeypatch.setattr(store, "read", counting)
    return counts


async def test_a_history_comes_in_pages_with_no_replay(store, reads, monkeypatch):
    monkeypatch.setattr(archive, "MATCHES_A_PAGE", 2)
    table = await play_season(store, 4)
    reads.clear()
    pages = [await Archive(store).history(table, first) for first in (1, 3, 4, 5)]
    assert (reads["replays"], reads["most"] <= SNAPSHOT_EVERY) == (0, True)
    assert [[each["number"] for each in p["matches"]] for p in pages] == [[1, 2], [3, 4], [4], []]
    assert [page.get("next") for page in pages] == [3, None, None, None]
    for page in pages:
        assert (page["total"], page["pairs"]) == (4, pages[0]["pairs"])
        assert [line["matches"] for line in page["people"]] == [4] * 4


async def test_the_state_and_the_view_hold_the_last_match_alone(store):
    table = await play_season(store, 4)
    state, last = await Archive(store).table(table), await Archive(store).match(table, 4)
    view = standing_view(state)
    assert (view["matches"], view["sheet"], view["lineups"]) == (4, last["sheet"], last["lineups"])
    assert len(await store.snapshot(table)) < 2500 + 300 * len(last["sheet"])


async def test_requests_share_one_rebuild_which_reads_a_little_at_a_time(store, reads, monkeypatch):
    monkeypatch.setattr(stored_records, "_RECORDS_AT_ONCE", 2)
    table, past = await play_season(store, 3), Archive(store)
    whole, stored = await past.history(table, 1), await store.records(table, "match", 1, 3)
    await store.replace_records(table, "match", {1: b"\xff", 3: stored[3][:-9]})
    await store.replace_snapshot(table, b"\x01 as the first release wrote it")
    reads.clear()
    assert await asyncio.gather(*(past.history(table, 1) for _ in range(8))) == [whole] * 8
    assert reads["replays"] == 2, "one for the snapshot and one for the matches"
    assert reads["most"] <= 250 < reads["entries"] / 4
    assert await store.records(table, "match", 1, 3) == stored


async def test_a_store_that_cannot_write_still_gives_its_history(store, monkeypatch):
    async def full(*_):
        raise Unavailable("the disk is full")

    table = await play_season(store, 1)
    whole = await Archive(store).history(table, 1)
    await store.replace_records(table, "match", {1: b"{}"})
    await store.replace_snapshot(table, b"\x01")
    for write in ("replace_records", "replace_snapshot", "prolong"):
        monkeypatch.setattr(store, write, full)
    assert await Archive(store).history(table, 1) == whole


async def test_a_record_past_the_end_of_the_log_is_not_served(store):
    table = await play_season(store, 1)
    await store.replace_records(table, "match", {2: (await store.records(table, "match", 1, 1))[1]})
    assert await Archive(store).match(table, 2) is None
