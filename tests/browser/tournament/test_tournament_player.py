"""A tournament as its players and visitors see it, and its tables."""

import asyncio
import re

from playwright.async_api import expect

from harness.tournaments import Evening
from tests.browser.people.test_alerts import POCKET
from tests.browser.support.finished import deal_checked
from tests.browser.support.screens import PHONE, assert_accessible
from tests.browser.support.tables import (
    button,
    close_dialog,
    go_home,
    open_people,
    open_whole_menu,
    play_hand,
)

NOON = 1_800_014_400


async def timeless(visit, url, **options):
    """A page whose clock stands still, so that it leaves a finished game only when told to."""
    page = await visit(**options)
    await page.clock.set_fixed_time(NOON)
    await page.goto(url)
    return page


def own_place(page):
    return page.get_by_role("region", name="Your place in the tournament")


def link(page, name):
    return page.get_by_role("link", name=name)


def game_of(games, team):
    return next(game for game in games if team in game["teams"])


async def at_table(page, evening, game):
    await expect(page).to_have_url(f"{evening.server.url}/t/{game['table']}")
    await page.locator(".gathering, .fixture").wait_for()


async def play_beside_clients(page, evening, game, team):
    """The page plays as the team's first player, and clients play the other seats."""
    others = {0, 1, 2, 3} - {game["teams"].index(team)}
    await button(page, "I’m ready").click()
    view, _ = await asyncio.gather(evening.play(game, others), play_hand(page))
    return view


async def test_an_evening_from_the_public_link_to_the_final_standings(server, visit):
    async with Evening(server, teams=1) as evening:
        page = await timeless(visit, evening.link(), **PHONE)
        await page.get_by_label("Your name").fill("Zoé")
        await page.get_by_label("Your partner’s name").fill("<b>Yves")
        await assert_accessible(page)
        await button(page, "Enter as a pair").tap()
        await expect(own_place(page)).to_contain_text("You are entered")
        partners = await own_place(page).get_by_role("textbox").input_value()
        evening.tokens[2] = [None, partners.removeprefix(evening.link() + "#")]
        await page.reload()
        await expect(own_place(page)).to_contain_text("Zoé & <b>Yves")
        await page.evaluate(POCKET)
        await page.evaluate("hide(true)")

        points = 0
        for number in (1, 2):
            [game] = await evening.start(number)
            await at_table(page, evening, game)
            await expect(page.locator("h1")).to_have_text(f"Round {number} · Table 1")
            if number == 1:
                await page.wait_for_function("() => buzzes === 1")
                await page.evaluate("hide(false)")
                await assert_accessible(page)
                await page.go_back()
                await expect(own_place(page)).to_contain_text("Round 1: you play at table 1")
                await button(page, "Go to your table").tap()
            view = await play_beside_clients(page, evening, game, 2)
            points += view["score"][game["teams"].index(2)]
            await deal_checked(page, "proven")
            await expect(button(page, re.compile("Rematch|seat"))).to_have_count(0)
            await expect(page.get_by_role("timer")).to_be_visible()
            await page.clock.set_fixed_time(NOON + 15 * number)
            await expect(own_place(page)).to_contain_text(f"Points {points}")

        await expect(page.get_by_role("heading", name="Final standings")).to_be_visible()
        await expect(page.locator("tr[aria-current] [data-column=Points]")).to_have_text(
            str(points)
        )
        await button(page, "Round 2").tap()
        await expect(page.get_by_text("These teams have met before.")).to_be_visible()
        await assert_accessible(page)
        await page.go_back()
        await expect(button(page, "Back to the tournament")).to_be_visible()
        await expect(page.get_by_role("timer")).to_have_count(0)
        await go_home(page)
        await expect(page.locator(".table-line a")).to_have_attribute("href", f"/c/{evening.id}")


async def test_a_duplicate_table_offers_nothing_that_its_embargo_refuses(server, visit):
    async with Evening(server, teams=4, duplicate=True) as evening:
        games = await evening.start(1)
        mine, other = sorted(games, key=lambda game: 1 not in game["teams"])
        page = await timeless(visit, evening.link(evening.tokens[1][0]))
        await at_table(page, evening, mine)
        await play_beside_clients(page, evening, mine, 1)
        await button(page, "Stay here").click()
        await expect(page.locator(".victory h2")).to_have_text("The game is over")
        await expect(page.get_by_text("once every table has finished")).to_be_visible()
        await expect(page.locator("a[href*='/hands'], a[href*=history], .fair")).to_have_count(0)
        await expect(button(await open_people(page), re.compile("seat"))).to_have_count(0)
        await close_dialog(page)
        await open_whole_menu(page)
        await expect(page.locator(".menu-item")).to_have_text(
            ["Rules", "Use on another device", "Privacy"]
        )
        await close_dialog(page)

        visitor = await visit(f"{server.url}/t/{mine['table']}")
        await expect(visitor.get_by_role("alert")).to_contain_text("until the round is over")
        await link(visitor, "Back to the tournament").click()
        await expect(visitor.locator(".pairings > li")).to_have_count(2)
        await expect(link(visitor, "Watch")).to_have_count(0)

        await evening.play(other)
        await button(visitor, "Round 1").click()
        for each in (page, visitor):
            await expect(link(each, "See the deals")).to_have_attribute(
                "href", f"/c/{evening.id}/deals/1/1"
            )
        tab = await page.context.new_page()
        await tab.goto(await link(page, "Review").first.evaluate("link => link.href"))
        visit.allow("503.*/review")
        # A server's first review waits for the solver to be compiled.
        await expect(tab.locator(".fair summary")).to_contain_text("no cuts", timeout=180_000)
        await expect(tab.locator("[data-check=cards]")).to_have_attribute("data-finding", "passed")

        # Whoever stayed is taken to the next round, and Back does not take them there again.
        following = game_of(await evening.start(2), 1)
        await at_table(page, evening, following)
        await page.go_back()
        await button(page, "Go to your table").click()
        await at_table(page, evening, following)


