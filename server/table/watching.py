"""What spectators may ask for: a player's cards, their own seat back, or open cards."""

from typing import Final

from msgspec.structs import replace

from rebelote.server.refusals import Refusal

from . import commands
from .draft import Actor, Draft
from .events import CardsOpened, HostChanged, RequestsChanged
from .seating import vacate
from .state import Human, Lobby, MemberId, Request

MAX_REQUESTS: Final = 8
MAX_FOLLOWERS: Final = 20


def ask(draft: Draft, actor: Actor, command: commands.Ask) -> None:
    """Make a request, in place of any earlier one."""
    lobby = draft.lobby
    occupant = lobby.seats[command.seat]
    if lobby.seat_of(actor.id) is not None:
        raise Refusal("not_allowed", "only a spectator can ask for that")
    if not isinstance(occupant, Human):
        raise Refusal("not_allowed", f"no person has seat {command.seat}")
    if command.want == "seat" and lobby.members[occupant.member].online:
        raise Refusal("seat_taken", f"the player at seat {command.seat} is here")
    draft.check_unseen(actor.id, command.seat)
    request = Request(actor.id, command.want, occupant.member)
    if any(replace(each, agreed=()) == request for each in lobby.requests):
        return
    others = _without(lobby, actor.id)
    if len(others) >= MAX_REQUESTS:
        raise Refusal("not_allowed", f"{MAX_REQUESTS} requests are waiting for an answer already")
    draft.enrol(actor)
    draft.emit(RequestsChanged((*others, request)))


def answer(draft: Draft, actor: Actor, command: commands.Answer) -> None:
    """Agree to a request, turn it down or withdraw it."""
    lobby = draft.lobby
    request = next((each for each in lobby.requests if each.member == command.member), None)
    if request is None:
        raise Refusal("not_allowed", "that request is no longer waiting")
    if command.yes or actor.id != request.member:
        draft.seat_of(actor)
        if request.want == "follow" and actor.id != request.player:
            raise Refusal("not_allowed", "only that player can show their cards")
    others = _without(lobby, request.member)
    if not command.yes:
        draft.emit(RequestsChanged(others))
        return

    seat = lobby.seat_of(request.player)
    assert seat is not None
    draft.check_unseen(request.member, seat)
    if request.want == "follow":
        if sum(bool(each.follows) for each in lobby.members.values()) >= MAX_FOLLOWERS:
            raise Refusal("not_allowed", f"a table has at most {MAX_FOLLOWERS} followers")
        draft.change_member(request.member, follows=request.player)
    else:
        others = (*others, replace(request, agreed=tuple(sorted({*request.agreed, actor.id}))))
    draft.emit(RequestsChanged(others))


def unfollow(draft: Draft, actor: Actor, command: commands.Unfollow) -> None:
    """Stop following, or stop being followed."""
    follower = draft.lobby.members.get(command.member or actor.id)
    if follower is None or follower.follows is None:
        return
    if actor.id not in (follower.id, follower.follows):
        raise Refusal("not_allowed", "only the follower or the player can end that")
    draft.change_member(follower.id, follows=None)


def open_cards(draft: Draft, _actor: Actor, command: commands.OpenCards) -> None:
    """Show or hide the four bots' hands."""
    if command.on and not draft.lobby.all_bots:
        raise Refusal("not_allowed", "cards can be open only at a table of four bots")
    if command.on != draft.lobby.open_cards:
        draft.emit(CardsOpened(command.on, draft.lobby.exposed))


def give_seats_back(draft: Draft) -> None:
    """Grant each request for a seat to which every player who is present has agreed."""
    for request in draft.lobby.requests:
        lobby = draft.lobby
        voters = {player.id for player in lobby.players() if player.online}
        seat = lobby.seat_of(request.player)
        is_agreed = request.want == "seat" and voters and voters.issubset(request.agreed)
        if is_agreed and seat is not None and draft.may_see(request.member, seat):
            _give_seat_back(draft, request, seat)


def _give_seat_back(draft: Draft, request: Request, seat: int) -> None:
    """The asker is the absent player on another browser, so the name and the role move too."""
    lobby = draft.lobby
    vacate(draft, request.member)
    draft.set_seat(seat, Human(request.member))
    draft.change_member(request.member, name=lobby.members[request.player].name)
    host, owner = (
        request.member if each == request.player else each for each in (lobby.host, lobby.owner)
    )
    if (host, owner) != (lobby.host, lobby.owner):
        draft.emit(HostChanged(host, owner))


def _without(lobby: Lobby, member: MemberId) -> tuple[Request, ...]:
    return tuple(each for each in lobby.requests if each.member != member)
