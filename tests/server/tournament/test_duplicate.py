"""The same deals at every table, and none of their cards anywhere else until the round is over."""

import asyncio
import json
import re
from hashlib import sha256

import pytest

from harness.tournaments import Evening, turned_down
from rebelote import rules
from rebelote.client import join
from rebelote.rules.deals.shuffle import seed_hash
from tests.support.tables import refused

A_CARD = re.compile(r'"[789TJQKA][SHDC]"')


@pytest.mark.parametrize("game", ["classic", "coinche"])
async def test_a_deal_stays_at_its_table_until_the_round_is_over(server, game):
    terms = {"duplicate": True, "hands": 2, "options": {"game": game}}
    async with Evening(server, teams=4, **terms) as evening, evening.page(evening.token) as desk:
        early, late = await evening.start(1)
        last = await evening.play(early)
        assert not {"proof", "next_hash"} & last.keys()
        view = await evening.until(lambda view: "score" in view["rounds"][0]["games"][0])
        promised, table = view["rounds"][0]["seed_hash"], f"/api/tables/{early['table']}"

        for token in (None, evening.token, evening.seat_tokens(late)[0]):
            with refused("locked", "duplicate"):
                await join(f"{server.url}/t/{early['table']}", token=token, knock=True)
        for path in ("/hands", "/hands/1", "/hands/1/review", "/history", "/history/1"):
            reply = await evening.http.get(server.url + table + path)
            assert (reply.status_code, reply.json()["error"]["reason"]) == (403, "embargo"), path
        with turned_down(403, "not_allowed", "embargo"):
            await evening.get("/rounds/1/deals/1", evening.token)
        await desk.until(
            lambda view: "score" in view["rounds"].get("1", {"games": {"1": {}}})["games"]["1"]
        )
        said = [*desk.frames, json.dumps(view), (await evening.http.get(server.url + table)).text]
        assert not any(A_CARD.search(each) or '"seed"' in each for each in said)

        await evening.play(late)
        view = await evening.until(lambda view: view["phase"] == "between")
        seed = view["rounds"][0]["seed"]
        assert seed_hash(seed) == promised
        for deal in (1, 2):
            compared = await evening.get(f"/rounds/1/deals/{deal}")
            assert [each["teams"] for each in compared["tables"]] == [early["teams"], late["teams"]]
            for each in (early, late):
                path = f"{server.url}/api/tables/{each['table']}/hands/{deal}"
                record = (await evening.http.get(path)).json()
                assert (record["deck"], record["dealer"]) == (compared["deck"], compared["dealer"])
                assert record["proof"]["seed"] == sha256(f"{seed}:{deal}".encode()).hexdigest()
                rules.replay(rules.parse_record(record))


async def test_a_passed_deal_counts(server):
    async def pass_everything(game, seat):
        async with await evening.sit(game, seat) as client:
            return await client.play(lambda _: "pass")

    async with Evening(server, teams=4, duplicate=True, hands=2) as evening:
        games = await evening.start(1)
        await asyncio.gather(*(pass_everything(game, seat) for game in games for seat in range(4)))
        view = await evening.until(lambda view: view["phase"] == "between")
        compared = await evening.get("/rounds/1/deals/2")
    assert [(row["points"], row["wins"]) for row in view["standings"]] == [(0, 0.5)] * 4
    assert [each["result"]["outcome"] for each in compared["tables"]] == ["passed"] * 2
