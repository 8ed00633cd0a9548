"""Many tables of real Belote at a server: how soon moves arrive, and whether they are right."""

import asyncio
import random
import time
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, Final

from websockets.exceptions import WebSocketException

from .client import Client, join
from .creating import create_table
from .errors import RefusedError

_OPENING_AT_ONCE: Final = 32
_PATIENCE_SECONDS: Final = 20
_OWN_KEYS: Final = frozenset(("you", "cards", "legal", "barred", "declared", "can_claim"))
_GAME_KEYS: Final = ("ply", "phase", "hand", "turn", "bids", "trick", "tricks", "score", "result")


class WrongViewError(Exception):
    """The server sent something that cannot be right."""


_FAULTS: Final = (RefusedError, WrongViewError, OSError, WebSocketException)


@dataclass(frozen=True)
class LoadPlan:
    """With several servers, each table's sockets are dealt round them."""

    servers: Sequence[str]
    tables: int
    pace: float = 1
    """Seconds between one table's moves."""
    spectators: int = 0
    bots: str | None = None
    """A level: each table is then one person and three such bots, at normal pace."""
    reconnect: bool = False
    password: str | None = field(default=None, repr=False)


@dataclass
class LoadTally:
    """What a run saw."""

    seconds: list[float] = field(default_factory=list)
    """For each move, from sending it until the table's last viewer had it."""
    errors: Counter[str] = field(default_factory=Counter)

    def percentile_ms(self, share: float) -> float | None:
        """The time within which that share of the moves arrived."""
        if not self.seconds:
            return None
        place = min(len(self.seconds) - 1, int(share * len(self.seconds)))
        return round(sorted(self.seconds)[place] * 1000, 1)

    def note(self, error: Exception) -> None:
        """Count an error by its cause."""
        timed_out = isinstance(error, TimeoutError)
        self.errors[f"no answer in {_PATIENCE_SECONDS} s" if timed_out else str(error)] += 1


class LoadTable:
    """One table, with all of its sockets."""

    def __init__(self, plan: LoadPlan) -> None:
        self.plan = plan
        self.id = ""
        self.players: list[Client] = []
        self.viewers: list[Client] = []

    async def open(self) -> None:
        """Create the table, and seat its players."""
        plan = self.plan
        pace = "normal" if plan.bots else "instant"
        table = await create_table(plan.servers[0], password=plan.password, pace=pace)
        self.id = table.id
        for seat in range(1 if plan.bots else 4):
            self.players.append(await self.join(None if seat else table.token))
            await self.players[seat].sit(seat)
        if plan.bots:
            await self.players[0].send("fill", level=plan.bots)
        for _ in range(plan.spectators):
            await self.join()

    async def join(self, token: str | None = None) -> Client:
        """Add a viewer."""
        number, servers = len(self.viewers), self.plan.servers
        link = f"{servers[number % len(servers)].rstrip('/')}/t/{self.id}"
        viewer = await join(
            link, f"Load {number}", token=token, reconnect=self.plan.reconnect, keepalive=None
        )
        self.viewers.append(viewer)
        return viewer

    async def move(self) -> float:
        """Make the next deal or move, check every view, and return how long it took to arrive."""
        async with asyncio.timeout(_PATIENCE_SECONDS):
            host = self.players[0]
            before = await host.until(lambda view: view.get("turn", 0) < len(self.players))
            ply, viewers = before["ply"], list(self.viewers)
            mover = self.players[before.get("turn", 0)]
            move = random.choice(mover.view["legal"]) if "turn" in before else None
            sent = time.perf_counter()
            await (mover.move(move) if move else mover.deal())
            for viewer in viewers:
                await viewer.until(lambda view: view["ply"] > ply)
            took = time.perf_counter() - sent
        _check([viewer.view for viewer in viewers], before, move)
        return took

    async def close(self) -> None:
        """Leave."""
        await asyncio.gather(*(viewer.close() for viewer in self.viewers))


async def open_tables(
    plan: LoadPlan, tally: LoadTally, on_each: Callable[[], None]
) -> list[LoadTable]:
    """The tables that opened. The first failure stops it, since the rest would fail alike."""
    tables: list[LoadTable] = []
    numbers = iter(range(plan.tables))

    async def open_some() -> None:
        while not tally.errors and next(numbers, None) is not None:
            table = LoadTable(plan)
            try:
                async with asyncio.timeout(_PATIENCE_SECONDS + plan.spectators / 10):
                    await table.open()
            except _FAULTS as error:
                tally.note(error)
                await table.close()
            else:
                tables.append(table)
                on_each()

    await asyncio.gather(*(open_some() for _ in range(_OPENING_AT_ONCE)))
    return tables


async def play(tables: Sequence[LoadTable], seconds: float, tally: LoadTally) -> None:
    """Play at every table for that long. A table stops at its first error."""
    end = time.monotonic() + seconds

    async def play_at(table: LoadTable) -> None:
        due = time.monotonic() + random.uniform(0, min(table.plan.pace, seconds))
        try:
            while due < end:
                await asyncio.sleep(due - time.monotonic())
                tally.seconds.append(await table.move())
                due = max(due + table.plan.pace, time.monotonic())
        except _FAULTS as error:
            tally.note(error)

    await asyncio.gather(*map(play_at, tables))


def _check(views: list[dict[str, Any]], before: dict[str, Any], move: str | None) -> None:
    now = views[0]
    game = [now.get(key) for key in _GAME_KEYS]
    held: list[str] = []
    for view in views:
        if view["ply"] != now["ply"]:  # A bot has moved since.
            continue
        if [view.get(key) for key in _GAME_KEYS] != game:
            raise WrongViewError("two viewers disagree about the table")
        seat = view["you"].get("seat")
        if seat is None and _OWN_KEYS.intersection(view) != {"you"}:
            raise WrongViewError("a spectator was sent a player's cards")
        if seat is not None and ("legal" in view) != (seat == view.get("turn")):
            raise WrongViewError("legal moves were not sent to the seat whose turn it is")
        held += view.get("cards", ())
    tricks = (card for trick in now.get("tricks", {}).values() for card in trick["cards"])
    made = {*now.get("bids", ()), *now.get("trick", ()), *tricks}
    if len(set(held)) < len(held) or made.intersection(held):
        raise WrongViewError("a card is in two places")
    if move and now["hand"] == before["hand"] and move not in made:
        raise WrongViewError("the move that was sent is not in the view")
