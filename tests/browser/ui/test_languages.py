"""A browser loads one language, and may change it at any time."""

import re
from urllib.parse import urljoin

from playwright.async_api import expect

from tests.browser.support.screens import PHONE
from tests.browser.support.stage import find
from tests.browser.support.tables import button, is_to_play

FETCHED = "performance.getEntriesByType('resource').map(each => each.name).join()"
# The part that holds the table's options, which the first tap fetches ahead.
PARTS_FETCHED = f"""() => document.querySelector("meta[name=lazy-parts]").content.split(",")
    .find(part => part.startsWith("LaterDialogs")).replace("*", "fr").split(" ")
    .every(name => {FETCHED}.includes(name))"""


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


async def test_one_language_is_loaded_and_a_switch_waits_out_an_outage(staged, visit):
    page = (await staged(find(is_to_play), locale="fr-FR", fetches_ahead=True, **PHONE)).page
    dialog = page.get_by_role("dialog")
    await button(page, "Menu").click()
    await page.get_by_text("Autres réglages").click()
    await page.wait_for_function(PARTS_FETCHED)
    assert set(re.findall(r"words-\w+\.(\w+)\.js", await page.evaluate(FETCHED))) == {"fr"}

    visit.allow("ERR_INTERNET_DISCONNECTED")
    await page.context.set_offline(True)
    async with page.expect_event("requestfailed"):
        await button(dialog, "English").click()
    await button(dialog, "Options de la table").click()
    await expect(dialog).to_contain_text("Qui peut venir")
    await page.context.set_offline(False)
    await expect(dialog).to_contain_text("Who can come")
    await expect(page.locator(".prompt")).to_contain_text("Your turn")

    other_tab = await page.context.new_page()
    await other_tab.goto(urljoin(page.url, "/privacy"))
    await button(other_tab, "Français").click()
    await expect(other_tab.locator("main")).to_contain_text("Sur le serveur")
    await expect(dialog).to_contain_text("Qui peut venir")

    await other_tab.evaluate("""localStorage["rebelote.preferences"] = '{"language": "zz"}'""")
    await other_tab.reload()
    await expect(other_tab.locator("main")).to_contain_text("Sur le serveur")
