"""A player is called to their table wherever in the site they are."""

import asyncio
from itertools import product

from playwright.async_api import expect

from harness.tournaments import Evening
from tests.browser.support.screens import PHONE, assert_accessible
from tests.browser.support.tables import button, go_home
from tests.browser.tournament.test_tournament_player import at_table, game_of, link, own_place


async def seated_as(page, name):
    await expect(page.locator(".gathering li", has_text="You")).to_contain_text(name)


async def test_a_player_who_watches_during_a_bye_or_has_wandered_off_is_called(server, visit):
    async with Evening(server, teams=3, rounds=3) as evening:
        [game] = await evening.start(1)
        [bye] = {1, 2, 3} - set(game["teams"])
        page = await visit(evening.link(evening.tokens[bye][0]), **PHONE)
        await expect(own_place(page)).to_contain_text("You have the bye")
        await link(page, "Watch").tap()
        await at_table(page, evening, game)
        await evening.send("score", round=1, game=1, score=[100, 62])
        await expect(page.get_by_role("alert")).to_contain_text("settled this game")
        await at_table(page, evening, *await evening.start(2))
        await seated_as(page, f"Anne {bye}")

        await evening.send("score", round=2, game=1, score=[100, 62])
        await button(page, "Back to the tournament").tap()
        await button(page, "Round 1").tap()
        await expect(page.locator(".pairings > li", has_text="Bye")).to_contain_text("81")
        await go_home(page)
        [game] = await evening.start(3)
        await expect(page.get_by_role("alert")).to_contain_text("Round 3: you play at table 1")
        await assert_accessible(page)
        await button(page, "Not now").tap()
        await expect(button(page, "Go to your table")).to_have_count(0)
        await page.goto(f"{server.url}/rules")
        await button(page, "Go to your table").tap()
        await seated_as(page, f"Anne {bye}")


async def test_an_organiser_who_watches_their_own_table_is_seated(server, visit):
    async with Evening(server, teams=1) as evening:
        page = await visit(evening.link(evening.token))
        await button(page, "Players’ page").click()
        await page.get_by_label("Your name").fill("Olga")
        await button(page, "Enter alone").click()
        await expect(own_place(page)).to_contain_text("a partner by lot")
        await button(page, "Run the evening").click()
        await evening.start(1)
        await button(page, "Not now").click()
        await button(page, "Tables").click()
        await link(page, "Watch").click()
        await seated_as(page, "Olga")


async def test_a_borrowed_phone_is_told_the_way_to_a_seat_and_a_passed_deal_counts(server, visit):
    async with Evening(server, teams=4, duplicate=True, hands=2) as evening:
        games = await evening.start(1)
        game = game_of(games, 1)
        page = await visit(f"{server.url}/t/{game['table']}", **PHONE)
        await page.get_by_text("Playing, but on another phone?").tap()
        await expect(page.get_by_text("Open the private link")).to_be_visible()
        await link(page, "Back to the tournament").tap()
        await expect(page.locator(".evening")).to_contain_text("on another phone?")
        await page.goto(evening.link(evening.tokens[1][0]))
        await button(page, "I’m ready").tap()

        async def pass_everything(seat):
            async with await evening.sit(game, seat) as client:
                await client.play(lambda _: "pass")

        others = {0, 1, 2, 3} - {game["teams"].index(1)}
        passing = asyncio.gather(*map(pass_everything, others))
        for deal, stage in product((1, 2), ("first", "second")):
            await expect(page.locator(".length")).to_have_text(f"hand {deal} of 2")
            await expect(page.locator(".contract")).to_contain_text(stage)
            await button(page, "Pass").tap()
        await passing
        await button(page, "Stay here").tap()
        await expect(page.locator(".length")).to_have_text("hand 2 of 2")
        await expect(page.locator(".hand-score")).to_contain_text("All passed")
        await expect(page.locator(".hand-score")).not_to_contain_text("new deal")

        await evening.send("withdraw", team=next(g for g in games if g != game)["teams"][0])
        await button(page, "Back to the tournament").tap()
        await expect(own_place(page)).to_contain_text("Only one table played")
