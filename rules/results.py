"""A hand's result, and the counting that every game's scoring starts from."""

from collections.abc import Sequence
from typing import Final, Literal, NamedTuple, TypeAlias

from msgspec import Struct

from .cardplay.tricks import Trick
from .cardplay.trumps import TRUMPS
from .cards import TrumpName
from .contract import Contract
from .deals.deal import Deal
from .seats import ByTeam, Seat, TeamIndex, by_team, team_of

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
    trump: TrumpName | None = None
    winner: TeamIndex | None = None
    """The team that won the hand; none after a litige or if all passed."""
    points: ByTeam | None = None
    """Card points won in tricks, without the last trick's 10."""
    last_trick: TeamIndex | None = None
    declarations: ByTeam | None = None
    belote: TeamIndex | None = None
    totals: ByTeam | None = None
    """The two sums whose comparison decides the hand."""
    collected: int = 0
    """The carry that the winner collected."""
    # Where points are bid.
    bid: int = 0
    multiplier: int = 1
    capot: TeamIndex | None = None
    """The team that won every trick."""
    belotes: ByTeam | None = None


class Count(NamedTuple):
    """What each team has after eight tricks."""

    points: ByTeam
    last_trick: TeamIndex
    capot: TeamIndex | None
    declarations: ByTeam
    belotes: ByTeam


def count(contract: Contract, tricks: Sequence[Trick]) -> Count:
    last = team_of(tricks[-1].winner)
    won, worth = [0, 0], TRUMPS[contract.trump].points.__getitem__
    for trick in tricks:
        won[team_of(trick.winner)] += sum(map(worth, trick.cards))
    return Count(
        (won[0], won[1]),
        last,
        last if all(team_of(trick.winner) == last for trick in tricks) else None,
        add(*(by_team(team_of(each.seat), each.value) for each in contract.declarations)),
        add(*(by_team(team_of(seat), BELOTE) for seat, _ in contract.belotes)),
    )


def passed_result(deal: Deal) -> Result:
    """Nobody scores, and the carry waits."""
    return Result("passed", (0, 0), deal.carry)


def add(*pairs: ByTeam) -> ByTeam:
    """Each team's sum."""
    first, second = zip((0, 0), *pairs, strict=True)
    return sum(first), sum(second)


def to_tens(score: int) -> int:
    """The nearest ten, 5 going up."""
    return (score + 5) // 10 * 10
