"""What spectators may see: a player's cards, or those of four bots."""

from typing import Final

from rebelote.server.ids import MemberId
from rebelote.server.refusals import Refusal
from rebelote.server.table.core import commands
from rebelote.server.table.core.draft import Actor, TableDraft
from rebelote.server.table.core.events import CardsOpened, Saw
from rebelote.server.table.core.state import Human, Request, Setup

from . import visitor_quota

MAX_FOLLOWERS: Final = 20


def follow(draft: TableDraft, request: Request) -> None:
    """Show the asker the player's cards. A follower who has left makes room."""
    followers = [each for each in draft.setup.members.values() if each.follows]
    if len(followers) >= MAX_FOLLOWERS:
        absent = next((each for each in followers if not each.online), None)
        if absent is None:
            message = f"a table has at most {MAX_FOLLOWERS} followers"
            raise Refusal("not_allowed", message, "many_followers")
        draft.change_member(absent.id, follows=None)
    draft.change_member(request.member, follows=request.player)
    draft.set_request(request.member, None)


def unfollow(draft: TableDraft, actor: Actor, command: commands.Unfollow) -> None:
    """Stop following, or stop being followed."""
    follower = draft.setup.members.get(command.member or actor.id)
    if follower is None or follower.follows is None:
        return
    if actor.id not in (follower.id, follower.follows):
        message = "only the follower or the player can end that"
        raise Refusal("not_allowed", message, "not_your_follower")
    draft.change_member(follower.id, follows=None)


def open_cards(draft: TableDraft, actor: Actor, command: commands.OpenCards) -> None:
    """Show or hide the four bots' hands."""
    if command.on and not draft.setup.all_bots:
        raise Refusal("not_allowed", "cards can be open only at a table of four bots", "bots_only")
    if command.on != draft.setup.open_cards:
        visitor_quota.spend(draft, actor.id)
        draft.emit(CardsOpened(command.on, draft.setup.exposed))


def end_following(draft: TableDraft) -> None:
    """Consent was given with these players in these seats, and ends when any of them changes."""
    setup = draft.setup
    has_changed = _people_by_seat(setup) != _people_by_seat(draft.before.setup)
    for each in setup.members.values():
        if each.follows and (has_changed or each.id in setup.removed):
            draft.change_member(each.id, follows=None)


def note_what_is_seen(draft: TableDraft) -> None:
    """So that nobody is shown a second hand of the same deal."""
    setup, in_hand = draft.setup, draft.table.in_hand
    open_cards = setup.open_cards and setup.all_bots
    exposed = setup.exposed or (open_cards and in_hand)
    if (open_cards, exposed) != (setup.open_cards, setup.exposed):
        draft.emit(CardsOpened(open_cards, exposed))
    for member in setup.members if in_hand else ():
        seat = setup.cards_seen_by(member)
        if seat is not None and seat != setup.seen.get(member):
            draft.emit(Saw(member, seat))


def _people_by_seat(setup: Setup) -> list[MemberId | None]:
    return [each.member if isinstance(each, Human) else None for each in setup.seats]
