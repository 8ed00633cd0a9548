"""No table outlives the tournament that made it, or escapes its erasures."""

import asyncio
import json

import pytest
from msgspec.structs import replace

from harness.chaos.tournaments import tables_made_by
from harness.tournaments import Evening, play_out, turned_down
from harness.waiting import eventually, stop
from rebelote.client import RefusedError
from rebelote.server.log.formats import Entry, pack
from rebelote.server.table.core.history.shares import ShareKey
from rebelote.server.table.live.share_log import SHARE
from rebelote.server.table.live.table_log import TABLE
from rebelote.server.tournament.live.tournament_log import KEY_PREFIX
from tests.support.admin import Club
from tests.support.backups import logs_in, lose, write
from tests.support.tables import refused


async def test_a_full_redis_leaves_no_table_without_its_draw(cluster):
    async with Evening(cluster.workers[0]) as evening:
        await evening.upload("\n".join(f"Anne {n}, Ben {n}" for n in range(64)))
        with cluster.redis.client() as client:
            try:
                client.config_set("maxmemory", 1)
                with turned_down(503, "unavailable"):
                    await evening.send("start", round=1)
            finally:
                client.config_set("maxmemory", 0)
            assert tables_made_by(cluster, evening.id) == set()
        await cluster.workers[0].until_ready()

        # The draw is stored, and the store then fails while its tables are being made.
        proxy = cluster.workers[0].proxy
        proxy.lose_reply(b"RoundDrawn", "cut")
        with turned_down(503, "unavailable"):
            await evening.send("start", round=1)
        evening.server = cluster.workers[1]
        async with evening.page() as page:
            games = page.view["rounds"]["1"]["games"].values()
            assert tables_made_by(cluster, evening.id) == {game["table"] for game in games}
        assert len(games) == 32


async def test_a_draw_whose_worker_died_is_erased_and_deleted_whole(cluster):
    victim, other = cluster.workers
    async with Evening(victim, teams=4) as evening:
        written = victim.proxy.lose_reply(b"RoundDrawn", "hang")
        starting = asyncio.create_task(evening.start(1))
        await eventually(written.is_set, "the draw to be written")
        await stop(starting)
        victim.kill()
        evening.server = other
        assert tables_made_by(cluster, evening.id) == set()

        whom = {"team": 1, "player": 0}
        erased = await evening.http.post(
            f"{evening.route}/erase", json=whom, headers=evening.bearer()
        )
        erased.raise_for_status()
        await evening.get()
        tables = tables_made_by(cluster, evening.id)
        stored = b"".join(entry for table in tables for entry in cluster.stored_log(table))
        assert (len(tables), b"Anne 1" in stored, b"Anne 2" in stored) == (2, False, True)
        (await evening.http.delete(evening.route, headers=evening.bearer())).raise_for_status()
    assert tables_made_by(cluster, evening.id) == set()


async def test_an_overwrite_takes_later_tables_with_it_and_can_be_undone(tmp_path):
    with Club(tmp_path) as club:
        async with Evening(club, teams=2) as evening:
            await club.ask("backup", tmp_path / "before")
            (game,) = await evening.start(1)
            async with await evening.sit(game, 0) as anne:
                done = await club.ask("restore", tmp_path / "before", "--overwrite")
                with refused("not_found"):
                    await asyncio.wait_for(anne.until(lambda _: False), 60)
            assert done["dropped"] == [{"kind": "table", "id": game["table"]}]
            assert club.traces_of(game["table"]) == []

            skipped = (await club.ask("restore", done["saved"]))["skipped"]
            assert {"kind": "table", "id": game["table"], "why": "orphan"} in skipped
            await club.ask("restore", done["saved"], "--overwrite")
            await evening.play(game)
            await evening.until(lambda view: view["phase"] == "between")


