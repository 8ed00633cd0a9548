"""Getting a seat back in another browser, and from whoever got it wrongly."""

import re

import pytest
import pytest_asyncio
from playwright.async_api import expect

from harness.servers import Server
from tests.browser.support.screens import INSTANT_PONGS, PHONE, assert_accessible
from tests.browser.support.tables import (
    Tables,
    button,
    cards_in_hand,
    close_dialog,
    is_to_play,
    notice,
    open_people,
    reach,
    remembering,
    seat,
    start,
)

MINE = "Yes, that is my seat"


@pytest.fixture(scope="module")
def hasty_server(tmp_path_factory):
    with Server(
        tmp_path_factory.mktemp("hasty"), patience={"takeover": 0.2, "deserted": 0.4}
    ) as made:
        yield made


@pytest_asyncio.fixture(loop_scope="session")
async def hasty(hasty_server, visit):
    """Tables at which a claim hardly waits."""
    async with Tables(hasty_server, visit) as made:
        yield made


async def bruno_to_play(tables):
    host = await tables.new()
    bruno = await tables.client("Bruno", 1)
    await start(host)
    await reach(is_to_play, bruno, host)
    return host, bruno


async def test_a_seat_goes_to_another_browser_once_agreed_and_comes_back_in_one_tap(hasty, visit):
    host, bruno = await bruno_to_play(hasty)
    held = sorted(bruno.view["cards"])
    await hasty.leave(bruno, host)
    anne, new = await hasty.page(host), await visit(hasty.link, **PHONE)

    await button(new, MINE).click()
    await expect(notice(new, "Waiting for Anne to agree")).to_be_visible()
    await expect(new.locator("[data-card]")).to_have_count(0)
    await assert_accessible(anne)
    await button(anne, "Allow").click()
    assert sorted(await cards_in_hand(new)) == held

    old = await hasty.page(bruno, **PHONE)
    await assert_accessible(old)
    await button(notice(old, "Your seat has moved to another browser"), "Take it back").click()
    assert sorted(await cards_in_hand(old)) == held
    await expect(notice(new, "has gone back to Bruno")).to_be_visible()
    await expect(new.locator("[data-card]")).to_have_count(0)


async def test_a_claim_says_what_it_waits_for_and_how_it_ended(tables):
    host, bruno = await bruno_to_play(tables)
    anne, eve = await tables.page(host), await tables.guest("Eve")
    await tables.leave(bruno, host)
    await button(await open_people(eve, 1), "This is my seat").click()
    await button(anne, "Refuse").click()
    await expect(notice(eve, "Anne refused your request")).to_be_visible()

    await button(await open_people(eve, 1), "This is my seat").click()
    await button(anne, "Allow").click()
    for page in (anne, eve):
        await expect(notice(page, "Everyone here agrees")).to_be_visible()
    await expect(notice(eve, "refused")).to_have_count(0)
    await tables.client("Bruno", token=bruno.token)
    await button(notice(eve, "Bruno is back, and keeps the seat"), "OK").click()
    await expect(eve.locator(".notice")).to_have_count(0)


async def test_a_claim_with_nobody_to_agree_says_what_will_happen(tables):
    host = await tables.new()
    await start(host)
    await reach(is_to_play, host)
    await host.close()
    page = await tables.guest("Anne")
    await button(page, MINE).click()
    await expect(notice(page, "within a minute…will then be dealt afresh")).to_be_visible()


async def test_the_only_player_gets_the_seat_back_and_is_told_of_the_fresh_deal(hasty):
    host = await hasty.new()
    await start(host)
    await reach(is_to_play, host)
    await host.close()
    page = await hasty.guest("Anne", **PHONE)
    await button(page, MINE).click()
    await button(notice(page, "This hand was dealt afresh"), "OK").click()
    await page.reload()
    assert await cards_in_hand(page)
    await expect(notice(page, "afresh")).to_have_count(0)


async def test_a_seat_is_offered_to_a_newcomer_when_it_turns_away_but_not_at_a_reload(
    tables, visit
):
    host, bruno = await bruno_to_play(tables)

    async def spectator(name):
        page = await visit(storage_state=remembering(tables.server, name))
        await page.add_init_script(INSTANT_PONGS)
        await page.clock.install(time=0)
        await page.goto(tables.link)
        await page.locator(".surface").wait_for()
        await page.clock.pause_at(100)
        return page

    async def all_see_bruno(*, away):
        for page in pages:
            await expect(seat(page, 1).get_by_text("Away")).to_have_count(int(away))

    async def offers_after(seconds):
        for page in pages:
            await page.clock.run_for(seconds * 1000)
        return [await button(page, MINE).count() for page in pages]

    pages = _, regular, namesake = [await spectator(name) for name in ("Papi", "Eve", "Bruno")]
    for page in (regular, namesake):
        await page.clock.set_system_time(1000)

    await tables.leave(bruno, host)
    await all_see_bruno(away=True)
    assert await offers_after(1) == [0, 0, 0]
    bruno = await tables.client("Bruno", token=bruno.token)
    await all_see_bruno(away=False)
    assert await offers_after(3) == [0, 0, 0]

    await tables.leave(bruno, host)
    await all_see_bruno(away=True)
    assert await offers_after(4) == [1, 0, 1]


async def test_a_new_friend_is_asked_to_sit_before_being_asked_if_they_are_the_host(tables, visit):
    host = await tables.new()
    await host.close()
    page = await visit(tables.link, **PHONE)
    offer = notice(page, "Are you Anne?")
    await expect(offer).to_be_visible()
    assert (await offer.bounding_box())["y"] > (await seat(page, 0).bounding_box())["y"]
    await assert_accessible(page)
    await button(offer, "No").click()
    await page.reload()
    await expect(seat(page, 0)).to_contain_text("Away")
    await expect(offer).to_have_count(0)


async def test_someone_who_stands_up_is_offered_no_seat_in_the_other_team(tables):
    _, bruno = await bruno_to_play(tables)
    await bruno.move(bruno.view["legal"][0])
    page = await tables.page(bruno)
    await button(await open_people(page, 1), "Give up my seat").click()
    await button(page, "Tap again to confirm").click()
    offered = page.locator(".person").filter(has=button(page, re.compile("Take this seat|Sit")))
    await expect(offered).to_have_count(2)
    assert await offered.evaluate_all("all => all.map(row => row.dataset.seat)") == ["1", "3"]
    await close_dialog(page)
    await expect(page.locator("[data-card]")).to_have_count(0)
