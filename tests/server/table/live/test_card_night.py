"""People at a real server, through real sockets."""

import asyncio
import json
import re

import httpx
import msgpack
import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from rebelote import rules
from rebelote.client import create_table, join
from tests.support.tables import Party, phase, play_until, refused, take_or_any

ENCODINGS = {
    None: (json.dumps, json.loads),
    "rebelote.v1.json": (json.dumps, json.loads),
    "rebelote.v1.msgpack": (msgpack.packb, msgpack.unpackb),
}


def socket_to(server, table_id, subprotocol=None):
    url = f"ws://127.0.0.1:{server.port}/ws/{table_id}"
    return connect(url, subprotocols=[subprotocol] if subprotocol else None)


async def fetch(server, path):
    async with httpx.AsyncClient(base_url=server.url, timeout=60) as http:
        return await http.get(path)


@pytest.mark.parametrize("subprotocol", ENCODINGS)
async def test_the_contract_in_each_encoding(server, subprotocol):
    encode, decode = ENCODINGS[subprotocol]
    table = await create_table(server.url)
    assert re.fullmatch("[A-Z2-7]{12}", table.id)

    async with socket_to(server, table.id.lower(), subprotocol) as socket:

        async def exchange(message, last):
            await socket.send(encode(message))
            replies = [decode(await socket.recv())]
            while replies[-1]["type"] != last:
                replies.append(decode(await socket.recv()))
            return replies

        assert socket.subprotocol == subprotocol
        [welcome] = await exchange(
            {"type": "hello", "name": "Anne", "token": table.token}, "welcome"
        )
        assert welcome["token"] == table.token
        assert welcome["view"]["seats"] == [{"kind": "empty"}] * 4
        assert (welcome["view"]["phase"], welcome["view"]["you"]["host"]) == ("lobby", True)

        *diffs, ok = await exchange({"type": "sit", "seat": 2, "id": "x", "new": 1}, "ok")
        assert ok == {"type": "ok", "id": "x"}
        assert {"seat": 2} in [diff["patch"].get("you") for diff in diffs]
        seqs = [each["seq"] for each in (welcome, *diffs)]
        assert seqs == sorted(set(seqs))

        *_, error = await exchange({"type": "sit", "seat": 4, "id": 7}, "error")
        assert (error["id"], error["code"]) == (7, "bad_message")
        assert "seat" in error["message"]
        assert (await exchange({"type": "ping"}, "pong"))[-1] == {"type": "pong"}


async def test_an_unknown_table_is_an_error_then_close_4000(server):
    async with socket_to(server, "AAAAAAAAAAAA") as socket:
        await socket.send('{"type": "hello"}')
        error = json.loads(await socket.recv())
        with pytest.raises(ConnectionClosed):
            await socket.recv()
    assert (error["code"], socket.close_code) == ("not_found", 4000)
    assert "expired" in error["message"]


async def test_a_match_and_a_rematch_with_a_spectator_who_sees_only_public_cards(party, server):
    async with socket_to(server, party.table.id) as socket:
        await socket.send('{"type": "hello", "name": "Zoe"}')
        watched = [json.loads(await socket.recv())["view"]]

        async def watch():
            while (
                not any(view["phase"] == "match_over" for view in watched[-2:-1])
                or watched[-1]["phase"] == "match_over"
            ):
                watched.append(rules.merge(watched[-1], json.loads(await socket.recv())["patch"]))

        watching = asyncio.create_task(watch())
        players = await party.start(2)
        final = await play_until(players, phase("match_over"), party.host)
        await party.host.deal()
        await watching

    assert (watched[-1]["score"], watched[-1]["hand"]) == ([0, 0], final["hand"] + 1)
    assert "sheet" not in watched[-1]
    path = f"/api/tables/{party.table.id}/hands"
    lines = (await fetch(server, f"{path}?from=1&to={final['hand']}")).text.splitlines()
    records = [json.loads(line) for line in lines]
    results = [rules.replay(rules.parse_record(record)).result for record in records]
    assert final["score"] == [sum(result.score[team] for result in results) for team in (0, 1)]
    assert (await fetch(server, f"{path}/1")).json() == records[0]
    for view in watched:
        if view["phase"] in ("bidding", "play") and view["hand"] <= final["hand"]:
            record = records[view["hand"] - 1]
            played = record["moves"][
                : len(view.get("bids", ()))
                + 4 * len(view.get("tricks", ()))
                + len(view.get("trick", ()))
            ]
            declared = [card for each in view.get("declarations", ()) for card in each["cards"]]
            text = json.dumps(view)
            assert set(re.findall(r'"([789TJQKA][SHDC])"', text)) <= {
                record["deck"][20],
                *played,
                *declared,
            }
            assert record["proof"]["seed"] not in text