async def test_the_tables_of_a_lost_draw_are_shut_erased_and_cleared_away(tmp_path, redis_server):
    """As release 0.2 left them, and as a cluster can."""
    with Club(tmp_path, redis_server.url, patience={"orphan": 0.2}) as club, club.redis() as client:
        async with Evening(club, teams=2) as other, Evening(club, teams=4) as evening:
            (kept,) = await other.start(1)
            keys = client.keys(f"{club.prefix}:{{{KEY_PREFIX}{evening.id}}}:*")
            saved = {key: client.dump(key) for key in keys}
            played, unplayed = await evening.start(1)
            seats = [await evening.sit(played, seat) for seat in range(4)]
            await asyncio.gather(*(play_out(s, lambda view: "turn" in view) for s in seats))
            for key, value in saved.items():
                client.restore(key, 0, value, replace=True)

            for seat in seats:
                with pytest.raises(RefusedError) as caught:
                    await asyncio.wait_for(seat.until(lambda _: False), 60)
                assert caught.value.reason == "orphan"
                await seat.close()
            with refused("not_found", "would not count"):
                await evening.sit(unplayed, 0)

            name = f"Anne {played['teams'][0]}"
            await club.ask("tables", "erase", played["table"], name, "--yes")
            assert name not in json.dumps(await club.ask("tables", "show", played["table"]))

        await asyncio.to_thread(club.restart)
        await eventually(lambda: not club.traces_of(unplayed["table"]), "an orphan to go")
        await until_hidden(club, played["table"])
        assert not (await club.ask("tables", "show", kept["table"]))["hidden"]


async def until_hidden(club, table):
    async with asyncio.timeout(30):
        while True:
            if (await club.ask("tables", "show", table))["hidden"]:
                return
            await asyncio.sleep(0.1)


async def deal(evening, game):
    seats = [await evening.sit(game, seat) for seat in range(4)]
    await asyncio.gather(*(play_out(s, lambda view: "turn" in view) for s in seats))
    await asyncio.gather(*(seat.close() for seat in seats))


async def test_no_played_table_of_a_lost_tournament_goes_unsaved(tmp_path):
    early, late, new = (tmp_path / name for name in ("early", "late", "new"))
    with Club(tmp_path, patience={"orphan": 0.2}) as club:
        async with Evening(club, teams=4) as evening:
            await club.ask("backup", early)
            played, unplayed = games = await evening.start(1)
            await deal(evening, played)
            await club.ask("backup", late)
        await asyncio.to_thread(club.stop)
        lose(club, KEY_PREFIX + evening.id)
        await club.ask("backup", new)
        await asyncio.to_thread(club.start)
        await until_hidden(club, played["table"])
        await club.ask("backup", new)
        assert [game["table"] in logs_in(new) for game in games] == [True, False]

        await club.ask("restore", late, "--only", evening.id)
        assert not (await club.ask("tables", "show", played["table"]))["hidden"]
        await asyncio.to_thread(club.stop)
        lose(club, KEY_PREFIX + evening.id)
        done = await club.ask("restore", early, "--only", evening.id)
        tables = {played["table"], unplayed["table"]}
        assert {each["id"] for each in done["dropped"]} == logs_in(done["saved"]).keys() == tables


async def test_swept_tables_are_not_missed_and_a_table_made_again_gives_way(tmp_path):
    file = tmp_path / "nightly"
    with Club(tmp_path) as club:
        async with Evening(club, teams=2) as evening:
            (first,) = await evening.start(1)
            for _ in range(2):
                await evening.send("redraw", round=1)
            (game,) = (await evening.get())["rounds"][0]["games"]
            await deal(evening, game)
            await asyncio.to_thread(club.stop)
            await club.ask("backup", file)
            logs = logs_in(file)
            key = ShareKey(first["table"], TABLE.entry(logs[first["table"]].entries[0]).id)
            entries = [pack(Entry(1, "key", "", [key]))]
            share = replace(logs[first["table"]], id=SHARE.prefix + key.id, entries=entries)
            write(file, [*logs.values(), share])

            lose(club, game["table"])
            await asyncio.to_thread(club.start)
            await eventually(lambda: first["table"] not in stored_ids(club), "the sweep")
            await evening.get()
            assert (await club.ask("tables", "show", game["table"]))["hands"] == 0
            done = await club.ask("restore", file, "--only", game["table"])
            assert done["taken_back"] == [{"kind": "table", "id": game["table"]}]
            assert (await club.ask("tables", "show", game["table"]))["hands"] == 1
            assert (await club.ask("backup", file))["lost"] == []
            assert not logs_in(file).keys() & {first["table"], share.id}


def stored_ids(club):
    with club.database() as db:
        return {each for (each,) in db.execute("SELECT id FROM tables")}
