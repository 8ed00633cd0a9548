"""From a list's bytes to its teams. What cannot be read for sure is named, never guessed."""

import re
from collections.abc import Sequence
from itertools import takewhile
from typing import Final

from rebelote.server.refusals import Refusal
from rebelote.server.saved_text import read_text
from rebelote.server.table.names import MAX_NAME, MAX_TABLE_NAME, clean_name, clean_table_name
from rebelote.server.tournament.entries import MAX_TEAMS, Pair, too_many_teams
from rebelote.server.tournament.protocol import BadRow, Fault, ListReading, ReadRow, SkippedRow

from . import names
from .header import Columns, columns_of
from .rows import Row, has_words, rows_of

MAX_LIST_BYTES: Final = 256 * 1024

_MOST_TITLES: Final = 12
_LONGEST_ROW: Final = 2000
_SHOWN: Final = 100
_DIGITS: Final = re.compile(r"\d+")
_ITEM: Final = re.compile(r"\d{1,3}\b")
_OCCASION: Final = re.compile(
    r"\b(?:amicale|association|club|comité)\b|\s\d\d?(?:er)?[\s/]", re.IGNORECASE
)
_TITLE: Final = re.compile(
    r"^(?:sep=|#\D)|\b(?:concours|tournoi|tournament|liste?|inscri\w+|entries|belote|coinche"
    r"|contrée|[ée]quipes|teams|participants|20\d\d)\b",
    re.IGNORECASE,
)
_FAULTS: Final[dict[Fault, str]] = {
    "one_player": "does not name two players",
    "too_many_names": "has more names than two players' and a team's",
    "which_is_team": "has three names, and no header row such as `Team;Player 1;Player 2`",
    "name_long": f"has a name of over {MAX_NAME} characters",
    "team_name_long": f"has a team's name of over {MAX_TABLE_NAME} characters",
    "unreadable": "has a quotation mark that is never closed",
}


def read_list(data: bytes) -> ListReading:
    """How each row reads. Raises `Refusal` for what is no list at all, or is far too long."""
    text = read_text(data)
    if "\0" in text:
        message = "this is not a text file: in a spreadsheet, save the list as CSV"
        raise Refusal("bad_message", message, "not_text")
    if sum(map(has_words, text.splitlines())) > 2 * MAX_TEAMS + _MOST_TITLES:
        raise too_many_teams()
    reading = ListReading(teams=[], skipped=[], bad=[])
    columns, rows = _find_teams(rows_of(text), reading["skipped"])
    if len(rows) > MAX_TEAMS:
        raise too_many_teams()
    team_first = _team_comes_first(columns, rows)
    for row in rows:
        team = _read_row(row, columns, team_first)
        if isinstance(team, str):
            reading["bad"].append(BadRow(line=row.line, text=row.text[:_SHOWN], why=team))
        else:
            reading["teams"].append(team)
    return reading


def pairs_to_enter(reading: ListReading) -> list[Pair]:
    """Every team of a list that has no bad row. Raises `Refusal`."""
    if bad := reading["bad"]:
        named = (f"line {row['line']} ({row['text']!r}) {_FAULTS[row['why']]}" for row in bad[:5])
        more = f"; and {len(bad) - 5} more" if len(bad) > 5 else ""
        raise Refusal("bad_message", f"nothing was entered: {'; '.join(named)}{more}", "bad_row")
    if not reading["teams"]:
        raise Refusal("bad_message", "the list has no teams", "empty_list")
    return [Pair((t["players"][0], t["players"][1]), t.get("name", "")) for t in reading["teams"]]


def _find_teams(rows: list[Row], skipped: list[SkippedRow]) -> tuple[Columns | None, list[Row]]:
    """The header's columns, if there is one, and the rows that should be teams."""
    top = [row for row in rows[:_MOST_TITLES] if len(row.text) <= _LONGEST_ROW]
    headers = [(row, columns) for row in top if (columns := _as_header(row, top))]
    header, columns = max(headers, key=lambda each: _detail(each[1]), default=(None, None))
    if header and columns:
        titles = [row for row in rows if row.line < header.line]
        above = next((each for row, each in headers if row.line == header.line - 1), None)
        if above and columns.team is None and len(above.players) == 2:  # A header on two rows.
            columns = columns._replace(team=above.team)
    else:
        titles = _above_number_one(top) or [*takewhile(_is_title, top)]
    teams = []
    for row in rows:
        if row in titles or (header and row.cells == header.cells):
            is_title = row in titles
            text = row.text[:_SHOWN]
            skipped.append(
                SkippedRow(line=row.line, text=text, why="title" if is_title else "header")
            )
        else:
            teams.append(row)
    return columns, teams


def _detail(columns: Columns) -> tuple[int, int]:
    return len(columns.players), sum(map(len, columns.players))


