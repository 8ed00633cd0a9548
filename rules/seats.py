"""Seats 0 to 3 in playing order, which runs counter-clockwise, and their two teams."""

from typing import Annotated, Final, TypeAlias

from msgspec import Meta

Seat: TypeAlias = Annotated[int, Meta(title="Seat")]
TeamIndex: TypeAlias = Annotated[int, Meta(title="Team")]
ByTeam: TypeAlias = tuple[int, int]

SEATS: Final = (0, 1, 2, 3)


def team_of(seat: Seat) -> TeamIndex:
    """Seats 0 and 2 are team 0; seats 1 and 3 are team 1."""
    return seat % 2


def seat_after(seat: Seat, steps: int = 1) -> Seat:
    """The seat that plays `steps` turns later."""
    return (seat + steps) % 4


def seats_from(first: Seat) -> tuple[Seat, ...]:
    return SEATS[first:] + SEATS[:first]


def by_team(team: TeamIndex, points: int) -> ByTeam:
    """A pair with the points in the team's place, and none in the other's."""
    return (0, points) if team else (points, 0)
