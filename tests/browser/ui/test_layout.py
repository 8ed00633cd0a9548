"""Nothing is cut without an ellipsis, no figure is cut at all, and no control is covered."""

import pytest
from playwright.async_api import expect

from tests.browser.support.auctions import after
from tests.browser.support.screens import PHONE, SIZES, assert_nothing_cut
from tests.browser.support.stage import LONG_NAMES, find, finished
from tests.browser.support.tables import close_dialog, is_to_play, open_people

LOCALES = ["en-GB", "fr-FR"]
SPECTATOR = {"you": {"seat": None}, "cards": None, "legal": None}
COVERED = """buttons => buttons.filter(button => {
    const {left, right, top, bottom} = button.getBoundingClientRect();
    const isHit = y => button.contains(document.elementFromPoint((left + right) / 2, y));
    return ![top + 2, bottom - 2].every(isHit);
}).map(button => `${button.innerText} at ${innerWidth}x${innerHeight}`)"""


async def at_every_size(page):
    for width, height in SIZES:
        await page.set_viewport_size({"width": width, "height": height})
        await page.locator(".room-side").wait_for(state="visible" if width > 1024 else "detached")
        yield


async def change(stage, **patch):
    stage.send(type="diff", seq=2, patch=patch | {"score": [1888, 1666], "target": 2001})
    await stage.page.locator(".tally", has_text="1888").wait_for()


@pytest.mark.parametrize("locale", LOCALES)
@pytest.mark.parametrize("patch", [{}, SPECTATOR], ids=["player", "spectator"])
async def test_high_scores_a_carry_and_long_names_fit(staged, locale, patch):
    match = find(lambda view: is_to_play(view) and "carry" in view)
    stage = await staged(match, names=LONG_NAMES, locale=locale)
    await change(stage, trump="D", **patch)
    async for _ in at_every_size(stage.page):
        await assert_nothing_cut(stage.page)


@pytest.mark.parametrize("locale", LOCALES)
async def test_the_end_of_a_match_leaves_every_button_in_reach(staged, locale):
    match = finished(lambda result: "declarations" in result and "belote" in result)
    stage = await staged(match, 0, names=LONG_NAMES, locale=locale)
    await change(stage, phase="match_over", winner=1, sheet={"1": stage.view["result"]})
    await stage.page.locator(".victory").wait_for()
    async for _ in at_every_size(stage.page):
        await assert_nothing_cut(stage.page)
        assert await stage.page.locator(".interval .button").evaluate_all(COVERED) == []


async def test_sideways_the_bidding_box_leaves_the_side_players_in_sight(staged):
    viewport = {"width": 568, "height": 320}
    page = (await staged(after("80H 90N"), names=LONG_NAMES, locale="fr", viewport=viewport)).page
    box = await page.locator(".bidding-box").bounding_box()
    for side in ("west", "east"):
        player = await page.locator(f".player.{side}").bounding_box()
        assert player["y"] + player["height"] < box["y"]


async def test_a_bid_that_takes_two_taps_stays_under_the_finger(staged):
    taking = find(lambda view: view["phase"] == "bidding" and len(view["legal"]) == 4)
    for match, bid in [(taking, "[data-bid]"), (after("110H"), "[data-bid=double]")]:
        stage = await staged(match, **PHONE, locale="fr")
        control = stage.page.locator(bid).first
        for hand, (width, height) in enumerate([(180, 320), (320, 568), (375, 667), (667, 375)], 2):
            await stage.page.set_viewport_size({"width": width, "height": height})
            stage.show(match, hand=hand)
            await expect(control).not_to_have_attribute("data-picked", "true")
            await control.tap(trial=True)
            before = await control.bounding_box()
            await control.tap()
            await expect(control).to_have_attribute("data-picked", "true")
            assert await control.bounding_box() == pytest.approx(before, abs=1.5), (bid, width)


async def test_long_names_fit_in_the_lobby_and_its_dialogs(tables):
    host = await tables.new()
    for number, name in enumerate(["W" * 32, "Marie-Antoinette de la Fontaine", None, None], 1):
        await tables.client(name or f"{number} {'Spectatrice ' * 2}", number if name else None)
    page = await tables.page(host)
    async for _ in at_every_size(page):
        await assert_nothing_cut(page)
        await open_people(page)
        await assert_nothing_cut(page)
        await close_dialog(page)
