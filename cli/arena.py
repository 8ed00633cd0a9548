"""`rebelote arena`: measure one level against another."""

import json
from typing import Annotated

import typer

from rebelote import bots, rules


def arena(
    a: Annotated[bots.Level, typer.Argument(metavar="A", help=", ".join(bots.LEVELS))],
    b: Annotated[bots.Level, typer.Argument(metavar="B", help="Its opponent.")],
    game: Annotated[rules.GameName, typer.Option(help="With its usual house rules.")] = "classic",
    deals: Annotated[int, typer.Option(min=2, max=1_000_000, help="Each is played twice.")] = 200,
    seed: Annotated[int, typer.Option(help="The same seed gives the same result.")] = 0,
    jobs: Annotated[
        int | None, typer.Option(min=1, show_default="all cores", help="Processes to play on.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one line of JSON.")] = False,
) -> None:
    """Play each deal twice with the teams swapped, and give A's margin in points per hand."""
    from rich.console import Console
    from rich.progress import track

    from rebelote.bots.arena import Bot, duels, margin_of

    pairs = (Bot(a), Bot(a)), (Bot(b), Bot(b))
    searches = not {a, b} <= {"easy", "standard"}
    console = Console(stderr=True)
    played = track(
        duels(pairs, range(deals), seed, game=game, jobs=jobs, searches=searches),
        f"{a} v {b}",
        total=deals,
        console=console,
        transient=True,
        disable=not console.is_terminal,
    )
    result = margin_of([duel.margin for duel in played])
    if as_json:
        print(json.dumps(result._asdict()))
    else:
        print(
            f"{a} v {b}: {result.margin:+.1f} points a hand "
            f"(95% interval {result.low:+.1f} to {result.high:+.1f}, {deals} deals)"
        )
