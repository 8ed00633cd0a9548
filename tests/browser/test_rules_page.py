"""The rules page says what the rules do, and the artwork that it shows is served."""

import struct

from playwright.async_api import expect

from rebelote.rules import House
from rebelote.rules.tricks import legal_cards
from rebelote.rules.trumps import points, strength
from tests.browser.finished import assert_fits
from tests.browser.screens import assert_accessible


async def pictured(place, which=""):
    cards = place.locator(f"[data-example]{which}")
    return tuple(await cards.evaluate_all("cards => cards.map(card => card.dataset.example)"))


async def test_the_pictured_examples_agree_with_the_rules(server, visit):
    page = await visit(f"{server.url}/rules")

    duties = page.locator(".rules-duty")
    await expect(duties).to_have_count(5)
    for duty in await duties.all():
        trick = await pictured(duty, ":not([data-allowed])")
        hand = await pictured(duty, "[data-allowed]")
        raised = await pictured(duty, "[data-allowed=true]")
        assert list(raised) == legal_cards(hand, trick, "H", House())

    orders = page.locator(".rules-order")
    await expect(orders).to_have_count(2)
    for order in await orders.all():
        cards = await pictured(order)
        assert list(cards) == sorted(cards, key=lambda card: -strength(card, "H"))
        await expect(order.locator("b")).to_have_text([str(points(card, "H")) for card in cards])


async def test_a_french_reader_on_a_small_phone_finds_an_answer(server, visit):
    page = await visit(
        f"{server.url}/rules", locale="fr-FR", viewport={"width": 320, "height": 568}
    )
    king = page.get_by_role("img", name="roi de pique").first.locator("svg")
    await expect(king).to_have_attribute("data-index", "R")

    await page.get_by_role("button", name="Questions").press("Enter")
    await page.keyboard.press("Tab")
    await page.keyboard.press("Enter")
    await expect(page.get_by_text("pas à nous croire sur parole")).to_be_in_viewport()
    await assert_fits(page)
    await assert_accessible(page)

    await page.get_by_role("button", name="English").click()
    king = page.get_by_role("img", name="king of spades").first.locator("svg")
    await expect(king).to_have_attribute("data-index", "K")

    inks = "aces => new Set(aces.map(ace => getComputedStyle(ace).fill)).size"
    aces = page.locator("[data-index=A]")
    assert await aces.evaluate_all(inks) == 2
    await page.evaluate("document.documentElement.dataset.deck = 'four'")
    assert await aces.evaluate_all(inks) == 4


async def test_the_home_screen_icons_and_the_preview_have_their_stated_sizes(server, visit):
    client = (await visit()).request
    manifest = await (await client.get(f"{server.url}/manifest.webmanifest")).json()
    sizes = {icon["src"]: icon["sizes"] for icon in manifest["icons"] if "png" in icon["type"]}
    assert {"192x192", "512x512"} <= set(sizes.values())
    for path, size in (sizes | {"/icon-180.png": "180x180", "/preview.png": "1200x630"}).items():
        picture = await (await client.get(server.url + path)).body()
        assert "{}x{}".format(*struct.unpack(">II", picture[16:24])) == size
