"""What spectators may see: a player's cards, or those of four bots."""

from typing import Final

from rebelote.server.refusals import Refusal
from rebelote.server.table.core import commands
from rebelote.server.table.core.draft import Actor, Draft
from rebelote.server.table.core.events import CardsOpened, Saw
from rebelote.server.table.core.state import Human, Lobby, MemberId, Request

from . import allowance

MAX_FOLLOWERS: Final = 20


def follow(draft: Draft, request: Request) -> None:
    """Show the asker the player's cards. A follower who has left makes room."""
    followers = [each for each in draft.lobby.members.values() if each.follows]
    if len(followers) >= MAX_FOLLOWERS:
        absent = next((each for each in followers if not each.online), None)
        if absent is None:
            message = f"a table has at most {MAX_FOLLOWERS} followers"
            raise Refusal("not_allowed", message, "many_followers")
        draft.change_member(absent.id, follows=None)
    draft.change_member(request.member, follows=request.player)
    draft.set_request(request.member, None)


def unfollow(draft: Draft, actor: Actor, command: commands.Unfollow) -> None:
    """Stop following, or stop being followed."""
    follower = draft.lobby.members.get(command.member or actor.id)
    if follower is None or follower.follows is None:
        return
    if actor.id not in (follower.id, follower.follows):
        message = "only the follower or the player can end that"
        raise Refusal("not_allowed", message, "not_your_follower")
    draft.change_member(follower.id, follows=None)


def open_cards(draft: Draft, actor: Actor, command: commands.OpenCards) -> None:
    """Show or hide the four bots' hands."""
    if command.on and not draft.lobby.all_bots:
        raise Refusal("not_allowed", "cards can be open only at a table of four bots", "bots_only")
    if command.on != draft.lobby.open_cards:
        allowance.spend(draft, actor.id)
        draft.emit(CardsOpened(command.on, draft.lobby.exposed))


def is_spectator(lobby: Lobby, member: MemberId) -> bool:
    """Whether they have neither sat down nor been removed."""
    return lobby.seat_of(member) is None and member not in lobby.removed


def end_following(draft: Draft) -> None:
    """Consent was given with these players in these seats, and ends when any of them changes."""
    lobby = draft.lobby
    has_changed = _people_by_seat(lobby) != _people_by_seat(draft.before.lobby)
    for each in lobby.members.values():
        if each.follows and (has_changed or each.id in lobby.removed):
            draft.change_member(each.id, follows=None)


def note_what_is_seen(draft: Draft) -> None:
    """So that nobody is shown a second hand of the same deal."""
    lobby, in_hand = draft.lobby, draft.table.in_hand
    open_cards = lobby.open_cards and lobby.all_bots
    exposed = lobby.exposed or (open_cards and in_hand)
    if (open_cards, exposed) != (lobby.open_cards, lobby.exposed):
        draft.emit(CardsOpened(open_cards, exposed))
    for member in lobby.members if in_hand else ():
        seat = lobby.cards_seen_by(member)
        if seat is not None and seat != lobby.seen.get(member):
            draft.emit(Saw(member, seat))


def _people_by_seat(lobby: Lobby) -> list[MemberId | None]:
    return [each.member if isinstance(each, Human) else None for each in lobby.seats]
