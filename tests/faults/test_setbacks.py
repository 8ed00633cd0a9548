"""The store goes back in time: no deck that anyone has seen is played again."""

import asyncio
import shutil
from functools import partial
from random import Random

import pytest

from harness.chaos.party import Party
from harness.waiting import eventually
from rebelote.server.core.moment import Moment, Patience
from rebelote.server.table.core.apply import opened
from rebelote.server.table.core.draft import TableDraft
from rebelote.server.table.core.fixtures import Reserved, reserved_setup
from rebelote.server.table.core.options import Options
from rebelote.server.table.core.play import setbacks
from rebelote.server.table.core.play.moves import deal_next, make_move
from rebelote.server.table.core.state import Fixture
from rebelote.server.table.live.table_log import new_luck
from tests.support.admin import Club
from tests.support.stored import sqlite_log


async def cut_for_the_new_seed(party):
    """As pages do. Then nothing is left to wait for."""
    for number, person in enumerate(party.people[:4]):
        await person.until(lambda view: view.get("void") or view.get("after_loss"), "a void hand")
        await person.send("cut", cut=f"c{number}", hash=person.view["next_hash"])
    await party.settle()


async def test_a_hand_whose_later_cards_were_seen_is_dealt_afresh_once(cluster, playing):
    cluster.back_up()
    before = playing.history().tables[-1]
    for _ in range(5):
        await playing.step()
    async with cluster.losing_data(from_backup=True):
        playing.end_era()
    await cut_for_the_new_seed(playing)
    playing.begin_era()

    history = playing.history()
    after = history.tables[-1]
    assert [history.acts[kind] for kind in ("Reseeded", "HandVoided", "Dealt")] == [1, 1, 2]
    assert after.proof.seed not in (before.proof.seed, before.setup.next_seed)
    assert after.match.hand.deal.dealer == before.match.hand.deal.dealer
    assert all(person.view["after_loss"] for person in playing.people)
    await playing.plays_on_soundly()


async def test_a_deal_sent_to_a_worker_that_has_not_noticed_has_a_new_seed(cluster, party):
    await party.gather(4)
    host = party.people[0]
    await host.must("cut", cut="c0ffee", hash=host.view["next_hash"])
    await party.settle()
    cluster.back_up()
    await host.must("deal", ply=0)
    await party.settle()
    lost = party.history().tables[-1]
    async with cluster.losing_data(from_backup=True):
        party.end_era()
    await eventually(lambda: is_dealt(host), "the deal")
    await party.settle()
    party.begin_era()

    proof = party.history().tables[-1].proof
    assert (proof.seed != lost.proof.seed, proof.cuts) == (True, ("", "", "", ""))
    await party.plays_on_soundly()


async def is_dealt(host):
    return await host.send("deal", ply=0) == "ok"


async def test_players_tell_of_a_loss_that_killed_every_worker_too(cluster, playing):
    cluster.back_up()
    before = playing.history().tables[-1]
    await playing.step()
    async with cluster.losing_data(from_backup=True):
        for worker in cluster.workers:
            worker.kill()
    await asyncio.gather(*(asyncio.to_thread(worker.start) for worker in cluster.workers))
    await cut_for_the_new_seed(playing)
    history = playing.history()
    assert (history.acts["HandVoided"], history.tables[-1].hand_number) == (1, 2)
    assert history.tables[-1].proof.seed != before.setup.next_seed


@pytest.mark.parametrize(("shared_seed", "events"), [(None, 2), ("00ff", 0)])
def test_only_a_duplicate_table_keeps_its_cards(shared_seed, events):
    seats = [Reserved(name, name, None) for name in "ABCD"]
    setup = reserved_setup(Options(), Fixture("T", 1, 1, 1, shared_seed), seats, "aa")
    new_draft = partial(TableDraft, new_luck, lambda: Moment(1, 0, Patience()))
    deal_next(dealt := new_draft(opened(setup)))
    make_move(lost := new_draft(dealt.table), "pass")
    setbacks.recover(lost.table, draft := new_draft(dealt.table))
    assert len(draft.events) == events


@pytest.fixture
async def club_table(tmp_path):
    """Four people in their first trick, on SQLite."""

    def read_log(table_id):
        with club.database() as db:
            return sqlite_log(db, table_id)

    with Club(tmp_path) as club:
        party = Party([club], read_log, Random(1))
        await party.gather(4)
        await party.people[0].must("deal", ply=0)
        await party.settle()
        await party.mover.move(party.mover.view["legal"][-1])
        await party.settle()
        yield club, party
        await party.close()


async def test_players_tell_of_an_older_copy_in_which_nobody_was_there(club_table, tmp_path):
    club, party = club_table
    older = tmp_path / "older"
    await party.close()
    await eventually(lambda: party.history().tables[-1].setup.paused, "everyone to be away")
    with club.database() as db:
        db.execute("VACUUM INTO ?", [str(older)])
    before = party.history().tables[-1]
    for person in party.people:
        await person.move_to(club)
    await party.step()

    club.kill()
    shutil.rmtree(club.data_dir)
    club.data_dir.mkdir()
    older.rename(club.data_dir / "tables.sqlite3")
    await asyncio.to_thread(club.start)
    await cut_for_the_new_seed(party)
    after = party.history().tables[-1]
    assert (after.hand_number, after.facts.after_loss) == (2, True)
    assert after.proof.seed != before.setup.next_seed


async def test_a_crash_keeps_the_hand_and_nobody_has_it_dealt_afresh_at_will(club_table):
    club, party = club_table
    anne, *_, watcher = party.people

    async def pretend(person):
        await person.leave()
        person.view = person.view | {"ply": 1000}
        await person.move_to(club)
        await party.settle()
        return party.history().tables[-1]

    for _ in range(4):
        await party.step()
    before = party.history().tables[-1]
    table = await pretend(anne)
    assert (table.proof, table.setup.next_seed) == (before.proof, before.setup.next_seed)

    club.kill()
    await eventually(lambda: not any(each.connected for each in party.people), "the crash")
    await asyncio.to_thread(club.start)
    await party.settle()
    table = await pretend(watcher)
    assert (table.match, party.history().acts["Reseeded"]) == (before.match, 1)
    assert table.setup.next_seed != before.setup.next_seed

    for _ in range(4):
        await party.step()
    assert (await pretend(anne)).proof == before.proof
    await party.plays_on_soundly()


@pytest.mark.parametrize(
    ("into", "played_on"),
    [("the same store", True), ("an empty store", True), ("an empty store", False)],
)
async def test_a_restore_has_a_new_seed_and_keeps_an_unseen_hand(
    club_table, tmp_path, into, played_on
):
    club, party = club_table
    before = party.history().tables[-1]
    await club.ask("backup", tmp_path / "backup")
    if played_on:
        await party.step()
    await party.close()
    club.stop()
    if into == "an empty store":
        shutil.rmtree(club.data_dir)
    await club.ask("restore", tmp_path / "backup", "--overwrite")
    restored = party.history().tables[-1]
    assert restored.setup.next_seed != before.setup.next_seed
    assert restored.setup.void == (played_on and into == "the same store")

    await asyncio.to_thread(club.start)
    for person in party.people:
        await person.move_to(club)
    await (cut_for_the_new_seed(party) if played_on else party.settle())
    after = party.history().tables[-1]
    assert (after.match == before.match, after.hand_number) == (not played_on, 1 + played_on)
