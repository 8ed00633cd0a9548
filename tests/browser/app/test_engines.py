"""A hand played through the page in each engine, or in a thorough run a match.

Each test leaves screenshots in its temporary folder, which `--basetemp` chooses.
"""

import asyncio
import math
import os
import time
from types import SimpleNamespace

import pytest
import pytest_asyncio

from tests.browser.support.tables import MOVES, is_over, start
from tests.browser.support.webdriver import Firefox, WebKit, window_of
from tests.support.thorough import THOROUGH
from tools.programs import HAS_WEBKIT

NO_WEBKIT = pytest.mark.skipif(
    not HAS_WEBKIT and "CI" not in os.environ, reason="WebKitGTK is packaged only for Linux"
)

NOTE_FAULTS = """() => {
    window.faults ??= [];
    for (const fault of ['error', 'unhandledrejection', 'securitypolicyviolation']) {
        addEventListener(fault, event => faults.push(`${fault}: ${event.message ?? event.reason}`));
    }
}"""
# Near the top left, where no card covers another; and only once it is still and uncovered.
POINT_ON = """selector => {
    const part = document.querySelector(selector);
    if (!part) return null;
    part.scrollIntoView({block: 'nearest'});
    const isMoving = document.getAnimations().some(({effect}) => effect.target.contains(part));
    const {left, top} = part.getBoundingClientRect();
    const point = [left + 12, top + 20];
    return !isMoving && part.contains(document.elementFromPoint(...point)) ? point : null;
}"""


@pytest_asyncio.fixture(
    loop_scope="session", params=["chromium", "firefox", pytest.param("webkit", marks=NO_WEBKIT)]
)
async def window(request, visit, tmp_path):
    if request.param == "chromium":
        page = await visit(viewport={"width": 390, "height": 720}, reduced_motion="no-preference")
        yield SimpleNamespace(
            goto=page.goto,
            go_back=page.go_back,
            evaluate=page.evaluate,
            click=page.mouse.click,
            type=page.keyboard.type,
            screenshot=page.screenshot,
        )
    else:
        driver = {"firefox": Firefox, "webkit": WebKit}[request.param](tmp_path / "browser")
        async with window_of(driver) as opened:
            yield opened


class Person:
    """Looks at a window, and clicks as slowly as someone who means each click."""

    def __init__(self, window, album):
        self.window = window
        self.album = album
        self._last_point, self._last_time = (0, 0), 0

    async def until(self, function, argument=None):
        deadline = time.monotonic() + 60
        while not (found := await self.window.evaluate(function, argument)):
            if time.monotonic() > deadline:
                await self._snap("stuck")
                pytest.fail(f"never true: {function} of {argument}; see {self.album}")
            await asyncio.sleep(0.05)
        return found

    async def sees(self, selector):
        return await self.window.evaluate("s => !!document.querySelector(s)", selector)

    async def waits_for(self, selector):
        await self.until("s => !!document.querySelector(s)", selector)

    async def sees_go(self, selector):
        await self.until("s => !document.querySelector(s)", selector)

    async def clicks(self, selector):
        point = await self.until(POINT_ON, selector)
        if math.dist(point, self._last_point) < 30:
            await asyncio.sleep(self._last_time + 0.6 - time.monotonic())
        await self.window.click(*point)
        self._last_point, self._last_time = point, time.monotonic()

    async def photograph(self, name):
        await self.until("() => document.getAnimations().length === 0")
        await self._snap(name)

    async def _snap(self, name):
        (self.album / f"{name}.png").write_bytes(await self.window.screenshot())


async def play_hand(person):
    """Make the first legal move at each turn, and return the cards played: all but the last."""
    played = []
    while True:
        await person.waits_for(f"{MOVES}, .interval")
        if await person.sees(".interval"):
            return played
        card = await person.window.evaluate(
            "() => document.querySelector('[data-legal]')?.dataset.card"
        )
        if len(played) == 3:
            await person.photograph("play")
        move = f"[data-card='{card}']" if card else "[data-bid]"
        await person.clicks(move)
        await person.sees_go(move)
        played += [card] if card else []


@pytest.mark.timeout(900 if THOROUGH else 240)
async def test_someone_sits_down_from_a_link_and_plays(window, tables, tmp_path):
    host = await tables.new()
    await host.send("stand")
    person = Person(window, tmp_path)
    await window.goto(tables.link)
    await window.evaluate(NOTE_FAULTS)
    await person.clicks(".place[data-seat='2'] .sit")
    await person.until("() => document.activeElement.matches('dialog input')")
    await window.type("Bruno")
    await person.photograph("name")
    await person.clicks("dialog [type=submit]")
    await host.until(lambda view: view["seats"][2].get("name") == "Bruno")
    await start(host)

    await person.waits_for("[data-card]")
    await person.clicks(".toolbar > :last-child")
    await person.waits_for("dialog[open]")
    await window.evaluate("() => history.back()")
    await person.sees_go("dialog")

    # The page may come back from the browser's memory, or be loaded again.
    await window.goto(f"{tables.server.url}/rules")
    await host.until(lambda view: not view["seats"][2]["online"])
    await window.go_back()
    await host.until(lambda view: view["seats"][2]["online"])
    await window.evaluate(NOTE_FAULTS)

    while True:
        played = await play_hand(person)
        view = await host.until(is_over)
        tricks = view["tricks"].values()
        assert played == [trick["cards"][(2 - trick["leader"]) % 4] for trick in tricks][:7]
        scores = "() => [...document.querySelectorAll('.tally b')].map(b => +b.innerText)"
        assert await window.evaluate(scores) == view["score"]
        await person.photograph(view["phase"])
        await person.until(POINT_ON, ".interval a")
        if not THOROUGH or view["phase"] == "match_over":
            break
        await host.deal()
        await person.sees_go(".interval")
    assert await window.evaluate("() => faults") == []
    await window.goto(f"{tables.link}/hands/{view['hand']}")
    await person.waits_for("[data-check='deck'][data-finding='passed']")

    # The cookie alone brings the seat back.
    await window.goto(f"{tables.server.url}/healthz")
    await window.evaluate("() => { localStorage.clear(); sessionStorage.clear() }")
    await host.until(lambda view: not view["seats"][2]["online"])
    await window.goto(tables.link)
    await host.until(lambda view: view["seats"][2]["online"])
