"""Tables on a real server, with Python clients in the seats."""

import asyncio
import random
from contextlib import contextmanager

import pytest

from rebelote.client import RefusedError, create_table, join


class Party:
    """A table and everyone who comes to it; leaving the block sends them home."""

    def __init__(self, server, **options):
        self.server = server
        self.options = {"pace": "instant"} | options
        self.clients = []

    async def __aenter__(self):
        self.table = await create_table(self.server.url, **self.options)
        self.host = await self.join("Anne", token=self.table.token)
        return self

    async def __aexit__(self, *_):
        await asyncio.gather(*(client.close() for client in self.clients))

    async def join(self, name=None, seat=None, **how):
        client = await join(self.server.link(self.table), name, **how)
        self.clients.append(client)
        if seat is not None:
            await client.sit(seat)
        return client

    async def start(self, people, level="standard"):
        """Seat the host and more people from seat 0 on, fill up with bots, and deal."""
        players = [self.host, *[await self.join(name) for name in ("Ben", "Chloé", "Dan")]][:people]
        for seat, player in enumerate(players):
            await player.sit(seat)
        await self.host.send("fill", level=level)
        await self.host.deal()
        for player in players:
            await player.until(lambda view: view["phase"] != "lobby")
        return players


def take_or_any(view):
    """Taking at once keeps a test's first hand from being passed."""
    return view["legal"][-1] if view["phase"] == "bidding" else random.choice(view["legal"])


async def play_until(players, test, host=None):
    """Play for everyone, and deal as `host`, until the view passes the test at a quiet moment."""
    first = players[0]
    seats = {player.view["you"]["seat"]: player for player in players}
    while True:
        view = await first.until(lambda v: v.get("turn") in (None, *seats))
        await asyncio.gather(*(p.until(lambda v, at=view: v["ply"] >= at["ply"]) for p in players))
        if test(view):
            return view
        mover = seats.get(view.get("turn"))
        await (mover.move(take_or_any(mover.view)) if mover else host.deal())
        await first.until(lambda v, at=view: v["ply"] > at["ply"])


def phase(name):
    return lambda view: view["phase"] == name


@contextmanager
def refused(code, cause=""):
    with pytest.raises(RefusedError) as caught:
        yield
    assert caught.value.code == code
    assert cause in caught.value.message
