"""One gesture is one act, Back closes a dialog, and nothing typed is lost in silence."""

import pytest
from playwright.async_api import expect

from rebelote import rules
from tests.browser.support.screens import PHONE, assert_accessible
from tests.browser.support.stage import find, find_move, finished
from tests.browser.support.tables import (
    CORNER,
    button,
    choose_from_menu,
    close_dialog,
    is_to_play,
    open_people,
    seat,
)

UNCOUNTED = "Object.defineProperty(UIEvent.prototype, 'detail', {get: () => 1})"


async def tap_quickly(*controls, corner=False):
    """Tap where each control is now, 150 ms apart, as a browser that does not count taps."""
    page, points = controls[0].page, []
    await controls[0].scroll_into_view_if_needed()
    for control in controls:
        box = await control.bounding_box()
        inset = CORNER if corner else {"x": box["width"] / 2, "y": box["height"] / 2}
        points.append((box["x"] + inset["x"], box["y"] + inset["y"]))
    await page.evaluate(UNCOUNTED)
    for point in points:
        await page.touchscreen.tap(*point)
        await page.evaluate("() => { tapGap = 150; return new Promise(requestAnimationFrame) }")
    await page.evaluate("tapGap = undefined")


async def double_tap(control, **how):
    await tap_quickly(control, control, **how)


async def test_a_double_tap_arms_remove_and_only_a_later_tap_confirms(tables):
    host = await tables.new()
    await tables.client("Bruno", 1)
    row = await open_people(await tables.page(host, **PHONE), 1)
    await double_tap(button(row, "Remove"))
    await host.send("chat", text="a round trip")
    assert host.view["seats"][1]["name"] == "Bruno"
    await button(row, "Tap again to confirm").tap()
    await host.until(lambda view: view["seats"][1]["kind"] == "empty")


async def test_a_held_key_does_not_confirm(tables):
    host = await tables.new()
    await tables.client("Bruno", 1)
    row = await open_people(await tables.page(host), 1)
    await button(row, "Remove").focus()
    for _ in range(3):
        await row.page.keyboard.down("Enter")
    await host.send("chat", text="a round trip")
    await expect(button(row, "Tap again to confirm")).to_be_visible()
    assert host.view["seats"][1]["name"] == "Bruno"


async def test_a_double_tap_on_sit_here_leaves_the_dialog_open_and_ready(tables, visit):
    await tables.new()
    page = await visit(tables.link, **PHONE)
    await double_tap(seat(page, 2).get_by_role("button", name="Sit here"))
    await expect(page.get_by_role("dialog").get_by_role("textbox")).to_be_focused()


async def test_a_double_tap_sends_once_and_quick_taps_on_two_controls_send_both(staged):
    stage = await staged(find(is_to_play), **PHONE)
    page = stage.page
    await button(page, "Chat").tap()
    await double_tap(button(page, "Oops!"))
    await tap_quickly(button(page, "Hello!"), button(page, "Good luck!"))
    said = [(await stage.next_command())["phrase"] for _ in range(3)]
    assert said == ["oops", "hello", "good_luck"]
    await double_tap(page.get_by_text("Mute the chat"))
    await expect(page.get_by_label("Mute the chat")).to_be_checked()


async def test_a_double_tap_on_partner_with_swaps_once(staged):
    stage = await staged(finished(lambda result: "taker" in result), 0, **PHONE)
    stage.send(type="diff", seq=2, patch={"phase": "match_over", "winner": 0})
    row = await open_people(stage.page, stage.seat)
    await double_tap(row.get_by_role("button", name="Partner with").first)
    await close_dialog(stage.page)
    await button(stage.page, "Chat").tap()
    await button(stage.page, "Oops!").tap()
    assert [(await stage.next_command())["type"] for _ in range(2)] == ["swap", "chat"]


async def test_a_quick_second_tap_plays_the_lifted_card_and_a_third_lifts_nothing(staged):
    stage = await staged(find(lambda view: len(view["legal"]) == 8), **PHONE)
    card = stage.page.locator("[data-card]").nth(3)
    wanted = await card.get_attribute("data-card")
    await tap_quickly(card, card, card, corner=True)
    assert (await stage.next_command())["move"] == wanted
    await expect(stage.page.locator("[data-picked]")).to_have_count(0)


