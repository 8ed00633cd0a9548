"""A table's life belongs to its store, and a mistake about it can be undone."""

import asyncio
import json
import shutil
import subprocess
import time

import pytest
from msgspec.structs import replace

from harness.chaos.cluster import fetch, get_json
from harness.servers import REBELOTE
from harness.tournaments import Evening
from harness.waiting import eventually
from rebelote.client import RefusedError, create_table, join
from rebelote.server.admin.backup_format import Header, Reader, Writer
from rebelote.server.kinds import kind_of
from rebelote.server.startup import StartupError, data_folder
from rebelote.server.stores.interface import DAY_SECONDS, Lives
from rebelote.server.stores.lives import AskedLives
from rebelote.server.stores.sqlite.file import script
from rebelote.server.stores.upkeep import Life
from rebelote.server.table.live.table_log import TABLE
from tests.formats.record import SAMPLES
from tests.support.admin import Club
from tests.support.ageing import pass_days, redis_of
from tests.support.browsers import Browser, place


@pytest.fixture(params=["sqlite", "redis"])
def club(request, tmp_path):
    """Not yet started."""
    fixture = {"redis": "redis_server", "cluster": "redis_cluster"}.get(request.param)
    club = Club(tmp_path, fixture and request.getfixturevalue(fixture).url)
    yield club
    club.close()


async def listed(club, kind, *flags):
    return {each["id"] for each in (await club.ask(kind, "list", *flags))[kind]}


async def refused_start(club, *flags):
    command = [REBELOTE, "serve", "--port", 0, *club.store_flags, *flags]
    done = await asyncio.to_thread(
        subprocess.run, [*map(str, command)], capture_output=True, timeout=60
    )
    assert done.returncode == 1
    return done.stderr.decode().splitlines()[-1]


@pytest.mark.parametrize("club", ["sqlite", "redis", "cluster"], indirect=True)
async def test_a_start_with_the_clock_401_days_ahead_loses_nothing(club, tmp_path):
    club.start()
    tables = back, erased, deleted = [await create_table(club.url) for _ in range(3)]
    for table in tables:
        async with await join(club.link(table), "Anne", token=table.token) as anne:
            await anne.sit()
    async with Evening(club, teams=2) as evening:
        (game,) = await evening.start(1)
    club.stop()
    pass_days(club, 401)
    club.start()

    await eventually(lambda: "a table expired" in club.said_of(back.id), "the sweep")
    with pytest.raises(RefusedError, match=r"not_found: .*the table expired"):
        await join(club.link(back), token=back.token)
    assert not await listed(club, "tables") | await listed(club, "tournaments")
    assert await listed(club, "tables", "--hidden") == {game["table"], *(t.id for t in tables)}
    saved = await club.ask("backup", tmp_path / "backup")
    assert (saved["tables"], saved["tournaments"]) == (4, 1)

    await club.ask("tables", "erase", erased.id, "Anne", "--yes")
    await club.ask("tables", "delete", deleted.id, "--yes")
    facts = await club.ask("tables", "show", erased.id)
    assert (facts["hidden"], "Anne" in json.dumps(facts)) == (True, False)
    await club.ask("tables", "bring-back", back.id)
    name = (await club.ask("tables", "show", game["table"]))["people"][0]
    await club.ask("tournaments", "erase", evening.id, name, "--yes")
    assert name not in (await club.ask("tables", "show", game["table"]))["people"]
    await club.ask("tournaments", "bring-back", evening.id)
    async with await join(club.link(back), token=back.token) as anne:
        assert anne.view["seats"][anne.view["you"]["seat"]]["name"] == "Anne"
    assert (await fetch(f"{club.url}/api/tables/{game['table']}"))[0] == 200
    assert await listed(club, "tables", "--hidden") == {erased.id}

    pass_days(club, -401, erased.id)
    assert (await fetch(f"{club.url}/api/tables/{erased.id}"))[0] == 200


def test_a_cookie_outlives_a_wrong_clock(club):
    browser, first, second = Browser(club.start()), place(), place()
    browser.sync(first)
    pass_days(club, 401)
    assert browser.places(second).keys() == {first["id"], second["id"]}


async def test_a_store_keeps_its_lives_and_they_are_shortened_only_on_purpose(club):
    usual = club.flags
    club.flags += ("--keep-days", "3650")
    table = await create_table(club.start().url)
    club.stop()
    pass_days(club, 100)

    assert await refused_start(club, "--keep-days", 30) == (
        "rebelote: this store keeps tables for 3650 days, and lasting ones for 3650; leave out "
        "--keep-days 30, or shorten that on purpose with `rebelote lives --keep-days 30`"
    )
    assert "--yes" in await club.refusal("lives", "--keep-days", 30)
    club.flags = usual
    assert (await get_json(f"{club.start().url}/api/tables/{table.id}"))["days"] == 3650

    shorter = await club.ask("lives", "--keep-days", 30, "--yes")
    assert shorter == await club.ask("lives") == {"days": 30, "lasting_days": 3650}
    assert await listed(club, "tables", "--hidden") == {table.id}
    await club.ask("lives", "--keep-days", 101)
    assert (await fetch(f"{club.url}/api/tables/{table.id}"))[0] == 200


