"""The four levels behind one function."""

from dataclasses import replace
from random import Random
from typing import Final, Literal, TypeAlias, get_args

from rebelote.rules import View
from rebelote.rules.calls import Move
from rebelote.rules.cards import Card

from .knowledge import Knowledge, deduce
from .loading import thinker
from .standard import standard_bid, standard_card

Level: TypeAlias = Literal["easy", "standard", "expert", "master"]
LEVELS: Final[tuple[Level, ...]] = get_args(Level)

_AS_GOOD: Final = 0.2  # points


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
    if view["phase"] == "bidding":
        if level != "master":
            return standard_bid(view)
        bids = thinker().bid_values(view, seed, effort)
        return max(bids, key=bids.__getitem__)
    if level == "easy":
        return Random(seed).choice(sorted(legal))
    known = deduce(view)
    if level == "standard":
        return standard_card(known)
    think = thinker().expert_values if level == "expert" else thinker().master_values
    return best_card(known, think(view, known, seed, effort))


def best_card(known: Knowledge, values: dict[Card, float]) -> Card:
    """Among the cards that are as good as the best, the one that a partner would expect."""
    floor = max(values.values()) - _AS_GOOD
    return standard_card(replace(known, legal=[card for card in values if values[card] >= floor]))
