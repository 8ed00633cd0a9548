"""Whichever write a worker dies after, each result counts once."""

import asyncio
from random import Random

from harness.chaos.cluster import running_cluster
from harness.chaos.tournaments import WRITES, round_with_a_death
from harness.tournaments import Evening
from harness.waiting import eventually, stop


async def test_a_result_counts_once_whenever_its_worker_dies(tmp_path):
    with running_cluster(tmp_path, 3) as cluster:
        victim = cluster.workers[0]
        for number, write in enumerate(WRITES):
            await round_with_a_death(cluster, victim, write, Random(number))
            await asyncio.to_thread(victim.start)
        await withdraw_after_a_death(*cluster.workers[:2])


async def withdraw_after_a_death(victim, other):
    """The game is over, though no worker has told the tournament: it is not forfeited."""
    async with Evening(victim, teams=2) as evening:
        [game] = await evening.start(1)
        written = victim.proxy.lose_reply(b"MatchEnded", "hang")
        playing = asyncio.create_task(evening.play(game))
        await eventually(written.is_set, "the last card to be written")
        playing.cancel()
        victim.kill()
        await stop(playing)
        evening.server = other
        await evening.send("withdraw", team=1)
        [game] = (await evening.get())["rounds"][0]["games"]
    assert game.keys() == {"teams", "table", "score"}
