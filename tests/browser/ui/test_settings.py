"""The page under what a browser's own settings and features do to it."""

import base64

import pytest
from playwright.async_api import expect

from tests.browser.support.screens import PHONE, assert_nothing_cut
from tests.browser.support.stage import find, find_move
from tests.browser.support.tables import CORNER, button, is_to_play

# How far the darkest pixel is from the lightest, out of 255, away from the picture's edges.
SPREAD = """async png => {
    const image = new Image();
    image.src = `data:image/png;base64,${png}`;
    await image.decode();
    const paper = new OffscreenCanvas(image.width - 6, image.height - 6).getContext('2d');
    paper.drawImage(image, -3, -3);
    const {data} = paper.getImageData(0, 0, image.width - 6, image.height - 6);
    const greens = data.filter((_, place) => place % 4 === 1);
    return Math.max(...greens) - Math.min(...greens);
}"""


def has_every_choice(view):
    return view["phase"] == "bidding" and len(view["legal"]) == 4 and "C" in view["legal"]


@pytest.mark.parametrize("scheme", ["dark", "light"])
async def test_under_forced_colours_suits_the_turn_and_a_hint_can_be_seen(staged, scheme):
    stage = await staged(find(has_every_choice), forced_colors="active", color_scheme=scheme)
    page = stage.page
    await expect(page.locator("[data-bid] .suit-icon")).to_have_count(3)
    for sign in await page.locator("[data-bid] .suit-icon, .toolbar .icon").all():
        picture = base64.b64encode(await sign.screenshot()).decode()
        assert await page.evaluate(SPREAD, picture) > 150
    stage.send(type="hint", ply=1, move="C", reason="take_strong")
    await expect(page.locator("[data-suggested]")).to_have_css("outline-style", "dashed")
    await expect(page.locator("[data-turn] .avatar")).to_have_css("outline-style", "solid")


async def test_automatic_dark_mode_leaves_the_cards_alone(staged):
    page = (await staged(find(is_to_play), **PHONE, color_scheme="dark")).page
    before = await page.locator(".near").screenshot()
    devtools = await page.context.new_cdp_session(page)
    await devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert await page.locator(".near").screenshot() == before


async def test_a_translator_is_told_to_leave_every_word_alone(staged):
    page = (await staged(find(is_to_play))).page
    await button(page, "Menu").click()
    await expect(button(page.get_by_role("dialog"), "Rules")).to_be_visible()
    offered = "[...document.querySelectorAll('title, #app *')].filter(part => part.translate)"
    assert await page.evaluate(f"{offered}.map(part => part.tagName)") == []


async def test_a_refused_wake_lock_is_asked_for_at_the_next_tap_and_held_once(staged):
    as_webkit = """window.locks = [];
        let tapped = false;
        addEventListener('pointerdown', () => { tapped = true });
        navigator.wakeLock.request = async () => {
            window.refused ||= !tapped;
            if (!tapped) throw new DOMException('', 'NotAllowedError');
            locks.push({released: false, release() { this.released = true }});
            return locks.at(-1);
        }"""
    page = (await staged(find(is_to_play), script=as_webkit, **PHONE)).page
    await page.wait_for_function("() => window.refused")
    for held in ([False], [True, False]):
        await page.locator(".strip").tap()
        await page.locator(".strip").tap()
        assert await page.evaluate("locks.map(lock => lock.released)") == held
        await page.evaluate("locks.at(-1).release()")


async def test_a_card_is_played_where_sound_is_blocked(staged):
    blocked = "window.AudioContext = class { constructor() { throw new Error('blocked') } }"
    match, move = find_move(lambda before, _: is_to_play(before))
    stage = await staged(match, script=blocked)
    await stage.page.locator(f"[data-card='{move}']").click(position=CORNER)
    assert (await stage.next_command())["move"] == move


async def test_a_page_loaded_on_a_guess_joins_the_table_only_once_it_is_shown(tables, visit):
    await tables.new()
    page = await visit()
    await page.add_init_script("Object.defineProperty(document, 'prerendering', {value: true})")
    await page.goto(tables.link)
    assert await page.locator("#app > *").count() == 0
    await page.evaluate("document.dispatchEvent(new Event('prerenderingchange'))")
    await expect(page.locator(".lobby")).to_be_visible()


async def test_a_finger_on_the_table_neither_selects_nor_zooms_nor_reloads(staged):
    page = (await staged(find(is_to_play), **PHONE)).page
    await expect(page.locator("html")).to_have_css("overscroll-behavior-y", "none")
    for part in (".arena", "[data-card]", ".toolbar .button"):
        await expect(page.locator(part).first).to_have_css("user-select", "none")
        await expect(page.locator(part).first).to_have_css("touch-action", "manipulation")


async def test_with_large_text_the_cards_and_bids_stay_in_reach(staged):
    page = (await staged(find(has_every_choice), **PHONE, locale="fr-FR")).page
    devtools = await page.context.new_cdp_session(page)
    await devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 24}})
    await expect(page.locator("html")).to_have_css("font-size", "24px")
    # The page hears of its new text size only at the next frame.
    await expect(page.locator("html")).to_have_attribute("data-large", "")
    await assert_nothing_cut(page)
    for part in await page.locator("[data-card], [data-bid], .toolbar .button").all():
        await part.scroll_into_view_if_needed()
        await expect(part).to_be_in_viewport(ratio=0.99)
    assert (await page.locator(".turned").bounding_box())["height"] > 100


async def test_the_rules_print_dark_on_white(server, visit):
    page = await visit(f"{server.url}/rules")
    await page.emulate_media(media="print")
    await expect(page.locator("h1")).to_have_css("color", "rgb(0, 0, 0)")
    await expect(page.locator("html")).to_have_css("background-color", "rgb(255, 255, 255)")
