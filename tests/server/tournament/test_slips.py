"""No result replaces one that its sender had not seen, and every slip can be undone."""

import asyncio
from contextlib import AsyncExitStack

import pytest

from harness.tournaments import Evening, play_out, turned_down

KEY = "a-secret-made-by-the-page"
FIRST = {"round": 1, "game": 1}


def in_a_hall(server, teams=4, **terms):
    return Evening(server, teams, real_cards=True, **terms)


async def first_game(evening):
    return (await evening.get())["rounds"][0]["games"][0]


async def test_a_result_replaces_only_what_its_sender_saw(server):
    async with in_a_hall(server) as evening:
        a, b = teams = (await evening.start(1))[0]["teams"]
        # Each result, as the command that gives it and as a sender who has seen it says so.
        results = [
            ("score", {"score": None}, {}),
            ("score", {"score": [1100, 844]}, {"score": [1100, 844]}),
            ("score", {"score": [0, 0]}, {"score": [0, 0]}),
            ("forfeit", {"team": a}, {"forfeit": a}),
            ("forfeit", {"team": b}, {"forfeit": b}),
            ("forfeit", {"team": a, "both": True}, {"forfeit": a, "both": True}),
        ]
        unseen = {"teams": teams, "score": [1, 2]}
        seen = {"teams": teams, "score": None}
        for command, fields, shown in results:
            await evening.send(command, **FIRST, **fields, saw=seen)
            await evening.send(command, **FIRST, **fields, saw=unseen)  # The same, sent twice.
            seen = {"teams": teams, "score": None} | shown
            for other, other_fields, other_shown in results:
                if other_shown != shown:
                    with turned_down(409, "stale"):
                        saw = {"teams": teams, "score": None} | other_shown
                        await evening.send(other, **FIRST, **other_fields, saw=saw)
            with turned_down(409, "stale"):
                await evening.send(command, **FIRST, **fields, saw=seen | {"teams": [b, a]})
            game = await first_game(evening)
            game.pop("corrected", None)
            assert game == {"teams": teams} | shown
        with turned_down(400, "bad_message"):
            await evening.send("score", **FIRST, score=[1, 2], saw=None)


async def test_of_typists_who_race_one_is_stored_and_the_rest_are_told(server):
    async with in_a_hall(server) as evening:
        saw = {"teams": (await evening.start(1))[0]["teams"], "score": None}
        sent = (evening.send("score", **FIRST, score=[n, 9], saw=saw) for n in range(6))
        answers = await asyncio.gather(*sent, return_exceptions=True)
        assert [each.error["code"] for each in answers if each != {}] == ["stale"] * 5
        assert (await first_game(evening))["score"] == [answers.index({}), 9]


async def test_a_cleared_result_of_an_earlier_round_is_waited_for(server):
    async with in_a_hall(server, teams=2) as evening:
        for number in (1, 2):
            await evening.start(number)
            await evening.send("score", round=number, game=1, score=[100, 62])
        await evening.send("score", **FIRST, score=None)
        view = await evening.get()
        assert (view["phase"], sum(row["points"] for row in view["standings"])) == ("playing", 162)
        with turned_down(409, "wrong_phase", "round_in_play"):
            await evening.send("end")
        await evening.send("score", **FIRST, score=[62, 100])
        assert (await evening.get())["phase"] == "over"
        assert (await first_game(evening))["corrected"]


async def test_coming_back_undoes_a_withdrawal_and_no_other_forfeit(server):
    async with in_a_hall(server) as evening:
        (a, b), (c, _) = (game["teams"] for game in await evening.start(1))
        await evening.send("forfeit", round=1, game=2, team=c)
        before = await evening.get()
        for on in (True, False, False):
            for team in (a, b, c):
                await evening.send("withdraw", team=team, on=on)
            assert (await evening.get() == before) != on


async def test_there_is_never_a_second_team_of_bots(server):
    async with Evening(server) as evening:
        await evening.send("enter_bots")
        await evening.send("withdraw", team=1)
        await evening.send("enter_bots")
        with turned_down(403, "not_allowed", "one_bot_team"):
            await evening.send("withdraw", team=1, on=False)


