"""A store that has lost or spoiled something, then a backup to the same file, or a restore."""

import json
import shutil
import time
from contextlib import closing

import pytest
from msgspec.structs import replace

from rebelote.server.admin.restore import Restore
from rebelote.server.registry.takedown_log import list_id
from rebelote.server.stores.interface import DAY_SECONDS
from rebelote.server.table.live.table_log import TABLE
from tests.support.admin import Club
from tests.support.ageing import pass_days
from tests.support.backups import FIRST_RELEASE, SAMPLE, bytes_in, logs_in, lose, read, write

OLD = FIRST_RELEASE["id"]
SAVED = json.loads(SAMPLE.with_suffix(".json").read_text())
CUP, GAME = SAVED["tournament"], SAVED["table"]

on_one_store = pytest.mark.parametrize("club", ["sqlite"], indirect=True)
"""For what the commands decide in the same way on both."""


def new_club(request, folder):
    is_redis = request.node.callspec.params["club"] == "redis"
    return closing(Club(folder, request.getfixturevalue("redis_server").url if is_redis else None))


@pytest.fixture(params=["sqlite", "redis"])
async def club(request, tmp_path):
    """With no server, and the sample's tables."""
    with new_club(request, tmp_path / "club") as club:
        await club.ask("restore", SAMPLE)
        yield club


@pytest.fixture
def elsewhere(request, tmp_path):
    with new_club(request, tmp_path / "elsewhere") as club:
        yield club


@pytest.fixture
async def nightly(club, tmp_path):
    await club.ask("backup", file := tmp_path / "club.backup")
    return file


def set_entry(club, log_id, version, entry=b"junk"):
    if club.redis_url:
        with club.redis() as client:
            client.lset(f"{club.prefix}:{{{log_id}}}:log", version - 1, entry)
        return
    with club.database() as db:
        for part in ("log", "journal"):
            where = "WHERE table_id = ? AND version = ?"
            db.execute(f"UPDATE {part} SET entry = ? {where}", [entry, log_id, version])


async def faults_of(club, file):
    """What a backup that fails says that it saved, of each log at fault."""
    done = await club.run("backup", file, "--json")
    assert done.exit_code == 1
    return {each["id"]: each["saved"] for each in json.loads(done.stdout)["lost"]}


async def stored(club):
    (file := club.folder / "now").unlink(missing_ok=True)
    await club.run("backup", file)
    return file


def entries_in(file):
    return {whole.id: whole.entries for whole in read(file)}


def earlier_copy(nightly, log_id, length):
    """A backup from when the log was so long."""
    whole = logs_in(nightly)[log_id]
    entries = whole.entries[:length]
    whole = replace(whole, entries=entries, last=TABLE.entry(entries[-1]).id, snapshot=None)
    return write(nightly.with_name("earlier"), [whole])


def backdate(file, days):
    write(file, logs_in(file).values(), made_at=int(time.time()) - days * DAY_SECONDS)


def why(done):
    return {each["id"]: each["why"] for each in done["skipped"]}


async def test_a_store_that_came_back_empty_takes_nothing_from_the_backup(club, nightly):
    good = entries_in(nightly)
    lose(club, *good)
    for _ in range(2):
        assert [*(await faults_of(club, nightly)).values()] == ["earlier"] * 5
        assert entries_in(nightly) == good
    piped = await club.run("backup", "-")
    assert (piped.exit_code, "the store is empty" in piped.stderr) == (1, True)
    assert (await club.ask("restore", nightly))["tables"] == 4
    assert (await club.ask("backup", nightly))["lost"] == []


@on_one_store
async def test_what_was_deleted_or_has_expired_leaves_the_backup_quietly(club, nightly):
    await club.ask("tournaments", "delete", CUP, "-y")
    lose(club, OLD)
    for days, left in ((401, [OLD]), (6, [OLD]), (2, [])):  # A week, whatever the clock said.
        backdate(nightly, days)
        done = await club.run("backup", nightly)
        assert (done.exit_code, done.output, [*logs_in(nightly)]) == (0, "", left)
    assert {f"c-{CUP}", GAME} < read(nightly).header.tombstones.keys()


