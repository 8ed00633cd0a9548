"""Whole rounds at real tables."""

import asyncio

from tests.support.tournaments import Evening


async def test_a_whole_evening_is_played_and_ranked(server):
    async with Evening(server, teams=4) as evening, evening.page() as page:
        points = dict.fromkeys(range(1, 5), 0)
        for number in (1, 2):
            games = await evening.start(number)
            views = await asyncio.gather(*map(evening.play, games))
            for game, view in zip(games, views, strict=True):
                for team, scored in zip(game["teams"], view["score"], strict=True):
                    points[team] += scored
        followed = await page.until(lambda view: view["phase"] == "over")
        final = await evening.get()

    assert {row["team"]: row["points"] for row in final["standings"]} == points
    assert {row["team"]: row["points"] for row in followed["standings"].values()} == points
    assert len({frozenset(g["teams"]) for each in final["rounds"] for g in each["games"]}) == 4
