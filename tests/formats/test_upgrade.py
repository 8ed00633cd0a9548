"""This code beside each earlier release, both really running."""

import asyncio
import os
import subprocess
import sys
from pathlib import Path
from subprocess import PIPE, STDOUT

import pytest

from rebelote.client import join
from tests.chaos.cluster import fetch
from tests.formats.released import released_server, variables_for
from tests.support.servers import Server
from tests.support.tables import Party, phase, play_until


def test_the_library_gives_the_same_views_records_and_moves(source):
    command = [
        sys.executable,
        "-P",
        Path(__file__).with_name("transcript.py"),
        "60",
        "easy",
        "standard",
    ]
    then, now = (
        subprocess.check_output(command, env=os.environ | variables).splitlines()
        for variables in (variables_for(source), {})
    )
    assert len(now) > 3000
    for old, new in zip(then, now, strict=True):
        assert new == old


async def test_a_released_client_plays_classic_and_is_told_that_it_cannot_play_contree(
    source, server
):
    async def run_its_example(party):
        command = sys.executable, "-P", source / "examples/my_bot.py", party.table.url
        how = {"env": os.environ | variables_for(source), "stdout": PIPE, "stderr": STDOUT}
        return await asyncio.create_subprocess_exec(*command, **how)

    async with Party(server, game="contree") as party:
        output, _ = await (await run_its_example(party)).communicate()
        assert b"this table plays contree, which this client cannot" in output
    async with Party(server, hands=1) as party:
        bot = await run_its_example(party)
        await party.host.until(lambda view: view["seats"][0]["kind"] == "human")
        await party.host.send("fill", level="standard")
        await party.host.deal()
        assert b"Final score:" in (await bot.communicate())[0]


@pytest.mark.parametrize("store", ["sqlite", "redis"])
async def test_a_released_servers_table_opens_whole_and_plays_on(
    source, tmp_path, redis_server, store
):
    flags = ["--redis-url", redis_server.url] * (store == "redis")
    with released_server(source, tmp_path, *flags) as old:
        async with Party(old) as party:
            players = await party.start(2)
            await play_until(players, phase("match_over"), party.host)
            await party.host.send("swap", seat=1, other=2)
            await party.host.deal()
            view = await play_until(players, lambda v: "sheet" in v and "trick" in v, party.host)
            assert "lineups" not in view
            path = f"/api/tables/{party.table.id}/hands"
            records = await fetch(old.url + path)
            old.kill()

    with Server(tmp_path, *flags) as new:
        assert await fetch(new.url + path) == records
        link = new.link(party.table)
        async with (
            await join(link, token=players[0].token) as anne,
            await join(link, token=players[1].token) as ben,
        ):
            for now, then in zip((anne, ben), players, strict=True):
                await now.until(lambda v: all(seat["online"] for seat in v["seats"]))
                expected = then.view | {"spectators": now.view["spectators"]}
                expected["options"] = now.view["options"] | expected["options"]
                del expected["next_hash"]  # The old server was killed, so the seed is new.
                assert {key: now.view[key] for key in expected} == expected
            for lineup in anne.view["lineups"].values():
                assert [each["name"] for each in lineup["players"]][::2] == ["Anne", "Ben"]
            await play_until([anne, ben], phase("match_over"), anne)
