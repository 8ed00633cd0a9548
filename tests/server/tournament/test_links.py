"""Whom a player's link shows cards to, and the links of those who run a tournament."""

import asyncio
from contextlib import AsyncExitStack, ExitStack, asynccontextmanager

import pytest

from harness.servers import Server
from harness.tournaments import Evening, answer_of, play_out, turned_down
from rebelote.client import join
from rebelote.server.ids import new_member, new_table_id
from rebelote.server.tournament.core.binding import MAX_DEVICES
from tests.support.tables import refused

HASTY = {"link": 0, "takeover": 0, "player": 0.5}
BRISK = {"tournament.live.room._TICK_SECONDS": 0.2}


@pytest.fixture(scope="module")
def workers(tmp_path_factory, redis_server):
    """Two on one store. Each hears of the other's pages within `link`."""
    folder, patience = tmp_path_factory.mktemp("links"), HASTY | {"link": 2}
    flags = "--no-rate-limits", "--redis-url", redis_server.url, "--redis-prefix", new_table_id()
    with ExitStack() as stack:
        yield [
            stack.enter_context(Server(folder / n, *flags, patience=patience, constants=BRISK))
            for n in "ab"
        ]


@pytest.fixture(scope="module")
def hasty(tmp_path_factory):
    folder = tmp_path_factory.mktemp("hasty")
    with Server(folder, "--no-rate-limits", patience=HASTY, constants=BRISK) as server:
        yield server


async def bind(evening, token, **fields):
    return (await evening.send("bind", token, **fields))["token"]


async def you(evening, token):
    return (await evening.get(token=token))["you"]


def has_place(view):
    return view["you"].get("bound")


@asynccontextmanager
async def in_a_hand(evening):
    """Team 1's first player is bound. Gives her link, her client, the others', and a way in."""
    link = evening.tokens[1][0]
    evening.tokens[1][0] = await bind(evening, link)
    (game,) = await evening.start(1)
    async with AsyncExitStack() as stack:

        async def come(token, name=None):
            client = await join(f"{evening.server.url}/t/{game['table']}", name, token=token)
            return await stack.enter_async_context(client)

        seats = [await come(token) for token in evening.seat_tokens(game)]
        await asyncio.gather(*(play_out(each, lambda v: "cards" in v) for each in seats))
        yield link, seats.pop(game["teams"].index(1)), seats, come


async def test_a_link_that_was_bound_opens_no_seat_at_this_table_or_the_next(server):
    async with Evening(server, teams=2) as evening:
        (game,) = await evening.start(1)
        link, table = evening.seat_tokens(game)[0], f"{server.url}/t/{game['table']}"
        async with await evening.sit(game, 0) as sender:
            device = await bind(evening, link)
            with refused("removed"):
                await sender.until(lambda view: False)
        async with await join(table, token=device) as player:
            assert (player.view["you"]["seat"], player.view["you"]["bound"]) == (0, True)
        assert await you(evening, link) == {"role": "link", "team": game["teams"][0], "player": 0}
        with turned_down(403, "not_allowed", "bound_already"):
            await bind(evening, device)
        for command, fields in (("end_link", {}), ("give_place", {"code": "0000"})):
            with turned_down(403, "not_allowed", "not_holder"):
                await evening.send(command, link, **fields)
        for stranger in (None, evening.token):
            with turned_down(403, "not_allowed", "link_ended"):
                await bind(evening, stranger)

        await evening.send("score", round=1, game=1, score=[100, 62])
        (game,) = await evening.start(2)
        async with await join(f"{server.url}/t/{game['table']}", token=link) as sender:
            assert "seat" not in sender.view["you"]


async def test_a_player_at_the_table_is_asked_and_agrees_to_one_request_only(hasty):
    async with Evening(hasty, teams=2) as evening, in_a_hand(evening) as (link, anne, _, come):
        device, cards = evening.tokens[1][0], anne.view["cards"]
        first, second = await bind(evening, link), await bind(evening, link)
        await anne.until(lambda view: view["you"].get("asked"))
        code = (await you(evening, second))["asking"]
        assert (await you(evening, device))["asked"] == code
        assert "asking" not in await you(evening, first)
        assert "cards" not in (await come(second)).view
        with turned_down(409, "stale", "request_gone"):
            await evening.send("give_place", device, code=f"{(int(code) + 1) % 10_000:04}")

        async with evening.page(second) as page:
            await evening.send("give_place", device, code=code)
            await page.until(has_place)
            assert (await come(second)).view["cards"] == cards
        with refused("removed"):
            await anne.until(lambda view: False)
        assert (await you(evening, device))["moved"]


