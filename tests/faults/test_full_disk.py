"""The commands on a disk, or a Redis, that has no room left."""

import shutil
import subprocess
from contextlib import closing, suppress

import pytest

from harness.servers import Redis
from rebelote.server.admin.daily_backups import back_up
from tests.support.admin import Club
from tests.support.backups import FIRST_RELEASE, FORMATS, SAMPLE, logs_in, read

OLD = FIRST_RELEASE["id"]


@pytest.fixture
def club(tmp_path):
    """Its data folder is a disk of one megabyte."""
    with closing(Club(tmp_path)) as club:
        club.data_dir.mkdir()
        mount = ["mount", "-t", "tmpfs", "-o", "size=1m", "small", club.data_dir]
        if subprocess.run(mount, capture_output=True, check=False).returncode:
            pytest.skip("only root can mount a small disk, on Linux")
        yield club
        subprocess.run(["umount", "--lazy", club.data_dir], check=True)


def fill(club, *, but=0):
    with suppress(OSError), (club.data_dir / "filler").open("wb", buffering=0) as file:
        file.truncate(file.write(bytes(2**20)) - but)
    assert shutil.disk_usage(club.data_dir).free == but


async def test_a_full_disk_is_named_and_can_still_be_listed_and_backed_up(club, tmp_path, caplog):
    await club.ask("restore", SAMPLE)
    fill(club)
    assert len((await club.ask("tables", "list"))["tables"]) == 4
    await club.ask("backup", tmp_path / "elsewhere")
    assert logs_in(tmp_path / "elsewhere").keys() == logs_in(SAMPLE).keys()
    for words in (
        ("backup", club.data_dir / "here"),
        ("tables", "delete", OLD, "-y"),
        ("restore", SAMPLE, "--overwrite"),
    ):
        line = await club.refusal(*words)
        assert ("the disk is full" in line, "--data-dir" in line) == (True, False)
    with pytest.raises(RuntimeError, match="the disk is full; make room on it"):
        club.start()
    await back_up(club.data_dir)
    assert caplog.records[-1].cause == "the disk is full"


async def test_a_file_is_not_upgraded_without_room_for_its_copy(club):
    file = shutil.copyfile(FORMATS / "samples/0.2/tables.sqlite3", club.data_dir / "tables.sqlite3")
    fill(club, but=2**16)
    assert "the disk is full" in await club.refusal("restore", SAMPLE)
    with club.database() as db:
        assert db.execute("PRAGMA user_version").fetchone() == (2,)
    assert [*(file.parent / "backups").iterdir()] == []


async def test_a_full_redis_is_named_and_deletes_without_complaint(tmp_path):
    with Redis(tmp_path / "redis") as redis, closing(Club(tmp_path, redis.url)) as club:
        await club.ask("restore", SAMPLE)
        with redis.client() as client:
            client.config_set("maxmemory", 1)
        assert "Redis's memory is full" in await club.refusal("tables", "unlist", OLD)
        done = await club.run("tables", "delete", OLD, "-y")
        assert (done.exit_code, "a table was deleted" in done.stderr) == (0, True)
        await club.ask("backup", tmp_path / "b")
        assert OLD in read(tmp_path / "b").header.tombstones
