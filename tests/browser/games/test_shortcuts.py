"""Tricks that need no playing: claims, the last trick and forced cards."""

from playwright.async_api import expect

from tests.browser.support.screens import PHONE, assert_accessible, assert_nothing_cut
from tests.browser.support.stage import find
from tests.browser.support.tables import (
    button,
    close_dialog,
    is_over,
    is_to_play,
    open_whole_menu,
    reach,
    start,
)
from tests.page.scripts import run_each


async def until_one_can_claim(players):
    """Play on until someone is sure of two tricks or more, and return them."""
    while True:
        ply = max(player.view["ply"] for player in players)
        for player in players:
            await player.until(lambda view, ply=ply: view["ply"] >= ply)
        mover = next((player for player in players if "legal" in player.view), None)
        if mover is None:
            await players[0].deal()
        elif mover.view.get("can_claim") and len(mover.view["cards"]) > 1:
            return mover
        else:
            await mover.move(next(move for move in mover.view["legal"] if move != "pass"))


async def test_a_claim_shows_and_tells_everyone_the_cards_that_were_left(tables):
    players = [await tables.new()]
    players += [await tables.client(name, at) for at, name in enumerate(("Bob", "Cleo", "Dan"), 1)]
    claimant = await until_one_can_claim(players)
    held = {player.view["you"]["seat"]: player.view["cards"] for player in players}
    name, left = claimant.view["you"]["name"], len(claimant.view["cards"])
    page, watcher = await tables.page(claimant, **PHONE), await tables.guest("Eve")
    await button(page, "Claim the rest").tap()
    for each in (page, watcher):
        said = f"\u2068{name}\u2069 claims the last {left} tricks."
        await expect(each.locator(".claimed")).to_contain_text(said)
        log = each.get_by_role("log", name="What happened")
        await expect(log).to_contain_text(said)
        await expect(log.get_by_text(" held ")).to_have_count(4)
    for number, cards in held.items():
        shown = watcher.locator(f".claimed [data-seat='{number}'] .named-card")
        names = await shown.evaluate_all("all => all.map(card => card.ariaLabel)")
        assert set(names) == set(run_each(["games/cards/cards"], "tested.cardName", cards))
    await assert_accessible(page)
    await assert_nothing_cut(page)


async def test_the_last_card_plays_itself_from_two_tabs_with_no_claim_offered(tables):
    anne = await tables.new()
    pages = [await tables.page(anne), await tables.page(anne)]
    await start(anne)
    await reach(lambda view: is_to_play(view) and len(view["cards"]) == 1, anne)
    await anne.until(is_over)
    for page in pages:
        await expect(page.locator(".interval")).to_be_visible()
        await expect(page.locator(".toast, .claimed")).to_have_count(0)


def is_forced(view):
    return is_to_play(view) and len(view["legal"]) == 1 and len(view["cards"]) > 1


async def test_a_forced_card_waits_for_the_preference_a_proposal_and_a_take_back(staged):
    match = find(is_forced)
    stage = await staged(match)
    page, prompt = stage.page, stage.page.locator(".prompt")

    async def nothing_is_played():
        await expect(prompt).not_to_contain_text("plays itself")
        await page.clock.run_for(5000)
        await button(page, "Hint").click()
        assert (await stage.next_command())["type"] == "hint"

    await stage.stop_time()
    await nothing_is_played()
    stage.show(match, proposal={"id": "x", "name": "X", "want": "abandon", "waiting": [stage.seat]})
    await open_whole_menu(page)
    await page.get_by_label("Play forced cards for me").check()
    await close_dialog(page)
    await nothing_is_played()
    back = {"seat": stage.seat, "cards": 1, "ply": stage.view["ply"] + 1, "name": "Zoe"}
    stage.show(match, taken_back=back)
    await expect(page.get_by_text("took a card back")).to_be_visible()
    await nothing_is_played()

    stage.show(match)
    await expect(prompt).to_contain_text("plays itself")
    await page.clock.run_for(5000)
    played = await stage.next_command()
    assert (played["move"], played["ply"]) == (stage.view["legal"][0], stage.view["ply"])