async def test_a_record_is_404_until_its_hand_is_over_and_then_proves_the_cut(party, server):
    await party.host.sit(0)
    shown = party.host.view["next_hash"]
    await party.host.send("cut", cut="c0ffee", hash=shown)
    players = await party.start(4)
    path = f"/api/tables/{party.table.id}/hands/1"
    assert (await fetch(server, path)).status_code == 404
    assert (await fetch(server, f"{path}/review")).status_code == 404
    await play_until(players, phase("hand_over"))
    record = (await fetch(server, path)).json()
    assert (record["proof"]["hash"], record["proof"]["cuts"]) == (shown, ["c0ffee", "", "", ""])
    assert list(rules.shuffled(record["proof"]["seed"], record["proof"]["cuts"])) == record["deck"]


async def test_a_forbidden_command_names_its_cause_and_changes_nothing(party):
    players = await party.start(4)
    zoe = await party.join("Zoe")
    view = await play_until(players, lambda _: any("barred" in p.view for p in players), party.host)
    mover, other = players[view["turn"]], players[view["turn"] - 1]
    legal = mover.view["legal"][0]
    with refused("illegal_move", "must"):
        await mover.move(next(iter(mover.view["barred"].values()))[0])
    with refused("illegal_move", "does not hold"):
        await mover.move(view["trick"][0])
    with refused("not_your_turn"):
        await other.move(legal, view["ply"])
    with refused("not_your_turn", "watching"):
        await zoe.move(legal, view["ply"])
    with refused("not_host"):
        await zoe.send("fill", level="easy")
    with refused("bad_message", "unknown message type"):
        await zoe.send("cheat")
    assert (await party.join()).view["ply"] == view["ply"]


async def test_a_second_tab_has_the_same_seat_and_a_double_tap_moves_once(party):
    players = await party.start(4)
    mover = players[party.host.view["turn"]]
    tab = await party.join("Someone else", token=mover.token, encoding="json")
    assert [tab.view[key] for key in ("you", "cards")] == [
        mover.view[key] for key in ("you", "cards")
    ]
    taps = await asyncio.gather(mover.move("pass", 1), tab.move("pass", 1), return_exceptions=True)
    assert sorted(getattr(tap, "code", "ok") for tap in taps) == ["ok", "stale"]
    await tab.close()
    view = (await party.join()).view
    assert view["ply"] == 2
    assert all(seat["online"] for seat in view["seats"])


async def test_a_name_never_opens_a_seat_and_a_spectators_token_keeps_their_name(party):
    await party.start(1)
    double = await party.join("Anne", token="made-up")
    assert (double.view["you"]["name"], double.view["you"]["host"]) == ("Anne (2)", False)
    assert "seat" not in double.view["you"]
    assert double.token != "made-up"
    await double.send("rename", name=" Annie ")
    await double.close()
    assert (await party.join(token=double.token)).view["you"]["name"] == "Annie"


async def test_a_spectator_who_returns_cannot_pose_as_a_player_who_took_their_name(party):
    first = await party.join("Ben")
    await party.host.until(lambda view: view["spectators"]["count"] == 2)
    await first.close()
    await party.host.until(lambda view: view["spectators"]["count"] == 1)
    assert (await party.join("Ben", seat=1)).view["you"]["name"] == "Ben"
    assert (await party.join(token=first.token)).view["you"]["name"] == "Ben (2)"


async def test_a_host_who_gives_no_name_is_a_guest_like_any_other(server):
    table = await create_table(server.url)
    async with await join(table.url, token=table.token) as host, await join(table.url) as guest:
        assert [each.view["you"]["name"] for each in (host, guest)] == ["Guest", "Guest (2)"]


