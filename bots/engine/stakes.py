"""What a haul is worth: the hand's real score, and what that does to the match."""

import math
from typing import Annotated, Any, Final, TypeAlias

import numpy as np

from rebelote.rules.results import ALL_POINTS, CAPOT

from .jit import FloatGrid, IntGrid, kernel, record_type
from .position import Position, Positions

STAKES: Final = np.dtype(
    [
        ("team", np.int64),  # From whose side all this is seen.
        ("ours", np.int64),
        ("theirs", np.int64),
        ("target", np.int64),  # 0 for a hand that is played for its own sake.
        ("carry", np.int64),
        ("rounding", np.bool_),
    ],
    align=True,
)
Stakes: TypeAlias = Annotated[Any, record_type(STAKES)]

# Roughly, a hand moves the leaders this far on, and the gap between the teams by this much.
_PROGRESS: Final = 110
_SWING: Final = 170
# The margin keeps some weight, so that a team far ahead or behind still plays well.
_MARGIN_WEIGHT: Final = 0.25


@kernel
def hand_score(position: Position, stakes: Stakes, haul: int) -> tuple[int, int]:
    """Our score and theirs, if our team ends with this haul."""
    us, them = stakes.team, 1 - stakes.team
    ours = haul + position.declarations[us]
    theirs = ALL_POINTS - haul + position.declarations[them]
    lead = ours + position.belote[us] - theirs - position.belote[them]
    we_took = (position.taker & 1) == us
    if haul > ALL_POINTS:
        lead, ours, theirs = 1, CAPOT + position.declarations[us], 0
        ours += 0 if we_took else position.declarations[them]
    elif haul < 0:
        lead, ours, theirs = -1, 0, CAPOT + position.declarations[them]
        theirs += position.declarations[us] if we_took else 0
    elif we_took and lead <= 0:
        ours, theirs = 0, theirs + (ours if lead else 0)
    elif not we_took and lead >= 0:
        ours, theirs = ours + (theirs if lead else 0), 0
    ours += position.belote[us]
    theirs += position.belote[them]
    if stakes.rounding:
        ours, theirs = (ours + 5) // 10 * 10, (theirs + 5) // 10 * 10
    return ours + stakes.carry * (lead > 0), theirs + stakes.carry * (lead < 0)


@kernel
def score_worth(stakes: Stakes, ours: int, theirs: int) -> float:
    """The worth of a hand's score, on the scale of points of margin."""
    if not stakes.target:
        return float(ours - theirs)
    gap = stakes.ours + ours - stakes.theirs - theirs
    to_go = stakes.target - max(stakes.ours + ours, stakes.theirs + theirs)
    # The chance to win the match less the chance to lose it, as a logistic curve.
    if to_go > 0:
        edge = math.tanh(0.85 * gap / (_SWING * math.sqrt(0.5 + to_go / _PROGRESS)))
    else:
        edge = 1.0 * (gap > 0) - 1.0 * (gap < 0)
    hands_left = 0.5 + max(0, stakes.target - max(stakes.ours, stakes.theirs)) / _PROGRESS
    return _MARGIN_WEIGHT * (ours - theirs) + edge * _SWING * math.sqrt(hands_left)


@kernel
def haul_worth(position: Position, stakes: Stakes, haul: int) -> float:
    """The worth of ending the hand with this haul."""
    ours, theirs = hand_score(position, stakes, haul)
    return score_worth(stakes, ours, theirs)


@kernel
def hauls_worth(worlds: Positions, stakes: Stakes, hauls: IntGrid, worth: FloatGrid) -> None:
    """Set `worth[world, card]` from `hauls[world, card]`."""
    for world in range(len(worlds)):
        for card in range(32):
            worth[world, card] = haul_worth(worlds[world], stakes, hauls[world, card])
