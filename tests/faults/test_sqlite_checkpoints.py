"""SQLite up to 3.51.2 loses commits if its log starts again just as a checkpoint begins."""

from contextlib import closing

import pytest

from rebelote.server.stores.sqlite.checkpoints import Checkpoints
from rebelote.server.stores.sqlite.file import FILE_NAME, connect, prepare
from rebelote.server.stores.sqlite.mailbox import Mailbox


@pytest.fixture
def checkpoints(tmp_path):
    prepare(tmp_path)
    with closing(Checkpoints(tmp_path / FILE_NAME)) as checkpoints:
        yield checkpoints


@pytest.mark.parametrize("is_all_copied", [False, True])
def test_a_checkpoint_copies_nothing_from_a_log_that_starts_again_under_it(
    tmp_path, checkpoints, is_all_copied
):
    log, file, seen = tmp_path / f"{FILE_NAME}-wal", tmp_path / FILE_NAME, []

    def salt():
        return log.read_bytes()[16:24]

    def intrude(_statement):
        """The worst that other processes could do as the checkpoint begins."""
        other.execute("PRAGMA wal_checkpoint").fetchall()
        before = salt()
        command.post(b"second")
        seen.append((salt() != before, file.read_bytes()))

    with closing(Mailbox(tmp_path)) as command, closing(connect(file)) as other:
        command.post(b"first")
        if is_all_copied:
            assert checkpoints.start().result()
        checkpoints._helper.set_trace_callback(intrude)
        checkpoints.start().result()
        checkpoints._helper.set_trace_callback(None)
        [(has_started_again, bytes_then)] = seen
        assert has_started_again == is_all_copied
        assert file.read_bytes() == bytes_then

        assert checkpoints.truncate()
        assert log.stat().st_size == 0
        assert sorted(body for _, body in command.take()) == [b"first", b"second"]


def test_no_connection_makes_a_checkpoint_by_itself(tmp_path, checkpoints):
    size = (tmp_path / FILE_NAME).stat().st_size
    with closing(connect(tmp_path / FILE_NAME)) as db:
        db.execute("INSERT INTO snapshots VALUES ('T', zeroblob(5000000))")
    assert (tmp_path / FILE_NAME).stat().st_size == size