async def test_a_stand_in_plays_and_the_role_passes_until_the_host_returns(hasty_server):
    async with Party(hasty_server) as party:
        anne, ben = await party.start(2)
        await anne.close()
        await ben.until(lambda view: view["you"]["host"] and view["seats"][0].get("stand_in"))
        assert not ben.view["seats"][0]["online"]
        await play_until([ben], lambda view: view["hand"] >= 2 and view["phase"] == "play", ben)
        anne = await party.join(token=anne.token)
        assert (anne.view["you"]["host"], anne.view["you"]["seat"]) == (True, 0)
        assert "stand_in" not in anne.view["seats"][0]
        assert anne.view["cards"]


async def test_four_bots_play_on_while_someone_watches(server):
    async with Party(server) as party:
        await party.start(0)
        await party.host.until(phase("hand_over"))
        await party.host.close()
        zoe = await party.join("Zoe")
        assert max((await zoe.until(phase("match_over")))["score"]) >= 501


async def test_the_turn_clock_moves_for_a_player_who_does_not(server):
    async with Party(server, clock=5) as party:
        await party.start(4)
        assert len((await party.host.until(lambda view: view["ply"] == 2))["bids"]) == 1


async def test_a_killed_server_goes_on_from_the_last_move_seen(own_server):
    async with Party(own_server) as party, Party(own_server) as empty:
        await empty.host.sit(3)
        await empty.host.close()
        players = await party.start(4)
        await play_until(
            players, lambda v: v["hand"] == 3 and len(v.get("trick", ())) == 2, party.host
        )
        before = [player.view for player in players]
        await asyncio.to_thread(own_server.restart)

        for player, view in zip(players, before, strict=True):
            await player.until(
                lambda v, old=view: v is not old and all(s["online"] for s in v["seats"])
            )
            anew = dict.fromkeys(["spectators", "next_hash", "reseeded"])
            assert player.view | anew == view | anew
        mover = players[before[0]["turn"]]
        await mover.move(take_or_any(mover.view))
        zoe = await empty.join("Zoe")
        assert [zoe.view["seats"][3][key] for key in ("name", "online")] == ["Anne", False]


async def test_a_locked_table_lets_in_only_those_who_have_been(party):
    zoe = await party.join("Zoe")
    await party.host.send("options", options={"locked": True})
    with refused("locked"):
        await party.join("Yves")
    assert (await party.join(token=zoe.token)).view["you"]["name"] == "Zoe"


async def test_spectators_are_counted_and_twenty_are_named(party):
    await party.host.sit(0)
    crowd = [await party.join() for _ in range(23)]
    view = await party.host.until(lambda view: view["spectators"]["count"] == 23)
    assert len({person["name"] for person in view["spectators"]["people"]}) == 20
    await crowd[0].close()
    await party.host.until(lambda view: view["spectators"]["count"] == 22)


async def test_chat_says_who_speaks_and_from_which_seat(party):
    await party.host.sit(1)
    zoe = await party.join("Zoe")
    await party.host.send("chat", text="<b>salut</b>")
    await zoe.send("chat", phrase="hello")
    said = [[each.get(key) for key in ("name", "seat", "text", "phrase")] for each in zoe.messages]
    assert said == [["Anne", 1, "<b>salut</b>", None], ["Zoe", None, None, "hello"]]


async def test_a_table_is_unlisted_unless_the_host_lists_it(party, server):
    async def listing():
        tables = (await fetch(server, "/api/tables")).json()["tables"]
        return [each for each in tables if each["id"] == party.table.id]

    await party.host.sit(0)
    assert await listing() == []
    await party.host.send("options", options={"listed": True})
    about = {"host": "Anne", "people": 1, "free": 3, "phase": "lobby", "target": 501}
    assert await listing() == [{"id": party.table.id, "game": "classic"} | about]
    await party.host.send("options", options={"locked": True})
    assert await listing() == []


async def test_removing_nobody_does_not_shut_out_newcomers(party):
    with refused("bad_message"):
        await party.host.send("remove", member="")
    assert (await party.join("Ben")).view["you"]["name"] == "Ben"