async def test_a_refusal_ends_the_link_and_the_request(server):
    async with Evening(server, teams=1) as evening:
        device = await bind(evening, link := evening.tokens[1][0])
        asker = await bind(evening, link)
        for _ in range(2):
            await evening.send("end_link", device)
        for token in (link, asker):
            assert await you(evening, token) == {"role": "visitor"}
            with turned_down(403, "not_allowed", "link_ended"):
                await bind(evening, token)
        assert (await you(evening, device))["link_ended"]


async def test_only_a_place_whose_holder_is_nowhere_moves_unasked(workers):
    async with Evening(workers[0], teams=2) as evening, AsyncExitStack() as stack:
        (game,) = await evening.start(1)
        links = evening.seat_tokens(game)
        at_table, on_page, unwanted, gone = [await bind(evening, link) for link in links]
        table = f"{evening.server.url}/t/{game['table']}"
        await stack.enter_async_context(await join(table, token=at_table))
        await stack.enter_async_context(evening.page(on_page))

        evening.server = workers[1]
        askers = [await bind(evening, link) for link in links]
        for asker in askers[:2]:
            await stack.enter_async_context(evening.page(asker))
        async with evening.page(askers[3]) as page:
            await page.until(has_place)
        async with await join(table, token=askers[3]) as moved:
            assert moved.view["you"]["seat"] == 3

        async with evening.page(await bind(evening, gone, end_link=True)) as back:
            await back.until(has_place)
        assert await you(evening, links[3]) == await you(evening, askers[3]) == {"role": "visitor"}
        for holder in (at_table, on_page, unwanted):
            assert (await you(evening, holder))["asked"]


@pytest.mark.parametrize("how", ["bind", "new_link", "substitute"])
async def test_a_bot_finishes_a_hand_that_its_player_did_not_give_away(hasty, how):
    async with (
        Evening(hasty, teams=4, hands=2, duplicate=True) as evening,
        AsyncExitStack() as stack,
    ):
        link = evening.tokens[1][0]
        evening.tokens[1][0] = await bind(evening, link)
        game = next(each for each in await evening.start(1) if 1 in each["teams"])
        seat = game["teams"].index(1)
        async with await evening.sit(game, seat) as anne:
            await play_out(anne, lambda view: "cards" in view and view.get("legal"))
        if how == "bind":
            async with evening.page(token := await bind(evening, link)) as page:
                await page.until(has_place)
        else:
            name = {"name": "Eve"} if how == "substitute" else {}
            for _ in range(2):
                token = (await evening.send(how, team=1, player=0, **name))["token"]
            token = await bind(evening, token)

        # Nobody else has come, and the hand must end all the same.
        newcomer = await join(f"{hasty.url}/t/{game['table']}", token=token)
        await stack.enter_async_context(newcomer)

        def is_seated(view):
            assert view["hand"] > 1 or view["phase"] == "hand_over" or "cards" not in view
            return view["you"].get("seat") == seat

        await newcomer.until(is_seated)
        await play_out(newcomer, lambda view: view["hand"] == 2 and "cards" in view)


async def test_a_follower_who_is_put_in_as_a_substitute_sees_no_more(server):
    async with Evening(server, teams=2) as evening, in_a_hand(evening) as (_, gus, _, come):
        eve = await come(None, "Eve")
        await eve.send("ask", want="follow", seat=gus.view["you"]["seat"])
        await gus.send("answer", member=eve.view["you"]["id"], yes=True)
        await eve.until(lambda view: view.get("cards") == gus.view["cards"])
        await evening.send("substitute", team=2, player=0, name="Eve")
        view = await eve.until(lambda view: "follows" not in view["you"])
        assert "cards" not in view


async def test_someone_who_entered_alone_stays_bound_in_their_team_and_can_be_erased(server):
    async with Evening(server, teams=1) as evening:
        (link,) = (await evening.send("enter", None, players=["Sigismond"]))["tokens"]
        device = await bind(evening, link)
        erased = await evening.http.post(f"{evening.route}/erase", headers=evening.bearer(device))
        assert [*(await evening.get())["singles"].values()] == [answer_of(erased)["pseudonym"]]
        await evening.start(1)
        held, sent = await you(evening, device), await you(evening, link)
        assert (held["team"], held["bound"], sent["team"], sent["role"]) == (2, True, 2, "link")


