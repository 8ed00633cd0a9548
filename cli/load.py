"""`rebelote load`: size a server of your own."""

import asyncio
import gc
import json
import sys
import time
from collections.abc import Coroutine
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

import typer

from rebelote.bots import Level

from .printing import fail

if TYPE_CHECKING:
    from rebelote.client.load import LoadPlan, LoadTally

Value = TypeVar("Value")

_BUSY = 0.7
_PERCENTILES = {"p50_ms": 0.5, "p90_ms": 0.9, "p99_ms": 0.99, "max_ms": 1.0}


def load(
    urls: Annotated[
        list[str],
        typer.Argument(metavar="URL...", help="Your server; with several, tables span them."),
    ],
    tables: Annotated[int, typer.Option(min=1, max=100_000, help="Four sockets each.")] = 100,
    pace: Annotated[float, typer.Option(min=0, max=60, help="Seconds between moves.")] = 1,
    seconds: Annotated[float, typer.Option(min=1, max=3600, help="How long to play.")] = 30,
    spectators: Annotated[int, typer.Option(min=0, max=2000, help="At each table.")] = 0,
    bots: Annotated[Level | None, typer.Option(help="Three such bots at each table.")] = None,
    create_password: Annotated[
        str | None,
        typer.Option(envvar="REBELOTE_CREATE_PASSWORD", help="If the server was given one."),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Report in JSON.")] = False,
) -> None:
    """Play many tables on your own server, check what it sends, and report how fast it was."""
    from rebelote.client.load import LoadPlan
    from rebelote.server.startup import raise_open_file_limit

    sockets = tables * ((1 if bots else 4) + spectators)
    if (limit := raise_open_file_limit()) and limit < sockets + 50:
        fail(f"{sockets} sockets are too many for the open-file limit, {limit}: raise `ulimit -Hn`")
    servers = [url if "://" in url else f"http://{url}" for url in map(str.strip, urls)]
    if not all(url.startswith(("http://", "https://")) for url in servers):
        fail("a server's URL looks like http://localhost:8000")
    plan = LoadPlan(servers, tables, pace, spectators, bots, password=create_password)
    opened, tally = run_fast(_load(plan, seconds))

    times = {name: tally.percentile_ms(share) for name, share in _PERCENTILES.items()}
    moves = len(tally.seconds)
    if as_json:
        print(json.dumps({"tables": opened, "moves": moves, **times, "errors": tally.errors}))
    else:
        print(f"{opened} of {tables} tables made {moves} moves, {moves / seconds:.0f} a second.")
        if moves:
            figures = ", ".join(f"{name[:3]} {ms} ms" for name, ms in times.items())
            print(f"From a move to its last viewer: {figures}.")
        print(f"Errors: {tally.errors.total()}.")
        for cause, count in tally.errors.most_common(10):
            print(f"  {count} × {cause}")
        if any("password" in cause for cause in tally.errors):
            print("Give the server's password with --create-password.")
        elif any(cause.startswith("rate_limited") for cause in tally.errors):
            print("All of this comes from one address: start the server with --no-rate-limits.")
    if tally.errors:
        raise typer.Exit(1)


def run_fast(work: Coroutine[Any, Any, Value]) -> Value:
    """Run on uvloop where it exists, so that the load's own delays stay small."""
    gc.disable()  # A collection over all these sockets would be counted as the server's delay.
    if sys.platform == "win32":
        return asyncio.run(work)
    import uvloop

    return uvloop.run(work)


async def _load(plan: "LoadPlan", seconds: float) -> tuple[int, "LoadTally"]:
    from rich.console import Console
    from rich.progress import Progress

    from rebelote.client.load import LoadTally, open_tables, play

    tally, console = LoadTally(), Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        opening = progress.add_task("Opening tables", total=plan.tables)
        tables = await open_tables(plan, tally, lambda: progress.advance(opening))
        playing, start = progress.add_task("Playing", total=seconds), time.monotonic()
        cpu = time.process_time()
        game = asyncio.create_task(play(tables, seconds, tally))
        while not (await asyncio.wait([game], timeout=0.25))[0]:
            progress.update(playing, completed=time.monotonic() - start)
        await game
        if (share := (time.process_time() - cpu) / (time.monotonic() - start)) > _BUSY:
            console.print(
                f"This load used {share:.0%} of a core, so the delays are partly its own: "
                "run several with fewer tables each."
            )
        await asyncio.gather(*(table.close() for table in tables))
    return len(tables), tally
