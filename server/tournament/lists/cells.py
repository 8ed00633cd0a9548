"""What one cell holds. Cells are short, which bounds the work of these patterns."""

import re
import unicodedata
from functools import lru_cache
from typing import Final

_NUMBER: Final = r"(?:(?:[ée]quipe|team|doublette|table|n[°ºo]\.?|#) ?){0,2}(\d{1,3})"
_WHOLE_NUMBER: Final = re.compile(rf"{_NUMBER}(?:[.,]0+| ?[.):])?", re.IGNORECASE)
_LEAD: Final = re.compile(
    rf"({_NUMBER})(?:\s*([.):°/–—-]+)\s*|\s+)(?=[^\d\s])|[-–•*]\s+", re.IGNORECASE
)
_DATE: Final = r"\d\d?(?:er)?[ -][^\W\d]{3,9}\.?[ -]20\d\d\b"
_PRIVATE: Final = re.compile(
    r"(?:\b(?:t[ée]l\w*|port\w*|phone|e?-?mail|courriel)[ .]*: ?|\bt[ée]l\b\.? ?)?[(<\[]?(?:"
    r"(?<![\w.+'-])(?:mailto:)?[\w.+'-]++(?:@[\w.-]+| ?@ ?[\w-]+\.[\w.-]+)"  # An e-mail address.
    r"|\+?\(?\d(?:[ .()/–-]{0,3}\d){6,}"  # A telephone number, or a date.
    r"|\d\d?/\d\d?(?:/\d+)?|\d\d?:\d\d(?::\d\d)?|https?://\S+|\d[\d.,]* ?(?:€|eur\w*)"
    rf"|{_DATE})[)>\]]?",
    re.IGNORECASE,
)
_MARK: Final = re.compile(
    r"oui|non|yes|no|x|ok|vrai|faux|true|false|(?:non )?(?:pay|régl|valid)ée?|(?:un)?paid"
    r"|chèque|espèces|cb|n/a|nc|à (?:définir|trouver|venir|confirmer)|aucune?|seule?|tb[acd]",
    re.IGNORECASE,
)
_LETTER: Final = re.compile(r"[^\W\d_]")
_AND: Final = re.compile(
    r"(?<=[\w.)\s])[/&](?=[\w\s])|(?:^|\s)(?:et|and|avec|\+)(?:\s|$)|;", re.IGNORECASE
)
_GAP: Final = re.compile(r"[\n\t|]|\s[-–—]\s")
_WEAK_GAP: Final = re.compile(r",|\s{2,}")
_TEAM_THEN_PAIR: Final = re.compile(r"([^(]+)\(([^()]+)\)|(.+?)\s[-–—]\s(.+)")


def has_words(text: str) -> bool:
    """Whether it is more than numbers and punctuation."""
    return bool(_LETTER.search(text))


def words_of(text: str) -> list[str]:
    """In lower case, without accents."""
    plain = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text.lower()))
    return re.findall(r"[a-z]+|\d+", plain)


def number_in(cell: str) -> int | None:
    """Of `7`, `N° 7` or `Équipe 7`."""
    return int(found[1]) if (found := _WHOLE_NUMBER.fullmatch(cell)) else None


@lru_cache(maxsize=4096)
def public(cell: str) -> str:
    """The cell without telephones, addresses, dates and amounts. Every name passes through here."""
    rest, cuts = _PRIVATE.subn("\t", cell.replace("\xa0", " ").replace("\u202f", " "))
    rest = rest.strip(" \t\n,;:/|()–—-") if cuts else rest
    return rest if has_words(rest) else ""


def name_in(cell: str) -> str:
    """As `public`, but nor is a number, or a mark such as `oui`, anyone's name."""
    text = public(cell)
    return "" if _MARK.fullmatch(text) or number_in(text) is not None else text


def is_pair(cell: str) -> bool:
    """Whether it plainly names more than one person."""
    return len([*filter(has_words, _AND.split(public(cell)))]) > 1


def names_in(cell: str, *, loosely: bool) -> list[str]:
    """Cut at `et` and its like; and if `loosely`, at dashes, or failing all these at commas."""
    parts = _AND.split(text := public(cell))
    if loosely:
        parts = [each for part in parts for each in _GAP.split(part)]
        parts = parts if len(parts) > 1 else _WEAK_GAP.split(text)
    return [name for part in parts if (name := name_in(part.strip()))]


def split_lead(cell: str, *, bare: bool) -> tuple[str, str]:
    """A list item's number, and its text. `10 de der` has none, unless `bare` numbers count."""
    found = _LEAD.match(cell)
    if not found or re.match(_DATE, cell) or (found[2] and not found[3] and not bare):
        return "", cell
    return found[1] or "", cell[found.end() :]


def split_line(line: str) -> list[str]:
    """A typed line's team, its pair, and what is private: `TEAM : A et B`, `TEAM (A et B)`."""
    text, private = public(line), " ".join(_PRIVATE.findall(line))
    team, _, pair = text.rpartition(":") if not text.endswith(":") else ("", "", text)
    if not team and (found := _TEAM_THEN_PAIR.fullmatch(text)):
        before, after = filter(None, found.groups())
        if is_pair(after) and not is_pair(before):
            team, pair = before, after
    return [team.strip(), pair.strip(), private]
