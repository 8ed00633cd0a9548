"""Whole rounds at real tables."""

import asyncio

import pytest

from harness.servers import Server
from harness.tournaments import Evening, play_out, turned_down
from rebelote import bots
from rebelote.client import join
from tests.support.tables import refused


def is_bidding(view):
    return view["phase"] == "bidding"


def is_closed(view):
    return view["fixture"].get("closed")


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


@pytest.mark.parametrize("game", ["classic", "contree", "coinche"])
async def test_a_program_plays_a_game_of_each_kind(server, game):
    async with Evening(server, teams=1, options={"game": game}, hands=2) as evening:
        await evening.send("enter_bots", level="easy")
        (meeting,) = await evening.start(1)
        evening.tokens[2] = None, None
        team = meeting["teams"].index(1)
        async with await evening.sit(meeting, team) as a, await evening.sit(meeting, team + 2) as b:
            plays = (each.play(lambda view: bots.choose(view, "standard", 0)) for each in (a, b))
            last, _ = await asyncio.gather(*plays)
        view = await evening.until(lambda view: view["phase"] == "between")
    assert (last["phase"], last["options"]["game"]) == ("match_over", game)
    assert view["rounds"][0]["games"][0]["score"] == last["score"]


async def test_seats_are_reserved_and_there_is_no_host(server):
    async with Evening(server, teams=2, options={"hints": True}) as evening:
        (game,) = await evening.start(1)
        a, b = game["teams"]
        visitor = await join(f"{server.url}/t/{game['table']}", "Eve")
        async with visitor, await evening.sit(game, 2) as player:
            names = [seat["name"] for seat in player.view["seats"]]
            assert names == [f"Anne {a}", f"Anne {b}", f"Ben {a}", f"Ben {b}"]
            assert (player.view["you"]["seat"], player.view["options"]["hints"]) == (2, False)
            for client, command, fields in (
                (visitor, "sit", {"seat": 0}),
                (visitor, "ask", {"want": "seat", "seat": 0}),
                (player, "stand", {}),
            ):
                with refused("not_allowed", "ask the organiser"):
                    await client.send(command, **fields)
            with refused("not_host"):
                await player.deal()


async def test_a_stand_in_plays_for_the_absent_and_an_empty_table_can_be_forfeited(tmp_path):
    with Server(tmp_path, patience={"player": 0.2}) as server:
        async with Evening(server, teams=4) as evening:
            played, empty = await evening.start(1)
            last = await evening.play(played, seats=[1])
            view = await evening.until(
                lambda v: "score" in v["rounds"][0]["games"][0], evening.token
            )
            assert view["rounds"][0]["games"][0]["score"] == last["score"]
            assert view["tables"]["2"] == {"phase": "lobby", "hands": 0, "present": [False] * 4}
            await evening.send("forfeit", round=1, game=2, team=empty["teams"][0], both=True)
            assert (await evening.get())["phase"] == "between"


async def test_a_substitute_takes_over_the_cards_and_the_old_link_ends(server):
    async with Evening(server, teams=2) as evening:
        (game,) = await evening.start(1)
        seats = [await evening.sit(game, seat) for seat in range(4)]
        await asyncio.gather(*(play_out(each, is_bidding) for each in seats))
        cards, team = seats[0].view["cards"], game["teams"][0]
        new = await evening.send("substitute", team=team, player=0, name="Eve")
        async with await join(f"{server.url}/t/{game['table']}", token=new["token"]) as eve:
            assert (eve.view["cards"], eve.view["you"]["name"]) == (cards, "Eve")
        with refused("removed"):
            await seats[0].until(lambda view: False)
        assert (await evening.get(token=evening.tokens[team][0]))["you"] == {"role": "visitor"}
        with turned_down(409, "wrong_phase", "round_begun"):
            await evening.send("redraw", round=1)

        await evening.send("score", round=1, game=1, score=[100, 62])
        assert "legal" not in await seats[1].until(is_closed)
        await asyncio.gather(*(each.close() for each in seats))


async def test_a_round_drawn_again_closes_its_tables(server):
    async with Evening(server, teams=2) as evening:
        (old,) = await evening.start(1)
        async with await evening.sit(old, 0) as waiting:
            await evening.send("redraw", round=1)
            await waiting.until(is_closed)
        (new,) = (await evening.get())["rounds"][0]["games"]
        assert new["table"] != old["table"]
        last = await evening.play(new)
        view = await evening.until(lambda view: view["phase"] == "between")
        assert view["rounds"][0]["games"][0]["score"] == last["score"]


async def test_the_last_hand_ends_a_long_game_after_the_hand_in_play(server):
    async with Evening(server, teams=2, hands=12) as evening:
        (game,) = await evening.start(1)
        seats = [await evening.sit(game, seat) for seat in range(4)]
        await asyncio.gather(*(play_out(each, lambda v: v["phase"] == "play") for each in seats))
        hand = seats[0].view["hand"]
        await evening.send("last_hand", round=1)
        last, *_ = await asyncio.gather(*map(play_out, seats))
        await asyncio.gather(*(each.close() for each in seats))
        view = await evening.until(lambda view: view["phase"] == "between")
    assert (last["hand"], last["phase"]) == (hand, "match_over")
    assert view["rounds"][0]["games"][0]["score"] == last["score"] != [0, 0]


async def test_a_last_hand_that_everyone_passes_is_dealt_again(server):
    async with Evening(server, teams=2, hands=12) as evening:
        (game,) = await evening.start(1)
        await evening.send("last_hand", round=1)
        seats = [await evening.sit(game, seat) for seat in range(4)]
        await asyncio.gather(*(play_out(each, lambda v: v["phase"] == "bidding") for each in seats))
        for _ in range(8):
            mover = seats[seats[0].view["turn"]]
            ply = (await mover.until(lambda view: view.get("legal")))["ply"]
            await mover.move("pass")
            await seats[0].until(lambda view, ply=ply: view["ply"] > ply)
        assert (seats[0].view["hand"], seats[0].view["phase"]) == (2, "bidding")
        last, *_ = await asyncio.gather(*map(play_out, seats))
        await asyncio.gather(*(each.close() for each in seats))
    assert [line["outcome"] != "passed" for line in last["sheet"].values()].count(True) == 1
