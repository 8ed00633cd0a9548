"""Our solver beside colver's, on the same full deals: `python -m bench.bots.solver`."""

import statistics
import time
from collections.abc import Callable
from typing import Annotated

import typer
from rich.progress import track

from bench import machine
from rebelote import rules
from rebelote.bots.arena import deal_number
from rebelote.bots.loading import thinker
from rebelote.rules import Bidding, Playing

from .peers import colver_table


def solver(deals: Annotated[int, typer.Option(min=1)] = 200, seed: int = 2025) -> None:
    """Time each solver on every deal in turn."""
    print(machine.describe())
    solvers: dict[str, Callable[[Playing], object]] = {
        "rebelote, every opening card": thinker().open_hauls,
        "colver, every opening card": lambda hand: colver_table(hand).solve_scores(),
        "colver, the best card alone": lambda hand: colver_table(hand).action_oracle_dd(),
    }
    millis: dict[str, list[float]] = {name: [] for name in solvers}
    for number in track(range(deals), "Solving", transient=True):
        deal = deal_number(number, seed)
        hand = rules.play(Bidding(deal), rules.legal_moves(Bidding(deal))[1])
        assert isinstance(hand, Playing)
        for name, solve in solvers.items():
            began = time.process_time()
            solve(hand)
            millis[name].append(1000 * (time.process_time() - began))
    for name, times in millis.items():
        print(
            f"{name}: mean {statistics.fmean(times):.1f} ms of CPU, "
            f"median {statistics.median(times):.1f}, at most {max(times):.0f}"
        )


if __name__ == "__main__":
    typer.run(solver)
