"""What an organiser does at a tournament's desk."""

from playwright.async_api import expect

from tests.browser.support.screens import PHONE
from tests.browser.support.tables import button


async def open_desk(visit, evening):
    page = await visit(evening.link(evening.token), **PHONE)
    await button(page, "I have kept it").click()
    return page


async def open_tab(page, name):
    await button(page.get_by_role("navigation", name="Organiser’s desk"), name).click()


async def agree(place, action, yes):
    await button(place, action).click()
    await button(place, yes).click()


async def start_round(page, number):
    await agree(page, f"Start round {number}", "Draw and start")
    await expect(page.locator(".next-step")).to_contain_text(f"Round {number} of")
    await expect(table(page, 1)).to_contain_text("orfeit")


def table(page, number):
    return page.locator(".pairings > li").nth(number - 1)


async def open_game(page, number):
    await table(page, number).get_by_role("button").click()
    return page.get_by_role("dialog")


async def type_score(page, number, *score):
    dialog = await open_game(page, number)
    for field, points in zip(await dialog.get_by_role("textbox").all(), score, strict=True):
        await field.fill(points)
    await page.keyboard.press("Enter")
    return dialog


async def open_team(page, name):
    await page.locator(".roll button", has_text=name).click()
    return page.get_by_role("dialog")


async def type_entry(page, first, second=""):
    await page.get_by_label("First player").fill(first)
    await page.get_by_label("Second player").fill(second)
    await page.keyboard.press("Enter")
    await expect(page.locator(".roll").filter(has_text=first)).to_be_visible()
    await expect(page.get_by_label("First player")).to_have_value("")


async def upload(page, content):
    file = {"name": "équipes.csv", "mimeType": "text/csv", "buffer": content}
    await page.locator("input[type=file]").set_input_files(file)


async def token_in(place, label):
    field = place.get_by_role("textbox", name=label)
    return (await field.input_value()).partition("#")[2]
