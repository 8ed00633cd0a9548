"""Asking and answering: for a player's cards, a seat or the role, or to come in."""

from typing import Final

from msgspec.structs import replace

from rebelote.server.refusals import Refusal
from rebelote.server.table.core import commands
from rebelote.server.table.core.draft import Actor, Draft
from rebelote.server.table.core.events import LetIn
from rebelote.server.table.core.state import Human, Lobby, News, Request

from . import allowance, lost_seats, watching
from . import takeovers as claims

MAX_REQUESTS: Final = 8


def ask(draft: Draft, actor: Actor, command: commands.Ask) -> None:
    """Make a request, in place of any earlier one; or take a lost seat back, which needs none."""
    lobby, seat = draft.lobby, command.seat
    occupant = lobby.seats[seat]
    offered = lost_seats.lost_by(draft.table, actor.id) if command.want == "seat" else None
    if offered and seat in (offered.get("seat"), lobby.ousted[actor.id].seat):
        draft.enrol(actor)
        lost_seats.give_back(draft, lobby.ousted[actor.id])
        return
    if lobby.seat_of(actor.id) is not None:
        raise Refusal("not_allowed", "only a spectator can ask for that", "spectators_only")
    if not isinstance(occupant, Human):
        raise Refusal("not_allowed", f"no person has seat {seat}", "no_person")
    if command.want == "seat":
        if lobby.members[occupant.member].online:
            raise Refusal("seat_taken", f"the player at seat {seat} is here", "player_is_here")
        draft.check_team(actor, seat)
    # With every player away, a claim ends in a fresh deal.
    if command.want == "follow" or not lobby.paused:
        draft.check_unseen(actor, actor.id, seat)
    _put(draft, actor, Request(actor.id, command.want, occupant.member))


def ask_role(draft: Draft, actor: Actor, _command: commands.AskRole) -> None:
    """Claim to be the absent host, who has no seat to claim; or take a lost role back."""
    lobby = draft.lobby
    if (lost := lobby.ousted.get(actor.id)) and lost.was_owner:
        draft.enrol(actor)
        lost_seats.give_back(draft, lost)
    elif actor.id != lobby.owner:
        if lobby.members[lobby.owner].online or lobby.seat_of(lobby.owner) is not None:
            message = "the host is here, or has a seat to claim"
            raise Refusal("not_allowed", message, "player_is_here")
        _put(draft, actor, Request(actor.id, "role", lobby.owner))


def knock(actor: Actor, draft: Draft) -> None:
    """Ask to come in. Raises `Refusal`."""
    _put(draft, actor, Request(actor.id, "enter"))


def answer(draft: Draft, actor: Actor, command: commands.Answer) -> None:
    """Agree to a request, turn it down or withdraw it."""
    request = draft.lobby.request_of(command.member)
    if request is None:
        raise Refusal("not_allowed", "that request is no longer waiting", "request_gone")
    if actor.id == request.member and not command.yes:
        draft.set_request(request.member, None)
        return
    # A host with no seat has no vote on a claim, but may refuse it.
    is_for_host = request.want == "enter" or (request.is_claim and not command.yes)
    if not (is_for_host and actor.id == draft.lobby.host):
        draft.seat_of(actor)
    if request.want == "follow" and actor.id != request.player:
        raise Refusal("not_allowed", "only that player can show their cards", "not_your_cards")
    if not command.yes:
        draft.set_request(request.member, None)
        draft.tell(request.member, News("refused", draft.lobby.members[actor.id].name))
        return

    if (seat := draft.lobby.seat_of(request.player)) is not None:
        draft.check_unseen(actor, request.member, seat)
    if request.want == "follow":
        watching.follow(draft, request)
    else:
        agreed = tuple(sorted({*request.agreed, actor.id}))
        draft.set_request(request.member, replace(request, agreed=agreed))


def open_the_door(draft: Draft) -> None:
    """Let in each knocker to whom the host, or every player present, has agreed."""
    lobby = draft.lobby
    insiders = (*lobby.players(), lobby.members[lobby.owner])
    has_lapsed = not any(each.has_cookie for each in insiders) and all(
        each.left_at and draft.moment.since(each.left_at) > draft.moment.patience.lock
        for each in insiders
    )
    present = {player.id for player in lobby.players() if player.online}
    for request in lobby.requests:
        is_agreed = lobby.host in request.agreed or (present and present.issubset(request.agreed))
        if request.want == "enter" and (is_agreed or has_lapsed or not lobby.options.locked):
            draft.set_request(request.member, None)
            draft.emit(LetIn(request.member))


def can_answer_the_door(lobby: Lobby) -> bool:
    """Whether anyone is here who could let a knocker in."""
    return any(each.online for each in (*lobby.players(), lobby.members[lobby.host]))


def drop_lapsed(draft: Draft) -> None:
    """End the requests that can no longer be granted, and tell their askers why."""
    lobby = draft.lobby
    for request in lobby.requests:
        is_seated = lobby.seat_of(request.member) is not None and request.want != "role"
        if is_seated or request.member in lobby.removed:
            draft.set_request(request.member, None)
        elif news := _why_lapsed(lobby, request):
            draft.set_request(request.member, None)
            draft.tell(request.member, news)


def _why_lapsed(lobby: Lobby, request: Request) -> News | None:
    if not lobby.is_apt(request) or not lobby.members[request.member].online:
        return News("request_lapsed")
    if request.is_claim and (player := lobby.members[request.player]).online:
        return News("player_back", player.name)
    return None


def _put(draft: Draft, actor: Actor, request: Request) -> None:
    standing = draft.lobby.request_of(actor.id)
    if standing and replace(standing, agreed=()) == request:
        return
    # A claim that is granted at once waits in no queue, so no crowd can keep a player out.
    if not claims.is_due(draft, request):
        _check_room(draft.lobby, request)
        allowance.spend(draft, actor.id)
    draft.enrol(actor)
    if request.is_claim:
        # Or to agree to this claim would be to vouch for an earlier one too.
        lost_seats.undo_claim(draft, actor.id)
    draft.tell(actor.id, None)
    draft.set_request(actor.id, request)


def _check_room(lobby: Lobby, request: Request) -> None:
    """Those outside have a queue of their own."""
    others = (each for each in lobby.requests if each.member != request.member)
    if sum((each.want == "enter") == (request.want == "enter") for each in others) >= MAX_REQUESTS:
        message = f"{MAX_REQUESTS} requests are waiting for an answer already"
        raise Refusal("not_allowed", message, "many_requests")
