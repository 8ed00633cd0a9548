"""The largest tournament on one worker: `python -m bench.tournament sqlite|redis`."""

import asyncio
import time
from contextlib import AsyncExitStack
from random import Random
from typing import Annotated, Any

import typer

from bench.machine import describe
from bench.scale import opened, report, servers
from harness.tournaments import Evening, Follower
from rebelote.cli.load import run_fast
from rebelote.client.load import LoadPlan, LoadTable, LoadTally

_TEAMS = 256
_ROUNDS = 4


async def measure(kind: str) -> None:
    """Every player keeps their page open, and goes from it to their seat as a browser does."""
    with servers(kind) as ([server], _):
        async with (
            opened(LoadPlan([server.url], 1, pace=0.02)) as [other],
            Evening(server, rounds=_ROUNDS, hands=12) as evening,
            AsyncExitStack() as stack,
        ):
            entered = await evening.upload("".join(f"Anne {n};Ben {n}\n" for n in range(_TEAMS)))
            evening.tokens = {each["team"]: each["tokens"] for each in entered["teams"]}
            tokens = (token for pair in evening.tokens.values() for token in pair)
            pages = [await stack.enter_async_context(evening.page(token)) for token in tokens]
            for number in range(1, _ROUNDS + 1):
                await _round(evening, pages, other, number)


async def _round(evening: Evening, pages: list[Follower], other: LoadTable, number: int) -> None:
    bystanders, start = LoadTally(), time.monotonic()
    starting = asyncio.create_task(evening.send("start", round=number))
    while not starting.done():
        bystanders.seconds.append(await other.move())
        await asyncio.sleep(0.01)
    await starting
    paired = time.monotonic() - start

    seated = await asyncio.gather(*(_take_seat(evening, page, number) for page in pages))
    seated_s = time.monotonic() - start
    report(f"round {number}: moves elsewhere", bystanders, paired_s=paired, seated_s=seated_s)

    random, results, sizes = Random(number), LoadTally(), []
    for game in range(1, _TEAMS // 2 + 1):
        first, start = random.randrange(600, 1400), time.monotonic()
        await evening.send("score", round=number, game=game, score=[first, 1944 - first])
        frames = await asyncio.gather(*(page.socket.recv(decode=False) for page in pages))
        results.seconds.append(time.monotonic() - start)
        assert b'"score"' in frames[0]
        sizes.append(len(frames[0]))
    whole = len((await evening.http.get(evening.route)).content)
    report("  a result to the last page", results, most_bytes=max(sizes), view_bytes=whole)
    await asyncio.gather(*(client.close() for client in seated))


async def _take_seat(evening: Evening, page: Follower, number: int) -> Any:
    view = await page.until(lambda view: str(number) in view["rounds"])
    team, place = view["you"]["team"], view["you"]["player"]
    game = next(g for g in view["rounds"][str(number)]["games"].values() if team in g["teams"])
    client = await evening.sit(game, game["teams"].index(team) + 2 * place)
    assert "seat" in client.view["you"]
    return client


def main(store: Annotated[str, typer.Argument(help="sqlite or redis")] = "sqlite") -> None:
    """Print the figures for one store."""
    print(describe())
    run_fast(measure(store))


if __name__ == "__main__":
    typer.run(main)
