"""What people do at a table's page, and a real table to do it at."""

import json
import re
from contextlib import AsyncExitStack

from playwright.async_api import expect

from rebelote.client import RefusedError, create_table, join

# The last card of a hand plays itself.
MOVES = "[data-legal]:not(:only-child), [data-bid]"
# The left edge of a card: its neighbour covers the rest.
CORNER = {"x": 12, "y": 30}


def button(place, name):
    return place.get_by_role("button", name=name, exact=isinstance(name, str))


def seat(page, number):
    """A seat in the lobby or on the felt."""
    return page.locator(f".place[data-seat='{number}'], .player[data-seat='{number}']")


def notice(place, text):
    """The notice that says this. A `…` stands for any words, and names need no isolating marks."""
    marks = "[\u2068\u2069]*"
    pattern = marks.join(".*" if char == "…" else re.escape(char) for char in text)
    return place.locator(".notice").filter(has_text=re.compile(pattern))


async def go_home(page):
    await page.get_by_role("link", name="Rebelote, home page").click()
    # In the middle of a hand, the logo asks first.
    if await page.get_by_role("dialog").count():
        await page.get_by_role("link", name="Go to the home page").click()


async def bring_tables(page):
    """Accept the private link that the page has opened, and go to the first of its tables."""
    await button(page, re.compile("It is my own link")).click()
    await page.get_by_role("link", name="Go back").first.click()


async def play_now(page):
    await page.get_by_role("button", name="Play now").click()
    await page.locator("[data-card]").first.wait_for()


async def create_lobby(page):
    await page.get_by_role("button", name="Create a lobby").click()
    await expect(seat(page, 0)).to_contain_text("Anne")


async def hurry_to(page, locator):
    """A lesson's other seats take their time, so run the page's clock on."""
    while not await locator.count():
        await page.clock.fast_forward(2500)


async def cards_in_hand(page):
    await page.locator("[data-card]").first.wait_for()
    return await page.locator("[data-card]").evaluate_all("all => all.map(c => c.dataset.card)")


async def open_whole_menu(page):
    await button(page, "Menu").click()
    await page.get_by_text("More settings").click()


async def choose_from_menu(page, item):
    await open_whole_menu(page)
    await button(page.get_by_role("dialog"), item).click()


async def open_people(page, number=None):
    """Open the people's dialog, and return it or one seat's part of it."""
    await page.get_by_role("button", name="People").click()
    dialog = page.get_by_role("dialog")
    return dialog if number is None else dialog.locator(f"[data-seat='{number}']")


async def close_dialog(page):
    await page.keyboard.press("Escape")
    # It loses its role a frame before it goes.
    await expect(page.locator("dialog")).to_have_count(0)


async def give_name(page, name):
    await page.get_by_role("dialog").get_by_role("textbox").fill(name)
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("dialog")).to_have_count(0)


async def take_turn(page, *, touch=False):
    """Wait for a turn and make its first legal move; False if the hand ended instead."""
    await page.locator(f"{MOVES}, .interval").first.wait_for()
    if await page.locator(".interval").count():
        return False
    move = page.locator(MOVES).first
    if not touch:
        await move.click(position=CORNER)
        return True
    if await move.get_attribute("data-bid") != "pass":
        await move.tap(position=CORNER)
    await move.tap(position=CORNER)
    return True


async def play_hand(page, **how):
    while await take_turn(page, **how):
        pass


def remembering(server, name):
    """A browser profile that has been here before under this name."""
    stored = [{"name": "rebelote.preferences", "value": json.dumps({"name": name})}]
    return {"cookies": [], "origins": [{"origin": server.url, "localStorage": stored}]}


class Tables(AsyncExitStack):
    """Makes real tables, and closes their Python clients after the test."""

    def __init__(self, server, visit):
        super().__init__()
        self.server = server
        self.visit = visit

    async def new(self, **options):
        """A table whose host, Anne, is a Python client in seat 0."""
        self.table = await create_table(self.server.url, **{"pace": "instant"} | options)
        self.link = self.server.link(self.table)
        return await self.client("Anne", 0, token=self.table.token)

    async def client(self, name, number=None, **how):
        client = await self.enter_async_context(await join(self.link, name, **how))
        if number is not None:
            await client.sit(number)
        return client

    async def leave(self, client, witness):
        """Close a seated client, and wait until another sees it away."""
        number = client.view["you"]["seat"]
        await client.close()
        await witness.until(lambda view: not view["seats"][number]["online"])

    async def page(self, client, **options):
        """A browser that takes over a client's place by its private link."""
        page = await self.visit(f"{self.link}#{client.token}", **options)
        await page.locator(".room").wait_for()
        return page

    async def guest(self, name, **options):
        """A spectator's browser."""
        page = await self.visit(self.link, storage_state=remembering(self.server, name), **options)
        await page.locator(".room").wait_for()
        return page


async def start(host):
    await host.send("fill", level="easy")
    await host.deal()


async def make_move(client, move):
    """A page in the same seat plays the last card by itself, and may be first."""
    is_last = len(client.view["cards"]) == 1
    try:
        await client.move(move)
    except RefusedError as refusal:
        if refusal.code != "stale" or not is_last:
            raise


async def reach(goal, *clients):
    """Have the clients make their first legal moves until the first one's view passes `goal`."""
    first = clients[0]
    while not goal(first.view):
        ply = first.view["ply"]
        for client in clients:
            await client.until(lambda view, ply=ply: view["ply"] >= ply)
            if "legal" in client.view and client.view["ply"] == ply:
                moves = client.view["legal"]
                await make_move(client, next((move for move in moves if move != "pass"), "pass"))
        await first.until(lambda view, ply=ply: view["ply"] > ply or goal(view))
    return first.view


async def play_match(host, *others):
    """Deal and play until the match is over."""
    while True:
        await host.deal()
        await host.until(lambda view: not is_over(view))
        if (await reach(is_over, host, *others))["phase"] == "match_over":
            return host.view


def is_over(view):
    return view["phase"].endswith("_over")


def is_to_play(view):
    return view["phase"] == "play" and "legal" in view


async def make_bid(page, points, trump):
    """In Contrée and Coinche: a number, a trump, and the button that confirms them."""
    await page.locator("select[name=points]").select_option(str(points))
    await page.locator(f"[data-trump-choice={trump}]").check()
    await page.locator(f"[data-bid='{points}{trump}']").click()
