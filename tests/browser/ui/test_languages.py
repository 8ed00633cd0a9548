"""French and English. tsc holds the two in step, and both to the server's codes."""

from playwright.async_api import expect

from tests.browser.support.stage import find
from tests.browser.support.tables import button, is_to_play


async def test_the_language_follows_the_browser_until_it_is_switched(staged):
    match = find(lambda view: is_to_play(view) and {c[0] for c in view["cards"]} >= set("KQJ"))
    page = (await staged(match, locale="fr-CA")).page
    indices = "cards => cards.map(card => card.dataset.index)"
    await expect(page.locator("html")).to_have_attribute("lang", "fr")
    await expect(page.locator(".prompt")).to_contain_text("À vous")
    assert set(await page.locator("[data-card] > svg").evaluate_all(indices)) >= set("RDV")

    await button(page, "English").click()
    await expect(page.locator(".prompt")).to_contain_text("Your turn")
    assert set(await page.locator("[data-card] > svg").evaluate_all(indices)) >= set("KQJ")
    await page.reload()
    await expect(page.locator("html")).to_have_attribute("lang", "en")
