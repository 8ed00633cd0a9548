"""A page left open through an update ignores whatever it has no words for."""

import re

import pytest
from playwright.async_api import expect

from tests.browser.support.stage import find, finished
from tests.browser.support.tables import button, is_to_play

LATER = "from_the_future"
MORE = {LATER: {"and": ["more"]}}


async def assert_reads_cleanly(page):
    text = await page.locator("body").text_content()
    assert [word for word in ("undefined", "[object", "NaN", LATER) if word in text] == []


# The second is the name of one of the page's own phrases.
@pytest.mark.parametrize("kind", [LATER, "lost"])
async def test_a_hand_goes_on_among_unknown_keys_and_kinds(staged, kind):
    stage = await staged(find(is_to_play))
    page, view = stage.page, stage.view
    deeds = [
        {"by": "Bruno", "did": "lock"},
        {"by": "Bruno", "did": "options", "options": MORE | {"rounding": True}},
    ]
    request = {"id": "Eve", "name": "Eve", "want": LATER, "seat": 0, "agreed": []}
    patch = MORE | {
        "house": MORE,
        "options": MORE | {"pace": LATER},
        "seats": [seat | MORE | {"level": LATER} for seat in view["seats"]],
        "requests": [request],
        "you": MORE | {"news": {"kind": kind}, "meanwhile": deeds},
    }
    stage.send(type=LATER, **MORE)
    stage.send(type="diff", seq=1, patch=patch, **MORE)
    stage.send(type="chat", key="1", member="Eve", name="Eve", phrase=LATER)
    stage.send(type="chat", key="2", member="Eve", name="Eve", text="Still here", **MORE)
    stage.send(type="hint", ply=view["ply"], move=view["legal"][0], reason=LATER)

    await expect(page.locator("p.sr-only[role=status]")).to_have_text(re.compile(r"^Try [^:]+\.$"))
    await expect(page.locator(".said")).to_have_text([re.compile("Still here")])
    await expect(page.locator(".notice")).to_have_count(1)
    await expect(page.locator(".notice li")).to_have_text(
        [re.compile(r"changed the options \(Round scores to tens: yes\)")]
    )
    await assert_reads_cleanly(page)

    await page.locator(f"[data-card='{view['legal'][0]}']").press("Enter")
    while (command := await stage.next_command())["type"] != "move":
        pass
    assert command["move"] == view["legal"][0]


@pytest.mark.parametrize(
    ("code", "words"), [("not_host", "Only the host can do that."), (LATER, "refused that.")]
)
async def test_an_unknown_reason_leaves_the_code_to_speak(staged, code, words):
    stage = await staged(find(is_to_play))
    await button(stage.page, "Hint").click()
    request = await stage.next_command()
    stage.send(type="error", id=request["id"], code=code, message="", reason=LATER)
    await expect(stage.page.locator(".toast")).to_contain_text(words)


async def test_an_unknown_outcome_still_shows_its_score(staged):
    stage = await staged(find(is_to_play))
    page = stage.page
    stage.match = over = finished(lambda result: result["outcome"] == "made")
    later = stage.view_of(over, ply=2)
    later["result"] |= MORE | {"outcome": LATER}
    stage.send(type="welcome", token="staged", seq=1, view=later)

    scores = page.locator(".hand-score .sum td")
    await expect(scores).to_have_count(2)
    assert sorted(map(int, await scores.all_text_contents())) == sorted(later["result"]["score"])
    await assert_reads_cleanly(page)
