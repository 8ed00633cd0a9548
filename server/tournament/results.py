"""How a game gets its result: from its table, from the organiser, or by forfeit."""

from msgspec.structs import replace

from rebelote.rules import Match
from rebelote.server.refusals import Refusal

from . import commands
from .draft import Draft
from .events import GameChanged, LastHandCalled, TeamChanged
from .state import Game


def report(table: str, match: Match, draft: Draft) -> None:
    """Take a table's final score, unless its game has a result: so it counts once."""
    tournament = draft.tournament
    for number, game in enumerate(tournament.rounds[-1].games, 1):
        if game.table == table and not game.has_result:
            deals = tuple(each.score for each in match.results) if tournament.duplicate else ()
            scored = replace(game, score=match.score, deals=deals)
            draft.emit(GameChanged(len(tournament.rounds), number, scored))


def score(draft: Draft, command: commands.Score) -> None:
    """Type a game's score, or correct it."""
    game = draft.game(command.round, command.game)
    if draft.tournament.duplicate:
        message = "in duplicate a typed score cannot be split into deals: declare a forfeit"
        raise Refusal("not_allowed", message, "no_typed_score")
    _settle(draft, command.round, command.game, Game(game.teams, game.table, command.score))


def forfeit(draft: Draft, command: commands.Forfeit) -> None:
    """Have a team, or both, lose the game unplayed."""
    game = draft.game(command.round, command.game)
    if command.team not in game.teams:
        message = f"team {command.team} is not in game {command.game} of round {command.round}"
        raise Refusal("bad_message", message, "not_in_game")
    absent = game.teams if command.both else (command.team,)
    _settle(draft, command.round, command.game, Game(game.teams, game.table, forfeited=absent))


def withdraw(draft: Draft, command: commands.Withdraw) -> None:
    """Pair the team no more. It forfeits a game in progress, even one won by forfeit.

    The first of two to withdraw may have ended the round, which must not spare the second.
    """
    team, rounds = draft.team(command.team), draft.tournament.rounds
    if team.withdrawn:
        return
    draft.emit(TeamChanged(replace(team, withdrawn=True)))
    for number, game in enumerate(rounds[-1].games if rounds else (), 1):
        if team.number in game.teams and team.number not in game.forfeited and not game.score:
            has_left = any(draft.team(other).withdrawn for other in game.forfeited)
            if has_left or not rounds[-1].is_over:
                absent = (*game.forfeited, team.number)
                draft.emit(GameChanged(len(rounds), number, replace(game, forfeited=absent)))


def last_hand(draft: Draft, command: commands.LastHand) -> None:
    """Have every table stop after the hand that it is playing."""
    called = draft.round(command.round)
    if draft.tournament.duplicate:
        raise Refusal("not_allowed", "in duplicate every table plays every deal", "every_deal")
    if called.is_over:
        raise Refusal("stale", f"round {command.round} is over")
    if not called.last_hand:
        draft.emit(LastHandCalled(command.round))


def _settle(draft: Draft, in_round: int, number: int, new: Game) -> None:
    old = draft.game(in_round, number)
    if (new.score, new.forfeited) != (old.score, old.forfeited):
        draft.emit(GameChanged(in_round, number, replace(new, corrected=old.has_result)))
