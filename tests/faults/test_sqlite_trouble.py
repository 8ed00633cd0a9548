"""The embedded store: a disk that fills up, a backup, and what is never written."""

import asyncio
import resource
import sqlite3
from contextlib import closing
from random import Random

import pytest

from harness.chaos.cluster import fetch
from harness.chaos.party import Party
from harness.servers import Server
from rebelote.client import RefusedError, create_table, join
from tests.support.stored import sqlite_log


def connect(server):
    return closing(sqlite3.connect(server.data_dir / "tables.sqlite3"))


def query(server, sql, *values):
    with connect(server) as db:
        return [value for (value,) in db.execute(sql, values)]


def limit_files(server, size):
    """No file of the server's may grow past `size`, as on a full disk. Linux only."""
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))


@pytest.fixture
async def party(own_server):
    def read_log(table_id):
        with connect(own_server) as db:
            return sqlite_log(db, table_id)

    party = Party([own_server], read_log, Random(1))
    await party.gather(4)
    await party.people[0].must("deal", ply=0)
    await party.settle()
    yield party
    await party.close()


@pytest.mark.parametrize("mended_by", ["making room", "restarting"])
async def test_a_full_disk_refuses_moves_clearly_and_spoils_nothing(own_server, party, mended_by):
    mover, ply = party.mover, party.ply
    # Room for a part of one more write, so that it is torn.
    limit_files(own_server, (own_server.data_dir / "tables.sqlite3-wal").stat().st_size + 1000)

    assert await mover.move() == "unavailable"
    assert "cannot save" in mover.last_error["message"]
    with pytest.raises(RefusedError, match="cannot save"):
        await create_table(own_server.url)
    assert (await fetch(f"{own_server.url}/readyz"))[0] == 503
    assert "cannot write to the database" in own_server.log
    latecomer = await party.join("Latecomer", own_server)
    assert latecomer.view["ply"] == party.ply == ply

    if mended_by == "restarting":
        await asyncio.to_thread(own_server.restart)
    else:
        limit_files(own_server, resource.RLIM_INFINITY)
    party.people.remove(latecomer)
    await latecomer.leave()
    await party.plays_on_soundly(40)
    assert (await fetch(f"{own_server.url}/readyz"))[0] == 200
    assert query(own_server, "PRAGMA integrity_check") == ["ok"]


async def test_a_backup_taken_while_the_server_runs_opens_on_another(tmp_path, own_server, party):
    restored, mover = Server(tmp_path / "restored"), party.mover
    restored.data_dir.mkdir()
    query(own_server, "VACUUM INTO ?", str(restored.data_dir / "tables.sqlite3"))
    with restored:
        async with await join(restored.link(party), token=mover.token) as back:
            assert back.view["cards"] == mover.view["cards"]
            await back.move("pass")


async def test_no_token_is_written_to_the_disk_or_the_log(own_server, party):
    await party.plays_on_soundly(70)
    written = b"".join(file.read_bytes() for file in own_server.data_dir.rglob("*.*"))
    for person in party.people:
        assert person.view["you"]["id"].encode() in written
        assert person.token.encode() not in written
        assert person.token not in own_server.log
