"""A duplicate round whose tables differ, whatever the cards."""

import asyncio


async def play_plainly(evening, game, *, takes):
    """Everyone passes; or with `takes`, the first to speak bids and any card is played."""

    def has_to_act(view):
        return view.get("legal") or view["phase"] in ("lobby", "hand_over", "match_over")

    async def play_seat(seat):
        async with await evening.sit(game, seat) as client:
            done = None
            while True:
                view = await client.until(lambda v, done=done: has_to_act(v) and step(v) != done)
                done, legal = step(view), view.get("legal", [])
                if view["phase"] == "match_over":
                    return
                if not legal:
                    await client.send("ready", ply=view["ply"])
                elif "pass" in legal and (view.get("bids") or not takes):
                    await client.move("pass")
                else:
                    await client.move(next(move for move in legal if move != "pass"))

    def step(view):
        return view["phase"], view["ply"]

    await asyncio.gather(*map(play_seat, range(4)))


async def play_round(evening, games):
    """The first table passes every deal, and the others play them."""
    await asyncio.gather(*(play_plainly(evening, g, takes=g is not games[0]) for g in games))
