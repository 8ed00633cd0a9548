"""Nothing happens in silence: requests, knocks, a lent role and news."""

import re

import pytest
from playwright.async_api import expect

from harness.servers import Server
from tests.browser.support.screens import PHONE, assert_accessible
from tests.browser.support.stage import find
from tests.browser.support.tables import (
    Tables,
    button,
    choose_from_menu,
    close_dialog,
    is_to_play,
    notice,
    open_people,
    reach,
    seat,
    start,
)


async def test_a_request_is_seen_and_answered_over_a_dialog(tables):
    host = await tables.new()
    await start(host)
    await reach(is_to_play, host)
    anne, eve = await tables.page(host, **PHONE), await tables.guest("Eve", locale="fr-FR")
    await choose_from_menu(anne, "Rules")
    await anne.get_by_role("dialog").get_by_role("heading").last.scroll_into_view_if_needed()
    await eve.get_by_role("button", name="Joueurs").click()
    await button(eve, "Demander à voir son jeu").click()

    asked = notice(anne.get_by_role("dialog"), "Eve asks to see your cards")
    await expect(asked).to_be_in_viewport(ratio=0.9)
    await button(asked, "Refuse").tap()
    await expect(notice(eve, "Anne a refusé votre demande")).to_be_visible()
    await expect(anne.get_by_role("dialog")).to_be_visible()


async def test_one_knocker_is_turned_away_and_another_waits_for_the_host_and_is_let_in(
    tables, visit
):
    host = await tables.new(locked=True)
    anne = await tables.page(host)
    await host.close()

    async def knocker(name):
        page = await visit(tables.link, **PHONE)
        await page.get_by_role("textbox").fill(name)
        if name == "Eve":
            await assert_accessible(page)
        await button(page, "Knock").click()
        await expect(page.get_by_text("can let you in")).to_be_visible()
        return page

    eve = await knocker("Eve")
    await button(notice(anne, "Eve is knocking"), "Refuse").click()
    await expect(eve.get_by_role("alert")).to_contain_text("did not let you in")
    await eve.reload()
    await button(eve, "Erase my name").click()
    await button(eve, "Yes, erase it").click()
    await expect(eve.get_by_text("The name is erased.")).to_be_visible()

    bruno = await knocker("Bruno")
    await anne.close()
    await bruno.reload()
    await expect(bruno.get_by_text("Nobody is at the table to answer")).to_be_visible()
    anne = await tables.page(host)
    await button(notice(anne, "Bruno is knocking"), "Let in").click()
    await seat(bruno, 1).get_by_role("button", name="Sit here").click()
    await expect(seat(anne, 1)).to_contain_text("Bruno")
    await bruno.reload()
    await expect(seat(bruno, 1)).to_contain_text(re.compile("Bruno.*You"))


async def test_a_lent_role_shows_as_lent_and_its_owner_is_told_what_it_changed(tmp_path, visit):
    with Server(tmp_path, patience={"host": 0.2}) as server:
        async with Tables(server, visit) as tables:
            host = await tables.new()
            bruno, chloe = await tables.client("Bruno", 1), await tables.client("Chloé", 2)
            await host.close()
            await bruno.until(lambda view: view["you"]["host"])
            page = await tables.page(bruno)
            await expect(notice(page, "You are the host until Anne is back")).to_be_visible()
            await expect(seat(page, 1)).to_contain_text(re.compile("Host for .Anne"))
            await expect(page.get_by_role("heading", level=1)).to_contain_text("Anne")
            await button(await open_people(page, 0), "Free the seat").click()
            await button(page, "Tap again to confirm").click()
            await expect(page.get_by_role("alert")).to_contain_text("ten minutes")
            await close_dialog(page)

            await bruno.send("remove", member=chloe.view["you"]["id"])
            await bruno.send("options", options={"locked": True, "clock": 30})
            anne = await tables.page(host, **PHONE)
            told = notice(anne, "While you were away")
            await expect(told.get_by_role("listitem")).to_have_text(
                [re.compile("Bruno. removed .Chloé"), re.compile("30 s, Lock the table: yes")]
            )
            await assert_accessible(anne)
            await button(told, "OK").click()
            await expect(told).to_have_count(0)
            await expect(page.locator(".notice")).to_have_count(0)
            for each in (page, anne):
                await each.close()


NEWS = [
    ({"kind": "clock", "move": "pass"}, "a bot passed for you", "a passé pour vous"),
    ({"kind": "clock", "move": "H"}, "took in hearts", "a pris à cœur"),
    ({"kind": "clock", "move": "QS"}, "played the queen of spades", "dame de pique"),
    ({"kind": "refused", "name": "Bruno"}, "Bruno refused", "Bruno a refusé"),
    ({"kind": "player_back", "name": "Bruno"}, "Bruno is back", "Bruno est de retour"),
    ({"kind": "seat_returned", "name": "Anne"}, "gone back to Anne", "celle d’Anne"),
    ({"kind": "seat_returned", "name": "Yves"}, "gone back to Yves", "celle d’Yves"),
    ({"kind": "request_lapsed"}, "request has lapsed", "demande a expiré"),
    ({"kind": "booking_lapsed"}, "seat that you booked", "aviez réservée"),
]


@pytest.mark.parametrize("locale", ["en-GB", "fr-FR"])
async def test_every_kind_of_news_is_told_until_it_is_noted(staged, locale):
    stage = await staged(find(is_to_play), locale=locale)
    for news, english, french in NEWS:
        stage.send(type="diff", seq=2, patch={"you": {"news": news}})
        await expect(notice(stage.page, french if locale == "fr-FR" else english)).to_be_visible()
    await button(stage.page, "OK").click()
    assert (await stage.next_command())["type"] == "noted"

    stage.send(type="diff", seq=3, patch={"you": {"news": None}})
    await expect(stage.page.locator(".notice")).to_have_count(0)