def _above_number_one(rows: Sequence[Row]) -> list[Row]:
    """What comes before a numbered list is its title, unless it is plainly teams as well."""
    above = [*takewhile(lambda row: not _ITEM.match(row.text), rows)]
    items = (_ITEM.match(row.text) for row in rows[len(above) :][:2])
    is_numbered = [item and int(item[0]) for item in items] == [1, 2]
    pairs = sum(len(_filled(row)) > 1 or names.is_joined(row.text) for row in above)
    return above if is_numbered and pairs < 2 else []


def _as_header(row: Row, rows: Sequence[Row]) -> Columns | None:
    """`Player 1;Player 2` is a team if `Player 3;Player 4` is too."""
    form = _DIGITS.sub("", row.text)
    is_one_of_many = any(
        each.text != row.text and _DIGITS.sub("", each.text) == form for each in rows
    )
    return None if is_one_of_many else columns_of(row.cells)


def _is_title(row: Row) -> bool:
    """With no header, a first row may as well be someone who lacks a partner."""
    cells = [cell for cell in row.cells if cell]
    if names.has_lead(row.text) or not names.is_name(cells[0]):
        return False
    is_alone = len(cells) == 1 and len(names.split_pair(cells[0])) == 1
    has_team_name = len(cells) == 3 or (":" in row.text and names.is_joined(row.text))
    if is_alone and (row.is_set_off or _OCCASION.search(row.text)):
        return True
    return bool(_TITLE.search(row.text)) and not has_team_name


def _team_comes_first(columns: Columns | None, rows: Sequence[Row]) -> bool | None:
    if columns and columns.team is not None:
        return not any(names.is_name(cell) for row in rows for cell in row.cells[: columns.team])
    filled = [_filled(row) for row in rows]
    if not (threes := [cells for cells in filled if len(cells) == 3]):
        return None
    # In a spreadsheet, a team with no name leaves a gap where the others have theirs.
    first, middle, last = threes[0]
    if any([*cells] == [middle, last] for cells in filled):
        return True
    if any(
        [*cells] == [first, middle] and len(row.cells) > last
        for row, cells in zip(rows, filled, strict=True)
    ):
        return False
    return names.team_name_comes_first([[*cells.values()] for cells in threes])


def _filled(row: Row) -> dict[int, str]:
    cells = enumerate(row.cells if len(row.text) <= _LONGEST_ROW else ())
    return {place: cell for place, cell in cells if names.is_name(cell)}


def _read_row(row: Row, columns: Columns | None, team_first: bool | None) -> ReadRow | Fault:
    if row.is_broken:
        return "unreadable"
    if len(row.text) > _LONGEST_ROW:
        return "name_long"
    found = _by_header(row, columns) if columns and columns.players else _by_look(row, team_first)
    if isinstance(found, str):
        return found
    try:
        players = [name for typed in found[0] if (name := clean_name(typed))]
    except Refusal:
        return "name_long" if len(found[0]) == 2 else _miscounted(found[0])
    if len(players) != 2:
        return _miscounted(players)
    try:
        name = clean_table_name(found[1])
    except Refusal:
        return "team_name_long"
    team = ReadRow(line=row.line, players=players)
    return team | {"name": name} if name else team


def _miscounted(players: Sequence[str]) -> Fault:
    return "one_player" if len(players) < 2 else "too_many_names"


def _by_header(row: Row, columns: Columns) -> tuple[list[str], str]:
    cells = dict(enumerate(row.cells))
    players = [" ".join(cells.get(place, "") for place in each) for each in columns.players]
    team = cells.get(columns.team, "") if columns.team is not None else ""
    if len(columns.players) == 1:
        players = names.split_pair(names.without_lead(players[0]))
    return players, "" if team.rstrip(".").isdigit() and len(team) < 4 else team


def _by_look(row: Row, team_first: bool | None) -> tuple[list[str], str] | Fault:
    cells = [*_filled(row).values()]
    if cells and cells[0] == row.cells[0] and (len(cells) < 3 or not team_first):
        cells[0] = names.without_lead(cells[0])
    match cells:
        case [line]:
            team, pair = names.split_team(line)
            return names.split_pair(pair), team
        case [first, second] if names.is_joined(first) and names.is_joined(second):
            return "too_many_names"
        case [team, pair] if names.is_joined(pair):
            return names.split_pair(pair), team
        case [pair, team] if names.is_joined(pair):
            return names.split_pair(pair), team
        case [_, middle, _] if names.is_joined(middle) and f", {middle}," in row.text:
            return names.split_pair(names.without_lead(row.text)), ""  # NAME, Given / NAME, Given
        case [first, middle, last]:
            if team_first is None:
                return "which_is_team"
            return ([middle, last], first) if team_first else ([first, middle], last)
    return cells, ""
