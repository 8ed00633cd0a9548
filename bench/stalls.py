"""How long the largest tournament's requests hold a worker's loop: `python -m bench.stalls`."""

import asyncio
import json
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Iterable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from pathlib import Path
from string import ascii_uppercase
from typing import Annotated, Any

import typer

from bench.largest import Stored, pair_of, store_largest
from bench.machine import describe
from harness.bare import frame
from harness.servers import Server
from harness.tournaments import Evening, TurnedDownError
from harness.workbooks import workbook
from rebelote.cli.load import run_fast
from rebelote.server.limits import Limits
from rebelote.server.startup import raise_open_file_limit
from rebelote.server.tournament.core.commands import MAX_ROUNDS
from rebelote.server.tournament.core.entries import MAX_TEAMS
from rebelote.server.tournament.core.lists.sheet import MAX_COLUMNS, MAX_LIST_BYTES, MAX_ROWS

_MOST_MS = 50
_UPGRADE = (
    "GET /ws/tournaments/{} HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\n"
    "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)


class Probed(Server):  # type: ignore[misc]
    """A worker that notes its long turns, and the worst of them for each kind of request."""

    def __init__(self, folder: str) -> None:
        super().__init__(folder, "--no-rate-limits")
        self.data_dir.mkdir()
        self._turns = self.folder / "turns"
        self.worst: list[tuple[float, float]] = []

    def command(self) -> list[str]:
        launcher = Path(__file__).with_name("probed.py")
        return [sys.executable, "-P", str(launcher), str(self._turns), *super().command()[2:]]

    @asynccontextmanager
    async def timing(self, label: str) -> AsyncIterator[None]:
        """Print the longest turn meanwhile, by the clock and by CPU time."""
        start = time.monotonic()
        yield
        await asyncio.sleep(0.1)  # Pages are written to after the answer.
        lines = (map(float, line.split()) for line in self._turns.read_text().splitlines())
        turns = [(1000 * clock, 1000 * cpu) for end, clock, cpu in lines if end > start]
        clock = max((clock for clock, _ in turns), default=0)
        cpu = max(map(min, turns), default=0)
        self.worst.append((clock, cpu))
        print(f"{label:<48}{clock:9.0f}{cpu:9.0f}{time.monotonic() - start:9.1f}", flush=True)


class Page(asyncio.Protocol):
    """Reads all that it is sent, and parses nothing, to leave the cores to the server."""

    def __init__(self) -> None:
        self.heard = asyncio.Event()
        self.is_open = True

    def data_received(self, data: bytes) -> None:
        self.heard.set()

    def connection_lost(self, exc: Exception | None) -> None:
        self.is_open = False


@asynccontextmanager
async def open_pages(evening: Evening, tokens: Iterable[str | None]) -> AsyncIterator[None]:
    """One for each token, which must stay open to the end."""
    loop = asyncio.get_running_loop()
    pages: dict[asyncio.Transport, Page] = {}

    async def keep_alive() -> None:
        while True:
            await asyncio.sleep(5)
            for transport in [*pages]:
                transport.write(frame(b'{"type":"ping"}'))
                await asyncio.sleep(0.001)

    pinging = asyncio.create_task(keep_alive())
    for token in tokens:
        transport, page = await loop.create_connection(Page, "127.0.0.1", evening.server.port)
        transport.write(_UPGRADE.format(evening.id).encode())
        await page.heard.wait()
        page.heard.clear()
        pages[transport] = page
        transport.write(frame(json.dumps({"type": "hello", "token": token}).encode()))
        await page.heard.wait()
    try:
        yield
        assert all(page.is_open for page in pages.values())
    finally:
        pinging.cancel()
        for transport in pages:
            transport.abort()
            await asyncio.sleep(0)


async def lists(server: Probed) -> None:
    """Lists of the greatest size, to a tournament with no teams."""
    rows = [";".join((name, *players)) for players, name, *_ in map(pair_of, range(MAX_TEAMS))]
    notes = "x" * (MAX_LIST_BYTES // MAX_TEAMS - 200)
    full = "Team;Player 1;Player 2;Notes\n" + "".join(f"{row};{notes}\n" for row in rows)
    columns = [first + last for first in ("", "A", "B", "C") for last in ascii_uppercase]
    widest = {f"{column}1": "Notes" for column in columns[:MAX_COLUMNS]}
    async with Evening(server) as evening:
        async with server.timing("Lists: previews, of odd ones too"):
            await evening.upload(full, "?preview=1")
            for odd in ("a;b\n", "@", "1 ", "a et "):
                with suppress(TurnedDownError):
                    await evening.upload(odd * (MAX_LIST_BYTES // len(odd)), "?preview=1")
        book = workbook(widest | {f"A{n}": "Anne et Ben" for n in range(2, MAX_ROWS + 1)})
        async with server.timing("Lists: a workbook of 1,000 rows by 100"):
            assert len((await evening.upload(book, "?preview=1"))["rows"]) == MAX_ROWS
        async with server.timing("Lists: entering 256 teams"):
            assert len((await evening.upload(full))["teams"]) == MAX_TEAMS


async def last_round(server: Probed, stored: Stored, kind: str) -> None:
    """Every player has a page open, and at the end so have as many visitors as are let in."""
    async with Evening(server) as evening, AsyncExitStack() as pages:
        evening.id, evening.token, evening.tokens = stored
        players = [token for pair in stored.tokens.values() for token in pair]
        async with server.timing(f"{kind}: loading it"):
            await evening.get()
        async with server.timing(f"{kind}: opening the players' pages"):
            await pages.enter_async_context(open_pages(evening, [stored.token, *players]))
        await evening.send("plan", hands=1)
        async with server.timing(f"{kind}: a draw, and a redraw"):
            await evening.send("start", round=MAX_ROUNDS)
            await evening.send("redraw", round=MAX_ROUNDS)
        async with server.timing(f"{kind}: reading the view"):
            for _ in range(5):
                view = await evening.get(token=stored.token)
        async with server.timing(f"{kind}: the spreadsheet"):
            (await evening.http.get(f"{evening.route}/standings.csv")).raise_for_status()
        if view["duplicate"]:
            async with server.timing(f"{kind}: 128 tables' results"):
                for game in view["rounds"][-1]["games"]:
                    await asyncio.gather(*(_pass(evening, game, seat) for seat in range(4)))
                await evening.until(lambda view: view["phase"] == "over")
            async with server.timing(f"{kind}: a deal at every table"):
                await evening.get(f"/rounds/{MAX_ROUNDS}/deals/1")
            visitors = [None] * (Limits().spectators - len(players) - 1)
            await pages.enter_async_context(open_pages(evening, visitors))
        else:
            async with server.timing(f"{kind}: typed results"):
                for game in range(1, 11):
                    await evening.send("score", round=MAX_ROUNDS, game=game, score=[9000, game])
            async with server.timing(f"{kind}: the last hand"):
                await evening.send("last_hand", round=MAX_ROUNDS)
        async with server.timing(f"{kind}: corrections and a withdrawal"):
            for game in range(1, 6):
                await evening.send("forfeit", round=1, game=game, team=game)
            await evening.send("withdraw", team=MAX_TEAMS)
        async with server.timing(f"{kind}: erasing a name"):
            whose, headers = {"team": 1, "player": 0}, evening.bearer()
            erased = await evening.http.post(f"{evening.route}/erase", json=whose, headers=headers)
            pseudonym = erased.json()["pseudonym"]
            await evening.until(lambda view: pseudonym in view["teams"][0]["players"])
        await pages.aclose()
        await evening.get()
        async with server.timing(f"{kind}: deleting it"):
            (await evening.http.delete(evening.route, headers=headers)).raise_for_status()


async def _pass(evening: Evening, game: Any, seat: int) -> None:
    async with await evening.sit(game, seat) as client:
        await client.play(lambda _: "pass")


async def measure() -> list[tuple[float, float]]:
    """The worst turn of each kind of request, in ms by the clock and of CPU time."""
    with tempfile.TemporaryDirectory() as folder:
        server = Probed(folder)
        duplicate = await store_largest(server.data_dir, duplicate=True)
        plain = await store_largest(server.data_dir, duplicate=False)
        print(f"{'The longest turn of the loop':<48}{'clock ms':>9}{'CPU ms':>9}{'took s':>9}")
        with server:
            await lists(server)
            await last_round(server, plain, "Plain")
            await last_round(server, duplicate, "Duplicate")
        return server.worst


def main(
    shared: Annotated[bool, typer.Option(help="Judge by CPU time, on a busy machine.")] = False,
) -> None:
    """Fails if any turn takes over 50 ms."""
    print(describe())
    raise_open_file_limit()
    worst = max(cpu if shared else clock for clock, cpu in run_fast(measure()))
    if worst > _MOST_MS:
        raise SystemExit(f"a turn took {worst:.0f} ms, which is over {_MOST_MS}")


if __name__ == "__main__":
    typer.run(main)