@pytest.mark.parametrize(("days", "lasting_days"), [(3650, 3650), (7, 90)])
async def test_a_restore_to_a_new_place_keeps_the_lives_and_the_hidden(
    club, tmp_path, days, lasting_days
):
    file, lives = tmp_path / "backup", Lives(days, lasting_days)
    with (SAMPLES.parent / "backups/1.backup").open("rb") as old, file.open("wb") as new:
        whole = next(each for each in Reader(old) if kind_of(each.id) is TABLE)
        life = Life(-DAY_SECONDS, lives.seconds(lasting=True), lasting=True)
        writer = Writer(new, Header(lives=lives))
        writer.add(replace(whole, life=life))
        writer.finish()
    assert [each["id"] for each in (await club.ask("restore", file))["hidden"]] == [whole.id]
    assert await listed(club, "tables", "--hidden") == {whole.id}
    await club.ask("backup", again := tmp_path / "again")
    with again.open("rb") as saved:
        assert Reader(saved).header.lives == lives

    await club.ask("lives", "--keep-days", 1, "--keep-lasting-days", 1, "--yes")
    await club.ask("restore", again)
    assert await club.ask("lives") == lives._asdict()


@pytest.mark.parametrize("club", ["redis"], indirect=True)
async def test_redis_of_an_earlier_release_keeps_the_lives_that_its_keys_show(club):
    days_left = {"AAAAAAAAAAAA": 300, "BBBBBBBBBBBB": 365, "c-CCCCCCCCCCCC": 3650}
    with redis_of(club.redis_url) as client:
        for table, days in days_left.items():
            key = f"{club.prefix}:{{{table}}}:table"
            client.hset(key, "lasting" if table.startswith("c-") else "last", "1")
            client.expire(key, (36500 if days == 365 else days) * DAY_SECONDS)  # In use.
            client.zadd(f"{club.prefix}:tables", {table: time.time() + days * DAY_SECONDS})
        assert "for 365 days, and lasting ones for 3650" in await refused_start(
            club, "--keep-days", 30
        )
        policy = await get_json(f"{club.start().url}/api/server")
        assert (policy["days"], policy["lasting_days"]) == (365, 3650)
        keys = [f"{club.prefix}:{{{table}}}:table" for table in days_left]
        await eventually(lambda: {client.ttl(key) for key in keys} == {-1}, "the takeover")
        ages = [(time.time() - int(client.hget(key, "used"))) / DAY_SECONDS for key in keys]
    assert [*map(round, ages)] == [65, 0, 0]


@pytest.mark.parametrize("club", ["sqlite"], indirect=True)
def test_sqlite_of_an_earlier_release_keeps_its_lives_or_asks_for_them(club, tmp_path):
    club.data_dir.mkdir()
    with club.database() as db:
        db.executescript(script("schema") + script("schema_2"))
        db.execute("INSERT INTO tables VALUES ('NEW', 1e9, 0), ('OLD', 1e9 - 200 * 86400, 0)")
    moved = shutil.copytree(club.data_dir, tmp_path / "moved without its note")
    (club.data_dir / "keep-days.json").write_text("[365, 900]")

    def lives_at_start(folder, *asked):
        with data_folder(folder, AskedLives(*asked)) as lives:
            return lives

    assert lives_at_start(club.data_dir) == (365, 900)
    with pytest.raises(StartupError, match=r"does not say how long; give --keep-days .* 201 days"):
        lives_at_start(moved)
    with pytest.raises(StartupError, match="rebelote lives --keep-days 30"):
        lives_at_start(moved, 30)
    assert lives_at_start(moved, 365) == lives_at_start(moved) == (365, 400)


@pytest.mark.parametrize("club", ["sqlite"], indirect=True)
@pytest.mark.parametrize("schemas", [["schema"], ["schema", "schema_2"]], ids=["0.1", "0.2"])
def test_a_first_start_with_a_shorter_life_hides_no_table_of_an_earlier_release(club, schemas):
    club.data_dir.mkdir()
    with club.database() as db:
        db.executescript("".join(map(script, schemas)))
        db.execute("INSERT INTO tables (id, used_at) VALUES ('T', ?)", [time.time() - 20 * 86400])
    refusal = pytest.raises(StartupError, match="rebelote lives --keep-days 7")
    with refusal, data_folder(club.data_dir, AskedLives(7)):
        pass
