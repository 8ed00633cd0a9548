"""The score of a hand: made, inside, litige, capot or passed."""

from collections.abc import Sequence
from typing import Final, Literal, TypeAlias

from msgspec import Struct

from .cards import points
from .contract import Contract
from .deal import Deal
from .declarations import worth
from .seats import ByTeam, Seat, Team, by_team, team_of
from .tricks import Trick

Outcome: TypeAlias = Literal["made", "inside", "litige", "capot", "passed"]

LAST_TRICK: Final = 10
BELOTE: Final = 20
ALL_POINTS: Final = 162
CAPOT: Final = 252


class Result(Struct, frozen=True, omit_defaults=True):
    """A hand's score, and the items that explain it."""

    outcome: Outcome
    score: ByTeam
    """What each team adds to its match score, a collected carry included."""
    carry: int
    """What is held over after this hand."""
    taker: Seat | None = None
    trump: str | None = None
    winner: Team | None = None
    """The team that won the hand; none after a litige or eight passes."""
    points: ByTeam | None = None
    """Card points won in tricks, without the last trick's 10."""
    last_trick: Team | None = None
    declarations: ByTeam | None = None
    belote: Team | None = None
    totals: ByTeam | None = None
    """The two sums whose comparison decides the hand."""
    collected: int = 0
    """The carry that the winner collected."""


def passed_result(deal: Deal) -> Result:
    """Eight passes score nothing, and the carry waits."""
    return Result("passed", (0, 0), deal.carry)


def score_hand(deal: Deal, contract: Contract, tricks: Sequence[Trick]) -> Result:
    """Score eight finished tricks."""
    takers = team_of(contract.taker)
    defenders = 1 - takers
    won = [0, 0]
    for trick in tricks:
        won[team_of(trick.winner)] += sum(points(card, contract.trump) for card in trick.cards)
    last = team_of(tricks[-1].winner)
    declarers = team_of(contract.declarations[0].seat) if contract.declarations else 0
    declared = by_team(declarers, worth(contract.declarations))
    belote_team = None if contract.belote is None else team_of(contract.belote)
    belote = (0, 0) if belote_team is None else by_team(belote_team, BELOTE)
    earned = _add((won[0], won[1]), by_team(last, LAST_TRICK), declared)
    totals = _add(earned, belote)

    outcome: Outcome
    winner: Team | None
    held_over = 0
    if all(team_of(trick.winner) == last for trick in tricks):
        outcome, winner = "capot", last
        kept = declared[takers] if winner == takers else sum(declared)
        score = by_team(winner, CAPOT + kept)
    elif totals[takers] > totals[defenders]:
        outcome, winner, score = "made", takers, earned
    elif totals[takers] < totals[defenders]:
        outcome, winner = "inside", defenders
        score = by_team(defenders, ALL_POINTS + sum(declared))
    else:
        outcome, winner = "litige", None
        score, held_over = by_team(defenders, earned[defenders]), earned[takers]

    score = _add(score, belote)
    if deal.house.rounding:
        score, held_over = (_to_tens(score[0]), _to_tens(score[1])), _to_tens(held_over)
    collected = 0 if winner is None else deal.carry
    return Result(
        outcome,
        score if winner is None else _add(score, by_team(winner, collected)),
        carry=deal.carry - collected + held_over,
        taker=contract.taker,
        trump=contract.trump,
        winner=winner,
        points=(won[0], won[1]),
        last_trick=last,
        declarations=declared if contract.declarations else None,
        belote=belote_team,
        totals=totals,
        collected=collected,
    )


def _add(*pairs: ByTeam) -> ByTeam:
    return sum(pair[0] for pair in pairs), sum(pair[1] for pair in pairs)


def _to_tens(score: int) -> int:
    return (score + 5) // 10 * 10
