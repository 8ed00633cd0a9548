"""A match that is over, as the table's history keeps it."""

from datetime import UTC, datetime

from msgspec import convert

from rebelote.server.table.core.events import Event, MatchEnded, Moved
from rebelote.server.table.core.protocol import MatchSummary, PastMatch
from rebelote.server.table.core.state import Table

from .lineups import sheet_and_lineups
from .tally import main_names


def match_ended(before: Table, event: Event, after: Table) -> PastMatch | None:
    """The match that the event ends, or that it dates: format 1 has only its last move."""
    if isinstance(event, MatchEnded) and before.facts.lineups:
        ended = datetime.fromtimestamp(event.at, UTC)
        return _as_it_stands(before) | {"ended": ended.strftime("%Y-%m-%dT%H:%M:%SZ")}
    if isinstance(event, Moved) and not after.in_match:
        return _as_it_stands(after)
    return None


def matches_over(table: Table) -> int:
    return table.facts.match_number - table.in_match


def summary_of(match: PastMatch) -> MatchSummary:
    return convert(match, MatchSummary)


def _as_it_stands(table: Table) -> PastMatch:
    match, facts = table.match, table.facts
    assert match
    sheet, lineups = sheet_and_lineups(match, facts, heirs={})
    kept: PastMatch = {
        "number": facts.match_number,
        "hands": [min(facts.lineups), max(facts.lineups)],
        "names": main_names(lineups.values()),
        "score": list(match.score),
        "target": match.target,
        "sheet": sheet,
        "lineups": lineups,
    }
    if (game := match.hand.deal.game) != "classic":
        kept["game"] = game
    if match.hands:
        kept["match_hands"] = match.hands
    if not match.over:
        kept["abandoned"] = True
    if match.winner is not None:
        kept["winner"] = match.winner
    return kept
