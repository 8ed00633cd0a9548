"""Redis, or the way to it, fails under tables in play."""

import asyncio
import json
import signal

import pytest

from harness.chaos.cluster import fetch
from harness.chaos.faults import AN_APPENDED_MOVE
from harness.waiting import eventually
from rebelote.server.log.formats import FORMAT


async def lose_the_next_message(party):
    """The first worker will not hear of the second's next entry."""
    pipes = await eventually(party.workers[0].proxy.subscribers, "a subscriber")
    for pipe in pipes:
        pipe.mute()
    return pipes


@pytest.mark.parametrize("connection", ["dropped", "silent"])
async def test_a_move_that_pub_sub_lost_is_shown_all_the_same(playing, connection):
    pipes = await lose_the_next_message(playing)
    ply = playing.ply
    assert await playing.mover.move() == "ok"
    if connection == "dropped":
        for pipe in pipes:
            pipe.drop()
    await playing.people[0].until(lambda view: view["ply"] == ply + 1, "the lost move")
    assert all(person.welcomes == 1 for person in playing.people)
    await playing.plays_on_soundly()


async def test_a_worker_that_is_behind_catches_up_before_it_refuses(playing):
    await lose_the_next_message(playing)
    host, ply = playing.people[0], playing.ply
    assert await playing.mover.move() == "ok"
    assert await host.send("deal", ply=ply + 1) == "wrong_phase"
    assert host.view["ply"] == ply + 1


@pytest.mark.parametrize("connection", ["drop", "hang"])
async def test_a_move_whose_reply_is_lost_is_confirmed_and_made_once(playing, connection):
    mover, ply = playing.mover, playing.ply
    lost = mover.worker.proxy.lose_reply(AN_APPENDED_MOVE, connection)
    assert await mover.move() == "ok"
    assert lost.is_set()
    assert playing.history().tables[-1].ply == ply + 1
    await playing.plays_on_soundly()


async def test_a_move_answered_unavailable_that_did_land_is_shown_later(playing):
    mover, ply = playing.mover, playing.ply
    mover.worker.proxy.lose_reply(AN_APPENDED_MOVE, "cut")
    assert await mover.move() == "unavailable"
    assert mover.view["ply"] == ply
    mover.worker.proxy.mend()
    await mover.until(lambda view: view["ply"] == ply + 1, "the move")
    await playing.plays_on_soundly()


async def test_with_redis_down_sockets_stay_open_and_play_resumes_by_itself(cluster, playing):
    mover, ply = playing.mover, playing.ply
    cluster.redis.kill()
    assert await mover.move() == "unavailable"
    assert "try again" in mover.last_error["message"]
    assert await mover.send("ping") == "ok"
    for worker in cluster.workers:
        assert (await fetch(f"{worker.url}/readyz"))[0] == 503
        assert (await fetch(f"{worker.url}/healthz"))[0] == 200
    assert playing.ply == ply

    await asyncio.to_thread(cluster.redis.start)
    await playing.plays_on_soundly()
    assert not any(person.close_codes for person in playing.people)


async def test_a_move_sent_to_a_frozen_redis_is_made_at_most_once(cluster, playing):
    cluster.redis.signal(signal.SIGSTOP)
    try:
        assert await playing.mover.move() == "unavailable"
    finally:
        cluster.redis.signal(signal.SIGCONT)
    await playing.plays_on_soundly()
    assert not any(person.close_codes for person in playing.people)


async def test_a_redis_that_is_out_of_memory_refuses_moves_and_keeps_the_table(cluster, playing):
    with cluster.redis.client() as client:
        client.config_set("maxmemory", 1)
        try:
            assert await playing.mover.move() == "unavailable"
            assert (await fetch(f"{cluster.workers[0].url}/readyz"))[0] == 503
        finally:
            client.config_set("maxmemory", 0)
    await playing.plays_on_soundly()


