"""French and English. tsc holds the two in step; here they meet the server's codes."""

import re
from typing import get_args

import pytest
from playwright.async_api import expect

from rebelote.bots import Reason as HintReason
from rebelote.server.refusals import Code, Reason
from tests.browser.stage import find
from tests.browser.tables import button, is_to_play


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


@pytest.mark.parametrize("locale", ["en-GB", "fr-FR"])
async def test_every_refusal_and_hint_reason_has_words_of_its_own(staged, locale):
    stage = await staged(find(is_to_play), locale=locale)
    page, seen = stage.page, []

    async def reads_differently(selector):
        """A missing string would fall back on one that has been seen."""
        earlier = re.compile("|".join(map(re.escape, seen)) or "^$")
        await expect(page.locator(selector)).to_have_text(re.compile(r"\w"))
        await expect(page.locator(selector)).not_to_have_text(earlier)
        seen.append((await page.locator(selector).text_content()).strip())

    # `stale` is a double tap, which is not worth a word.
    codes = [{"code": code} for code in ("from_the_future", *get_args(Code)) if code != "stale"]
    reasons = [{"code": "not_allowed", "reason": reason} for reason in get_args(Reason)]
    # A reason that the page does not know leaves the code to speak.
    for refusal in [{"reason": "from_the_future"} | each for each in codes + reasons]:
        await page.get_by_role("button", name=re.compile("Hint|Conseil")).dispatch_event("click")
        request = await stage.next_command()
        stage.send(type="error", id=request["id"], message="", **refusal)
        await reads_differently(".toast")

    for reason in get_args(HintReason):
        stage.send(type="hint", ply=stage.view["ply"], move=stage.view["legal"][0], reason=reason)
        await reads_differently("p.sr-only[role=status]")
