"""What a header row, in French or English, says of its columns."""

import re
import unicodedata
from collections.abc import Sequence
from typing import Final, Literal, NamedTuple, TypeAlias

Heading: TypeAlias = Literal["team", "player", "both", "given", "family", "name", "other"]

_WORDS: Final[dict[Heading, str]] = {
    "team": "equipe|team|doublette|paire?|duo",
    "player": "joueur|joueuse|player|partenaire|partner|coequipier|equipier|capitaine|captain"
    "|participant|membre|member|j|p",
    "both": "joueurs|joueuses|players|participants|noms|names|equipes|teams",
    "given": "prenom|firstname|givenname|forename",
    "family": "famille|lastname|familyname|surname",
    "name": "nom|name",
    "other": "n|no|nr|num|numero|number|id|tel|telephone|phone|portable|mobile|mail|email"
    "|courriel|club|ville|town|paye|paid|date|table|licence|adresse|address|age",
}
_HEADINGS: Final = {word: heading for heading, words in _WORDS.items() for word in words.split("|")}
_FILLERS: Final = re.compile(
    r"d[eu]?s?|l[ea]?|of|the|s|et|and|[12ab]|e|er|ere|eme|st|nd|premier|deuxieme|second|first"
    r"|one|two|facultatif|optional|full|complet"
)
_PRECEDENCE: Final[tuple[Heading, ...]] = ("other", "given", "family", "both", "player", "team")


class Columns(NamedTuple):
    """Where things are. A player's name may take two columns, and both players may share one."""

    players: list[list[int]]
    team: int | None


def columns_of(cells: Sequence[str]) -> Columns | None:
    """None unless the row is a header. It has no players if it does not say where they are."""
    words = [_words(cell) for cell in cells]
    headings = [_heading(each) for each in words]
    known = sum(heading is not None for heading in headings)
    # A club's own sheet may go on with a column for each round, the total, the meal...
    is_mostly_known = 2 * known >= sum(map(bool, words)) or headings.count("player") == 2
    if not is_mostly_known or not set(headings) - {None, "other"}:
        return None

    def where(*wanted: Heading) -> list[int]:
        places = (place for place, heading in enumerate(headings) if heading in wanted)
        return sorted(places, key=lambda place: "2" in words[place])

    teams, players = where("team"), where("player") or where("both")
    if given := where("given"):
        family = where("family", "name", "player")
        if len(family) == len(given):
            return Columns([list(each) for each in zip(given, family, strict=True)], _first(teams))
    if len(players) == 2 or where("both"):
        teams += where("name")
    else:
        players = sorted(players + where("name") + given)
    return Columns([[place] for place in players], _first(teams))


def _words(cell: str) -> list[str]:
    plain = unicodedata.normalize("NFKD", cell).encode("ascii", "ignore").decode().lower()
    joined = re.sub(r"(first|last|given|family)[ _]name", r"\1name", plain)
    return re.findall(
        r"[a-z]+|\d+", joined.replace("lequipe", "equipe").replace("dequipe", "equipe")
    )


def _heading(words: list[str]) -> Heading | None:
    said = {_HEADINGS.get(word) for word in words if not _FILLERS.fullmatch(word)}
    if not said or None in said or (said == {"team"} and words[-1].isdigit()):
        return None
    return next((heading for heading in _PRECEDENCE if heading in said), "name")


def _first(places: list[int]) -> int | None:
    return places[0] if places else None
