"""A whole family comes back to its table, in browsers that know nothing."""

import pytest
from playwright.async_api import expect

from harness.servers import Server
from tests.browser.support.screens import PHONE, assert_accessible
from tests.browser.support.stage import NAMES
from tests.browser.support.tables import (
    Tables,
    button,
    close_dialog,
    is_to_play,
    notice,
    open_people,
    play_match,
    reach,
    seat,
)


@pytest.fixture(scope="module")
def month_later(tmp_path_factory):
    """A server on which any absence is a long one."""
    patience = {"takeover": 0, "deserted": 0, "host": 0}
    with Server(tmp_path_factory.mktemp("month"), patience=patience) as made:
        yield made


async def leave_table(tables, *, finished):
    anne = await tables.new(target=100)
    family = [anne] + [await tables.client(NAMES[number], number) for number in (1, 2, 3)]
    if finished:
        await play_match(*family)
    else:
        await anne.deal()
        await reach(is_to_play, *family)
    witness = await tables.client("Eve")
    for client in family:
        await client.close()
    await witness.until(lambda view: not any(each["online"] for each in view["seats"]))


@pytest.mark.parametrize("finished", [False, True])
async def test_each_taps_their_name_and_has_their_seat(month_later, visit, finished):
    async with Tables(month_later, visit) as tables:
        await leave_table(tables, finished=finished)
        seated = []
        for number in (2, 0, 3, 1):
            name = NAMES[number]
            page = await visit(tables.link, **PHONE)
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
            await page.wait_for_function("() => localStorage['rebelote.recent']")
            seated.append(page)

        if finished:
            await expect(button(seated[1], "Rematch")).to_be_visible()
            await page.goto(f"{tables.link}/history")
            people = page.locator(".standings").last.get_by_role("row").filter(has_text="of 1")
            await expect(people).to_have_count(4)
        else:
            for page in seated:
                await page.locator("[data-card]").first.wait_for()


async def test_a_player_says_whether_those_who_came_back_alone_are_genuine(month_later, visit):
    async with Tables(month_later, visit) as tables:
        anne = await tables.new()
        bruno, chloe = await tables.client("Bruno", 1), await tables.client("Chloé", 2)
        phone, stranger = await tables.client("Phone"), await tables.client("Stranger")
        for player in (anne, bruno, chloe):
            await tables.leave(player, phone)
        await phone.send("ask", want="seat", seat=0)
        await stranger.send("ask", want="seat", seat=2)
        await phone.send("answer", member=stranger.view["you"]["id"], yes=True)

        page = await tables.page(bruno, **PHONE)
        await assert_accessible(page)
        await button(notice(page, "Is it really Anne?"), "Yes").click()
        await phone.until(lambda view: "limited" not in view["you"])
        await button(notice(page, "Is it really Chloé?"), "No").click()
        await button(page, "Tap again to confirm").click()
        await expect(seat(page, 2)).to_contain_text("Away")
        await stranger.until(lambda view: "seat" not in view["you"])


async def test_a_host_who_sat_out_is_herself_again_and_undoes_a_slip(month_later, visit):
    async with Tables(month_later, visit) as tables:
        anne = await tables.new()
        bruno, chloe = await tables.client("Bruno", 1), await tables.client("Chloé", 2)
        await tables.leave(chloe, bruno)
        await anne.send("stand")
        await anne.close()
        await bruno.until(lambda view: view.get("host_away"))

        page = await visit(tables.link, **PHONE)
        await button(notice(page, "Which of these are you?"), "Anne").click()
        (request,) = (await bruno.until(lambda view: "requests" in view))["requests"]
        await bruno.send("answer", member=request["id"], yes=True)

        row = await open_people(page, 2)
        await button(row, "Remove").click()
        await button(row, "Tap again to confirm").click()
        await button(page.get_by_role("dialog"), "Let back in").click()
        await button(row, "Free the seat").click()
        await button(row, "Tap again to confirm").click()
        await close_dialog(page)
        await bruno.until(lambda view: view["seats"][2]["kind"] == "empty")
        chloe = await tables.client("", token=chloe.token)
        assert chloe.view["you"]["news"] == {"kind": "seat_freed", "name": "Anne"}
