"""The standings as a file that a spreadsheet opens."""

import csv
import io
import unicodedata
from typing import Final, NamedTuple

from .formats.standings import outcomes, standings
from .state import Tournament


class _Custom(NamedTuple):
    """Excel reads a file by its owner's regional settings."""

    delimiter: str
    decimal: str
    header: tuple[str, ...]
    round: str
    withdrawn: str


_ENGLISH: Final = _Custom(
    ",",
    ".",
    ("Place", "Number", "Team", "Player 1", "Player 2", "Points", "Wins", "Conceded"),
    "Round",
    "Withdrawn",
)
_FRENCH: Final = _Custom(
    ";",
    ",",
    ("Place", "N°", "Équipe", "Joueur 1", "Joueur 2", "Points", "Victoires", "Concédés"),
    "Tour",
    "Abandon",
)


def standings_csv(tournament: Tournament, *, french: bool) -> bytes:
    """With a byte order mark, without which Excel spoils the accents."""
    custom, text = _FRENCH if french else _ENGLISH, io.StringIO()
    rounds = outcomes(tournament)
    # Quoted text stays in its cell whichever delimiter the spreadsheet takes.
    writer = csv.writer(text, delimiter=custom.delimiter, quoting=csv.QUOTE_ALL)
    titles = (f"{custom.round} {number}" for number in range(1, len(rounds) + 1))
    writer.writerow((*custom.header, *titles, custom.withdrawn))
    for row in standings(tournament, rounds):
        team = tournament.team(row.team)
        names = map(_as_text, (team.title, *(player.name for player in team.players)))
        scores = (each.points(row.team) if row.team in each.by_team else "" for each in rounds)
        figures = (
            str(each).replace(".", custom.decimal)
            for each in (row.points, row.wins, row.conceded, *scores)
        )
        mark = custom.withdrawn if team.withdrawn else ""
        writer.writerow((row.place, row.team, *names, *figures, mark))
    return text.getvalue().encode("utf-8-sig")


def _as_text(name: str) -> str:
    is_formula = unicodedata.normalize("NFKC", name).startswith(("=", "+", "-", "@"))
    return f"'{name}" if is_formula else name
