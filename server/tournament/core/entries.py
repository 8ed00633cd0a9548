"""Who plays: entering, renaming, substituting."""

from collections.abc import Sequence
from itertools import count, islice
from typing import Any, Final, NamedTuple

from msgspec.structs import replace

from rebelote.server.core.names import BOT_NAMES, clean_name, clean_table_name
from rebelote.server.refusals import Refusal

from . import commands
from .draft import TournamentDraft
from .events import SingleChanged, TeamChanged, TeamDropped
from .resent import holders, keyed_tokens
from .state import Player, Team, Tournament

MAX_TEAMS: Final = 256


class Pair(NamedTuple):
    """A team as it was typed."""

    players: tuple[str, str]
    name: str = ""
    number: int | None = None
    """The one that it has on the organiser's sheet."""


def enter(draft: TournamentDraft, command: commands.Enter) -> None:
    """Enter a team, or before the first draw one person alone. With a `key`, only once."""
    if answer := earlier_answer(draft.tournament, command):
        draft.answer = answer
        return
    if command.key:
        draft.new_token = keyed_tokens(command.key, (*command.players, command.name)).__next__
    match command.players:
        case [first, second]:
            enter_teams(draft, [Pair((first, second), command.name or "")])
            draft.answer = draft.answer["teams"][0]
        case [alone]:
            if draft.tournament.rounds:
                raise Refusal(
                    "wrong_phase", "only a pair can enter after the first draw", "pairs_only"
                )
            _check_room(draft, people=1)
            token, member = draft.new_token()
            draft.emit(SingleChanged(member, Player(_name(alone), member)))
            draft.answer = {"tokens": [token]}


def earlier_answer(tournament: Tournament, command: commands.Enter) -> dict[str, Any] | None:
    """What this very entry was answered, if it has been made already."""
    if not command.key:
        return None
    tokens = keyed_tokens(command.key, (*command.players, command.name))
    links = dict(islice(tokens, len(command.players)))
    known = holders(tournament)
    if role := next((known[member] for member in links.values() if member in known), None):
        is_pair = len(links) == 2
        return {"team": role["team"], "tokens": [*links]} if is_pair else {"tokens": [*links]}
    return None


def enter_teams(draft: TournamentDraft, pairs: Sequence[Pair]) -> None:
    """Enter them all, or none."""
    _check_room(draft, people=2 * len(pairs))
    draft.answer = {"teams": []}
    spare = count(max([draft.tournament.next_number, *((p.number or 0) + 1 for p in pairs)]))
    for (first, second), name, own_number in pairs:
        number = own_number or next(spare)
        if draft.tournament.has_team(number):
            raise Refusal("not_allowed", f"there is a team {number} already", "number_taken")
        (token, member), (other_token, other) = draft.new_token(), draft.new_token()
        players = Player(_name(first), member), Player(_name(second), other)
        draft.emit(TeamChanged(Team(number, players, clean_table_name(name, "team"))))
        draft.answer["teams"].append({"team": number, "tokens": [token, other_token]})


def enter_bots(draft: TournamentDraft, command: commands.EnterBots) -> None:
    """Enter the one team of two bots, which can spare the others a bye."""
    tournament = draft.tournament
    if tournament.real_cards:
        raise Refusal("not_allowed", "bots cannot play with real cards", "no_bots_in_hall")
    check_no_bot_team(tournament)
    _check_room(draft, people=2)
    bots = Player(BOT_NAMES[0], level=command.level), Player(BOT_NAMES[2], level=command.level)
    draft.emit(TeamChanged(Team(tournament.next_number, bots)))
    draft.answer = {"team": tournament.next_number}


def drop_single(draft: TournamentDraft, command: commands.DropSingle) -> None:
    """Strike off someone who entered alone."""
    if command.single in draft.tournament.singles:
        draft.emit(SingleChanged(command.single, None))


def drop_team(draft: TournamentDraft, command: commands.DropTeam) -> None:
    """Delete a team that has never been drawn."""
    if not draft.tournament.has_team(command.team):
        return
    if draft.tournament.rounds:
        message = "after the first draw a team cannot be deleted: withdraw it"
        raise Refusal("wrong_phase", message, "already_drawn")
    names = tuple(player.name for player in draft.team(command.team).players)
    if command.players not in (None, names):  # Its number may have gone to another team.
        raise Refusal("stale", f"team {command.team} now has other players")
    draft.emit(TeamDropped(command.team))


def rename(draft: TournamentDraft, command: commands.Rename) -> None:
    """Change a team's name, or its players'."""
    team = draft.team(command.team)
    if command.name is not None:
        team = replace(team, name=clean_table_name(command.name, "team"))
    if command.players:
        first, second = (
            replace(player, name=_name(typed))
            for player, typed in zip(team.players, command.players, strict=True)
        )
        team = replace(team, players=(first, second))
    if team != draft.team(command.team):
        draft.emit(TeamChanged(team))


def new_link(draft: TournamentDraft, command: commands.NewLink) -> None:
    """Replace a lost link, which ends it."""
    player = draft.team(command.team).players[command.player]
    if player.level:
        raise Refusal("not_allowed", "a bot has no link", "no_person")
    substitute(draft, commands.Substitute(command.team, command.player, player.name))


def substitute(draft: TournamentDraft, command: commands.Substitute) -> None:
    """Put someone else in a player's place, with a link of their own."""
    team = draft.team(command.team)
    token, member = draft.new_token()
    new = Player(_name(command.name), member)
    draft.emit(TeamChanged(team.with_player(command.player, new)))
    draft.answer = {"token": token}


def check_no_bot_team(tournament: Tournament) -> None:
    """Refuse a second one, which could be drawn against the first."""
    if any(team.is_of_bots and not team.withdrawn for team in tournament.teams):
        raise Refusal("not_allowed", "there is a team of bots already", "one_bot_team")


def too_many_teams() -> Refusal:
    return Refusal("not_allowed", f"a tournament has at most {MAX_TEAMS} teams", "many_teams")


def _name(typed: str) -> str:
    if name := clean_name(typed):
        return name
    raise Refusal("bad_message", "a player's name is empty", "name_empty")


def _check_room(draft: TournamentDraft, *, people: int) -> None:
    tournament = draft.tournament
    if tournament.phase == "over":
        raise Refusal("wrong_phase", "the tournament is over", "tournament_over")
    if 2 * len(tournament.teams) + len(tournament.singles) + people > 2 * MAX_TEAMS:
        raise too_many_teams()
