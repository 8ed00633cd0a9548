"""The score of a hand: made, inside, litige or capot."""

from collections.abc import Sequence

from rebelote.rules.cardplay.tricks import Trick
from rebelote.rules.contract import Contract
from rebelote.rules.deals.deal import Deal
from rebelote.rules.results import (
    ALL_POINTS,
    CAPOT,
    LAST_TRICK,
    Outcome,
    Result,
    add,
    count,
    to_tens,
)
from rebelote.rules.seats import TeamIndex, by_team, team_of


def score_hand(deal: Deal, contract: Contract, tricks: Sequence[Trick]) -> Result:
    takers = team_of(contract.taker)
    defenders = 1 - takers
    won, last, capot, declared, belote = count(contract, tricks)
    earned = add(won, by_team(last, LAST_TRICK), declared)
    totals = add(earned, belote)

    outcome: Outcome
    winner: TeamIndex | None
    held_over = 0
    if capot is not None:
        outcome, winner = "capot", capot
        kept = declared[takers] if winner == takers else sum(declared)
        score = by_team(winner, CAPOT + kept)
    elif totals[takers] > totals[defenders]:
        outcome, winner, score = "made", takers, earned
    elif totals[takers] < totals[defenders]:
        outcome, winner = "inside", defenders
        score = by_team(defenders, ALL_POINTS + sum(declared))
    elif not deal.house.hold_litige:
        outcome, winner, score = "litige", None, earned
    else:
        outcome, winner = "litige", None
        score, held_over = by_team(defenders, earned[defenders]), earned[takers]

    score = add(score, belote)
    if deal.house.rounding:
        score, held_over = (to_tens(score[0]), to_tens(score[1])), to_tens(held_over)
    collected = 0 if winner is None else deal.carry
    return Result(
        outcome,
        score if winner is None else add(score, by_team(winner, collected)),
        carry=deal.carry - collected + held_over,
        taker=contract.taker,
        trump=contract.trump,
        winner=winner,
        points=won,
        last_trick=last,
        declarations=declared if contract.declarations else None,
        belote=None if contract.belote is None else team_of(contract.belote),
        totals=totals,
        collected=collected,
    )
