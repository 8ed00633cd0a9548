"""A database that will not do is refused at start, in one line."""

import sqlite3
from contextlib import closing

import pytest

from harness.servers import Server
from rebelote.server.startup import StartupError, data_folder
from rebelote.server.stores.sqlite.database import SqliteDatabase
from rebelote.server.stores.sqlite.file import FILE_NAME, prepare
from tests.faults.test_damage import database, spoil_page
from tests.faults.test_redis_set_up import refusal


def overwrite(server, offset, data):
    with (server.data_dir / FILE_NAME).open("r+b") as file:
        file.seek(offset)
        file.write(data)


def drop_a_part(server):
    with database(server) as db:
        db.execute("DROP TABLE hands")


def replace(server, old, new):
    overwrite(server, (server.data_dir / FILE_NAME).read_bytes().index(old), new)


FAULTS = {
    "a keyword": (lambda server: replace(server, b"DELETE FROM", b"\xa8"), "is damaged"),
    "a column": (lambda server: replace(server, b"used_at", b"x"), "no `tables.used_at`"),
    "its header": (lambda server: overwrite(server, 0, bytes(100)), "is damaged"),
    "its schema": (lambda server: overwrite(server, 100, b"\xff" * 3000), "is damaged"),
    "its journal": (lambda server: spoil_page(server, "journal"), "is damaged"),
    "a part": (drop_a_part, "is damaged (no `hands.number`)"),
    # Root may write to any file, but SQLite opens one of a later "write version" read-only.
    "read-only": (lambda server: overwrite(server, 18, b"\x03"), "readonly database"),
}


@pytest.fixture
def unstarted(tmp_path):
    with closing(Server(tmp_path)) as server:
        server.data_dir.mkdir()
        prepare(server.data_dir)
        yield server


@pytest.mark.parametrize("fault", FAULTS)
def test_a_damaged_or_read_only_database_is_refused(unstarted, fault):
    spoil, words = FAULTS[fault]
    spoil(unstarted)
    with pytest.raises(StartupError) as caught, data_folder(unstarted.data_dir):
        pass
    (line,) = str(caught.value).splitlines()
    assert words in line
    assert "--data-dir" not in line  # Another folder would start an empty club.


def test_the_server_prints_that_line_and_no_other(unstarted):
    spoil_page(unstarted, "journal")
    assert "is damaged" in refusal(unstarted)


def test_sqlite_before_3_33_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 32, 3))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.32.3")
    with pytest.raises(StartupError, match=r"SQLite 3\.32\.3.*3\.33"), data_folder(tmp_path):
        pass


async def test_commits_and_checkpoints_ask_macos_to_flush_the_drive(tmp_path):
    prepare(tmp_path)
    with closing(SqliteDatabase(tmp_path / FILE_NAME)) as database:
        for db in (database._writer, database._checkpoints._helper):
            names = "fullfsync", "checkpoint_fullfsync", "synchronous"
            assert [db.execute(f"PRAGMA {name}").fetchone()[0] for name in names] == [1, 1, 2]