async def test_a_player_is_told_of_a_redraw_a_forfeit_and_a_substitute(server, visit):
    async with Evening(server, teams=2) as evening:
        page = await timeless(visit, evening.link(evening.tokens[1][0]))
        await at_table(page, evening, *await evening.start(1))
        await evening.send("redraw", round=1)
        await expect(page.get_by_role("alert")).to_contain_text("drawn again")
        await button(page, "Back to the tournament").click()
        [game] = (await evening.get())["rounds"][0]["games"]
        await at_table(page, evening, game)

        await evening.send("forfeit", round=1, game=1, team=2)
        await expect(page.get_by_role("alert")).to_contain_text("settled this game")
        await button(page, "Back to the tournament").click()
        await expect(own_place(page)).to_contain_text("Place 1 of 2")

        await at_table(page, evening, *await evening.start(2))
        new = await evening.send("substitute", team=1, player=0, name="Carl")
        await expect(page.get_by_role("alert")).to_contain_text("put in a substitute")
        await link(page, "Back to the tournament").click()
        await expect(page.get_by_role("alert")).to_contain_text("no longer works")
        await page.goto(evening.link(new["token"]))
        await expect(page.locator(".gathering li", has_text="You")).to_contain_text("Carl")


async def test_another_link_displaces_neither_of_an_organiser_s_roles(server, visit):
    async with Evening(server, teams=1) as evening:
        page = await visit(evening.link(evening.token))
        await button(page, "Players’ page").click()
        await page.get_by_label("Your name").fill("Olga")
        await button(page, "Enter alone").click()
        await expect(own_place(page)).to_contain_text("a partner by lot")

        tab = await page.context.new_page()
        await tab.goto(evening.link(evening.tokens[1][1]))
        await button(tab, "Yes, it is my place").click()
        await expect(own_place(tab).locator("h2")).to_contain_text("Ben 1")
        assert "#" not in tab.url
        await page.reload()
        await expect(own_place(page).locator("h2")).to_contain_text("Olga")
        await button(tab, "Go back to my own").click()
        await expect(own_place(tab).locator("h2")).to_contain_text("Olga")
        await tab.goto(evening.link(evening.tokens[1][0]))
        await button(tab, "Yes, it is my place").click()
        await expect(own_place(tab).locator("h2")).to_contain_text("Anne 1")

        await button(page, "Run the evening").click()
        [game] = await evening.start(1)
        await button(page, "Go to your table").click()
        await at_table(page, evening, game)
        for each, name in [(page, "Olga"), (tab, "Anne 1")]:
            await each.reload()
            await expect(each.locator(".gathering li", has_text="You")).to_contain_text(name)


async def test_a_team_is_found_in_a_full_hall(server, visit):
    async with Evening(server, real_cards=True) as evening:
        rows = [*(f"Anne {n};Ben {n}" for n in range(254)), "Hélène;Loïc"]
        entered = await evening.http.post(
            f"{evening.route}/teams", content="\n".join(rows), headers=evening.bearer()
        )
        games = await evening.start(1)
        bye = (await evening.get())["rounds"][0]["bye"]
        page = await visit(server.url, **PHONE)
        token = entered.json()["teams"][games[-1]["teams"][0] - 1]["tokens"][0]
        await page.get_by_label("Link or code").fill(f"Come! {evening.link(token)}")
        await button(page, "Join").tap()
        await expect(own_place(page)).to_contain_text("you play at table 127")
        await expect(page.locator(".pairings > li")).to_have_count(24 + 1)
        await button(page, "Standings").tap()
        await button(page, "Show all 255").tap()
        await expect(page.locator("tbody tr")).to_have_count(255)
        await page.get_by_label("Find a name").fill("helene")
        await expect(page.locator("tbody th")).to_have_text("255 Hélène & Loïc")

        page = await visit(evening.link(entered.json()["teams"][bye - 1]["tokens"][1]))
        await expect(own_place(page)).to_contain_text("You have the bye")
        await evening.send("withdraw", team=bye)
        await expect(own_place(page)).to_contain_text("Your team has withdrawn")
