"""The names in a row, where no header says which is which."""

import re
from collections.abc import Sequence
from typing import Final

from .rows import has_words

_NUMBER: Final = r"(?:(?:[ée]quipe|team|table|n[°ºo]|#) ?){0,2}\d{1,3}"
_LEAD: Final = re.compile(
    rf"^(?:{_NUMBER}\s*(?:[.):°/–—-]+|\s(?=[^\W\d_]))|[-–•*]\s)\s*", re.IGNORECASE
)
_NO_NAME: Final = re.compile(rf"[\d\s.,:+()/€$£°#-]*|{_NUMBER}|\S+@\S+\.\w+", re.IGNORECASE)
_SURE_JOINERS: Final = (r"(?<=[\w.)\s])[/&](?=[\w\s])", r"\s(?:et|and|avec|\+)\s")
_OTHER_JOINERS: Final = ("[\n\t;|]", r"\s[-–—]\s", ",", r"\s{2,}")
_JOINERS: Final = [re.compile(each, re.IGNORECASE) for each in (*_SURE_JOINERS, *_OTHER_JOINERS)]
_JOINED: Final = re.compile("|".join(_SURE_JOINERS), re.IGNORECASE)
_TEAM_THEN_PAIR: Final = re.compile(r"([^(]+)\(([^()]+)\)|(.+?)\s[-–—]\s(.+)")
_TEAM_LIKE: Final = re.compile(r"(?:les|the|team|[ée]quipe|club)\s|l['’]", re.IGNORECASE)


def has_lead(text: str) -> bool:
    """Whether it begins with a number or a bullet, as an item of a list does."""
    return bool(_LEAD.match(text))


def without_lead(text: str) -> str:
    """What follows the number or the bullet."""
    return _LEAD.sub("", text)


def is_name(cell: str) -> bool:
    """Rather than nothing, a number, an amount, a telephone or an e-mail address."""
    return not _NO_NAME.fullmatch(cell)


def is_joined(cell: str) -> bool:
    """Whether it plainly names more than one person."""
    return bool(_JOINED.search(cell))


def split_team(text: str) -> tuple[str, str]:
    """The team's name, if any, and the pair: `TEAM : A et B`, `TEAM - A et B`, `TEAM (A et B)`."""
    if ":" not in text and (found := _TEAM_THEN_PAIR.fullmatch(text)):
        team, pair = filter(None, found.groups())
        if is_joined(pair) and not is_joined(team):
            return team, pair
    team, _, pair = text.rpartition(":")
    return team, pair


def split_pair(text: str) -> list[str]:
    """`NAME et NAME` and its like, cut at the surest sign that it has."""
    joiner = next((each for each in _JOINERS if each.search(text)), None)
    parts = joiner.split(text) if joiner else [text]
    names = [part.strip() for part in parts if has_words(part)]
    return names if len(names) != 2 else [n for name in names for n in _JOINED.split(name)]


def team_name_comes_first(rows: Sequence[Sequence[str]]) -> bool | None:
    """For rows of three names, of which the middle is surely a player's. None if nothing tells."""
    first, last = (sum(bool(_TEAM_LIKE.match(row[end])) for row in rows) for end in (0, 2))
    if first == last and len(rows) > 2:
        first, last = (sum(_differs(row[end], row[1]) for row in rows) for end in (0, 2))
    return first > last if 2 * min(first, last) < max(first, last) else None


def _differs(name: str, player: str) -> bool:
    def shape(text: str) -> list[bool]:
        return [word.isupper() for word in text.split()]

    return shape(name) != shape(player)
