"""The ways in: the home page, links and codes, and the weight of the first screen."""

import gzip
import re

import pytest
from playwright.async_api import expect

from tests.browser.support.screens import DESKTOP, PHONE, assert_accessible
from tests.browser.support.tables import button, give_name, open_people, seat, start


async def assert_within_budget(responses):
    weight = sum([len(gzip.compress(await each.body())) for each in responses])
    print(f"{weight:,} bytes gzipped")
    assert weight < 65_000


async def test_play_now_deals_a_hand_within_the_budget_and_from_this_site_alone(server, visit):
    page = await visit(**PHONE)
    responses = []
    page.on("response", lambda response: responses.append(response))
    await page.goto(server.url)
    await assert_accessible(page)
    await page.get_by_label("Bots’ level").select_option("easy")
    await page.get_by_role("button", name="Play now").tap()

    await expect(page.locator("[data-card]").first).to_be_visible()
    await expect(button(page, "Hint")).to_be_visible()
    assert all(response.url.startswith(server.url) for response in responses)
    await assert_within_budget(responses)
    assets = [each.headers for each in responses if re.search(r"/assets/.+-\w{8}\.", each.url)]
    assert assets
    for headers in assets:
        assert "immutable" in headers["cache-control"]
        assert headers["content-encoding"] in ("br", "gzip")
    await expect(await open_people(page, 2)).to_contain_text("Bot · Easy")


async def test_the_budget_holds_on_a_wide_screen_with_its_side_panel(server, visit):
    page = await visit(locale="fr-FR")
    responses = []
    page.on("response", lambda response: responses.append(response))
    await page.goto(server.url)
    await page.get_by_role("button", name="Jouer maintenant").click()
    await expect(page.locator(".room-side .chat")).to_be_visible()
    await assert_within_budget(responses)


@pytest.mark.parametrize("screen", [PHONE, DESKTOP], ids=["phone", "desktop"])
async def test_the_budget_holds_for_a_guest_from_the_link_to_the_first_card(tables, screen):
    host = await tables.new()
    page = await tables.visit(**screen)
    responses = []
    page.on("response", lambda response: responses.append(response))
    await page.goto(tables.link)
    await seat(page, 2).get_by_role("button", name="Sit here").click()
    await give_name(page, "Bruno")
    await expect(seat(page, 2)).to_contain_text("Bruno")
    await start(host)
    await expect(page.locator("[data-card]").first).to_be_visible()
    await assert_within_budget(responses)


async def test_the_home_page_leads_back_to_a_seat(server, visit):
    page = await visit(server.url)
    await page.get_by_label("Your name").fill("Anne")
    await page.get_by_role("button", name="Create a lobby").click()
    await expect(seat(page, 0)).to_contain_text("Anne")
    await page.get_by_role("link", name="Rebelote, home page").click()
    await page.get_by_role("link", name="Go back").click()
    await expect(seat(page, 0)).to_contain_text(re.compile("Anne.*You"))


async def test_a_code_or_a_link_opens_however_it_was_typed(tables, visit):
    await tables.new()
    code = tables.table.id.lower()
    page = await visit(tables.server.url)
    await page.get_by_label("Link or code").fill(code[:-1])
    await button(page, "Join").click()
    await expect(page.get_by_role("alert")).to_contain_text("A code has 12")

    visit.allow("status of 404")
    mistyped = code[:-1] + ("a" if code[-1] != "a" else "b")
    await page.get_by_label("Link or code").fill(mistyped)
    await page.get_by_label("Link or code").evaluate("field => field.scrollIntoView(false)")
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("alert")).to_contain_text("Check each letter")
    await expect(page.get_by_role("alert")).to_be_in_viewport(ratio=0.9)
    await expect(page.get_by_label("Link or code")).to_have_value(mistyped)

    spaced = f" {code[:4]} {code[4:8]}-{code[8:].replace('o', '0')}. "
    for typed in (spaced, f"Come and play: {tables.link.lower()}, at eight!"):
        await page.get_by_label("Link or code").fill(typed)
        await button(page, "Join").click()
        await expect(seat(page, 0)).to_contain_text("Anne")
        assert page.url == tables.link
        await page.go_back()

    await page.goto(f"{tables.link.lower()}).")
    await expect(seat(page, 0)).to_contain_text("Anne")


async def test_an_unknown_link_explains_itself(server, visit):
    page = await visit(f"{server.url}/t/AAAAAAAAAAAA")
    await expect(page.get_by_role("alert")).to_contain_text("expires after 30 days")
    await assert_accessible(page)


async def test_a_table_is_on_the_home_page_only_once_listed(tables, visit):
    host = await tables.new()
    line = f"a[href='/t/{tables.table.id}']"
    page = await visit()
    async with page.expect_response("**/api/tables") as listing:
        await page.goto(tables.server.url)
    assert tables.table.id not in await (await listing.value).text()

    await host.send("options", options={"listed": True})
    await page.reload()
    await expect(page.locator(line)).to_contain_text("3 seats free")
    await assert_accessible(page)
    await page.locator(line).click()
    await expect(seat(page, 0)).to_contain_text("Anne")


async def test_the_link_unfurls_and_the_page_can_go_on_a_home_screen(tables):
    await tables.new()
    page = await tables.guest("Bruno")
    assert "Belote" in await page.locator("[property='og:title']").get_attribute("content")
    picture = await page.locator("[property='og:image']").get_attribute("content")
    assert (await page.request.get(picture)).headers["content-type"] == "image/png"

    session = await page.context.new_cdp_session(page)
    manifest = await session.send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert "standalone" in manifest["data"]
