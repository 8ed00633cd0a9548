"""A match's hands as clients see them: each one's score, and who played it."""

from collections.abc import Callable, Mapping, Sequence

from rebelote.rules import Match, Result
from rebelote.server.ids import MemberId
from rebelote.server.table.core.protocol import LineupView, MoverView, SheetLine

from .match_facts import Lineup, MatchFacts, Mover


def sheet_and_lineups(
    match: Match, facts: MatchFacts, heirs: Mapping[MemberId, MemberId]
) -> tuple[dict[str, SheetLine], dict[str, LineupView]]:
    """Both by the hand's number at the table. Those in `heirs` go by the id that they have now."""
    numbers = [*map(str, facts.lineups)]
    sheet = dict(zip(numbers, map(_sheet_line, match.results), strict=True))
    lineups = (_lineup_view(each, heirs) for each in facts.lineups.values())
    return sheet, dict(zip(numbers, lineups, strict=True))


def made_by(movers: Sequence[Mover], is_named: Callable[[Mover], bool]) -> dict[str, MoverView]:
    """By their number from 1, the moves that whoever is named for the seat did not make."""
    return {
        str(number): {"name": mover.name, "bot": True} if mover.by_bot else {"name": mover.name}
        for number, mover in enumerate(movers, 1)
        if mover.by_bot or not is_named(mover)
    }


def _lineup_view(lineup: Lineup, heirs: Mapping[MemberId, MemberId]) -> LineupView:
    part = LineupView(players=[_mover_view(player, heirs) for player in lineup.players])
    if lineup.taker:
        part["taker"] = _mover_view(lineup.taker, heirs)
    return part


def _mover_view(mover: Mover, heirs: Mapping[MemberId, MemberId]) -> MoverView:
    part = MoverView(name=mover.name)
    if mover.member:
        part["id"] = heirs.get(mover.member, mover.member)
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
