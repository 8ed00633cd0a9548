"""What each table of the latest round should be, as the tournament now stands."""

from typing import NamedTuple

from msgspec.structs import replace

from rebelote.server.table.fixtures import Reserved
from rebelote.server.table.options import Options
from rebelote.server.table.state import Fixture

from .state import Game, Tournament


class Wanted(NamedTuple):
    """A table's fixture, and who has its seats."""

    fixture: Fixture
    seats: tuple[Reserved, ...]


def wanted_tables(tournament_id: str, version: int, tournament: Tournament) -> dict[str, Wanted]:
    """By the table's id. Those of a draw that was replaced are only closed."""
    if not tournament.rounds:
        return {}
    latest = tournament.rounds[-1]
    base = Fixture(tournament_id, len(tournament.rounds), 0, version)
    closed = replace(base, closed=True, embargo=tournament.duplicate)
    base = replace(
        base,
        seed=latest.seed if tournament.duplicate else None,
        embargo=tournament.duplicate and not latest.is_over,
        last_hand=latest.last_hand,
    )
    return {table: Wanted(closed, ()) for table in latest.dropped} | {
        game.table: Wanted(replace(base, game=n, closed=game.has_result), _seats(tournament, game))
        for n, game in enumerate(latest.games, 1)
        if game.table
    }


def table_options(tournament: Tournament) -> Options:
    """For the latest round."""
    return replace(tournament.options, hands=tournament.rounds[-1].hands, name=tournament.name)


def _seats(tournament: Tournament, game: Game) -> tuple[Reserved, ...]:
    (first, third), (second, fourth) = (tournament.team(number).players for number in game.teams)
    return tuple(Reserved(p.name, p.member, p.level) for p in (first, second, third, fourth))
