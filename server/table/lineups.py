"""A match's finished hands as clients see them: each one's score, and who played it."""

from rebelote.rules import Match, Result

from .past import Lineup, Mover, Past
from .protocol import LineupView, MoverView, SheetLine


def sheet_and_lineups(
    match: Match, past: Past
) -> tuple[dict[str, SheetLine], dict[str, LineupView]]:
    """Both by the hand's number at the table."""
    numbers = [*map(str, past.lineups)]
    sheet = dict(zip(numbers, map(_sheet_line, match.results), strict=True))
    return sheet, dict(zip(numbers, map(_lineup_view, past.lineups.values()), strict=True))


def _lineup_view(lineup: Lineup) -> LineupView:
    part = LineupView(players=[_mover_view(player) for player in lineup.players])
    if lineup.taker:
        part["taker"] = _mover_view(lineup.taker)
    return part


def _mover_view(mover: Mover) -> MoverView:
    part = MoverView(name=mover.name)
    if mover.member:
        part["id"] = mover.member
    if mover.by_bot:
        part["bot"] = True
    return part


def _sheet_line(result: Result) -> SheetLine:
    line = SheetLine(outcome=result.outcome, score=list(result.score))
    if result.taker is not None and result.trump:
        line["taker"], line["trump"] = result.taker, result.trump
    if result.bid:
        line["bid"], line["multiplier"] = result.bid, result.multiplier
    if result.capot is not None:
        line["capot"] = result.capot
    return line