async def test_a_damaged_entry_is_mended_in_the_backup_and_in_the_store_with_no_move_lost(
    club, nightly
):
    good, file = entries_in(nightly)[OLD], earlier_copy(nightly, OLD, 10)
    earlier = shutil.copyfile(file, file.with_name("copy"))
    set_entry(club, OLD, 5)
    assert await faults_of(club, file) == {OLD: "mended"}
    assert entries_in(file)[OLD] == good

    done = await club.ask("restore", earlier)
    assert done["mended"] == [{"kind": "table", "id": OLD}]
    assert entries_in(done["saved"])[OLD][4] == b"junk"
    assert entries_in(await stored(club))[OLD] == good


async def test_a_move_made_while_its_table_is_mended_is_kept(club, nightly, monkeypatch):
    good, file = entries_in(nightly)[OLD], earlier_copy(nightly, OLD, 10)
    set_entry(club, OLD, 5)
    real, readings = Restore._stored, []

    async def lag_behind(self, log_id):
        """To plan, to save and at the first try, it does not see the last move yet."""
        readings.append(whole := await real(self, log_id))
        return replace(whole, entries=whole.entries[:-1]) if len(readings) <= 3 else whole

    monkeypatch.setattr(Restore, "_stored", lag_behind)
    assert (await club.ask("restore", file))["mended"]
    assert (len(readings), entries_in(await stored(club))[OLD]) == (4, good)


@on_one_store
async def test_damage_after_the_backup_s_end_takes_only_that_table_back(club, nightly):
    good, file = entries_in(nightly), earlier_copy(nightly, OLD, 10)
    set_entry(club, OLD, 20)  # The first release's snapshot is of no use.
    assert await faults_of(club, file) == {OLD: "earlier"}
    assert entries_in(file)[OLD] == good[OLD][:10]
    bad = shutil.copyfile(await stored(club), file.with_name("bad"))

    done = await club.ask("restore", file)
    assert done["taken_back"] == [{"kind": "table", "id": OLD}]
    assert set(why(done).values()) == {"exists"}
    assert entries_in(done["saved"]) == {OLD: entries_in(bad)[OLD]}
    assert "fault" not in await club.ask("tables", "show", OLD)
    assert why(await club.ask("restore", bad, "--overwrite", "--only", OLD)) == {OLD: "damaged"}


@on_one_store
async def test_a_table_that_went_back_leaves_the_earlier_backup_beside_the_new(club, nightly):
    before, file = nightly.read_bytes(), earlier_copy(nightly, OLD, 10)
    await club.ask("restore", file, "--overwrite")
    assert await faults_of(club, nightly) == {OLD: "as it is"}
    assert (await club.ask("backup", nightly))["kept"] is None
    (kept,) = nightly.parent.glob("club-2*.backup")
    assert kept.read_bytes() == before


@on_one_store
async def test_only_what_is_named_is_overwritten_and_only_once_it_is_saved(club, nightly, tmp_path):
    good, earlier = entries_in(nightly), logs_in(earlier_copy(nightly, OLD, 10))
    file = write(tmp_path / "mixed", (logs_in(nightly) | earlier).values())
    assert "has no table" in await club.refusal("restore", file, "--only", "A" * 12)
    words = "restore", file, "--overwrite", "--only"
    assert "nothing was changed" in await club.refusal(*words, OLD, "--save-in", file)
    assert entries_in(await stored(club)) == good

    done = await club.ask(*words, f"https://example.org/c/{CUP}")
    assert (done["tables"], done["tournaments"], done["taken_back"]) == (3, 1, [])
    assert entries_in(await stored(club))[OLD] == good[OLD]
    assert entries_in((await club.ask(*words, OLD))["saved"]) == {OLD: good[OLD]}


async def take_things_down(club):
    await club.ask("tables", "erase", OLD, "Bruno", "-y")
    await club.ask("tables", "unlist", OLD)
    await club.ask("tournaments", "erase", CUP, "Anne 1", "-y")
    await club.ask("tables", "delete", GAME, "-y")


async def check_that_they_are_down(club):
    now = await stored(club)
    assert [name for name in (b"Bruno", b"Anne 1", b"Ben 1") if name in bytes_in(now)] == [b"Ben 1"]
    facts = await club.ask("tables", "show", OLD)
    assert (facts["people"], facts["unlisted"]) == (["Anne", "Anon 1"], True)
    assert (GAME in logs_in(now), GAME in read(now).header.tombstones) == (False, True)


