"""A whole match by keyboard, with what a screen reader would say."""

import re

import pytest
from playwright.async_api import expect

from tests.browser.support.stage import NAMES, find_move
from tests.browser.support.tables import MOVES, button, is_to_play
from tests.support.thorough import share


async def press_until(page, key, selector):
    """Press a key until the focus is on such an element, never having fallen off the page."""
    for _ in range(30):
        if await page.evaluate("wanted => document.activeElement.matches(wanted)", selector):
            return
        await page.keyboard.press(key)
    raise AssertionError(f"{key} does not lead to {selector}")


@pytest.mark.timeout(600)
async def test_a_whole_match_is_played_by_keyboard_and_the_focus_never_falls(tables):
    host = await tables.new(target=share(501))
    page = await tables.page(host)
    await press_until(page, "Tab", ".lobby .button.large")
    await page.keyboard.press("Enter")
    await expect(button(page, "Deal")).to_be_visible()
    await press_until(page, "Tab", ".lobby .button.large")
    await page.keyboard.press("Enter")

    while True:
        await page.locator(f"{MOVES}, .interval").first.wait_for()
        if await page.locator(".interval").count():
            await expect(page.locator(".interval")).to_be_focused()
            await page.locator(".interval-panel").wait_for()
            if await page.locator(".victory").count():
                break
            await press_until(page, "Tab", ".next-deal button")
            await page.keyboard.press("Enter")
            await expect(page.locator(".interval")).to_have_count(0)
            continue
        await expect(page.locator("[data-card]:focus")).to_have_count(1)
        if await page.locator("[data-bid]").count():
            await press_until(page, "Shift+Tab", "[data-bid]:first-child")
            made = "[data-bid]"
        else:
            await press_until(page, "ArrowRight", "[data-legal]")
            made = f"[data-card='{await page.locator(':focus').get_attribute('data-card')}']"
        await page.keyboard.press("Enter")
        await expect(page.locator(made)).to_have_count(0)

    assert max(host.view["score"]) >= share(501)
    await expect(page.get_by_role("log", name="What happened")).to_contain_text("win the match")


async def test_the_arrows_step_from_the_focused_card_after_a_take_sorts_the_hand_again(staged):
    match, move = find_move(lambda before, after: "trump" in after and "trump" not in before)
    stage = await staged(match, match.hand.turn)
    cards = stage.page.locator("[data-card]")
    await cards.last.focus()
    stage.show(match.play(move))
    await expect(cards).to_have_count(8)
    held = await cards.evaluate_all("all => all.map(card => card.dataset.card)")
    place = held.index(await stage.page.locator(":focus").get_attribute("data-card"))
    assert place != 4
    await stage.page.keyboard.press("ArrowRight")
    await expect(cards.nth((place + 1) % 8)).to_be_focused()


async def test_cards_are_named_and_plays_are_announced_without_moving_the_focus(staged):
    def leads_jack_of_hearts(before, after):
        return is_to_play(before) and after.get("trick") == ["JH"]

    match, move = find_move(leads_jack_of_hearts)
    leader = match.hand.turn
    stage = await staged(match, (leader + 1) % 4)
    page = stage.page
    for card in await page.locator("[data-card]").all():
        await expect(card).to_have_accessible_name(re.compile(r"^\w+ of \w+s(, trump)?$"))
    await page.locator("[data-card]").last.focus()

    stage.show(match.play(move))
    said = page.get_by_role("log", name="What happened")
    await expect(said).to_contain_text(
        re.compile(f"{NAMES[leader]}. plays the jack of hearts.Your turn")
    )
    await expect(page.locator("[data-card]").last).to_be_focused()
