"""No flipped bit of what is stored reads as something else."""

import pytest

from rebelote.server.log.formats import Entry, Snapshot, pack, pack_record, unpack_record
from rebelote.server.refusals import Damaged
from rebelote.server.table.live.table_log import TABLE
from tests.server.table.core.model import Model

PLAYED = Model().start("Anne")


@pytest.mark.parametrize(
    ("packed", "read"),
    [
        (pack(Entry(1, "id", "", PLAYED.events)), TABLE.entry),
        (pack(Snapshot(1, "id", PLAYED.table)), TABLE.snapshot),
        (pack_record(b'{"score": [1100, 844]}'), unpack_record),
    ],
    ids=["entry", "snapshot", "record"],
)
def test_each_flipped_bit_is_damage(packed, read):
    read(packed)
    for bit in range(8 * len(packed)):
        spoilt = int.from_bytes(packed) ^ (1 << bit)
        with pytest.raises(Damaged):
            read(spoilt.to_bytes(len(packed)))
