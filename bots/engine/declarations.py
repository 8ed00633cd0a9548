"""Sequences and carrés on bitboards in deck order, with trump as the lowest byte."""

from typing import Final

import numpy as np

from rebelote.rules.cardplay.trumps import TRUMPS
from rebelote.rules.cards import RANKS

from .bitboards import KINDS, ruffing
from .jit import highest, kernel, lowest

_SEVENS: Final = 0x01010101
# By kind of trump, then by rank from the seven to the ace.
_CARRES: Final = [TRUMPS[trump].carres for trump in KINDS]
_CARRE_VALUES: Final = np.array([[worth.get(rank, 0) for rank in RANKS] for worth in _CARRES])
_CARRE_HEIGHTS: Final = np.array([["".join(worth).find(r) for r in RANKS] for worth in _CARRES])


@kernel
def declare(hand: int, kind: int) -> tuple[int, int, int]:
    """The cards that the hand declares, their worth, and the merit of its best declaration."""
    cards = worth = merit = 0
    # No sequence is worth more than a carré that it would break, so carrés come first.
    ranks = hand & (hand >> 8) & (hand >> 16) & (hand >> 24) & 0xFC
    while ranks:
        rank = lowest(ranks)
        ranks &= ranks - 1
        cards |= _SEVENS << rank
        worth += _CARRE_VALUES[kind, rank]
        merit = max(merit, 32 * _CARRE_VALUES[kind, rank] + 16 + 2 * _CARRE_HEIGHTS[kind, rank])

    free = hand & ~cards
    starts = free & (free >> 1) & (free >> 2) & (0x3F * _SEVENS)
    while starts:
        bottom = lowest(starts)
        length = 2 + lowest(~(starts >> bottom))
        run = ((1 << length) - 1) << bottom
        value = 20 if length == 3 else 50 if length == 4 else 100
        starts &= ~run
        cards |= run
        worth += value
        merit = max(merit, 32 * value + 2 * (highest(run) & 7) + ((run & ruffing(kind)) != 0))
    return cards, worth, merit
