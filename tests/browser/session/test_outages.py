"""A page that cannot get to its table says why."""

import asyncio

import msgpack
import pytest
from playwright.async_api import expect

from tests.browser.support.screens import assert_accessible
from tests.browser.support.tables import Tables, cards_in_hand, seat

# What a proxy that drops the upgrade does: the server gets a plain request, and refuses it.
NO_UPGRADE = """window.WebSocket = class extends WebSocket {
    constructor(url, protocol) { super(window.mended ? url : url + "/plain/http", protocol) } }"""


async def test_play_now_says_when_websockets_do_not_pass_and_deals_once_they_do(server, visit):
    visit.allow("WebSocket connection to .* failed")
    page = await visit()
    await page.add_init_script(NO_UPGRADE)
    await page.goto(server.url)
    await page.get_by_role("button", name="Play now").click()
    await expect(page.get_by_role("alert")).to_contain_text("WebSockets do not get through")
    await assert_accessible(page)
    await page.evaluate("window.mended = true")
    assert await cards_in_hand(page)


async def test_a_private_link_outlives_a_reload_while_the_table_is_out_of_reach(tables, visit):
    visit.allow("WebSocket connection to .* failed")
    host = await tables.new()
    page = await visit()
    await page.add_init_script(NO_UPGRADE)
    await page.goto(f"{tables.link}#{host.token}")
    await page.get_by_role("heading").wait_for()
    await page.reload()
    await page.evaluate("window.mended = true")
    await expect(seat(page, 0)).to_contain_text("You")
    assert page.url == tables.link


async def test_a_server_that_is_down_is_named_at_the_table_and_on_the_way_to_it(own_server, visit):
    visit.allow("WebSocket connection to .* failed|/healthz|/api/tables")
    async with Tables(own_server, visit) as tables:
        seated = await tables.page(await tables.new(), locale="fr-FR")
    arriving = await visit(own_server.url)
    await arriving.get_by_label("Link or code").fill(tables.table.id)
    own_server.kill()
    await arriving.keyboard.press("Enter")
    await expect(arriving.get_by_role("alert")).to_contain_text("The server does not answer")
    await expect(seated.locator(".reconnecting")).to_contain_text("Le serveur ne répond pas")

    await asyncio.to_thread(own_server.start)
    await expect(seat(arriving, 0)).to_contain_text("Anne")
    await expect(seated.locator(".reconnecting")).to_have_count(0)


@pytest.mark.parametrize(
    ("code", "said"), [("damaged", "damaged beyond repair"), ("not_allowed", "No entry")]
)
async def test_any_refusal_that_closes_with_4000_is_final(server, visit, code, said):
    sockets = []

    def refuse(socket):
        async def answer(_hello):
            socket.send(msgpack.packb({"type": "error", "code": code, "message": "No entry"}))
            await socket.close(code=4000)

        sockets.append(socket)
        socket.on_message(answer)

    page = await visit()
    await page.clock.install()
    await page.route_web_socket("**/ws/*", refuse)
    await page.goto(f"{server.url}/t/AAAAAAAAAAAA")
    await expect(page.get_by_role("heading")).to_have_text("This table is not open")
    await page.clock.run_for(20_000)
    await expect(page.get_by_role("alert")).to_contain_text(said)
    assert len(sockets) == 1