async def test_redis_forgetting_its_scripts_goes_unnoticed(cluster, playing):
    with cluster.redis.client() as client:
        client.script_flush()
    await playing.step()
    await playing.plays_on_soundly()


async def test_redis_back_with_an_older_log_brings_everyone_to_it(cluster, playing):
    cluster.back_up()
    saved = [(person.view["ply"], person.view.get("cards")) for person in playing.people]
    await playing.people[0].must("options", options={"hints": True})
    await playing.settle()
    async with cluster.losing_data(from_backup=True):
        playing.end_era()
    await playing.settle()
    playing.begin_era()

    assert [(person.view["ply"], person.view.get("cards")) for person in playing.people] == saved
    assert not any(person.view["options"]["hints"] for person in playing.people)
    assert all(person.welcomes == 2 and not person.close_codes for person in playing.people)
    await playing.plays_on_soundly()


async def test_a_worker_never_appends_to_a_log_that_regrew_differently(cluster, playing):
    """The same version, but another entry: only the id tells them apart."""
    host, mover = playing.people[0], playing.mover
    cluster.back_up()
    await host.must("options", options={"hints": True})
    await playing.settle()
    async with cluster.losing_data(from_backup=True):
        playing.end_era()
    mover.worker.proxy.cut()
    await host.worker.until_ready()
    await host.must("options", options={"auto_deal": True})
    mover.worker.proxy.mend()
    await mover.worker.until_ready()

    assert await mover.move() == "ok"
    assert (mover.view["options"]["hints"], mover.view["options"]["auto_deal"]) == (False, True)
    await playing.settle()
    playing.begin_era()
    await playing.plays_on_soundly()


async def test_redis_back_with_nothing_tells_everyone_that_the_table_is_gone(cluster, playing):
    async with cluster.losing_data(from_backup=False):
        pass
    await eventually(lambda: all(p.close_codes for p in playing.people), "the sockets to close")
    for person in playing.people:
        assert (person.last_error["code"], person.close_codes) == ("not_found", [4000])
    assert cluster.stored_log(playing.id) == []


async def test_a_worker_that_meets_a_newer_format_closes_with_1012_and_lets_go(cluster, party):
    worker = cluster.workers[0]
    await party.open()
    host = await party.join("Anne", worker, party.host_token)
    host.comes_back = False
    with cluster.redis.client() as client:
        client.rpush(f"rebelote:{{{party.id}}}:log", bytes([FORMAT + 1]) + b"from the future")
    log = cluster.stored_log(party.id)

    assert await host.send("sit", seat=0) in ("closed", "unavailable")
    await eventually(lambda: host.close_codes, "the socket to close")
    assert host.close_codes == [1012]
    assert "later release" in host.last_error["message"]
    status, body = await fetch(f"{worker.url}/api/tables/{party.id}")
    assert (status, json.loads(body)["error"]["code"]) == (503, "unavailable")

    # A worker that had not let go would keep reading the log, and so never leave it idle.
    with cluster.redis.client() as client:
        key = f"rebelote:{{{party.id}}}:log"
        await eventually(lambda: client.object("idletime", key) >= 3, "the log to be left", 20)
    assert cluster.stored_log(party.id) == log


async def test_a_removed_player_cannot_move_through_a_worker_that_has_not_heard(playing):
    host, mover, ply = playing.people[0], playing.mover, playing.ply
    for pipe in await eventually(mover.worker.proxy.subscribers, "a subscriber"):
        pipe.mute()
    before, card = mover.view, mover.view["legal"][0]
    await host.must("remove", member=before["you"]["id"])

    assert await mover.send("move", move=card, ply=ply) == "closed"
    assert (mover.last_error["code"], mover.close_codes) == ("removed", [4000])
    assert (mover.view["ply"], mover.view["cards"]) == (ply, before["cards"])
    await host.until(lambda view: view["ply"] > ply, "the bot's move")
    assert playing.history().moves[ply][1] is None
