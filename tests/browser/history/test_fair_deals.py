"""The page's own check of a deal, against an honest server and against doctored records."""

import json
import re
import shutil
from itertools import product

from msgspec import msgpack
from playwright.async_api import expect

from harness.servers import Server
from rebelote.client import join
from rebelote.rules import DECK, Deal
from rebelote.rules.classic.deal import DEALING
from tests.browser.support.finished import (
    deal_checked,
    findings,
    finish_hand,
    host_among_bots,
    record_from,
    without_the_coach,
)
from tests.browser.support.screens import INSECURE_HOST, PHONE, assert_accessible
from tests.browser.support.tables import Tables, button, is_over, notice, reach, start
from tests.page.scripts import bundled
from tests.support.admin import run


async def watch_own_hand(server, page):
    """The host's browser, on plain HTTP, cuts and then sees a hand through."""
    async with host_among_bots(server) as (table, host):
        await page.goto(f"http://{INSECURE_HOST}:{server.port}/t/{table.id}#{table.token}")
        await host.until(lambda view: "cut" in view["you"])
        cut = host.view["you"]["cut"]
        await host.deal()
        await expect(page.locator("button[data-card]").first).to_be_visible()
        await finish_hand(host)
    await page.locator(".interval-panel").wait_for()
    return table, cut


async def open_review(page):
    await without_the_coach(page)
    await page.goto(f"{page.url}/hands/1")


async def test_a_player_proves_an_honest_deal_and_catches_each_kind_of_cheat(server, visit):
    page = await visit()
    table, cut = await watch_own_hand(server, page)
    assert not await page.evaluate("isSecureContext")
    await page.wait_for_function("() => localStorage['rebelote.deals'].includes('settled')")
    await expect(page.locator(".fair, .deal-alarm")).to_have_count(0)
    await open_review(page)
    assert set((await findings(page, "proven")).values()) == {"passed"}
    await page.get_by_text("Fair deal: all 32 cards checked, with your own cut.").click()
    await expect(page.locator(".fair")).to_contain_text(cut)
    await assert_accessible(page)

    path = f"/api/tables/{table.id}/hands/1"
    honest = await (await page.request.get(server.url + path)).json()
    seed, cuts = honest["proof"]["seed"], honest["proof"]["cuts"]
    cheats = [
        ("seed", record_from("ab" * 32, cuts)),
        ("seed", {"proof": None}),
        ("cut", record_from(seed, ["", "", "", ""])),
        ("cut", record_from(seed, [cut, "461", "", ""])),
        ("deck", {"deck": honest["deck"][::-1]}),
        ("cards", {"dealer": (honest["dealer"] + 1) % 4}),
    ]
    served = {}
    await page.route(f"**{path}", lambda route: route.fulfill(json=served))
    for check, change in cheats:
        served.update(honest | change)
        await page.reload()
        assert (await findings(page, "broken"))[check] == "failed"
        await expect(page.get_by_role("alert").filter(has_text="Warning")).to_be_visible()
    await assert_accessible(page)


async def test_a_rigged_deal_raises_the_alarm_at_the_table_until_it_is_read(tables, visit):
    visit.allow("404.*/hands/1")
    host = await tables.new(target=2001)
    page = await visit(**PHONE)
    passed_on = {}

    def rigged(value):
        return json.loads(re.sub(r'"\w\w"', lambda m: passed_on.get(m[0], m[0]), json.dumps(value)))

    def relay(to_page, frame):
        """Leave the player's eight cards alone, and pass each of the others along."""
        message = msgpack.decode(frame)
        cards = message.get("patch", {}).get("cards") or []
        if len(cards) == 8 and not passed_on:
            others = [f'"{card}"' for card in DECK if card not in (*cards, host.view["turned"])]
            passed_on.update(zip(others, others[1:] + others[:1], strict=True))
        to_page.send(msgpack.encode(rigged(message)))

    async def serve_record(route):
        record = await (await route.fetch()).json()
        await route.fulfill(json=record | {"moves": rigged(record["moves"])})

    def connect(to_page):
        to_page.connect_to_server().on_message(lambda frame: relay(to_page, frame))

    await page.route_web_socket(re.compile(""), connect)
    await page.route("**/hands/1", lambda route: route.fulfill(status=404))
    await page.goto(f"{tables.link}#{host.token}")
    await host.until(lambda view: "cut" in view["you"])
    await start(host)
    await finish_hand(host)
    await expect(notice(page, "Hand 1. The deal could not be checked")).to_be_visible()
    await page.route("**/hands/1", serve_record)
    await button(page, "Try again").tap()

    alarm = notice(page, "Hand 1. Warning: this deal does not match its proof.")
    await expect(alarm.locator("li")).to_have_text([re.compile("The cards, the dealer or")])
    await assert_accessible(page)
    await host.deal()
    await page.reload()
    await button(alarm, "OK").tap()
    await expect(alarm).to_have_count(0)


async def test_a_browser_that_may_store_nothing_still_proves_its_deal(server, visit):
    page = await visit()
    await page.add_init_script(
        "Object.defineProperty(window, 'localStorage', {get() { throw new Error('denied') }})"
    )
    await watch_own_hand(server, page)
    await open_review(page)
    assert set((await findings(page, "proven")).values()) == {"passed"}


async def test_a_latecomer_is_told_what_could_not_be_checked(server, visit):
    async with host_among_bots(server) as (table, host):
        await host.deal()
        await finish_hand(host)
        page = await visit(server.link(table))
        found = await deal_checked(page, "unseen")
    assert found == {"seed": "unknown", "deck": "passed", "cut": "unknown", "cards": "passed"}


