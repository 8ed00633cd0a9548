"""A whole family comes back to its table, in browsers that know nothing."""

import pytest
from playwright.async_api import expect

from tests.browser.screens import PHONE, assert_accessible
from tests.browser.stage import NAMES
from tests.browser.tables import Tables, button, is_to_play, notice, play_match, reach, seat
from tests.support.servers import Server


@pytest.fixture(scope="module")
def month_later(tmp_path_factory):
    """A server on which any absence is a long one."""
    patience = {"claim": 0, "deserted": 0, "lock": 0, "host": 0}
    with Server(tmp_path_factory.mktemp("month"), patience=patience) as made:
        yield made


async def leave_table(tables, *, finished, locked):
    anne = await tables.new(target=100)
    family = [anne] + [await tables.client(NAMES[number], number) for number in (1, 2, 3)]
    if finished:
        await play_match(*family)
    else:
        await anne.deal()
        await reach(is_to_play, *family)
    await anne.send("options", options={"locked": locked})
    witness = None if locked else await tables.client("Eve")
    for client in family:
        await client.close()
    if witness:
        await witness.until(lambda view: view.get("paused"))


@pytest.mark.parametrize(("finished", "locked"), [(False, False), (True, True)])
async def test_each_taps_their_name_and_has_their_seat(month_later, visit, finished, locked):
    async with Tables(month_later, visit) as tables:
        await leave_table(tables, finished=finished, locked=locked)
        seated = []
        for number in (2, 0, 3, 1):
            name = NAMES[number]
            page = await visit(tables.link, **PHONE)
            if locked:
                await page.get_by_role("textbox").fill(name)
                await button(page, "Knock").click()
                if seated:
                    await button(seated[min(1, len(seated) - 1)], "Let in").click()
            if len(seated) == 3:
                await button(notice(page, "Are you Bruno?"), "Yes, that is my seat").click()
            else:
                offer = notice(page, "Which of these are you?")
                await expect(offer.get_by_role("button")).to_have_count(5 - len(seated))
                await expect(button(offer, "None of them")).to_be_in_viewport(ratio=1)
                if not seated:
                    await assert_accessible(page)
                await button(offer, name).click()
            for other in seated:
                await button(other, "Allow").click()
            await expect(seat(page, number).get_by_text("Away")).to_have_count(0)
            await page.wait_for_function("localStorage['rebelote.recent']")
            seated.append(page)

        if finished:
            await expect(button(seated[1], "Rematch")).to_be_visible()
            await page.goto(f"{tables.link}/history")
            people = page.locator(".standings").last.get_by_role("row").filter(has_text="of 1")
            await expect(people).to_have_count(4)
        else:
            for page in seated:
                await page.locator("[data-card]").first.wait_for()
