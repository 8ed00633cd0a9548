import asyncio
import sys

import httpx
import pytest

from rebelote import bots, rules
from rebelote.rules.deals.shuffle import Proof, seed_hash
from rebelote.server import metrics
from rebelote.server.thinking.pool import NoAnswerError, ProcessPool
from rebelote.server.thinking.thinkers import Thinkers
from tests.server.table.core import model
from tests.support.hands import random_hand
from tests.support.tables import Party, phase, play_until, refused

OPENING = random_hand(1)[0]
VIEW = rules.view(OPENING, OPENING.turn)


def pool_that(does):
    child = f"import json, sys, time\nprint('{{}}', flush=True)\nfor line in sys.stdin: {does}"
    return ProcessPool(1, 0, 60, (sys.executable, "-c", child))


@pytest.fixture
async def thinkers():
    bots.warm_up()
    thinkers = Thinkers(workers=1)
    yield thinkers
    await thinkers.close()


@pytest.mark.parametrize(
    "fault",
    [
        "sys.exit(1)",
        "time.sleep(60)",
        """print('{"answer": "2H"}', flush=True)""",
        """print('{"fault": "oops"}', flush=True)""",
    ],
)
async def test_a_bot_that_fails_or_overruns_is_replaced_by_a_legal_move_and_logged(
    thinkers, fault, caplog
):
    thinkers.moves = pool_that(fault)
    fallbacks = metrics.bot_moves.labels("expert", "fallback")
    before = fallbacks._value.get()
    assert await thinkers.move(VIEW, "expert") in VIEW["legal"]
    assert "a bot's move was replaced" in caplog.messages
    assert fallbacks._value.get() == before + 1


async def test_even_with_standard_broken_the_move_is_legal(thinkers, monkeypatch, caplog):
    monkeypatch.setattr(bots, "choose", lambda *_: 1 / 0)
    assert await thinkers.move(VIEW, "standard") in VIEW["legal"]
    assert "ZeroDivisionError" in caplog.records[0].cause


async def test_a_review_that_cannot_succeed_says_why_and_is_not_called_busy(thinkers):
    thinkers.coach = pool_that("""print('{"fault": "oops"}', flush=True)""")
    over = random_hand(1)[-1]
    sound = rules.write_record(over)
    unproven = rules.write_record(over, Proof(seed_hash("aa"), "aa", ("", "", "", "")))
    illegal = sound | {"moves": sound["moves"][::-1]}
    for record, why in ((unproven, "bad_record"), (illegal, "bad_record"), (sound, "coach_failed")):
        with model.refused("damaged", why):
            await thinkers.review(record, lambda: None)


async def test_a_saturated_pool_thinks_less_then_refuses_and_takes_low_ranks_first():
    pool = pool_that("""print(json.dumps({"answer": time.monotonic_ns()}), flush=True)""")
    asked = [pool.ask({}, seconds=60, rank=int(n < 50)) for n in range(101)]
    *answers, overflow = await asyncio.gather(*asked, return_exceptions=True)
    await pool.close()
    assert isinstance(overflow, NoAnswerError)
    assert max(each.value for each in answers[50:]) <= min(each.value for each in answers[:50])
    assert (answers[50].effort, answers[49].effort) == (0.1, 1)


async def test_master_plays_a_hand_and_the_coach_hints_and_reviews_it(own_server):
    bots.warm_up()
    async with Party(own_server) as party:
        [anne] = await party.start(1, level="master")
        view = await play_until([anne], phase("hand_over"))
        async with httpx.AsyncClient(base_url=own_server.url, timeout=120) as http:
            review = (
                await http.get(f"/api/tables/{party.table.id}/hands/{view['hand']}/review")
            ).json()

        # After the review, which waits for the coach to load far longer than a hint would.
        await anne.deal()
        turn = await anne.until(lambda view: "legal" in view)
        with refused("not_allowed", "hints are off"):
            await anne.send("hint", ply=turn["ply"])
        await anne.send("options", options={"hints": True})
        with refused("not_your_turn"):
            await (await party.join("Zoe")).send("hint", ply=turn["ply"])
        await anne.send("hint", ply=turn["ply"])
        await anne.send("hint", ply=turn["ply"])
        assert anne.messages[0] == anne.messages[1]
        assert anne.messages[0]["move"] == bots.hint(turn).move
    assert [each["card"] for each in review["cards"]] == [
        c for t in view["tricks"].values() for c in t["cards"]
    ]
    assert review["names"][0] == "Anne"
    assert own_server.metric('rebelote_bot_moves_total{effort="full",level="master"}') > 10
