"""Drawing a round."""

from collections import Counter
from collections.abc import Callable, Sequence
from hashlib import sha256
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from rebelote.server.core.names import BOT_NAMES
from rebelote.server.refusals import Refusal
from rebelote.server.tournament.core import commands
from rebelote.server.tournament.core.draft import TournamentDraft
from rebelote.server.tournament.core.events import RoundDrawn, SingleChanged, TeamChanged
from rebelote.server.tournament.core.planning import check_between_rounds
from rebelote.server.tournament.core.state import Game, Player, Round, Team, TeamNumber, Tournament

from .pairing import BYE, pair
from .standings import outcomes, standings

Item = TypeVar("Item")


class Lot(NamedTuple):
    """The randomness that a draw needs."""

    seed: str
    new_table_id: Callable[[], str]

    def shuffled(self, items: Sequence[Item]) -> list[Item]:
        """The items in an order that nobody chose."""
        places = sorted(
            range(len(items)), key=lambda n: sha256(f"lot:{self.seed}:{n}".encode()).digest()
        )
        return [items[place] for place in places]


def start(draft: TournamentDraft, command: commands.Start, lot: Lot) -> None:
    """Pair the next round."""
    tournament = draft.tournament
    if command.round != len(tournament.rounds) + 1:
        raise Refusal("stale", f"the next round is {len(tournament.rounds) + 1}")
    check_between_rounds(tournament)
    if tournament.phase == "over":
        raise Refusal("wrong_phase", "the tournament is over", "tournament_over")
    _pair_singles(draft, lot)
    draft.emit(RoundDrawn(command.round, _draw(draft.tournament, lot)))


def redraw(draft: TournamentDraft, command: commands.Redraw, lot: Lot, *, has_begun: bool) -> None:
    """Pair the latest round again. A forfeit, as of a team that has withdrawn, does not bar it."""
    tournament, old = draft.tournament, draft.round(command.round)
    if command.round != len(tournament.rounds):
        raise Refusal("stale", f"the latest round is {len(tournament.rounds)}")
    if tournament.plan.ended:
        raise Refusal("wrong_phase", "the tournament is over", "tournament_over")
    if has_begun or any(game.score for game in old.games):
        raise Refusal("wrong_phase", "a game of this round has begun or has a score", "round_begun")
    new = _draw(replace(tournament, rounds=tournament.rounds[:-1]), lot)
    dropped = tuple(game.table for game in old.games if game.table)
    draft.emit(RoundDrawn(command.round, replace(new, dropped=dropped)))


def _pair_singles(draft: TournamentDraft, lot: Lot) -> None:
    tournament = draft.tournament
    players = lot.shuffled([*tournament.singles.values()])
    if len(players) % 2:
        if tournament.real_cards:
            message = "an odd number of people entered alone: enter one more, or strike one off"
            raise Refusal("not_allowed", message, "odd_singles")
        players.append(Player(BOT_NAMES[1], level="standard"))
    for member in tournament.singles:
        draft.emit(SingleChanged(member, None))
    for partners in zip(players[::2], players[1::2], strict=True):
        draft.emit(TeamChanged(Team(draft.tournament.next_number, partners)))


def _draw(tournament: Tournament, lot: Lot) -> Round:
    order = _in_order(tournament, lot)
    if len(order) < (4 if tournament.duplicate else 2):
        message = "a round needs two teams, and in duplicate four"
        raise Refusal("not_allowed", message, "few_teams")
    met = {frozenset(game.teams) for each in tournament.rounds for game in each.games}
    had_bye, must_play = _spared_the_bye(tournament, order)
    to_come = tournament.plan.rounds - len(tournament.rounds)
    drawn = pair(order, met | {frozenset((team, BYE)) for team in had_bye}, to_come, must_play)
    bye = next((team for team, other in drawn if other == BYE), None)
    meetings = [teams for teams in drawn if BYE not in teams]
    games = (
        Game(teams, None if tournament.real_cards else lot.new_table_id()) for teams in meetings
    )
    repeats = sum(frozenset(teams) in met for teams in meetings)
    return Round(tuple(games), tournament.plan.hands, lot.seed, bye, repeats)


def _spared_the_bye(
    tournament: Tournament, teams: list[TeamNumber]
) -> tuple[set[TeamNumber], set[TeamNumber]]:
    """Those who have had more byes than the rest; and with them, those who have only just come."""
    rounds = tournament.rounds
    byes = Counter(each.bye for each in rounds)
    last = {rounds[-1].bye}.union(*(game.teams for game in rounds[-1].games)) if rounds else set()
    settled = [team for team in teams if team in last] or teams
    fewest = min(byes[team] for team in settled)
    had_bye = {team for team in teams if byes[team] > fewest}
    return had_bye, had_bye | set(teams).difference(settled)


def _in_order(tournament: Tournament, lot: Lot) -> list[TeamNumber]:
    """The teams still in, best first. The lot orders those who are level, as all are at first."""
    rows = sorted(
        lot.shuffled(standings(tournament, outcomes(tournament))), key=lambda row: row.place
    )
    return [row.team for row in rows if not tournament.team(row.team).withdrawn]
