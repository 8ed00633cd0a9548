"""The garbage collector seldom runs, so ordinary use must leave it nothing to find."""

from rebelote.client.load import Plan, Tally, open_tables, play
from tests.chaos.waiting import eventually

TABLES = 40


async def test_moves_sockets_and_rooms_leave_no_cycles(own_server):
    def collector(figure):
        return own_server.metric(f'python_gc_{figure}_total{{generation="2"}}')

    runs, found = collector("collections"), collector("objects_collected")
    tally = Tally()
    plan = Plan([own_server.url], TABLES, pace=0, spectators=1, bots="easy")
    tables = await open_tables(plan, tally, lambda: None)
    await play(tables, 2, tally)
    for table in tables:
        await table.close()
    assert tally.seconds
    assert not tally.errors

    await eventually(lambda: collector("collections") > runs, "a collection", seconds=60)
    assert own_server.metric("rebelote_rooms ") < TABLES / 4
    assert collector("objects_collected") - found < 2 * TABLES
