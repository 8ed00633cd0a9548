"""Loads the engine on first use, so that the rest of the package never needs numba."""

from functools import cache
from typing import TYPE_CHECKING

from .cache import compiling

if TYPE_CHECKING:
    from .engine.move_values import Thinker


@cache
def thinker() -> "Thinker":
    with compiling():
        from .engine.move_values import Thinker

    return Thinker()


def warm_up() -> None:
    """Compile the engine, or load it from the cache. Processes that start together compile once."""
    thinker()
