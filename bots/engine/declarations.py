"""Sequences and carrés on bitboards in deck order, with trump as the lowest byte."""

from typing import Final

import numpy as np

from .jit import highest, kernel, lowest

_EVERY_SUIT: Final = 0x01010101
# By rank, from the seven to the ace.
_CARRE_VALUES: Final = np.array([0, 0, 150, 100, 200, 100, 100, 100])
_CARRE_HEIGHTS: Final = np.array([0, 0, 4, 2, 5, 0, 1, 3])


@kernel
def declare(hand: int) -> tuple[int, int, int]:
    """The cards that the hand declares, their worth, and the merit of its best declaration."""
    cards = worth = merit = 0
    # No sequence is worth more than a carré that it would break, so carrés come first.
    ranks = hand & (hand >> 8) & (hand >> 16) & (hand >> 24) & 0xFC
    while ranks:
        rank = lowest(ranks)
        ranks &= ranks - 1
        cards |= _EVERY_SUIT << rank
        worth += _CARRE_VALUES[rank]
        merit = max(merit, 32 * _CARRE_VALUES[rank] + 16 + 2 * _CARRE_HEIGHTS[rank])

    free = hand & ~cards
    starts = free & (free >> 1) & (free >> 2) & (0x3F * _EVERY_SUIT)
    while starts:
        bottom = lowest(starts)
        length = 2 + lowest(~(starts >> bottom))
        run = ((1 << length) - 1) << bottom
        value = 20 if length == 3 else 50 if length == 4 else 100
        starts &= ~run
        cards |= run
        worth += value
        merit = max(merit, 32 * value + 2 * (highest(run) & 7) + (bottom < 8))
    return cards, worth, merit
