"""The one ranking, worked out afresh from the games so that a correction needs nothing more."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import Final, NamedTuple, TypeAlias

from .state import Game, Round, TeamNumber, Tournament

Number: TypeAlias = int | Fraction

_DRAW: Final = Fraction(1, 2)


class Outcome(NamedTuple):
    """What one round gave one team."""

    team: TeamNumber
    points: Number
    wins: Number
    conceded: int


@dataclass
class Standing:
    """One team's row."""

    team: TeamNumber
    points: Number = 0
    wins: Number = 0
    conceded: int = 0
    place: int = 0


def standings(tournament: Tournament) -> list[Standing]:
    """Every team, best first. Those level on all three columns share a place."""
    rows = [Standing(team.number) for team in tournament.teams]
    by_team = {row.team: row for row in rows}
    for each in tournament.rounds:
        for team, points, wins, conceded in outcomes(each, duplicate=tournament.duplicate):
            row = by_team[team]
            row.points += points
            row.wins += wins
            row.conceded += conceded

    def rank(row: Standing) -> tuple[Number, ...]:
        first, second = -row.points, -row.wins
        return *(
            (first, second) if tournament.rank_by == "points" else (second, first)
        ), row.conceded

    rows.sort(key=rank)
    for index, row in enumerate(rows):
        is_level = index and rank(row) == rank(rows[index - 1])
        row.place = rows[index - 1].place if is_level else index + 1
    return rows


def outcomes(played: Round, *, duplicate: bool) -> Iterator[Outcome]:
    """For each team that has a result. In duplicate none has until all have."""
    if duplicate and not played.is_over:
        return
    scored = [(game, game.score) for game in played.games if game.score]
    mean = 0
    if duplicate:
        means = mean_margins(played)
        for game, _ in scored:
            gain = sum(gains(game, means))
            yield Outcome(game.teams[0], gain, _win(gain), 0)
            yield Outcome(game.teams[1], -gain, _win(-gain), 0)
    elif scored:
        total, teams = sum(sum(score) for _, score in scored), 2 * len(scored)
        mean = (2 * total + teams) // (2 * teams)  # A half goes up.
        for game, (first, second) in scored:
            yield Outcome(game.teams[0], first, _win(first - second), second)
            yield Outcome(game.teams[1], second, _win(second - first), first)

    if played.bye:
        yield Outcome(played.bye, mean, 1, mean)
    for game in played.games:
        for team in game.teams if game.forfeited else ():
            yield (
                Outcome(team, 0, 0, mean)
                if team in game.forfeited
                else Outcome(team, mean, 1, mean)
            )


def mean_margins(played: Round) -> list[Fraction]:
    """In duplicate, for each deal, that of the teams which sat in seats 0 and 2."""
    by_deal = zip(*(game.deals for game in played.games if game.score), strict=True)
    return [Fraction(sum(a - b for a, b in scores), len(scores)) for scores in by_deal]


def gains(game: Game, means: list[Fraction]) -> list[Fraction]:
    """The first team's on each deal. The second's are their opposites."""
    return [a - b - mean for (a, b), mean in zip(game.deals, means, strict=True)]


def _win(margin: Number) -> Number:
    return _DRAW if margin == 0 else int(margin > 0)
