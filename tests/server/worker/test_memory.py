"""The garbage collector seldom runs, so ordinary use must leave it nothing to find."""

import asyncio
import json
import re
import sys
from pathlib import Path
from unittest.mock import Mock

import pytest

from harness.bare import frame, plain_socket
from harness.servers import Server
from harness.waiting import eventually
from rebelote.client.load import LoadPlan, LoadTally, open_tables, play
from rebelote.server.worker import garbage_collection

TABLES = 30


class ReportsGarbage(Server):
    def command(self):
        return [
            sys.executable,
            "-P",
            Path(__file__).with_name("garbage.py"),
            *super().command()[1:],
        ]


async def test_moves_sockets_and_rooms_leave_no_cycles(tmp_path):
    with ReportsGarbage(tmp_path) as server:
        tally = LoadTally()
        plan = LoadPlan([server.url], TABLES, pace=0, spectators=1, bots="easy")
        tables = await open_tables(plan, tally, lambda: None)
        await play(tables, 2, tally)
        for table in tables:
            await table.close()
            for last_words in (b"", frame(b"no such opcode", 0x83)):
                with plain_socket(server, {"id": table.id}) as rude:
                    rude.sendall(frame(b'{"type":"hello"}') + last_words)
        report = await eventually(lambda: re.search("garbage: (.*)\n", server.log), "the report")
    assert tally.seconds
    assert not tally.errors
    assert {kind: count for kind, count in json.loads(report[1]).items() if count >= TABLES} == {}


@pytest.mark.parametrize(
    ("rooms_and_blocks", "collections"),
    [
        ([(10, 300), (100, 3000), (120, 3500), (60, 2000)], 0),
        ([(10, 300), (10, 601)], 1),
        ([(100, 3000), (100, 1000), (100, 2001)], 1),
        ([(100, 3000), (24, 800), (24, 800)], 1),
    ],
    ids=["rooms explain it", "doubled", "doubled from a low", "most rooms gone"],
)
async def test_when_the_collector_runs(monkeypatch, rooms_and_blocks, collections):
    rooms, collector, blocks = [], Mock(), Mock(return_value=100)

    async def next_look(_seconds):
        if not rooms_and_blocks:
            raise asyncio.CancelledError
        count, blocks.return_value = rooms_and_blocks.pop(0)
        rooms[:] = range(count)

    monkeypatch.setattr(garbage_collection, "gc", collector)
    monkeypatch.setattr(
        garbage_collection, "sys", Mock(getallocatedblocks=blocks, platform=sys.platform)
    )
    monkeypatch.setattr(garbage_collection, "asyncio", Mock(sleep=next_look))
    with pytest.raises(asyncio.CancelledError):
        await garbage_collection.tend_memory(rooms.__len__)
    assert collector.collect.call_count == collections
