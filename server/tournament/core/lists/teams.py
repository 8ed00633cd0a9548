"""From a sheet, its columns' roles and its rows' ticks to teams. What is in doubt is named."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import zip_longest
from typing import Final, NamedTuple

from rebelote.server.core.names import clean_name, clean_table_name
from rebelote.server.refusals import Refusal

from .cells import is_pair, may_be_private, name_in, names_in, number_in, public
from .columns import guess_roles
from .headings import Heading
from .outline import outline_of
from .protocol import (
    BadRow,
    ColumnRole,
    Corrections,
    Fault,
    ListReading,
    ReadRow,
    SheetRow,
    SkippedRow,
)
from .sheet import open_sheet

_SHOWN: Final = 100
_CANCELLED: Final = re.compile(
    r"\b(?:(?:annul|rembours|d[ée]sist)(?:[ée]e?s?|ation|ement|ent)|cancell?ed|refund(?:ed)?)\b"
    r"|\bforfait(?:\W*$| le )",
    re.IGNORECASE,
)
_GARBLED: Final = re.compile("[ƒ™\\ufffd]|[A-Z]…|…[A-Za-z]|[a-z][ŽÈËÎÁ]|Ã[©¨]")


class _Entry(NamedTuple):
    """What one row says, or several rows of one player each."""

    rows: list[SheetRow]
    players: list[str]
    name: str
    number: int | None
    """0 if its cell holds something else."""
    is_by_blank: bool = False
    """Whether only a blank cell joins its rows."""


def read_list(
    data: bytes, said: Corrections, taken: Collection[int] = (), entered: Iterable[list[str]] = ()
) -> ListReading:
    """How each row reads, beside the numbers `taken` and the pairs `entered`. Raises `Refusal`."""
    rows, players_at, tabs = open_sheet(data, said.sheet or 0)
    if not rows and len(tabs) < 2:
        raise Refusal("bad_message", "the list has no teams", "empty_list")
    headings, skips, doubtful = outline_of(rows)
    skips = {line: why for line, why in skips.items() if line not in doubtful}
    body = [r["cells"] for r in rows if r["line"] not in skips and r["line"] not in doubtful]
    columns = [[cells[n] for cells in body or [rows[-1]["cells"]]] for n in range(len(headings))]
    roles, doubts = guess_roles(columns, headings, players_at)
    if said.roles is not None:
        if len(said.roles) != len(roles):
            raise Refusal("bad_message", f"`roles` needs one for each of {len(roles)} columns")
        roles, doubts = [*said.roles], []
    if len(tabs) > 1 and said.sheet is None:
        doubts.insert(0, "which_sheet")

    entries = [_entry(row, roles, headings) for row in rows]
    skips |= {row["line"]: "empty" for row in rows if _is_spare(row)}
    skips = {line: why for line, why in skips.items() if line not in said.tick}
    skips |= {line: skips.get(line, "unticked") for line in said.untick}
    reading = ListReading(
        sheets=tabs, rows=rows, roles=roles, doubts=doubts, teams=[], singles=[], skipped=[], bad=[]
    )
    reading["skipped"] = [
        SkippedRow(line=row["line"], text=_text(row), why=skips[row["line"]])
        for row in rows
        if row["line"] in skips
    ]
    ticked = [entry for entry in entries if entry.rows[0]["line"] not in skips]
    asks: dict[int, Fault] = {}
    if _people(roles) == 1:
        ticked = [*_by_team(ticked)]
        asks |= _loose_pairs(ticked, roles)
    asks |= dict.fromkeys(doubtful, "maybe_title")
    numbers, pairs = set(taken), set(map(_pair_key, entered))
    for entry in ticked:
        pair = _pair_key(entry.players)
        asked = _asked(entry, asks, said.tick, is_twice=len(pair) == 2 and pair in pairs)
        read = asked or _read(entry, numbers, alone=said.alone)
        if not asked:
            pairs.add(pair)
        if isinstance(read, str):
            reading["bad"] += (BadRow(line=r["line"], text=_text(r), why=read) for r in entry.rows)
        else:
            (reading["teams"] if len(read["players"]) == 2 else reading["singles"]).append(read)
    return reading


def _text(row: SheetRow) -> str:
    return ";".join(row["cells"]).strip(";")[:_SHOWN]


def _is_spare(row: SheetRow) -> bool:
    """As `Équipe 4;;` is. An e-mail address there is somebody's."""
    return not any(name_in(cell) or "@" in cell for cell in row["cells"])


def _people(roles: Sequence[ColumnRole]) -> int:
    return roles.count("player") + max(roles.count("surname"), roles.count("first_name"))