async def test_a_link_that_was_bound_erases_nothing_but_a_replaced_player_still_can(server):
    async with Evening(server, teams=2) as evening:
        (game,) = await evening.start(1)
        device = await bind(evening, link := evening.tokens[1][0])

        async def erase(token, route=evening.route):
            return answer_of(
                await evening.http.post(f"{route}/erase", headers=evening.bearer(token))
            )

        with turned_down(403, "not_allowed", "not_holder"):
            await erase(link, f"{server.url}/api/tables/{game['table']}")
        with turned_down(403, "not_allowed", "not_holder"):
            await erase(link)
        await evening.send("end_link", device)
        await evening.send("substitute", team=1, player=0, name="Eve")
        with turned_down(403, "not_allowed", "not_holder"):
            await erase(link)
        assert await erase(device) == {"pseudonym": "Anon 1"}


@pytest.mark.parametrize("trick", ["at once", "afterwards", "twice", "every request"])
async def test_whoever_takes_an_absent_players_place_cannot_end_their_way_back(hasty, trick):
    async with Evening(hasty, teams=1) as evening:

        async def take(token, **fields):
            async with evening.page(taker := await bind(evening, token, **fields)) as page:
                await page.until(has_place)
            return taker

        device = await bind(evening, link := evening.tokens[1][0])
        for _ in range(MAX_DEVICES - 1 if trick == "every request" else 0):
            await bind(evening, link)
        sender = await take(link, end_link=trick == "at once")
        if trick == "afterwards":
            await evening.send("end_link", sender)
        elif trick == "twice":
            await take(link)
            sender = await take(sender, end_link=True)

        assert (await you(evening, device))["moved"]
        assert (await you(evening, await take(device, end_link=True)))["link_ended"]
        assert await you(evening, link) == await you(evening, sender) == {"role": "visitor"}


async def test_a_link_cannot_fill_the_log(hasty):
    async with Evening(hasty, teams=1) as evening:
        for _ in range(MAX_DEVICES + 1):
            await bind(evening, evening.tokens[1][0])
        with turned_down(403, "not_allowed", "many_devices"):
            await bind(evening, evening.tokens[1][0])


async def test_the_organiser_replaces_their_own_link(workers):
    async with Evening(workers[0], teams=1) as evening, evening.page(old := evening.token) as page:
        evening.server = workers[1]
        evening.token = (await evening.send("organiser"))["token"]
        assert "links" not in await page.until(lambda view: view["you"]["role"] == "visitor")
        with turned_down(403, "not_host", "not_organiser"):
            await evening.send("organiser", old)

        links = (await evening.get(token=evening.token))["links"]
        player = next(member for member, each in links.items() if each["role"] == "player")
        for bad in (player, "", "x" * 20 + "\n"):
            with turned_down(400, "bad_message"):
                await evening.send("organiser", member=bad)
        token, member = new_member()
        assert await evening.send("organiser", member=member) == {}
        assert await you(evening, token) == {"role": "organiser"}


async def test_a_co_organiser_runs_the_evening_until_withdrawn_and_cannot_take_it_over(server):
    async with Evening(server, teams=1) as evening:
        co = (await evening.send("co_organiser"))["token"]
        await evening.upload("Carl;Dora", token=co)
        await evening.send("start", co, round=1)
        helper = (await evening.send("helper", co))["token"]
        for command in ("organiser", "co_organiser"):
            with turned_down(403, "not_host", "not_organiser"):
                await evening.send(command, co)
        with turned_down(403, "not_host", "not_organiser"):
            answer_of(await evening.http.delete(evening.route, headers=evening.bearer(co)))

        async with evening.page(co) as page:
            assert page.view["you"] == {"role": "organiser", "co": True}
            await evening.send("co_organiser", on=False)
            view = await page.until(lambda view: view["you"] == {"role": "visitor"})
            assert not view.keys() & {"links", "tables"}
        for token in (co, helper, None):
            with turned_down(403, "not_host", "not_organiser"):
                await evening.send("score", token, round=1, game=1, score=[100, 62])

        helper = (await evening.send("helper"))["token"]
        await evening.send("co_organiser")
        assert await you(evening, helper) == {"role": "helper"}
