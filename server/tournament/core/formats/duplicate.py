"""Duplicate's points: each table against all that played the same cards."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from rebelote.rules.seats import ByTeam

_WHOLE_DEAL: Final = 162


class Compared(NamedTuple):
    """For the teams in seats 0 and 2, in so many `parts` to a point."""

    gains: list[int]
    mean: int
    parts: int


def compare(scores: Sequence[ByTeam]) -> Compared:
    """The tables' scores on one deal, or on a whole game: its deals' gains add up to the same.

    A lone table is compared with one that drew, since against itself it could gain nothing.
    """
    margins = [first - second for first, second in scores]
    total, tables = sum(margins), max(len(margins), 2)
    return Compared([margin * tables - total for margin in margins], total, tables)


def penalty(gains: Sequence[int], parts: int, hands: int) -> int:
    """For a round not played: every deal lost outright, and no more than anyone got by playing."""
    return -max([_WHOLE_DEAL * hands * parts, *map(abs, gains)])
