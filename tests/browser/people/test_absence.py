"""People who leave, come back, come late or take too long."""

import re

from playwright.async_api import expect

from harness.servers import Server
from tests.browser.support.tables import (
    MOVES,
    Tables,
    button,
    cards_in_hand,
    is_over,
    is_to_play,
    reach,
    seat,
    start,
)


async def test_the_host_waits_for_an_absent_player_then_calls_a_stand_in(tables):
    host = await tables.new()
    bruno = await tables.client("Bruno", 1)
    await start(host)
    ply = (await reach(is_to_play, bruno, host))["ply"]
    page = await tables.page(host)
    await bruno.close()
    await expect(seat(page, 1)).to_contain_text("Away")

    await button(page, "Wait").click()
    await expect(page.locator(".notice")).to_contain_text("The table is waiting for")
    await button(page, "Let a bot play").click()
    await expect(seat(page, 1)).to_contain_text("Away: a bot plays")
    await host.until(lambda view: view["ply"] > ply)

    await tables.page(bruno)
    await expect(seat(page, 1)).not_to_contain_text("Away")


async def test_the_hosts_powers_pass_on_and_an_empty_table_pauses(tmp_path, visit):
    with Server(tmp_path, patience={"host": 0.2}) as server:
        async with Tables(server, visit) as tables:
            host = await tables.new()
            bruno = await tables.client("Bruno", 1)
            page, watcher = await tables.page(bruno), await tables.guest("Eve")
            await bruno.close()
            await host.close()
            await button(page, "Fill the empty seats with bots").click()
            await button(page, "Deal").click()
            await expect(watcher.locator(".surface")).to_be_visible()
            await page.close()
            await expect(watcher.get_by_text("Paused: every player is away.")).to_be_visible()
            await watcher.close()


async def test_a_latecomer_books_a_bots_seat_and_the_host_seats_them_at_once(tables):
    host = await tables.new()
    await start(host)
    await reach(is_to_play, host)
    anne, late = await tables.page(host), await tables.guest("Bruno")
    await button(late, "Join").click()
    await button(late.locator(".person[data-seat='2']"), re.compile("at the next hand")).click()
    await expect(late.locator(".notice")).to_contain_text("seat at the next hand")
    await expect(late.locator("[data-card]")).to_have_count(0)

    await button(anne, "Seat now").click()
    assert set(await cards_in_hand(late)).isdisjoint(host.view["cards"])
    await expect(anne.locator(".player.north")).to_contain_text("Bruno")


async def test_the_next_hand_is_dealt_once_all_are_ready(tables):
    host = await tables.new(auto_deal=True, target=1001)
    bruno = await tables.client("Bruno", 1)
    await start(host)
    await reach(is_over, host, bruno)
    page = await tables.page(bruno)
    await button(page, "I’m ready").click()
    await expect(page.locator(".next-deal")).to_contain_text(re.compile("Ready: .Bruno"))
    await host.send("ready", ply=host.view["ply"])
    await expect(page.locator("[data-card]").first).to_be_visible()


async def test_the_turn_clock_counts_down_at_the_seat_to_move(tables):
    host = await tables.new(clock=300)
    await start(host)
    page = await tables.page(host)
    await page.locator(MOVES).first.wait_for()
    await expect(seat(page, 0).get_by_role("timer")).to_have_text(re.compile(r"^2\d\d$"))
