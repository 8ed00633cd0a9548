"""The score of a contract: made or inside."""

from collections.abc import Sequence
from typing import Final

from rebelote.rules.cardplay.tricks import Trick
from rebelote.rules.contract import Contract
from rebelote.rules.deals.deal import Deal
from rebelote.rules.house import House
from rebelote.rules.results import CAPOT, LAST_TRICK, Count, Result, add, count, to_tens
from rebelote.rules.seats import ByTeam, TeamIndex, by_team, team_of

from .bidding import CAPOT_BID

_ALL_THE_CARDS: Final = 160
_CAPOT_CONTRACT: Final = 500


def score_hand(deal: Deal, contract: Contract, tricks: Sequence[Trick]) -> Result:
    house, takers, counted = deal.house, team_of(contract.taker), count(contract, tricks)
    if counted.capot is None:
        points = add(counted.points, by_team(counted.last_trick, LAST_TRICK))
    else:
        points = by_team(counted.capot, CAPOT)
    totals = add(points, counted.declarations, counted.belotes)

    if counted.capot is not None or contract.bid == CAPOT_BID:
        is_made = counted.capot == takers
    else:
        reaches = (points if house.cards_only else totals)[takers] >= contract.bid
        is_made = reaches and (totals[takers] > totals[1 - takers] or not house.outscore)
    winner = takers if is_made else 1 - takers

    score = add(_earned(house, contract, counted, points, winner), counted.belotes)
    return Result(
        "made" if is_made else "inside",
        (to_tens(score[0]), to_tens(score[1])) if house.rounding else score,
        carry=0,
        taker=contract.taker,
        trump=contract.trump,
        winner=winner,
        points=counted.points,
        last_trick=counted.last_trick,
        declarations=counted.declarations if contract.declarations else None,
        belote=None if contract.belote is None else team_of(contract.belote),
        totals=totals,
        bid=contract.bid,
        multiplier=contract.multiplier,
        capot=counted.capot,
        belotes=counted.belotes if contract.belotes else None,
    )


def _earned(
    house: House, contract: Contract, counted: Count, points: ByTeam, winner: TeamIndex
) -> ByTeam:
    """All but the belotes, which are never lost and never multiplied."""
    bid, multiplier, declared = contract.bid, contract.multiplier, sum(counted.declarations)
    if house.bid_only:
        return by_team(winner, bid * multiplier)
    if bid == CAPOT_BID:
        return by_team(winner, (_CAPOT_CONTRACT + declared) * multiplier)
    if winner != team_of(contract.taker) or multiplier > 1:
        return by_team(winner, (_ALL_THE_CARDS + bid + declared) * multiplier)
    earned = add(by_team(winner, bid), points, counted.declarations)
    return earned if counted.capot is None else by_team(winner, earned[winner])
