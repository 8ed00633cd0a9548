"""The one ranking. It is worked out from the games, so a correction needs nothing more."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import lcm
from typing import Final, NamedTuple

from msgspec import Struct

from rebelote.server.tournament.core.state import Round, TeamNumber, Tournament

from . import duplicate

_WIN: Final = 2


class Outcome(Struct, frozen=True, gc=False):
    """What one round gave one team."""

    points: int
    half_wins: int
    conceded: int
    missed: bool = False
    """It forfeited, had withdrawn or had yet to enter."""


class _Basis(NamedTuple):
    """All that a round's outcomes follow from."""

    round: Round
    is_duplicate: bool
    teams: list[TeamNumber]
    gone: set[TeamNumber]
    """Those that withdrew without ever playing, and so keep no win."""


class RoundOutcomes(NamedTuple):
    """Those of the teams that have one so far."""

    by_team: dict[TeamNumber, Outcome]
    parts: int
    """How many of their `points` make a point. Whole numbers keep ties exact, and add up fast."""
    basis: _Basis

    def points(self, team: TeamNumber) -> float:
        """The team's, as they are shown."""
        return shown(self.by_team[team].points, self.parts)


@dataclass
class Standing:
    """One team's row."""

    team: TeamNumber
    place: int
    points: float
    wins: float
    conceded: int


def outcomes(tournament: Tournament, earlier: Sequence[RoundOutcomes] = ()) -> list[RoundOutcomes]:
    """Those of each round. Any of the `earlier` that still holds is given again."""
    gone = {team.number for team in tournament.teams if team.withdrawn}
    for each in tournament.rounds if gone else ():
        gone.difference_update(*(game.teams for game in each.games if game.score))
    teams = [team.number for team in tournament.teams]
    bases = (_Basis(each, tournament.duplicate, teams, gone) for each in tournament.rounds)
    return [
        earlier[n] if n < len(earlier) and earlier[n].basis == basis else _outcomes_of(basis)
        for n, basis in enumerate(bases)
    ]


def standings(tournament: Tournament, rounds: list[RoundOutcomes]) -> list[Standing]:
    """Every team, best first, given the tournament's `outcomes`. Level teams share a place."""
    parts = lcm(*(each.parts for each in rounds))
    weighted = [(each.by_team, parts // each.parts) for each in rounds]
    ranked = []
    for team in (each.number for each in tournament.teams):
        points = half_wins = conceded = missed = 0
        for by_team, weight in weighted:
            if outcome := by_team.get(team):
                points += outcome.points * weight
                half_wins += outcome.half_wins
                conceded += outcome.conceded
                missed += outcome.missed
        merit = (-points, -half_wins) if tournament.rank_by == "points" else (-half_wins, -points)
        row = Standing(team, 0, shown(points, parts), shown(half_wins, _WIN), conceded)
        # Staying away concedes little, so that must not break a tie.
        ranked.append(((*merit, missed, conceded), row))
    ranked.sort(key=lambda each: each[0])
    places: dict[tuple[int, ...], int] = {}
    for place, (rank, row) in enumerate(ranked, 1):
        row.place = places.setdefault(rank, place)
    return [row for _, row in ranked]


def shown(amount: int, parts: int) -> float:
    """The quotient: whole, or with two decimals."""
    return round(amount / parts, 2) if amount % parts else amount // parts


def unplayed(played: Round) -> Iterator[tuple[TeamNumber, bool]]:
    """The teams that were drawn and will not play, each with whether that is a win."""
    if played.bye:
        yield played.bye, not played.bye_left
    for game in played.games:
        if game.forfeited:
            yield from ((team, team not in game.forfeited) for team in game.teams)


def _outcomes_of(basis: _Basis) -> RoundOutcomes:
    played, is_duplicate, entered, gone = basis
    if is_duplicate and not played.is_over:
        return RoundOutcomes({}, 1, basis)
    scored = [(game.teams, game.score) for game in played.games if game.score]
    by_team, parts = {}, 1
    if is_duplicate:
        gains, _, parts = duplicate.compare([score for _, score in scored])
        for ((first, second), _), gain in zip(scored, gains, strict=True):
            by_team[first] = Outcome(gain, _half_wins(gain), 0)
            by_team[second] = Outcome(-gain, _half_wins(-gain), 0)
        given = Outcome(0, _WIN, 0)
        absent = forfeit = Outcome(duplicate.penalty(gains, parts, played.hands), 0, 0, missed=True)
    else:
        for (first, second), (ours, theirs) in scored:
            by_team[first] = Outcome(ours, _half_wins(ours - theirs), theirs)
            by_team[second] = Outcome(theirs, _half_wins(theirs - ours), ours)
        total, teams = sum(sum(score) for _, score in scored), 2 * len(scored)
        mean = (2 * total + teams) // (2 * teams) if teams else 0  # A half goes up.
        given = Outcome(mean, _WIN, mean)
        absent, forfeit = Outcome(0, 0, 0, missed=True), Outcome(0, 0, mean, missed=True)

    for team, is_win in unplayed(played):
        by_team[team] = given if is_win and team not in gone else forfeit
    drawn = {team for game in played.games for team in game.teams} | {played.bye}
    by_team |= {team: absent for team in entered if team not in drawn}
    return RoundOutcomes(by_team, parts, basis)


def _half_wins(margin: int) -> int:
    return _WIN if margin > 0 else int(margin == 0)
