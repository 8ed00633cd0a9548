"""Take the pictures in docs/play/ again, from a real server and its page.

Run `python -m tools.screenshots` with the development tools installed, and look at them: the deals
and the draw differ from run to run.
"""

import asyncio
import random
from collections.abc import Callable
from contextlib import AsyncExitStack
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeAlias, cast

from playwright.async_api import Browser, Page, async_playwright

from harness.servers import Server
from harness.tournaments import Evening
from rebelote import bots, rules
from rebelote.client import Client, create_table, join
from tools.programs import chromium_on_path

View: TypeAlias = dict[str, Any]

DOCS = Path(__file__).parents[1] / "docs/play"
NAMES = (
    "Anne",
    "Bruno",
    "Chloé",
    "Denis",
    "Emma",
    "Farid",
    "Hugo",
    "Inès",
    "Jules",
    "Léa",
    "Marc",
    "Nora",
)
PHONE = {"viewport": {"width": 375, "height": 667}, "has_touch": True}
LAPTOP = {"viewport": {"width": 1024, "height": 640}}
PROJECTOR = {"viewport": {"width": 800, "height": 450}}


async def visit(browser: Browser, link: str, device: dict[str, Any]) -> Page:
    """Open a link in a fresh profile."""
    page = await browser.new_page(locale="en-GB", reduced_motion="reduce", **device)
    await page.goto(link)
    return page


async def photograph(page: Page, awaited: str, name: str) -> None:
    """Save the page once it shows the awaited element."""
    await page.locator(awaited).first.wait_for()
    await page.wait_for_load_state("networkidle")
    await page.screenshot(path=DOCS / name)
    await page.close()


async def seat_four(link: str, host_token: str, stack: AsyncExitStack) -> list[Client]:
    """Four people, the host first."""
    players = []
    for seat, name in enumerate(NAMES[:4]):
        player = await join(link, name, token=None if seat else host_token)
        players.append(await stack.enter_async_context(player))
        await player.sit(seat)
    await players[1].send("chat", phrase="hello")
    await players[2].send("chat", phrase="good_luck")
    return players


async def play_until(players: list[Client], is_wanted: Callable[[View], bool]) -> Client:
    """Play until whoever has the turn has a wanted view, and return that player."""
    mover = host = players[0]
    while True:
        seen = mover.view
        mover = players[seen["turn"]] if "turn" in seen else host
        view = await mover.until(partial(is_level_with, seen))
        if "legal" not in view:
            await host.deal()
        elif all(view["score"]) and is_wanted(view):
            return mover
        else:
            await mover.move(bots.choose(cast(rules.View, view), "standard", seed=0))


def is_level_with(seen: View, view: View) -> bool:
    """Whether the view has all the moves that another has."""
    return bool(view["ply"] >= seen["ply"])


def has_a_choice_of_card(view: View) -> bool:
    """Last to play to the second trick, with some cards barred."""
    is_last = len(view.get("tricks", ())) == 1 and len(view.get("trick", ())) == 3
    return is_last and "declarations" not in view and 1 < len(view["legal"]) < 5


def can_outbid(view: View) -> bool:
    """Late in the first round of an auction, after an opponent's bid."""
    return "double" in view["legal"] and len(view["bids"]) == 3


async def tables(browser: Browser, server: Server) -> None:
    """A classic hand on a laptop, and an auction on a phone."""
    for name, game, is_wanted, device in (
        ("table.png", "classic", has_a_choice_of_card, LAPTOP),
        ("auction.png", "contree", can_outbid, PHONE),
    ):
        table = await create_table(server.url, game=game, hints=True)
        async with AsyncExitStack() as stack:
            player = await play_until(await seat_four(table.url, table.token, stack), is_wanted)
            page = await visit(browser, f"{table.url}#{player.token}", device)
            await photograph(page, "[data-legal], [data-bid]", name)


async def tournament(browser: Browser, server: Server) -> None:
    """An evening with real cards: the desk during round 2, and the projector after it."""
    terms = {"name": "Friday Belote", "real_cards": True, "rounds": 4, "hands": 12}
    async with Evening(server, **terms) as evening:

        async def score(round_number: int, games: range) -> None:
            for game in games:
                points = random.randint(650, 1300)
                await evening.send(
                    "score", round=round_number, game=game, score=[points, 12 * 162 - points]
                )

        for pair in zip(NAMES[::2], NAMES[1::2], strict=True):
            await evening.enter(*pair)
        await evening.start(1)
        await score(1, range(1, 4))
        await evening.start(2)
        await score(2, range(1, 3))
        desk = await visit(browser, evening.link(evening.token), LAPTOP)
        await desk.get_by_role("button", name="I have kept it").click()
        await photograph(desk, ".pairings", "desk.png")
        await score(2, range(3, 4))
        hall = await visit(browser, f"{evening.link()}/hall", PROJECTOR)
        await photograph(hall, "tbody tr", "hall.png")


async def main() -> None:
    """Write every picture."""
    with TemporaryDirectory() as folder, Server(folder) as server:
        async with async_playwright() as playwright:
            browser = await playwright.chromium.launch(executable_path=chromium_on_path())
            await tables(browser, server)
            await tournament(browser, server)


if __name__ == "__main__":
    asyncio.run(main())