async def test_a_take_needs_a_second_tap_which_no_double_tap_gives(staged):
    stage = await staged(find(lambda view: view["phase"] == "bidding"), **PHONE)
    page, take = stage.page, stage.page.locator("[data-bid]").first
    await page.evaluate("tapGap = 150")
    for inset in (10, 12, 70):
        await take.tap(position={"x": inset, "y": 20})
    await page.evaluate("tapGap = undefined")
    await expect(page.locator(".prompt")).to_contain_text("Tap again to take")
    await button(page, "Hint").tap()
    assert (await stage.next_command())["type"] == "hint"
    await take.tap()
    assert (await stage.next_command())["move"] in set("SHDC")


async def test_a_card_lifted_out_of_turn_takes_two_taps_when_the_turn_comes(staged):
    match, move = find_move(lambda before, _: is_to_play(before) and "trick" not in before)
    stage = await staged(match, (match.hand.turn + 1) % 4, **PHONE)
    wanted = rules.legal_moves(match.play(move).hand)[0]
    card = stage.page.locator(f"[data-card='{wanted}']")
    await card.tap(position=CORNER, force=True)
    await expect(card).to_have_attribute("data-picked", "true")
    stage.show(match.play(move))
    await expect(card).to_have_attribute("data-legal", "true")
    await card.tap(position=CORNER)
    await expect(stage.page.locator(".prompt")).to_contain_text("Tap the card again")


async def test_a_hint_shows_though_a_card_is_lifted(staged):
    stage = await staged(find(lambda view: len(view["legal"]) == 8), **PHONE)
    page, prompt = stage.page, stage.page.locator(".prompt")
    await page.locator("[data-card]").first.tap(position=CORNER)
    await expect(prompt).to_contain_text("Tap the card again")
    await button(page, "Hint").tap()
    await stage.next_command()
    stage.send(type="hint", ply=1, move=stage.view["legal"][0], reason="best_on_average")
    await expect(prompt).to_contain_text("best on average")


async def test_back_closes_a_dialog_and_the_history_does_not_pile_up(server, visit):
    page, sockets = await visit(server.url, **PHONE), []
    page.on("websocket", lambda socket: sockets.append(socket))
    await page.get_by_role("button", name="Play now").tap()
    await choose_from_menu(page, "Rules")
    length = await page.evaluate("history.length")
    await page.evaluate("history.back()")
    await expect(page.get_by_role("dialog")).to_have_count(0)

    for _ in range(3):
        await open_people(page)
        await close_dialog(page)
    # A closed dialog still catches Back until the next frame, which removes it.
    await expect(page.locator("dialog")).to_have_count(0)
    assert await page.evaluate("history.length") == length
    assert len(sockets) == 1
    await page.evaluate("history.back()")
    await expect(page.get_by_role("button", name="Play now")).to_be_visible()


async def test_a_selection_dragged_out_of_a_dialog_does_not_close_it(staged):
    page = (await staged(find(is_to_play))).page
    await choose_from_menu(page, "Your name")
    field = page.get_by_role("dialog").get_by_role("textbox")
    await field.fill("Anne")
    await field.hover()
    await page.mouse.down()
    await page.mouse.move(5, 5)
    await page.mouse.up()
    assert await page.locator("dialog[open]").count() == 1
    await page.mouse.click(5, 5)
    await expect(page.get_by_role("dialog")).to_have_count(0)


@pytest.mark.parametrize(
    ("locale", "said"), [("en-GB", "Only 32 characters fit"), ("fr-FR", "32 caractères au plus")]
)
async def test_a_pasted_name_that_is_cut_says_so(server, visit, locale, said):
    page = await visit(server.url, **PHONE, locale=locale)
    await page.locator("[name=name]").fill("Anne")
    await expect(page.get_by_text(said)).to_have_count(0)
    await page.keyboard.insert_text("-" + "🃏" * 20)
    await expect(page.get_by_text(said)).to_be_visible()


async def test_a_chat_draft_outlives_its_dialog_and_says_when_it_is_cut(staged):
    page = (await staged(find(is_to_play), **PHONE)).page
    field = page.get_by_label("Write a message")
    await button(page, "Chat").tap()
    await field.fill("x" * 400)
    await expect(page.get_by_text("Only 300 characters fit")).to_be_in_viewport()
    await assert_accessible(page)
    await close_dialog(page)
    await button(page, "Chat").tap()
    await expect(field).to_have_value("x" * 300)
