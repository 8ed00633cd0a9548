"""Erasing a name, and deleting a table or a tournament, from the page."""

from playwright.async_api import expect

from harness.tournaments import Evening
from tests.browser.support.desk import open_desk, open_tab, open_team
from tests.browser.support.screens import PHONE, assert_accessible, assert_nothing_cut
from tests.browser.support.tables import (
    button,
    choose_from_menu,
    close_dialog,
    go_home,
    seat,
    start,
)
from tests.support.tables import play_until


async def test_a_guest_erases_her_name_and_her_browser_does_not_put_it_back(tables):
    host = await tables.new()
    witness = await tables.page(await tables.client("Ben", 2))
    page = await tables.guest("Zephyrine", **PHONE)
    await seat(page, 1).get_by_role("button").first.tap()
    await expect(seat(witness, 1)).to_contain_text("Zephyrine")
    await host.send("chat", text="Hello Zephyrine")
    await expect(witness.get_by_text("Hello Zephyrine")).to_be_visible()

    await choose_from_menu(page, "Privacy")
    await button(page, "Erase my name").tap()
    await expect(button(page, "Delete this table")).to_have_count(0)
    await assert_accessible(page)
    await assert_nothing_cut(page)
    await button(page, "Cancel").tap()
    await expect(button(page, "Erase my name")).to_be_focused()
    assert host.view["seats"][1]["name"] == "Zephyrine"
    await button(page, "Erase my name").tap()
    await button(page, "Yes, erase it").tap()

    await expect(page.get_by_text("The name is erased.")).to_contain_text("Anon 1")
    await expect(seat(witness, 1)).to_contain_text("Anon 1")
    assert "Zephyrine" not in await witness.content()
    assert "Zephyrine" not in await witness.evaluate("JSON.stringify(localStorage)")
    await close_dialog(page)
    await page.reload()
    await expect(seat(page, 1)).to_contain_text("Anon 1")
    await go_home(page)
    await expect(page.locator(".table-line")).to_contain_text("Anon 1")
    await page.get_by_label("Your name").fill("Zephyrine D")
    await page.locator(".table-line a").first.tap()
    # A rename would have been sent before this.
    await page.get_by_role("button", name="Chat").tap()
    await page.get_by_role("dialog").get_by_role("textbox").fill("Still here")
    await page.keyboard.press("Enter")
    await expect(witness.locator(".said", has_text="Still here")).to_contain_text("Anon 1")


async def test_the_screen_readers_log_loses_a_name_that_is_erased(tables):
    host = await tables.new()
    witness = await tables.page(ben := await tables.client("Ben", 1))
    await host.send("rename", name="Zephyrine")
    await start(host)
    await play_until([host, ben], lambda view: "tricks" in view, host)
    await expect(witness.locator(".surface [role=log]")).to_contain_text("Zephyrine")

    route = f"{tables.link.replace('/t/', '/api/tables/')}/erase"
    await witness.request.post(route, headers={"authorization": f"Bearer {host.token}"})
    await expect(seat(witness, 0)).to_contain_text("Anon 1")
    assert "Zephyrine" not in await witness.content()


async def test_someone_who_was_removed_can_still_erase_his_name(tables):
    host = await tables.new()
    rude = await tables.client("Rude", 1)
    page = await tables.page(rude, locale="fr-FR", **PHONE)
    await host.send("remove", member=rude.view["you"]["id"])

    await button(page, "Effacer mon nom").tap()
    await assert_nothing_cut(page)
    await button(page, "Oui, l’effacer").tap()

    await expect(page.get_by_text("Le nom est effacé.")).to_be_visible()
    await host.until(lambda view: view.get("erased"))


async def test_the_host_deletes_the_table_and_those_present_are_told(tables):
    page = await tables.page(await tables.new())
    guest = await tables.page(await tables.client("Ben", 1))

    await choose_from_menu(page, "Privacy")
    await button(page, "Delete this table").click()
    await button(page, "Yes, delete it").click()

    await expect(page.get_by_role("alert")).to_have_text("This table has been deleted.")
    await page.reload()
    for each in (page, guest):
        await expect(each.get_by_role("alert")).to_have_text("This table has been deleted.")
        await go_home(each)
        await expect(each.get_by_role("button", name="Play now")).to_be_visible()
        await expect(each.locator(".your-tables")).to_have_count(0)


async def test_names_go_from_a_tournament_and_then_the_tournament_itself(server, visit):
    async with Evening(server, teams=2) as evening:
        player = await visit(evening.link(evening.tokens[1][0]), **PHONE)
        await player.get_by_text("Privacy", exact=True).tap()
        await button(player, "Erase my name").tap()
        await assert_accessible(player)
        await button(player, "Yes, erase it").tap()
        await expect(player.get_by_text("The name is erased.")).to_be_visible()

        desk = await open_desk(visit, evening)
        await open_team(desk, "Anne 2")
        await button(desk, "Erase this name").last.tap()
        await button(desk, "Yes, erase it").tap()
        await expect(player.get_by_text("Anon 2").first).to_be_visible()
        teams = (await evening.get())["teams"]
        assert [team["players"] for team in teams] == [["Anon 1", "Ben 1"], ["Anne 2", "Anon 2"]]
        assert "Anne 1" not in await player.evaluate("JSON.stringify(localStorage)")

        await close_dialog(desk)
        await open_tab(desk, "More")
        await button(desk, "Delete this tournament").tap()
        await button(desk, "Yes, delete it").tap()
        for each in (desk, player):
            await expect(each.get_by_role("alert")).to_have_text(
                "This tournament has been deleted."
            )
            assert evening.id not in await each.evaluate("localStorage['rebelote.recent']")