@pytest.mark.parametrize("duplicate", [False, True])
async def test_a_game_that_a_slip_ended_goes_on_where_it_was(server, duplicate):
    async with (
        Evening(server, 4, hands=2, duplicate=duplicate) as evening,
        AsyncExitStack() as held,
    ):
        game, other = await evening.start(1)
        seats = [await held.enter_async_context(await evening.sit(game, n)) for n in range(4)]
        await asyncio.gather(*(play_out(each, lambda v: v.get("hand") == 2) for each in seats))
        kept = ("phase", "hand", "cards", "score", "turn")
        before = {key: seats[0].view.get(key) for key in kept}

        await evening.send("forfeit", **FIRST, team=game["teams"][0])
        await asyncio.gather(*(each.until(lambda v: v["fixture"].get("closed")) for each in seats))
        await evening.send("score", **FIRST, score=None)
        views = await asyncio.gather(
            *(each.until(lambda v: v["phase"] != "lobby") for each in seats)
        )
        assert {key: views[0].get(key) for key in kept} == before
        end, *_ = await asyncio.gather(*map(play_out, seats))
        assert (await first_game(evening))["score"] == end["score"]

        # What a table played to its end comes back, even once the next round is drawn.
        await evening.send("forfeit", round=1, game=2, team=other["teams"][0])
        await evening.start(2)
        standings = (await evening.get())["standings"]
        await evening.send("forfeit", **FIRST, team=game["teams"][0])
        await evening.send("score", **FIRST, score=None)
        assert (await first_game(evening))["score"] == end["score"]
        assert (await evening.get())["standings"] == standings
        history = await evening.http.get(f"{server.url}/api/tables/{game['table']}/history")
        (match,) = history.json()["matches"]
        assert (match["score"], "abandoned" in match) == (end["score"], False)
        if duplicate:
            with turned_down(403, "not_allowed", "too_late_to_play"):
                await evening.send("score", round=1, game=2, score=None)


async def test_a_forfeit_and_its_undoing_give_nobody_a_bound_players_cards(server):
    async with Evening(server, 2) as evening, AsyncExitStack() as held:
        (game,) = await evening.start(1)
        team = game["teams"][0]
        tokens = evening.tokens[team]
        tokens[0] = (await evening.send("bind", tokens[0]))["token"]
        seats = [await held.enter_async_context(await evening.sit(game, n)) for n in range(4)]
        await asyncio.gather(*(play_out(each, lambda v: v.get("cards")) for each in seats))
        await evening.send("forfeit", **FIRST, team=team)
        tokens[0] = (await evening.send("new_link", team=team, player=0))["token"]
        await evening.send("score", **FIRST, score=None)
        async with await evening.sit(game, 0) as newcomer:
            assert newcomer.view["phase"] != "lobby"
            assert not newcomer.view.get("cards")


async def test_a_team_is_deleted_until_the_first_draw(server):
    async with in_a_hall(server) as evening:
        with turned_down(403, "not_host", "not_organiser"):
            await evening.send("drop_team", evening.tokens[2][0], team=2)
        for team in (2, 2, 4):
            await evening.send("drop_team", team=team, players=[f"Anne {team}", f"Ben {team}"])
        assert (await evening.get(token=evening.tokens[2][0]))["you"] == {"role": "visitor"}
        former = evening.tokens[4][0]
        assert await evening.enter("Anne 4", "Zoé", name="Chez Anne 4") == 4
        with turned_down(409, "stale"):
            await evening.send("drop_team", team=4, players=["Anne 4", "Ben 4"])

        # Whoever now has the number is someone else, whatever their name.
        erase = evening.http.post(f"{evening.route}/erase", json={}, headers=evening.bearer(former))
        (await erase).raise_for_status()
        teams = [(team["number"], team["name"]) for team in (await evening.get())["teams"]]
        assert teams == [(1, "Anne 1 & Ben 1"), (3, "Anne 3 & Ben 3"), (4, "Chez Anne 4")]
        await evening.start(1)
        with turned_down(409, "wrong_phase", "already_drawn"):
            await evening.send("drop_team", team=1)


@pytest.mark.parametrize("players", [["Anne"], ["Anne", "Ben"]])
async def test_an_entry_that_is_sent_again_is_one_entry(server, players):
    async with Evening(server, 1) as evening:

        def enter(key=KEY, players=players):
            return evening.send("enter", None, players=players, key=key)

        first, second = await asyncio.gather(enter(), enter())
        assert first == second
        assert (await evening.get(token=first["tokens"][0]))["you"]["role"] != "visitor"
        namesake, other = await enter(key=KEY + "2"), await enter(players=["Zoé", "Luc"])
        assert len({each["tokens"][0] for each in (first, namesake, other)}) == 3

        await evening.send("bind", first["tokens"][0])
        await evening.start(1)
        assert await enter() == first
        assert len((await evening.get())["teams"]) == 2 + len(players)
        with turned_down(403, "not_allowed", "entries_closed"):
            await enter(key=KEY + "3")
        with turned_down(400, "bad_message"):
            await enter(key="guessable")


@pytest.mark.parametrize("rows", ["Anne et Ben\nZoé et Luc\nEve", "5. Anne et Ben\n3. Zoé et Luc"])
async def test_a_list_that_is_sent_again_is_entered_once(server, rows):
    async with Evening(server) as evening:
        first = await evening.upload(rows, "?alone=true&key=1")
        assert await evening.upload(rows, "?alone=true&key=1") == first
        view = await evening.get(token=first["teams"][1]["tokens"][1])
        assert (len(view["teams"]), len(view["singles"])) == (2, rows.count("Eve"))
        assert view["you"] == {"role": "player", "team": first["teams"][1]["team"], "player": 1}
        assert await evening.upload("Gaby et Hugo", "?alone=true&key=1") != first
