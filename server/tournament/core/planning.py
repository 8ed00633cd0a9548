"""A tournament's terms, and the organiser's changes to them."""

from msgspec.structs import asdict, replace

from rebelote.server.core.names import clean_table_name
from rebelote.server.ids import MemberId
from rebelote.server.refusals import Refusal
from rebelote.server.table.core.options import Options

from . import commands
from .draft import TournamentDraft
from .events import PlanChanged
from .state import Plan, Tournament

_USUAL_HANDS = 12
_CLUB_RULES = {"declarations": False, "hold_litige": False}
_FIXED = {"hints": False, "take_backs": False, "listed": False, "locked": False, "auto_deal": True}


def announce(new: commands.NewTournament, organiser: MemberId) -> Tournament:
    """A tournament with no teams yet. Raises `Refusal`."""
    if not (name := clean_table_name(new.name, "tournament")):
        raise Refusal("bad_message", "a tournament needs a name", "name_empty")
    is_classic = new.options.get("game", "classic") == "classic"
    chosen = {"hands": _USUAL_HANDS} | (_CLUB_RULES if is_classic else {}) | new.options
    options = Options().changed(chosen).changed(_FIXED)
    plan = Plan(new.rounds, options.hands if new.hands is None else new.hands)
    if new.duplicate:
        if new.real_cards:
            message = "duplicate cannot be played with real cards"
            raise Refusal("bad_message", message, "duplicate_online")
        _check_duplicate_hands(plan)
        options = replace(options, hold_litige=False)
    options = replace(options, hands=0)  # Each round has its own.
    return Tournament(name, organiser, plan, options, new.rank_by, new.duplicate, new.real_cards)


def change_plan(draft: TournamentDraft, command: commands.ChangePlan) -> None:
    """Open or close the entries; or between rounds, change those that remain."""
    tournament = draft.tournament
    changes = {key: value for key, value in asdict(command).items() if value is not None}
    plan = replace(tournament.plan, **changes)
    if changes.keys() - {"entries_open"}:
        check_between_rounds(tournament)
        plan = replace(plan, ended=plan.ended and command.rounds is None)
    if plan.rounds < len(tournament.rounds):
        message = f"{len(tournament.rounds)} rounds have been played already"
        raise Refusal("not_allowed", message, "rounds_played")
    if tournament.duplicate:
        _check_duplicate_hands(plan)
    if plan != tournament.plan:
        draft.emit(PlanChanged(plan))


def end(draft: TournamentDraft, _command: commands.End) -> None:
    """Make the standings final."""
    check_between_rounds(draft.tournament)
    if draft.tournament.phase != "over":
        draft.emit(PlanChanged(replace(draft.tournament.plan, ended=True)))


def check_between_rounds(tournament: Tournament) -> None:
    for number, each in enumerate(tournament.rounds, 1):
        if not each.is_over:
            message = f"a game of round {number} has no result yet"
            raise Refusal("wrong_phase", message, "round_in_play")


def _check_duplicate_hands(plan: Plan) -> None:
    if not plan.hands:
        raise Refusal("bad_message", "duplicate needs a number of `hands`", "duplicate_hands")
