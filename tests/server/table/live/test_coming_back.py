"""Absences, claims and knocks, through real sockets."""

import asyncio
import json

import pytest
from websockets.asyncio.client import connect

from harness.clock import Clock
from harness.servers import Server
from harness.waiting import eventually
from rebelote.client import join
from rebelote.server.core.moment import Patience
from tests.support.tables import Party, refused

PATIENCE = Patience()


@pytest.fixture(scope="module")
def clock(tmp_path_factory):
    return Clock.new(tmp_path_factory.mktemp("clock"))


@pytest.fixture(scope="module")
def still_server(tmp_path_factory, clock):
    with Server(tmp_path_factory.mktemp("still"), "--no-rate-limits", clock=clock) as running:
        yield running


def socket_to(party, **how):
    return connect(f"ws://127.0.0.1:{party.server.port}/ws/{party.table.id}", **how)


async def next_message(socket):
    return json.loads(await socket.recv())


async def test_an_agreed_claim_is_granted_when_its_time_comes_and_undone_by_asking(
    still_server, clock
):
    async with Party(still_server) as party:
        anne, ben = await party.start(2)
        zoe = await party.join("Zoe")
        await anne.close()
        await zoe.until(lambda view: not view["seats"][0]["online"])
        clock.advance(PATIENCE.takeover - 1)
        await zoe.send("ask", want="seat", seat=0)
        await ben.send("answer", member=zoe.view["you"]["id"], yes=True)
        assert not ben.view["seats"][0]["online"]
        await eventually(lambda: clock.now() + 1 in clock.alarms(), "a timer for the last second")
        clock.advance(1)
        await zoe.until(lambda view: view["you"].get("seat") == 0)
        await zoe.send("options", options={"locked": True})

        anne = await party.join(token=anne.token)
        await anne.send("ask", want="seat", **anne.view["you"]["lost"])
        assert [anne.view["you"][key] for key in ("name", "seat", "host")] == ["Anne", 0, True]
        view = await zoe.until(lambda view: "seat" not in view["you"])
        assert (view["you"]["name"], "cards" in view) == ("Zoe", False)
        await zoe.send("noted")
        assert "news" not in zoe.view["you"]


async def test_a_minute_counts_from_when_the_players_left_not_from_the_claim(still_server, clock):
    async with Party(still_server) as party:
        (anne,) = await party.start(1)
        await anne.until(lambda view: "legal" in view)
        await anne.close()
        phone = await party.join()
        await phone.until(lambda view: view.get("paused"))
        clock.advance(PATIENCE.deserted)
        await phone.send("ask", want="seat", seat=0)
        assert (phone.view["you"]["seat"], phone.view["hand"]) == (0, anne.view["hand"] + 1)


async def test_a_knocker_is_shown_nothing_until_let_in_and_is_known_afterwards(party):
    await party.start(1)
    await party.host.send("options", options={"locked": True})
    async with socket_to(party) as socket:
        await socket.send('{"type": "hello", "name": "Zoe", "knock": true}')
        knocking = await next_message(socket)
        assert knocking == {"type": "knocking", "present": True, "token": knocking["token"]}
        (knock,) = (await party.host.until(lambda view: "knocks" in view))["knocks"]
        await party.host.send("chat", text="who is that?")
        await socket.send('{"type": "sit", "seat": 1}')
        assert (await next_message(socket))["message"] == "wait to be let in"
        await party.host.close()
        assert await next_message(socket) == knocking | {"present": False}
        host = await party.join(token=party.table.token)
        assert await next_message(socket) == knocking
        assert host.view["spectators"]["count"] == 0
        await host.send("answer", member=knock["id"], yes=True)
        welcome = await next_message(socket)
    assert (await party.join(token=welcome["token"])).view["you"]["name"] == knock["name"] == "Zoe"


async def test_a_knocker_who_is_refused_is_told_so(party):
    await party.host.send("options", options={"locked": True})
    knocking = asyncio.create_task(join(party.table.url, "Zoe", knock=True))
    (knock,) = (await party.host.until(lambda view: "knocks" in view))["knocks"]
    await party.host.send("answer", member=knock["id"], yes=False)
    with refused("locked", "did not let you in"):
        await knocking


@pytest.mark.parametrize(("others", "code"), [(200, "removed"), (2000, "locked")])
async def test_no_number_of_removals_lets_the_first_into_a_locked_table(still_server, others, code):
    async with Party(still_server) as party:
        zoe = await party.join("Zoe")
        members = [zoe.view["you"]["id"], *(f"other {number}" for number in range(others))]
        for member in members:
            await party.host.send("remove", member=member)
        await party.host.send("options", options={"locked": True})
        with refused(code):
            await party.join(token=zoe.token)


async def test_a_page_that_falls_silent_is_away_while_a_silent_program_is_not(impatient_server):
    async with (
        Party(impatient_server) as party,
        socket_to(party, ping_interval=None, close_timeout=0) as program,
        socket_to(party, ping_interval=None, close_timeout=0, origin=party.server.url) as page,
    ):
        for seat, socket in enumerate((program, page)):
            await socket.send('{"type": "hello"}')
            await socket.send(json.dumps({"type": "sit", "seat": seat}))
            await party.host.until(lambda view, seat=seat: view["seats"][seat].get("online"))
            socket.transport.pause_reading()
        view = await party.host.until(lambda view: not view["seats"][1]["online"])
        assert view["seats"][0]["online"]


async def test_no_bot_thinks_for_a_person_who_beats_the_clock(still_server):
    async with Party(still_server, clock=300) as party:
        before = still_server.metric("rebelote_bot_moves_total")
        players = await party.start(4)
        for _ in range(3):
            mover = players[party.host.view["turn"]]
            await mover.until(lambda view: "legal" in view)
            await mover.move("pass")
            await party.host.until(lambda view, ply=mover.view["ply"]: view["ply"] == ply)
        assert still_server.metric("rebelote_bot_moves_total") == before
