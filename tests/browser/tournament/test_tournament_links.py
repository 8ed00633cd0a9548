"""A player's link in several browsers, and the organiser's links."""

import pytest
from playwright.async_api import expect

from harness.servers import Server
from harness.tournaments import Evening
from tests.browser.person.test_own_places import a_week_later
from tests.browser.support.screens import PHONE, assert_accessible
from tests.browser.support.tables import button
from tests.browser.tournament.test_tournament_player import at_table, link, own_place


@pytest.fixture(scope="module")
def hasty(tmp_path_factory):
    folder, patience = tmp_path_factory.mktemp("hasty"), {"link": 0, "takeover": 0}
    constants = {"tournament.live.room._TICK_SECONDS": 0.2}
    with Server(folder, "--no-rate-limits", patience=patience, constants=constants) as server:
        yield server


def heading(page, name):
    return page.get_by_role("heading", name=name)


async def test_a_link_moves_on_from_a_closed_chat_app_which_can_take_it_back(hasty, visit):
    async with Evening(hasty, teams=1) as evening:
        sent = evening.link(evening.tokens[1][0])
        chat = await visit(sent, **PHONE)
        await expect(own_place(chat)).to_contain_text("Anne 1")
        await chat.goto("about:blank")
        real = await visit(sent, **PHONE)
        await expect(own_place(real)).to_contain_text("Anne 1")
        await real.goto(sent)
        await expect(own_place(real)).to_contain_text("Anne 1")

        await chat.goto(sent)
        await expect(heading(chat, "Your place is in another browser")).to_be_visible()
        await assert_accessible(chat)
        await real.goto("about:blank")
        await button(chat, "That was not me: bring it back and end the link").tap()
        await expect(own_place(chat)).to_contain_text("Anne 1")
        await real.goto(sent)
        await expect(real.get_by_role("alert")).to_contain_text("no longer works")


async def test_a_player_at_the_table_agrees_to_one_browser_and_refuses_another(server, visit):
    async with Evening(server, teams=2) as evening:
        [game] = await evening.start(1)
        token = evening.tokens[1][0]
        # As a browser of the last release has it: at its table, with the link's own token.
        phone = await visit(server.url, **PHONE)
        kept = {f"token.{game['table']}": token, f"player.{evening.id}": token}
        await phone.evaluate(
            'kept => { for (const k in kept) localStorage[`rebelote.${k}`] = `"${kept[k]}"` }',
            kept,
        )
        await phone.goto(f"{server.url}/t/{game['table']}")
        await evening.until(lambda view: view["you"]["role"] == "link", token)
        await at_table(phone, evening, game)

        laptop = await visit(evening.link(token))
        code = await laptop.locator(".request-code").inner_text()
        await expect(phone.locator(".place-asked")).to_contain_text(code)
        await assert_accessible(phone)
        await button(phone, "Yes, move there").tap()
        await at_table(laptop, evening, game)
        await expect(laptop.locator(".gathering li", has_text="You")).to_contain_text("Anne 1")

        await link(phone, "Back to the tournament").tap()
        await button(phone, "Bring it back here").tap()
        await button(laptop, "No, end the link").click()
        await expect(phone.get_by_role("alert")).to_contain_text("no longer works")
        await expect(laptop.locator(".place-asked")).to_have_count(0)


async def test_a_browser_with_only_its_cookie_has_its_place_without_asking(server, visit):
    async with Evening(server, teams=1) as evening:
        page = await visit(sent := evening.link(evening.tokens[1][0]))
        await expect(own_place(page)).to_be_visible()
        await page.wait_for_function(
            "key => localStorage['rebelote.told']?.includes(localStorage[key])",
            arg=f"rebelote.player.{evening.id}",
        )
        page = await visit(**await a_week_later(page, sent))
        await expect(own_place(page)).to_contain_text("Anne 1")
        links = (await evening.get(token=evening.token))["links"].values()
        assert [each["role"] for each in links].count("link") == 1


async def test_whoever_entered_a_pair_does_not_take_the_partner_s_place_by_a_slip(server, visit):
    async with Evening(server) as evening:
        page = await visit(evening.link())
        await page.get_by_label("Your name").fill("Zoé")
        await page.get_by_label("Your partner’s name").fill("Yves")
        await button(page, "Enter as a pair").click()
        partners = await own_place(page).get_by_role("textbox").input_value()
        await page.goto(partners)
        await expect(heading(page, "Are you")).to_contain_text("Yves")
        await button(page, "No, leave it").click()
        await expect(own_place(page).locator("h2")).to_contain_text("Zoé")
        links = (await evening.get(token=evening.token))["links"].values()
        assert [each["player"] for each in links if each.get("bound")] == [0]


async def test_the_organiser_gives_and_ends_links_and_survives_a_lost_answer(server, visit):
    async with Evening(server, teams=1) as evening:
        page = await visit(evening.link(evening.token))
        await button(page, "I have kept it").click()
        await button(page, "More").click()
        await button(page, "Make a co-organiser’s link").click()
        co = await visit(await page.get_by_role("textbox", name="co-organiser").input_value())
        await button(co, "More").click()
        await expect(button(co, "Make a helper’s link")).to_be_visible()
        await expect(button(co, "Delete this tournament")).to_have_count(0)
        await button(page, "End the co-organiser’s link").click()
        await button(page, "End it").click()
        await expect(co.get_by_role("alert")).to_contain_text("no longer works")

        async def lose_the_answer(route):
            await route.fetch()
            await route.fulfill(body="")

        await page.route(evening.route, lose_the_answer, times=1)
        await page.locator("summary", has_text="Your private link").click()
        await button(page, "Replace my link").click()
        await button(page, "Replace it").click()
        new = await page.locator(".keep-link").get_by_role("textbox").input_value()
        assert (await evening.get(token=new.partition("#")[2]))["you"] == {"role": "organiser"}
        assert (await evening.get(token=evening.token))["you"] == {"role": "visitor"}