def _entry(row: SheetRow, roles: Sequence[ColumnRole], headings: Sequence[Heading]) -> _Entry:
    cells = row["cells"]

    def order(place: int) -> tuple[bool, int]:
        return headings[place].is_second, place

    def having(role: ColumnRole) -> list[int]:
        return sorted((n for n, each in enumerate(roles) if each == role), key=order)

    found = {n: names_in(cells[n], loosely=_people(roles) == 1) for n in having("player")}
    for halves in zip_longest(having("first_name"), having("surname")):
        places = [n for n in halves if n is not None]
        name = " ".join(name_in(cells[n]) for n in places).strip()
        found[places[0]] = [name] if name else []
    players = [name for n in sorted(found, key=order) for name in found[n]]
    team = " ".join(public(cells[n]) for n in having("team")).strip()
    number = next((number_in(cells[n]) or 0 for n in having("number") if cells[n]), None)
    return _Entry([row], players, team, number)


def _by_team(entries: Sequence[_Entry]) -> Iterator[_Entry]:
    """With a player on each row, partners have the same team, or the second has it left blank."""
    teams: dict[object, list[_Entry]] = {}
    latest: list[_Entry] = []
    for entry in entries:
        is_same_number = latest and entry.number == latest[0].number
        key = entry.name.casefold() or (None if is_same_number else entry.number)
        if len(entry.players) != 1 or not (key or len(latest) == 1):
            teams[object()], latest = [entry], []
        else:
            latest = teams.setdefault(key, []) if key else latest
            latest.append(entry)
    for first, *others in teams.values():
        is_shared = all(each.number in (None, first.number) for each in others)
        yield _Entry(
            [row for each in (first, *others) for row in each.rows],
            [name for each in (first, *others) for name in each.players],
            first.name,
            first.number if is_shared else None,
            any(not each.name and each.number is None for each in others),
        )


def _loose_pairs(entries: Sequence[_Entry], roles: Sequence[ColumnRole]) -> dict[int, Fault]:
    """The rows of pairs that are joined more weakly than the list's others."""
    by_blank = [each for each in entries if each.is_by_blank]
    others = [each for each in entries if not each.is_by_blank]
    asks: dict[int, Fault] = {}
    if len(others) >= len(by_blank) or any(len(each.rows) > 1 for each in others):
        asks = {row["line"]: "maybe_partners" for each in by_blank for row in each.rows}
    if "player" in roles:
        typed = [each.rows[0] for each in entries if len(each.rows) == 1 and len(each.players) == 2]
        weak = [row["line"] for row in typed if not is_pair(row["cells"][roles.index("player")])]
        if 2 * len(weak) <= len(typed):  # `Fabre - Rodez`, among lines of `A et B`.
            asks |= dict.fromkeys(weak, "maybe_title")
    return asks


def _pair_key(players: Sequence[str]) -> tuple[str, ...]:
    """The same whatever the order of the players and of their names, the case and the accents."""
    plain = (unicodedata.normalize("NFKD", name.casefold()) for name in players)
    words = (re.findall(r"\w+", re.sub("[\u0300-\u036f]", "", name)) for name in plain)
    return tuple(sorted(" ".join(sorted(each)) for each in words))


def _asked(
    entry: _Entry, asks: dict[int, Fault], ticked: Collection[int], *, is_twice: bool
) -> Fault | None:
    """A doubt that a tick on any of its rows settles."""
    if any(row["line"] in ticked for row in entry.rows):
        return None
    for row in entry.rows:
        if row["line"] in asks:
            return asks[row["line"]]
        if is_twice:
            return "twice"
        if any(map(_CANCELLED.search, row["cells"])):
            return "cancelled"
        if any(map(_GARBLED.search, entry.players)):
            return "garbled"
    return None


def _read(entry: _Entry, numbers: set[int], *, alone: bool) -> ReadRow | Fault:
    """A team's number is added to `numbers`."""
    if any(map(may_be_private, [*entry.players, entry.name])):
        return "private"
    if len(entry.players) > 2:
        return "too_many_names"
    try:
        players = [name for typed in entry.players if (name := clean_name(typed))]
        name = clean_table_name(entry.name)
    except Refusal as refusal:
        return "name_long" if refusal.reason == "name_long" else "team_name_long"
    read = ReadRow(line=entry.rows[0]["line"], players=players)
    if len(players) < 2:
        return "no_player" if not players else read if alone else "one_player"
    if entry.number == 0 or entry.number in numbers:
        return "number_taken" if entry.number else "not_a_number"
    if entry.number:
        numbers.add(entry.number)
        read["number"] = entry.number
    if name:
        read["name"] = name
    if len(entry.rows) > 1:
        read["partner_line"] = entry.rows[1]["line"]
    return read
