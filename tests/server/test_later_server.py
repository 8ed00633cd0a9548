"""The Python client, against a server that says more than this release knows."""

import asyncio
import json
from contextlib import asynccontextmanager, suppress

from websockets.asyncio.client import connect
from websockets.asyncio.server import serve
from websockets.exceptions import ConnectionClosed

from rebelote import bots
from rebelote.client import join
from tests.support.later import with_unknown_keys
from tests.support.tables import refused

PROTOCOLS = ["rebelote.v1.json"]
UNKNOWN = json.dumps({"type": "proposal", "id": ["take back", 1], "view": 1, "code": 2})


@asynccontextmanager
async def later_link(link):
    """A link through which each message gains keys, and comes between two of an unknown type."""

    async def relay(client):
        url = link.replace("http", "ws", 1).replace("/t/", "/ws/")
        async with connect(url, subprotocols=PROTOCOLS) as server:

            async def upwards():
                with suppress(ConnectionClosed):
                    async for frame in client:
                        await server.send(frame)
                await server.close()

            sending = asyncio.create_task(upwards())
            with suppress(ConnectionClosed):
                async for frame in server:
                    later = json.dumps(with_unknown_keys(json.loads(frame)))
                    for each in (UNKNOWN, later, UNKNOWN):
                        await client.send(each)
            await client.close(4000 if server.close_code == 4000 else 1000)
            await sending

    async with serve(relay, "127.0.0.1", 0, subprotocols=PROTOCOLS) as proxy:
        yield f"http://127.0.0.1:{proxy.sockets[0].getsockname()[1]}/t/{link.split('/t/')[1]}"


async def test_it_sits_deals_and_plays_a_match(party):
    async with (
        later_link(party.table.url) as link,
        await join(link, token=party.table.token, encoding="json") as client,
    ):
        await client.sit()
        await client.send("fill", level="easy")
        await client.deal()
        view = await client.play(lambda view: bots.choose(view, "standard", 0))
        assert max(view["score"]) >= 501
        assert view["seats"][0]["anything"]
        assert not client.messages


async def test_it_still_gives_the_cause_of_a_final_close(party):
    async with later_link(party.table.url) as link, await join(link, encoding="json") as client:
        await party.host.send("remove", member=client.view["you"]["id"])
        with refused("removed"):
            await client.until(lambda _: False)
