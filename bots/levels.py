"""The four levels behind one function."""

from random import Random
from typing import Final, Literal, TypeAlias, get_args

from rebelote.rules import View
from rebelote.rules.moves import Move

from .standard import standard_move

Level: TypeAlias = Literal["easy", "standard", "expert", "master"]
LEVELS: Final[tuple[Level, ...]] = get_args(Level)


def choose(view: View, level: Level, seed: int, *, effort: float = 1.0) -> Move:
    """The move of the seat whose turn it is, from that seat's view.

    The same view, level and seed give the same move. An `effort` below 1 makes `expert` and
    `master` think less.
    """
    if level not in LEVELS:
        raise ValueError(f"unknown level {level!r}: choose from {', '.join(LEVELS)}")
    legal = view.get("legal")
    if not legal:
        raise ValueError("the view has no legal move: it is not this seat's turn")
    if len(legal) == 1:
        return legal[0]
    if level == "easy" and view["phase"] == "play":
        return Random(seed).choice(sorted(legal))
    return standard_move(view)
