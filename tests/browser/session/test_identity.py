"""Who a browser is at a table: private links, blocked storage, and the name that was typed."""

import re

import pytest
from playwright.async_api import expect

from tests.browser.support.screens import PHONE, assert_accessible
from tests.browser.support.tables import (
    bring_tables,
    button,
    choose_from_menu,
    close_dialog,
    notice,
    seat,
)

BLOCK = """for (const shelf of %r) Object.defineProperty(window, shelf, {
    get() { throw new DOMException("denied", "SecurityError") } })"""


async def is_at(page, number):
    await expect(seat(page, number).get_by_text("You", exact=True)).to_be_visible()


async def test_a_friends_private_link_asks_first_and_both_seats_are_kept(tables):
    anne = await tables.new()
    bruno = await tables.client("Bruno", 1)
    page = await tables.page(anne, **PHONE)
    link = f"{tables.link}#{bruno.token}"
    await page.goto(link)
    stay = button(page, re.compile("Stay as .Anne"))
    await expect(stay).to_be_visible()
    await assert_accessible(page)
    await stay.click()
    await expect(page.get_by_role("dialog")).to_have_count(0)
    await page.reload()
    await is_at(page, 0)
    assert page.url == tables.link

    await page.goto(link)
    await button(page, "Use the link in this tab").click()
    await is_at(page, 1)
    await page.reload()
    await is_at(page, 1)
    tab = await page.context.new_page()
    await tab.goto(tables.link)
    await is_at(tab, 0)

    await choose_from_menu(page, re.compile("Continue as .Anne"))
    await is_at(page, 0)
    await choose_from_menu(tab, re.compile("Continue as .Bruno"))
    await is_at(tab, 1)


async def test_a_link_that_was_declined_is_not_used_later(tables):
    anne = await tables.new()
    page = await tables.page(bruno := await tables.client("Bruno", 1))
    await page.goto(f"{tables.link}#{anne.token}")
    await button(page, re.compile("Stay as .Bruno")).click()
    await anne.send("remove", member=bruno.view["you"]["id"])
    await expect(page.get_by_role("alert")).to_contain_text("removed you")


async def test_a_spectators_browser_takes_a_private_link_unasked_and_keeps_its_name(tables):
    anne = await tables.new()
    page = await tables.guest("Eve")
    await page.goto(f"{tables.link}#{anne.token}")
    await is_at(page, 0)
    await expect(page.get_by_role("dialog")).to_have_count(0)

    tab = await page.context.new_page()
    await tab.goto(tables.link)
    await seat(tab, 1).get_by_role("button", name="Sit here").click()
    view = await anne.until(lambda view: view["you"]["seat"] == 1)
    assert view["you"]["name"] == "Anne"


async def test_a_removed_persons_private_link_costs_the_host_nothing(tables):
    anne = await tables.new()
    bruno = await tables.client("Bruno", 1)
    await anne.send("remove", member=bruno.view["you"]["id"])
    page = await tables.page(anne)
    await page.goto(f"{tables.link}#{bruno.token}")
    await button(page, "Use the link in this tab").click()
    await expect(page.get_by_role("alert")).to_contain_text("no longer opens a seat")
    await is_at(page, 0)


@pytest.mark.parametrize("shelves", [["localStorage"], ["localStorage", "sessionStorage"]])
async def test_with_storage_blocked_a_reload_keeps_the_seat_and_a_link_is_offered(
    server, visit, shelves
):
    page = await visit(**PHONE)
    await page.add_init_script(BLOCK % shelves)
    await page.add_init_script("Object.defineProperty(navigator, 'cookieEnabled', {value: false})")
    await page.goto(server.url)
    await page.get_by_label("Your name").fill("Anne")
    await page.get_by_role("button", name="Create a lobby").click()
    await is_at(page, 0)
    await page.reload()
    await is_at(page, 0)

    await button(notice(page, "close this tab and it may forget"), "Keep my private link").click()
    private = page.get_by_label("Your private link")
    await expect(private).to_have_value(re.compile("#"))
    other = await visit(await private.input_value())
    await bring_tables(other)
    await is_at(other, 0)
    await page.reload()
    await is_at(page, 0)


@pytest.mark.parametrize("where", ["this tab", "another tab"])
async def test_a_name_typed_at_home_after_opening_the_link_is_the_one_that_sits(
    tables, visit, where
):
    anne = await tables.new()
    page = await visit(tables.link)
    await expect(seat(page, 0)).to_contain_text("Anne")
    home = page if where == "this tab" else await page.context.new_page()

    for name, number in (("Bruno", 1), ("Papi", 2)):
        await home.goto(tables.server.url)
        await home.get_by_label("Your name").fill(name)
        if home is page:
            await page.goto(tables.link)
        await page.wait_for_function(
            "name => localStorage['rebelote.preferences']?.includes(name)", arg=name
        )
        await seat(page, number).get_by_role("button", name="Sit here").click()
        await is_at(page, number)
        await anne.until(lambda view, n=number, name=name: view["seats"][n].get("name") == name)


async def test_a_name_being_typed_outlives_its_dialog_and_a_blank_one_is_explained(tables, visit):
    await tables.new()
    page = await visit(tables.link)
    sit = seat(page, 1).get_by_role("button", name="Sit here")
    field = page.get_by_role("dialog").get_by_role("textbox")
    await sit.click()
    await field.fill("  ")
    await field.press("Enter")
    await expect(page.get_by_role("alert")).to_contain_text("That name is empty")
    await field.fill("Marie-Chan")
    await close_dialog(page)

    await page.reload()
    await sit.click()
    await expect(field).to_have_value("Marie-Chan")