async def test_moving_to_a_tablet_and_back_raises_no_warning(tmp_path, visit):
    with Server(tmp_path, patience={"takeover": 0.1}) as server:
        async with Tables(server, visit) as tables:
            host = await tables.new()
            bruno = await tables.client("Bruno", 1)
            await host.send("fill", level="easy")
            phone = await tables.page(bruno)
            await bruno.until(lambda view: "cut" in view["you"])
            await phone.wait_for_function(
                "() => localStorage['rebelote.deals'].includes('accepted')"
            )
            await phone.goto("about:blank")
            await tables.leave(bruno, host)

            tablet = await tables.client("Bruno")
            await tablet.send("ask", want="seat", seat=1)
            await host.send("answer", member=tablet.view["you"]["id"], yes=True)
            await tablet.until(lambda view: "seat" in view["you"])
            await tablet.send("cut", cut="7ab", hash=tablet.view["next_hash"])
            await host.deal()
            await reach(lambda view: view["phase"] == "play", tablet, host)

            await phone.goto(tables.link)
            await button(phone, "Take it back").click()
            await expect(phone.locator("[data-card]")).to_have_count(8)
            await reach(is_over, await tables.client("Bruno", token=bruno.token), host)
            assert (await deal_checked(phone, "uncut"))["cards"] == "passed"


async def test_a_store_that_went_back_in_time_raises_no_warning(own_server, visit, tmp_path):
    visit.allow("WebSocket connection to .* failed|/healthz")
    async with Tables(own_server, visit) as tables:
        host = await tables.new(target=1001, declarations=False)
        await host.send("fill", level="easy")
        await host.close()
        own_server.stop()
        shutil.copytree(own_server.data_dir, tmp_path / "backup")
        own_server.start()
        page = await tables.page(host)

        async def play_hand(verdict):
            async with await join(tables.link, token=host.token) as player:
                await player.until(lambda view: "cut" in view["you"])
                await player.deal()
                await page.locator("[data-card]").first.wait_for()
                await reach(is_over, player)
            await page.locator("[data-card]").first.wait_for(state="detached")
            return await deal_checked(page, verdict)

        await play_hand("proven")
        own_server.stop()
        shutil.rmtree(own_server.data_dir)
        shutil.copytree(tmp_path / "backup", own_server.data_dir)
        own_server.start()
        # Only the page knew of the loss. Both seeds were drawn twice, which it must not hide.
        for _ in range(2):
            assert set((await play_hand("reseeded")).values()) == {"passed"}
        await expect(page.get_by_role("alert").filter(has_text="Warning")).to_have_count(0)
        await assert_accessible(page)


async def test_the_page_says_why_a_hand_is_dealt_afresh_after_a_restore(tables, server, tmp_path):
    store = "--data-dir", server.data_dir
    host = await tables.new()
    page = await tables.page(host)
    await start(host)
    await host.until(lambda view: "legal" in view)
    await run("backup", tmp_path / "backup", *store)
    await host.move(host.view["legal"][-1])
    await run("restore", tmp_path / "backup", "--overwrite", "--only", tables.table.id, *store)
    await expect(notice(page, "dealt afresh, because the server lost moves")).to_be_visible()
    await host.until(lambda view: "after_loss" in view)
    await reach(is_over, host)
    # On a busy machine the cut may come too late.
    assert (await deal_checked(page, re.compile("reseeded|uncut")))["seed"] == "passed"


async def test_the_page_shuffles_and_deals_as_the_rules_do(visit):
    page = await visit()
    await page.add_script_tag(content=bundled("features/fair/proof"))
    cases = []
    for number, (dealer, passes, seat) in enumerate(product(range(4), range(9), range(4))):
        record = record_from(f"{number:x}", ["c0", "", "ffee", ""])
        deal = Deal(dealer, tuple(record["deck"]))
        taker = (dealer + 1 + passes) % 4
        hands = DEALING.full_hands(deal.deck, deal.first_seat, taker)
        cards = hands[seat] if passes < 8 else hands[seat][:5]
        record |= {"dealer": dealer, "moves": [*["pass"] * passes, "H"][:8]}
        seen = {"hash": record["proof"]["hash"], "seat": seat, "cards": list(cards)}
        cases.append([record, seen, "ffee"])
    found = await page.evaluate("cases => cases.map(each => tested.check(...each))", cases)
    assert found == [dict.fromkeys(("seed", "deck", "cut"), "passed") | {"cards": "partial"}] * 144

    # A cut that the server never confirmed may have come after the deal: that is no alarm.
    late = await page.evaluate("([record, seen]) => tested.check(record, seen, '1a7e')", cases[0])
    assert late["cut"] == "unknown"

    # Nor is a cut from a seat that was empty when this browser left, before the deal.
    left = {"hash": cases[0][1]["hash"], "bots": [1, 2, 3]}
    absent = await page.evaluate("each => tested.check(...each)", [cases[0][0], left])
    assert absent["cut"] == "unknown"


async def test_a_browser_keeps_the_first_hash_and_only_its_latest_cuts(visit):
    page = await visit()
    await page.add_script_tag(content=bundled("session/evidence"))
    first_hash = """() => {
        const view = {you: {seat: 0}, seats: Array(4).fill({kind: 'human'})};
        for (const next_hash of ['aa', 'bb']) tested.witness('T', {...view, next_hash});
        return tested.seenOf('T', 1).hash;
    }"""
    assert await page.evaluate(first_hash) == "aa"

    hashes = [f"{number:x}" for number in range(150)]
    made = await page.evaluate("all => all.map(hash => tested.cutFor('T', hash))", hashes)
    kept = await page.evaluate("all => all.map(hash => tested.cutIn('T', {hash}))", hashes)
    assert len(set(made)) == 150
    assert kept == [None] * 50 + made[50:]
    assert await page.evaluate("hash => tested.cutFor('T', hash)", hashes[-1]) == made[-1]
