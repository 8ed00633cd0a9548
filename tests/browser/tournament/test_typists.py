"""Two people type a hall's scores, and one of them has bad Wi-Fi."""

import asyncio
from contextlib import AsyncExitStack, closing

import pytest
from playwright.async_api import expect

from harness.proxy import Proxy
from harness.tournaments import Evening, play_out
from tests.browser.support.desk import agree, open_desk, open_game, table, type_score
from tests.browser.support.screens import PHONE, assert_accessible
from tests.browser.support.tables import button, cards_in_hand

COMMANDS = "**/api/tournaments/*"


@pytest.fixture
def wifi(server, visit):
    visit.allow("net::ERR_|WebSocket|status of 409")
    with closing(Proxy(server.port)) as proxy:
        yield proxy


def through(wifi, evening, token):
    return evening.link(token).replace(f":{evening.server.port}", f":{wifi.port}")


async def mend(wifi, page):
    wifi.mend()
    await page.evaluate("dispatchEvent(new Event('online'))")


async def games_of(evening):
    return (await evening.get())["rounds"][0]["games"]


@pytest.mark.parametrize("fault", [Proxy.stall, Proxy.cut])
async def test_a_late_sheet_replaces_no_score_forfeit_or_draw(server, visit, wifi, fault):
    async with Evening(server, 6, real_cards=True, hands=12) as evening:
        drawn = await evening.start(1)
        helper = await visit(
            through(wifi, evening, (await evening.send("helper"))["token"]), **PHONE
        )
        await expect(helper.get_by_label("Table number")).to_be_focused()
        desk = await open_desk(visit, evening)
        first, second = (helper.locator(f"[data-unsent='{number}']") for number in (1, 2))

        fault(wifi)
        await helper.keyboard.type("1\n1100\n844\n")
        while (games := await games_of(evening))[0] == drawn[0]:
            await evening.send("redraw", round=1)
        await mend(wifi, helper)
        await expect(first).to_contain_text("drawn again")
        await expect(first.get_by_role("button")).to_have_text(["Discard"])
        assert await games_of(evening) == games
        await button(first, "Discard").tap()
        await helper.reload()
        await expect(helper.get_by_label("Table number")).to_be_focused()

        fault(wifi)
        await helper.keyboard.type("1\n1100\n844\n2\n972\n972\n3\n900\n1044\n")
        await expect(await type_score(desk, 1, "844", "1100")).to_have_count(0)
        await agree(await open_game(desk, 2), "Both teams forfeit", "Declare the forfeit")
        await expect(table(desk, 2).locator(".tag")).to_have_count(2)
        await mend(wifi, helper)
        await expect(first).to_contain_text("Saved now: 844 – 1100 Yours: 1100 – 844")
        await expect(second).to_contain_text("Saved now: forfeit by both teams Yours: 972 – 972")
        await expect(button(helper, "2 scores not saved yet")).to_be_in_viewport()
        await expect(helper.locator(".sheet-saved")).to_contain_text("Round 1 · Table 3 saved")
        scores = [game.get("score") for game in await games_of(evening)]
        assert scores == [[844, 1100], None, [900, 1044]]

        await button(first, "Keep the saved one").tap()
        await button(second, "Replace it with mine").tap()
        await expect(helper.locator("[data-unsent]")).to_have_count(0)
        await expect(table(desk, 2).locator("b")).to_have_text(["972", "972"])
        assert (await games_of(evening))[0]["score"] == [844, 1100]
        await evening.send("end")
        await expect(helper.get_by_text("The tournament is over, after 1 round.")).to_be_visible()


async def test_the_desk_asks_about_a_score_that_came_while_its_dialog_was_open(server, visit, wifi):
    async with Evening(server, 4, real_cards=True, hands=12) as evening:
        await evening.start(1)
        desk = await visit(through(wifi, evening, evening.token), **PHONE)
        dialog = await open_game(desk, 1)
        await evening.send("score", round=1, game=1, score=[844, 1100])
        await expect(table(desk, 1)).to_contain_text("844")
        for field, points in zip(
            await dialog.get_by_role("textbox").all(), ("11000", "844"), strict=True
        ):
            await field.fill(points)
        await desk.keyboard.press("Enter")
        await expect(dialog).to_contain_text("Round 1 · Table 1. These scores add up to 11,844")
        await dialog.get_by_role("textbox").first.fill("1100")
        await desk.keyboard.press("Enter")
        await expect(dialog).to_contain_text("Saved now: 844 – 1100 Yours: 1100 – 844")
        await assert_accessible(desk)
        await button(dialog, "Keep the saved one").tap()
        await expect(dialog).to_have_count(0)
        await agree(await open_game(desk, 1), "Clear the result", "Clear it")
        await expect(dialog).to_have_count(0)
        assert "score" not in (await games_of(evening))[0]

        # What is stuck is shown over any page, and sent from any.
        await desk.route(COMMANDS, lambda route: route.abort())
        await type_score(desk, 2, "1000", "944")
        await expect(dialog).to_contain_text("will be sent again")
        await desk.goto(f"http://127.0.0.1:{wifi.port}/rules")
        await button(desk, "1 score not saved yet").tap()
        await expect(dialog).to_contain_text("Round 1 · Table 2")
        await desk.unroute_all()
        await mend(wifi, desk)
        await expect(desk.locator(".unsent-reminder")).to_have_count(0)
        assert (await games_of(evening))[1]["score"] == [1000, 944]


async def test_an_entry_whose_answer_was_lost_is_made_once(server, visit):
    visit.allow("ERR_FAILED")
    async with Evening(server, real_cards=True) as evening:
        page = await visit(evening.link(), **PHONE)
        await page.get_by_label("Your name").fill("Anne")

        async def lose_the_answer(route):
            await route.fetch()
            await route.abort()

        await page.route(COMMANDS, lose_the_answer)
        await button(page, "Enter alone").tap()
        await expect(page.locator(".problem")).to_be_visible()
        await page.unroute_all()
        await page.reload()
        await button(page, "Enter alone").tap()
        await expect(page.locator(".own-place")).to_contain_text("Anne")
        assert [*(await evening.get())["singles"].values()] == ["Anne"]
        await expect(page.get_by_text("House rules")).to_have_count(0)


async def test_a_player_is_taken_back_to_their_cards_when_a_forfeit_is_cleared(server, visit):
    async with Evening(server, 2) as evening, AsyncExitStack() as held:
        (game,) = await evening.start(1)
        others = [await held.enter_async_context(await evening.sit(game, n)) for n in (1, 2, 3)]
        page = await visit(evening.link(evening.seat_tokens(game)[0]), **PHONE)
        await button(page, "I’m ready").tap()
        await asyncio.gather(*(play_out(each, lambda view: view.get("cards")) for each in others))
        dealt = await cards_in_hand(page)

        await evening.send("forfeit", round=1, game=1, team=1)
        await expect(page.locator("[data-card]")).to_have_count(0)
        await page.goto(evening.link())
        await page.locator(".own-place").wait_for()
        await evening.send("score", round=1, game=1, score=None)
        assert await cards_in_hand(page) == dealt
