"""Two workers are asked for the same thing at once. Each takes a new `Party`."""

import asyncio


async def for_one_seat(party):
    await party.open()
    seat = party.random.randrange(4)
    rivals = [await party.join("Rival", worker) for worker in party.workers]
    answers = await asyncio.gather(*(each.send("sit", seat=seat) for each in rivals))
    assert sorted(answers) == ["ok"] + ["seat_taken"] * (len(rivals) - 1), f"got {answers}"
    await party.settle()
    assert [each.seat for each in rivals] == [seat if a == "ok" else None for a in answers]


async def to_deal(party):
    await party.gather(2)
    tabs = [party.people[0], await party.join("Anne", party.workers[1], party.host_token)]
    answers = await asyncio.gather(*(tab.send("deal", ply=0) for tab in tabs))
    assert sorted(answers) == ["ok", "stale"], f"two deals got {answers}"
    await party.settle()
    assert party.history().tables[-1].hand_number == 1


async def against_a_stand_in(party):
    """Returns whether the player's own move won."""
    await party.gather(4)
    host = party.people[0]
    await host.must("deal", ply=0)
    await party.settle()
    if party.mover is host:
        await host.move("pass")
        await party.settle()
    player, ply = party.mover, party.ply
    take, seat = player.view["legal"][-1], player.seat
    await player.leave()
    await host.until(lambda view: not view["seats"][seat]["online"], "the player to be away")

    async def call_the_stand_in():
        await asyncio.sleep(party.random.uniform(0, 0.012))
        assert await host.send("stand_in", seat=seat) in ("ok", "not_allowed")

    async def come_back_and_move():
        await player.move_to(party.workers[1])
        return await player.move(take, ply)

    _, answer = await asyncio.gather(call_the_stand_in(), come_back_and_move())
    await party.settle()
    _, mover = party.history().moves[ply]
    outcomes = ("ok", player.view["you"]["id"]), ("stale", None)
    assert (answer, mover) in outcomes, f"the move got {answer}, but {mover or 'a bot'} made it"
    assert "stand_in" not in host.view["seats"][seat]
    return answer == "ok"


async def over_a_proposal(party):
    """Two nudges at once; an agreement against a card; then all agree at once to abandon."""
    await party.gather(4)
    players = party.people[:4]
    await players[0].must("deal", ply=0)
    await party.settle()
    await party.mover.move(party.mover.view["legal"][-1])
    await party.settle()
    leader = party.mover
    after, partner, before = (players[(leader.seat + step) % 4] for step in (1, 2, 3))
    nudges = (each.send("nudge", seat=leader.seat, ply=party.ply) for each in (after, partner))
    assert sorted(await asyncio.gather(*nudges)) == ["ok", "rate_limited"]

    await party.step()
    ply = party.ply
    await leader.must("take_back", ply=ply)
    await after.must("agree", ply=ply, yes=True)
    answers = await asyncio.gather(before.send("agree", ply=ply, yes=True), after.move(ply=ply))
    assert sorted(answers) == ["ok", "stale"], f"an agreement and a card got {answers}"
    await party.settle()
    assert len(leader.view.get("trick", ())) == (0 if answers[0] == "ok" else 2)

    await leader.must("abandon", ply=ply + 1)
    votes = (each.must("agree", ply=ply + 1, yes=True) for each in (after, partner, before))
    await asyncio.gather(*votes)
    await party.settle()
    assert (leader.view["phase"], party.history().acts["MatchEnded"]) == ("lobby", 1)
