"""Slow, refusing and dead links."""

import asyncio

import msgpack
import pytest
from playwright.async_api import expect

from tests.browser.support.screens import assert_accessible
from tests.browser.support.stage import find
from tests.browser.support.tables import (
    CORNER,
    Tables,
    cards_in_hand,
    choose_from_menu,
    is_to_play,
    reach,
    start,
)


def can_lead(view):
    return is_to_play(view) and "trick" not in view


HAS_EVERY_FILE = """name => document.querySelector('meta[name=lazy-parts]').content
    .split(',').find(part => part.startsWith(name)).replace('*', 'en').split(' ')
    .every(file => performance.getEntriesByName(`${location.origin}/assets/${file}`).length)"""


async def test_a_card_is_on_the_table_before_any_answer_and_goes_back_if_refused(staged):
    stage = await staged(find(can_lead))
    page, card = stage.page, stage.view["legal"][0]
    await page.locator(f"[data-card='{card}']").click(position=CORNER)
    command = await stage.next_command()
    assert (command["move"], command["ply"]) == (card, stage.view["ply"])
    await expect(page.locator(f".south[data-played='{card}']")).to_be_visible()
    await expect(page.locator(f"[data-card='{card}']")).to_have_count(0)

    stage.send(type="error", id=command["id"], code="unavailable", message="")
    await expect(page.get_by_role("alert")).to_contain_text("Try again")
    await expect(page.locator(f"[data-card='{card}'][data-legal]")).to_be_visible()
    await expect(page.locator("[data-played]")).to_have_count(0)


async def test_a_double_click_plays_one_card_and_a_second_tab_follows(tables):
    host = await tables.new()
    await start(host)
    await reach(is_to_play, host)
    page = await tables.page(host)
    tab = await page.context.new_page()
    await tab.goto(tables.link)
    assert await cards_in_hand(tab) == await cards_in_hand(page)

    await page.locator("[data-legal]").first.dblclick(position=CORNER, delay=80)
    await host.until(lambda view: "tricks" in view and is_to_play(view))
    for each in (page, tab):
        await expect(each.locator("[data-legal]").first).to_be_visible()
        await expect(each.locator("[data-card]")).to_have_count(7)


class Tunnel:
    """Passes a page's frames to the real server, or loses them without closing anything."""

    def __init__(self):
        self.open = True
        self.lost = []

    def carry(self, page_end):
        server_end = page_end.connect_to_server()
        page_end.on_message(lambda frame: self._pass(frame, server_end))
        server_end.on_message(lambda frame: self._pass(frame, page_end))

    def _pass(self, frame, end):
        if self.open:
            end.send(frame)
        else:
            self.lost.append(msgpack.unpackb(frame)["type"])


async def test_a_silently_dead_link_shows_in_ten_seconds_and_the_lost_move_is_sent_again(
    tables, visit
):
    host = await tables.new()
    await start(host)
    await reach(is_to_play, host)
    page, tunnel = await visit(), Tunnel()
    await page.clock.install()
    await page.route_web_socket("**/ws/*", tunnel.carry)
    await page.goto(f"{tables.link}#{host.token}")
    card = await page.locator("[data-legal]").first.get_attribute("data-card")

    tunnel.open = False
    await page.locator(f"[data-card='{card}']").click(position=CORNER)
    await page.clock.run_for(9_000)
    assert await page.get_by_text("Reconnecting…").is_visible()
    await assert_accessible(page)
    assert "move" in tunnel.lost
    assert card in host.view["cards"]

    tunnel.open = True
    await page.clock.run_for(10_000)
    await host.until(lambda view: card not in view["cards"])
    await expect(page.get_by_text("Reconnecting…")).to_have_count(0)


async def test_after_one_failed_handshake_the_next_waits_until_http_answers(own_server, visit):
    visit.allow("WebSocket connection to .* failed|/healthz")
    page, handshakes, asked = await visit(own_server.url), [], asyncio.Queue()
    page.on("websocket", lambda socket: handshakes.append(socket))
    page.on("request", lambda request: "/healthz" in request.url and asked.put_nowait(request))
    await page.get_by_role("button", name="Play now").click()
    cards = await cards_in_hand(page)
    assert asked.empty()

    own_server.kill()
    for _ in range(3):
        await asyncio.wait_for(asked.get(), 20)
    assert len(handshakes) == 2
    await asyncio.to_thread(own_server.start)
    await expect(page.locator(".reconnecting")).to_have_count(0)
    assert set(cards) <= set(await cards_in_hand(page))


async def rules_in_menu(page):
    await page.get_by_role("button", name="Menu").click()
    rules = page.get_by_role("dialog").get_by_role("button", name="Rules")
    await rules.wait_for()
    return rules


@pytest.mark.parametrize("outage", ["abort", "proxy"])
async def test_a_part_that_failed_to_load_in_an_outage_loads_after_it(staged, visit, outage):
    visit.allow("/assets/")
    page = (await staged(find(is_to_play))).page
    rules = await rules_in_menu(page)
    await page.route(
        "**/assets/*",
        lambda route: route.abort() if outage == "abort" else route.fulfill(status=502),
    )
    await rules.click()
    await expect(page.get_by_role("dialog")).to_contain_text("as soon as the server answers")
    await page.unroute("**/assets/*")
    await expect(page.get_by_role("dialog")).to_contain_text("162")


async def test_after_a_first_tap_the_dialogs_open_in_an_outage(own_server, visit):
    visit.allow("WebSocket connection to .* failed|/healthz|/api/tables")
    async with Tables(own_server, visit) as tables:
        host = await tables.new()
        await start(host)
        page = await tables.page(host)
    await page.locator(".prompt").click()
    for part in ("Menu", "Rules"):
        await page.wait_for_function(HAS_EVERY_FILE, arg=part)
    own_server.kill()
    await choose_from_menu(page, "Rules")
    await expect(page.get_by_role("dialog")).to_contain_text("162")


async def test_a_part_that_a_new_release_has_replaced_asks_for_a_reload(staged, visit):
    visit.allow("/assets/")
    page = (await staged(find(is_to_play))).page
    rules = await rules_in_menu(page)
    await page.route("**/assets/*", lambda route: route.fulfill(status=404))
    await rules.click()
    await expect(page.get_by_role("button", name="Reload the page")).to_be_visible()


async def test_a_page_of_another_build_reloads_once_and_not_while_someone_types(tables):
    async def stays():
        await page.evaluate("navigation.onnavigate = () => { stays = false }; window.stays = true")
        await page.clock.run_for(1000)
        return await page.evaluate("window.stays")

    page = await tables.page(await tables.new())
    await page.clock.install()
    await page.reload()
    message = page.get_by_label("Write a message")
    await message.wait_for()
    assert await stays()

    make_old = "document.body.dataset.build = 'before'"
    # As if a cache went on serving the old page.
    await page.add_init_script(f"addEventListener('DOMContentLoaded', () => {{ {make_old} }})")
    await message.fill("À tout de s")
    await page.evaluate(make_old)
    assert await stays()
    async with page.expect_navigation():
        await message.blur()
    await expect(message).to_have_value("À tout de s")
    assert await stays()
