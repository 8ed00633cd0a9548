"""Taking a card back, and abandoning a match: what each person is asked, and then sees."""

import re

from playwright.async_api import expect

from rebelote import rules
from tests.browser.support.finished import deal_checked
from tests.browser.support.screens import PHONE, assert_accessible, assert_nothing_cut
from tests.browser.support.stage import find, find_move
from tests.browser.support.tables import (
    CORNER,
    button,
    cards_in_hand,
    choose_from_menu,
    is_over,
    is_to_play,
    notice,
    reach,
    seat,
    start,
)


async def shows(page, view):
    """The page shows this view's hand, trick, tricks won and declarations."""
    await expect(page.locator("[data-card]")).to_have_count(len(view["cards"]))
    assert set(await cards_in_hand(page)) == set(view["cards"])
    trick = page.locator("[data-played]")
    assert await trick.evaluate_all("all => all.map(c => c.dataset.played)") == view.get(
        "trick", []
    )
    won = await page.locator(".pile").all_inner_texts()
    assert sum(map(int, won)) == len(view.get("tricks", {}))


def with_tricks(count):
    return lambda view: is_to_play(view) and len(view.get("tricks", {})) == count


async def test_with_bots_a_card_comes_back_at_once_and_the_deal_still_checks(tables):
    anne = await tables.new()
    page = await tables.page(anne, **PHONE)
    await anne.until(lambda view: "cut" in view["you"])
    await start(anne)
    await reach(with_tricks(0), anne)
    await expect(page.locator("[data-legal]").first).to_be_visible()
    await expect(button(page, "Take back")).to_have_count(0)
    before = await reach(with_tricks(2), anne)
    card = page.locator(f"[data-card='{before['legal'][0]}']")
    await expect(page.locator("[data-card]")).to_have_count(6)
    await expect(card).to_have_attribute("data-legal", "true")
    for _ in range(2):
        await card.tap(position=CORNER)
    await anne.until(with_tricks(3))

    await button(page, "Take back").tap()
    await expect(notice(page, "Anne took a card back")).to_be_visible()
    await shows(page, before)
    await expect(page.locator("[data-picked]")).to_have_count(0)
    log = await page.get_by_role("log", name="What happened").inner_text()
    assert log.count("wins the trick") <= 2
    await anne.until(with_tricks(2))
    await reach(is_over, anne)
    await deal_checked(page, "proven")


async def test_the_wish_outlasts_stale_answers_and_ends_with_its_card(staged):
    match = find(lambda view: with_tricks(1)(view) and "trick" not in view)
    stage = await staged(match)

    def play_on():
        stage.show(stage.match.play(rules.legal_moves(stage.match.hand)[0]))

    await stage.page.locator("[data-legal]").first.click(position=CORNER)
    await button(stage.page, "Take back").click()
    move = await stage.next_command()
    stage.show(match.play(move["move"]))
    for ply in (1, 2, 3):
        asked = await stage.next_command()
        assert (asked["type"], asked["ply"]) == ("take_back", ply)
        if ply == 2:
            play_on()
        # The clock plays the next card, which is not the one that was meant.
        while ply == 3 and len(stage.view["cards"]) == 6:
            play_on()
        stage.send(type="error", id=asked["id"], code="stale", message="")
    await expect(stage.page.get_by_role("alert")).to_have_text("The game has moved on since.")
    assert stage.commands.empty()


async def test_belote_and_a_held_trick_go_back_and_are_called_again(staged):
    match, move = find_move(
        lambda before, after: "belote" in after and "belote" not in before and "trick" not in after
    )
    stage = await staged(match)
    page, before = stage.page, stage.view
    await stage.stop_time()
    for _ in range(2):
        stage.show(match.play(move))
        await expect(seat(page, stage.seat).locator(".call")).to_have_text("Belote")
        await expect(page.locator("[data-played]")).to_have_count(4)
        back = {"seat": stage.seat, "cards": 1, "ply": stage.view["ply"] + 1, "name": "Zoe"}
        stage.show(match, taken_back=back)
        await shows(page, before)
        await expect(notice(page, "Zoe took a card back.")).to_be_visible()
        await expect(page.locator(".call")).to_have_count(0)
        await expect(page.get_by_role("log", name="What happened")).not_to_contain_text("Belote")


async def test_an_opponent_is_asked_even_in_a_dialog_and_the_clock_stands(tables):
    anne = await tables.new(clock=300)
    bruno = await tables.client("Bruno", 1)
    asker, voter = await tables.page(anne, **PHONE), await tables.page(bruno, **PHONE, locale="fr")
    await start(anne)
    before = await reach(with_tricks(0), anne, bruno)
    await reach(lambda view: len(view["cards"]) == 7, anne, bruno)
    # If her card ended the trick, she may have to play again before he does.
    await anne.until(lambda view: view["turn"] in (0, 1))
    await expect(asker.get_by_role("timer")).to_be_visible()
    await button(voter, "Menu").tap()
    question = notice(voter.get_by_role("dialog"), "Anne demande à reprendre")

    await button(asker, "Take back").tap()
    await expect(question).to_be_visible()
    await expect(asker.get_by_role("timer")).to_have_count(0)
    await assert_accessible(voter)
    await assert_nothing_cut(voter)
    await button(notice(asker, "Waiting for Bruno to agree"), "Cancel").tap()
    await expect(question).to_have_count(0)
    await expect(asker.get_by_role("timer")).to_be_visible()

    await button(asker, "Take back").tap()
    await button(question, "Refuser").tap()
    await expect(notice(asker, "Bruno refused")).to_be_visible()

    await button(asker, "Take back").tap()
    await button(question, "D’accord").tap()
    await expect(notice(voter.get_by_role("dialog"), "Anne a repris sa carte")).to_be_visible()
    await expect(notice(asker, "Bruno refused")).to_have_count(0)
    await shows(asker, before)
    await expect(asker.locator(".declared")).to_have_count(len(before.get("declared", [])))

    await anne.send("options", options={"take_backs": False})
    await anne.until(is_to_play)
    await reach(with_tricks(1), anne, bruno)
    await expect(asker.locator("[data-card]")).to_have_count(7)
    await expect(button(asker, "Take back")).to_have_count(0)


async def test_an_abandoned_match_leads_everyone_to_the_lobby_and_to_a_fair_deal(tables):
    anne = await tables.new()
    bruno = await tables.client("Bruno", 2)
    asker, voter = await tables.page(anne, **PHONE), await tables.page(bruno)
    watcher = await tables.guest("Eve")
    await start(anne)
    await reach(with_tricks(1), anne, bruno)
    await expect(watcher.locator(".pile")).to_have_count(1)
    await button(watcher, "Last trick").click()

    await choose_from_menu(asker, "Abandon the match")
    await button(asker, "Keep playing").tap()
    await choose_from_menu(asker, "Abandon the match")
    assert "proposal" not in anne.view
    await button(asker, "Abandon").tap()
    await button(notice(voter, "Anne asks to abandon"), "Agree").click()
    for page in (asker, voter, watcher):
        await expect(notice(page, "The match was abandoned")).to_be_visible()
        await expect(page).to_have_title(re.compile("Lobby"))

    await anne.until(lambda view: view["phase"] == "lobby")
    await anne.send("swap", seat=2, other=1)
    await bruno.until(lambda view: view["you"]["seat"] == 1 and "cut" in view["you"])
    await anne.deal()
    await reach(is_over, anne, bruno)
    await deal_checked(voter, "proven")
