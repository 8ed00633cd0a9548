"""Hints, the score sheet, and the ways to a hand's review and record."""

import asyncio
import json

from playwright.async_api import expect

from rebelote import rules
from rebelote.client import RefusedError
from tests.browser.support.screens import PHONE, assert_accessible
from tests.browser.support.stage import find
from tests.browser.support.tables import CORNER, button, is_over, is_to_play, reach, start


async def wake_the_coach(player):
    """On a first start the solver is still being compiled, and a hint is refused as `busy`."""
    while True:
        try:
            return await player.send("hint", ply=player.view["ply"])
        except RefusedError as refusal:
            if refusal.code != "busy":
                raise
        await asyncio.sleep(2)


async def test_a_hint_lights_a_legal_card_only_where_the_table_allows_hints(tables):
    host = await tables.new()
    await start(host)
    await reach(is_to_play, host)
    page = await tables.page(host)
    await expect(button(page, "Hint")).to_have_count(0)

    await host.send("options", options={"hints": True})
    await wake_the_coach(host)
    await button(page, "Hint").click()
    await expect(page.locator("[data-suggested][data-legal]")).to_have_count(1)
    await expect(page.locator(".prompt")).to_contain_text("Try the")
    await host.move(host.view["legal"][0])
    await expect(page.locator("[data-suggested]")).to_have_count(0)


async def test_a_hint_shows_whether_a_card_is_lifted_before_or_after_it(staged):
    stage = await staged(find(lambda view: len(view["legal"]) == 8), **PHONE)
    page, card = stage.page, stage.view["legal"][0]
    lifted = page.locator(f"[data-card='{card}']")
    await lifted.tap(position=CORNER)
    await button(page, "Hint").tap()
    await expect(page.locator(".prompt .mine")).to_contain_text("on its way")
    stage.send(type="error", id=(await stage.next_command())["id"], code="busy", message="")
    await expect(page.locator(".prompt .mine")).not_to_contain_text("on its way")
    await button(page, "Hint").tap()
    await expect(button(page, "Hint")).to_have_attribute("aria-busy", "true")
    stage.send(type="hint", ply=stage.view["ply"], move=card, reason="lead_low")
    await expect(page.locator(".prompt .mine")).to_contain_text("Try the")
    await expect(page.locator(".prompt .mine")).to_contain_text("Tap the card again")
    await expect(button(page, "Hint")).to_have_attribute("aria-busy", "false")


async def downloaded(page, name):
    async with page.expect_download() as download:
        await page.get_by_role("link", name=name).click()
    path = await (await download.value).path()
    return [json.loads(line) for line in path.read_text().splitlines()]


async def test_a_match_can_be_downloaded_and_its_hands_reviewed(tables):
    host = await tables.new(target=1001, declarations=False)
    await start(host)
    await reach(is_over, host)
    await host.deal()
    view = await reach(is_over, host)
    page = await tables.page(host, **PHONE)
    await expect(page.locator(".interval-panel")).to_be_visible()
    await assert_accessible(page)

    await button(page, "Score sheet").tap()
    await expect(page.locator(".sheet .sum td")).to_have_text(list(map(str, view["score"])))
    await assert_accessible(page)
    records = await downloaded(page, "Download the match")
    scores = [list(rules.replay(rules.parse_record(each)).result.score) for each in records]
    assert scores == [line["score"] for line in view["sheet"].values()]
    await expect(page.locator(".sheet a").last).to_have_attribute(
        "href", f"/t/{tables.table.id}/hands/{view['hand']}"
    )
