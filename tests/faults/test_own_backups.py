"""The copies that a SQLite store makes of itself, and who may read them."""

import os
import shutil
import sqlite3
import stat
import time
from contextlib import closing

import pytest

from harness.waiting import eventually
from rebelote.server.admin.daily_backups import GENERATIONS, back_up, is_due
from rebelote.server.stores.interface import DAY_SECONDS
from tests.faults.test_damage import spoil_page
from tests.support.admin import Club
from tests.support.backups import FIRST_RELEASE, FORMATS, SAMPLE, bytes_in, logs_in

OLD = FIRST_RELEASE["id"]


@pytest.fixture
def club(tmp_path):
    with closing(Club(tmp_path)) as club:
        yield club


def dump(file):
    with closing(sqlite3.connect(file)) as db:
        return db.execute("PRAGMA user_version").fetchall(), [*db.iterdump()]


async def test_a_server_copies_an_old_file_then_backs_it_up_for_its_owner_alone(club):
    club.data_dir.mkdir(0o755)
    file = shutil.copyfile(FORMATS / "samples/0.1/tables.sqlite3", club.data_dir / "tables.sqlite3")
    file.chmod(0o644)
    with club.database() as db:
        db.execute("UPDATE tables SET used_at = strftime('%s')")
    before, folder = dump(file), club.data_dir / "backups"
    with club:
        await eventually(lambda: [*folder.glob("daily-*")], "the first daily backup")
        private = [folder, *folder.iterdir(), *club.data_dir.glob("tables.*")]
        assert [stat.S_IMODE(each.stat().st_mode) for each in private] == [0o700, *[0o600] * 5]
    copy, daily = sorted(folder.iterdir())
    assert (dump(copy), [*logs_in(daily)]) == (before, [OLD])
    assert dump(file)[0] > before[0]
    assert "backup" not in club.log


async def test_an_erased_name_leaves_with_the_last_generation_that_had_it(club):
    for _ in range(2):
        await club.ask("restore", SAMPLE, "--overwrite")
    folder = club.data_dir / "backups"
    (mine := folder / "mine.txt").touch()
    await back_up(club.data_dir)
    await club.ask("tables", "erase", OLD, "Bruno", "-y")
    for each in folder.iterdir():
        os.utime(each, (1, 1))
    for _ in range(GENERATIONS):
        assert sum(b"Bruno" in bytes_in(each) for each in folder.glob("*.backup")) == 2
        await back_up(club.data_dir)
    assert [b"Bruno" in bytes_in(each) for each in folder.glob("*.backup")] == [False] * GENERATIONS
    assert mine.exists()


async def test_no_number_of_generations_drops_the_last_copy_of_a_lost_table(club, caplog):
    await club.ask("restore", SAMPLE)
    await back_up(club.data_dir)
    with club.database() as db:
        db.execute("DELETE FROM log WHERE table_id = ?", [OLD])
    for _ in range(GENERATIONS + 1):
        await back_up(club.data_dir)
    assert caplog.messages.count("the daily backup found a table to restore") == GENERATIONS + 1
    await club.ask("restore", max((club.data_dir / "backups").iterdir()))
    assert (await club.ask("tables", "show", OLD))["people"] == ["Anne", "Bruno"]


async def test_one_is_due_each_day_whatever_the_clock_has_said(club):
    await club.ask("restore", SAMPLE)
    assert is_due(club.data_dir)
    await back_up(club.data_dir)
    (latest,) = (club.data_dir / "backups").iterdir()
    for days, due in ((-0.5, False), (-1, True), (401, True)):
        os.utime(latest, (0, time.time() + days * DAY_SECONDS))
        assert is_due(club.data_dir) == due


@pytest.mark.parametrize("part", ["log", "tables"])
async def test_a_file_with_a_damaged_page_is_rescued_as_restore_advises(club, tmp_path, part):
    await club.ask("restore", SAMPLE)
    await back_up(club.data_dir)
    rescue = shutil.copyfile(*(club.data_dir / "backups").iterdir(), tmp_path / "rescue")
    spoil_page(club, part)
    assert "to a copy of this file" in await club.refusal("restore", rescue)
    await club.run("backup", rescue)
    (club.data_dir / "tables.sqlite3").rename(tmp_path / "damaged")
    assert (await club.ask("restore", rescue))["tables"] == 4
    assert (await club.ask("backup", rescue))["lost"] == []
