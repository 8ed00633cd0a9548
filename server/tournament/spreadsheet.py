"""The standings as a file that a spreadsheet opens."""

import csv
import io
import unicodedata
from typing import Final, NamedTuple

from .protocol import TournamentView


class _Custom(NamedTuple):
    """Excel reads a file by its owner's regional settings."""

    delimiter: str
    decimal: str
    header: tuple[str, ...]


_ENGLISH: Final = _Custom(
    ",", ".", ("Place", "Number", "Team", "Player 1", "Player 2", "Points", "Wins", "Conceded")
)
_FRENCH: Final = _Custom(
    ";", ",", ("Place", "N°", "Équipe", "Joueur 1", "Joueur 2", "Points", "Victoires", "Concédés")
)


def standings_csv(view: TournamentView, *, french: bool) -> bytes:
    """With a byte order mark, without which Excel spoils the accents."""
    custom, text = _FRENCH if french else _ENGLISH, io.StringIO()
    # Quoted text stays in its cell whichever delimiter the spreadsheet takes.
    writer = csv.writer(text, delimiter=custom.delimiter, quoting=csv.QUOTE_ALL)
    writer.writerow(custom.header)
    for row in view["standings"].values():
        team = view["teams"][str(row["team"])]
        names = map(_as_text, (team["name"], *team["players"]))
        figures = (str(n).replace(".", custom.decimal) for n in (row["points"], row["wins"]))
        writer.writerow((row["place"], row["team"], *names, *figures, row["conceded"]))
    return text.getvalue().encode("utf-8-sig")


def _as_text(name: str) -> str:
    is_formula = unicodedata.normalize("NFKC", name).startswith(("=", "+", "-", "@"))
    return f"'{name}" if is_formula else name
