"""The page on a server whose host has chosen a password, lives, a notice and no public list."""

import pytest
from playwright.async_api import expect

from harness.servers import Server
from tests.browser.support.screens import PHONE, assert_accessible, assert_nothing_cut
from tests.browser.support.tables import (
    button,
    choose_from_menu,
    close_dialog,
    go_home,
    play_now,
    seat,
)

PASSWORD = "dix de der à Noël"
NOTICE = "Éditeur : <img src=x> l’Amicale &amp; $1\n\n" + "long" * 40
SMALL = PHONE | {"viewport": {"width": 320, "height": 568}}


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    folder = tmp_path_factory.mktemp("club")
    (folder / "notice.txt").write_text(NOTICE, "cp1252")
    lives = "--keep-days", "1", "--keep-lasting-days", "90"
    flags = "--no-public-list", "--create-password", PASSWORD, "--legal-notice", "notice.txt"
    with Server(folder, *lives, *flags) as running:
        yield running


async def test_the_password_is_asked_for_once_and_nothing_typed_is_lost(club, visit):
    visit.allow("403")
    page = await visit(club.url, **SMALL)
    dialog = page.get_by_role("dialog")
    field = dialog.get_by_label("Password", exact=True)
    # One that the host has since changed.
    await page.evaluate("""localStorage['rebelote.password'] = '"last year"'""")
    await page.get_by_label("Your name").fill("Anne")
    await page.get_by_role("button", name="Create a lobby").click()
    await expect(field).to_be_focused()
    await close_dialog(page)
    await expect(page.get_by_role("alert")).to_have_text("This server asks for a password.")

    await page.get_by_role("button", name="Play now").click()
    await field.fill("dix de der")
    await page.keyboard.press("Enter")
    await expect(dialog.get_by_role("alert")).to_have_text("That is not the password.")
    await assert_accessible(page)
    await field.press_sequentially(" à Noël")
    await button(dialog, "Continue").tap()
    await page.locator("[data-card]").first.wait_for()
    await expect(seat(page, 0)).to_contain_text("Anne")

    guest = await visit(page.url)
    await expect(seat(guest, 0)).to_contain_text("Anne")
    await go_home(page)
    await page.reload()
    await play_now(page)
    await choose_from_menu(page, "Table options")
    await expect(dialog.get_by_text("Lock the table")).to_be_visible()
    await expect(dialog.get_by_text("List on the home page")).to_have_count(0)


async def test_a_tournament_takes_it_too_and_its_form_is_kept(club, visit):
    visit.allow("403")
    page = await visit(f"{club.url}/organise", **SMALL)
    dialog, create = page.get_by_role("dialog"), button(page, "Create the tournament")
    await page.get_by_label("Name of the tournament").fill("Concours de Noël")
    await create.click()
    await expect(dialog).to_be_visible()
    await close_dialog(page)
    await expect(page.get_by_role("alert")).to_have_text("This server asks for a password.")
    await create.click()
    await dialog.get_by_label("Password", exact=True).fill(PASSWORD)
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("heading", level=1)).to_contain_text("Concours de Noël")
    await go_home(page)
    await play_now(page)


@pytest.mark.parametrize(
    ("locale", "link", "lives", "gone"),
    [
        ("en-GB", "legal notice", ("1 day after", "90 days after"), "after 1 day unused"),
        ("fr-FR", "mentions légales", ("1 jour après", "90 jours après"), "après 1 jour sans"),
    ],
)
async def test_the_page_says_what_this_server_keeps(club, visit, locale, link, lives, gone):
    home = await visit(club.url, locale=locale, **SMALL)
    async with home.context.expect_page() as opened:
        await home.get_by_role("link", name=link).tap()
    page = await opened.value
    await expect(page.locator(".legal-notice")).to_be_visible()
    assert await page.locator(".legal-notice").inner_text() == NOTICE
    text = await page.locator("main").inner_text()
    assert all(life in text for life in lives)
    assert "400" not in text
    await assert_accessible(page)
    await assert_nothing_cut(page)

    visit.allow("404")
    await page.goto(f"{club.url}/t/AAAAAAAAAAAA")
    await expect(page.get_by_role("alert")).to_contain_text(gone)


async def test_an_ordinary_server_has_its_own_figures_and_no_notice(server, visit):
    page = await visit(f"{server.url}/privacy")
    await expect(page.locator(".legal-notice")).to_contain_text("has published none")
    await expect(page.locator("main")).to_contain_text("deleted 30 days after")
    await expect(page.locator("main")).not_to_contain_text("password")