@pytest.mark.parametrize("after", ["nothing", "loss", "damage"])
@on_one_store
async def test_a_restore_brings_back_nothing_that_was_taken_down(club, nightly, after):
    await take_things_down(club)
    tables = [each for each in logs_in(nightly) if each != GAME]
    if after == "loss":
        lose(club, *tables)
    for each in tables if after == "damage" else ():
        set_entry(club, each, 1)
    if after != "nothing":
        await faults_of(club, carried := shutil.copyfile(nightly, nightly.with_name("carried")))
        assert b"Bruno" not in bytes_in(carried)
    flags = ["--overwrite"] * (after == "nothing")
    assert why(await club.ask("restore", nightly, *flags)) == {GAME: "deleted"}
    await check_that_they_are_down(club)


@pytest.mark.parametrize("first", ["earlier", "later"])
async def test_a_later_backup_takes_them_down_in_a_new_store(club, nightly, elsewhere, first):
    await take_things_down(club)
    later = await stored(club)
    if first == "earlier":
        await elsewhere.ask("restore", nightly)
    done = await elsewhere.ask("restore", later)
    assert len(done["deleted"]) == (first == "earlier")
    if first == "later":
        lose(elsewhere, *logs_in(nightly))
        await elsewhere.ask("restore", nightly)
    await check_that_they_are_down(elsewhere)


@on_one_store
async def test_what_only_the_overwritten_logs_tell_of_is_taken_down_too(club, nightly):
    await take_things_down(club)
    lose(club, *(each for each in logs_in(await stored(club)) if each.startswith("d-")))
    await club.ask("restore", nightly, "--overwrite")
    await check_that_they_are_down(club)


async def test_a_deletion_is_undone_by_name_and_no_backup_makes_it_again(club, nightly, tmp_path):
    await club.ask("tournaments", "erase", CUP, "Anne 1", "-y")
    await club.ask("tournaments", "delete", CUP, "-y")
    await club.ask("backup", without := tmp_path / "without")
    assert set(why(await club.ask("restore", nightly, "--only", CUP)).values()) == {"deleted"}
    said = (await club.run("restore", nightly, "--only", CUP)).stdout
    assert f"Skipped tournament {CUP}: it was deleted (--undelete" in said
    assert f"Skipped table {GAME}: it was deleted, or its tournament was (--undelete" in said
    assert why(await club.ask("restore", nightly, "--undelete", GAME)) == {GAME: "deleted"}
    done = await club.ask("restore", nightly, "--undelete", CUP)
    assert (done["tables"], done["tournaments"]) == (3, 1)
    assert (await club.ask("restore", without))["deleted"] == []
    now = await stored(club)
    assert logs_in(now).keys() > logs_in(nightly).keys()
    assert (b"Anne 1" in bytes_in(now), read(now).header.tombstones.get(GAME)) == (False, None)


@on_one_store
async def test_a_deletion_that_only_the_backup_knows_of_stays_in_it(club, nightly, elsewhere):
    await club.ask("tables", "delete", OLD, "-y")
    later = await stored(club)
    await elsewhere.ask("restore", nightly)
    for _ in range(2):
        assert await faults_of(elsewhere, later) == {OLD: "as it is"}
    done = await elsewhere.ask("restore", later, "--only", OLD)
    assert (done["deleted"], why(done)) == ([{"kind": "table", "id": OLD}], {OLD: "deleted"})
    await elsewhere.ask("restore", later, "--undelete", OLD)
    await elsewhere.ask("backup", later)
    assert (OLD in logs_in(later), read(later).header.tombstones) == (True, {})


async def test_a_takedown_list_is_whole_after_a_move_and_after_mending(club, nightly, elsewhere):
    for name in ("Anne 1", "Anne 2"):
        await club.ask("tournaments", "erase", CUP, name, "-y")
    await club.ask("backup", nightly)
    club.spoil(list_id(f"c-{CUP}"))
    for each in (club, elsewhere):
        await each.ask("restore", nightly)
        assert (await each.ask("backup", nightly))["kept"] is None


@on_one_store
async def test_hidden_tables_outlast_a_store_that_came_back_empty(club, nightly):
    pass_days(club, 402)
    await club.ask("backup", nightly)
    lose(club, *(good := entries_in(nightly)))
    for days in (1, 6):
        backdate(nightly, days)
        await club.ask("backup", nightly)
        assert entries_in(nightly) == good
    backdate(nightly, 2)
    assert entries_in((await club.ask("backup", nightly))["kept"]) == good


@on_one_store
async def test_a_table_comes_back_with_its_tournament(club):
    pass_days(club, 402)
    await club.ask("tables", "bring-back", GAME)
    assert not (await club.ask("tournaments", "show", CUP))["hidden"]
    assert (await club.ask("tables", "show", OLD))["hidden"]
