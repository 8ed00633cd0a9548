"""A format is a draw, a scoring and a ranking. Only this module picks one."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Final, NamedTuple

from rebelote.server.tournament.core.state import Round, Tournament

from .drawing import Lot, draw_neighbours
from .duplicate import score_gains
from .standings import RoundOutcomes, Scoring, Standing, outcomes, rank_by_totals, score_points


class Format(NamedTuple):
    """What differs from one way of running a tournament to another."""

    draw: Callable[[Tournament, list[Standing], Lot], Round]
    score: Scoring
    rank: Callable[[Tournament, list[RoundOutcomes]], list[Standing]]


_ORDINARY: Final = Format(draw_neighbours, score_points, rank_by_totals)
_DUPLICATE: Final = Format(partial(draw_neighbours, fewest_teams=4), score_gains, rank_by_totals)


def _format_of(tournament: Tournament) -> Format:
    return _DUPLICATE if tournament.duplicate else _ORDINARY


def results_of(
    tournament: Tournament, earlier: Sequence[RoundOutcomes] = ()
) -> tuple[list[RoundOutcomes], list[Standing]]:
    """What each round has given each team, and the standings that follow."""
    chosen = _format_of(tournament)
    rounds = outcomes(tournament, chosen.score, earlier)
    return rounds, chosen.rank(tournament, rounds)


def next_round(tournament: Tournament, lot: Lot) -> Round:
    """Who meets whom. Raises `Refusal`."""
    _, standings = results_of(tournament)
    return _format_of(tournament).draw(tournament, standings, lot)
