"""A seat moves to another browser with the table's consent, and goes back without it."""

from .draft import Actor, Draft
from .events import HostChanged, SeatLost, SeatRegained
from .moment import Moment
from .play import deal_next
from .seating import check_unexposed, holder_of, lapse_booking, seat_person, vacate
from .state import Lobby, News, Ousted, Request, Table


def seconds_to_wait(table: Table, claim: Request, moment: Moment) -> float | None:
    """How long until the claim may be granted; None if time alone will not bring that about."""
    lobby = table.lobby
    players, seat = lobby.players(), lobby.seat_of(claim.player)
    if seat is None or not table.may_join(claim.member, seat):
        return None
    if lobby.paused:
        return moment.patience.deserted - min(map(moment.away_for, players))
    silent = [player for player in players if player.id not in claim.agreed]
    if any(player.online for player in silent) or not table.may_see(claim.member, seat):
        return None
    return moment.patience.claim - min(map(moment.away_for, silent))


def pending(lobby: Lobby) -> list[Request]:
    """The claims, the earliest first."""
    return [request for request in lobby.requests if request.want == "seat"]


def grant_those_due(draft: Draft) -> None:
    """Grant each claim that has nobody and nothing left to wait for."""
    for claim in pending(draft.lobby):
        wait = seconds_to_wait(draft.table, claim, draft.moment)
        if wait is None or wait > 0:
            continue
        # Nobody has vouched for the claimant, who therefore sees none of the cards in play.
        is_afresh = draft.lobby.paused and draft.table.in_hand
        _grant(draft, claim)
        if is_afresh:
            deal_next(draft)


def take_back(draft: Draft, actor: Actor, lost: Ousted) -> None:
    """Give the actor their seat, name and role again, whoever has them now."""
    seat = draft.lobby.lost_seat(actor.id)
    assert seat is not None
    draft.check_team(actor, seat)
    draft.check_unseen(actor, actor.id, seat)
    check_unexposed(draft)
    draft.enrol(actor)
    vacate(draft, actor.id)
    lobby = draft.lobby
    holder = holder_of(lobby.seats[seat])
    if holder and lobby.seat_of(holder) is None:
        lapse_booking(draft, holder)
    elif holder:
        draft.tell(holder, News("seat_returned", lost.name))
    seat_person(draft, seat, actor.id)
    draft.emit(SeatRegained(actor.id))

    namesakes = [each.id for each in lobby.members.values() if each.name == lost.name]
    draft.change_member(actor.id, name=lost.name)
    for other in set(namesakes) - {actor.id}:
        own = lost.heir_name if other == lost.heir else lost.name
        draft.change_member(other, name=draft.free_name(own, other))
    if lost.was_owner:
        draft.emit(HostChanged(actor.id, actor.id))
    elif lobby.host == lost.heir != lobby.owner:
        draft.emit(HostChanged(actor.id, lobby.owner))


def _grant(draft: Draft, claim: Request) -> None:
    """The claimant is the absent player on another browser, so the name and the role move too."""
    lobby = draft.lobby
    player, heir = lobby.members[claim.player], lobby.members[claim.member]
    seat, was_owner = lobby.seat_of(player.id), player.id == lobby.owner
    assert seat is not None
    draft.emit(SeatLost(Ousted(player.id, player.name, seat, was_owner, heir.id, heir.name)))
    draft.set_request(heir.id, None)
    vacate(draft, heir.id)
    seat_person(draft, seat, heir.id)
    draft.change_member(heir.id, name=player.name)
    host, owner = (heir.id if each == player.id else each for each in (lobby.host, lobby.owner))
    if (host, owner) != (lobby.host, lobby.owner):
        draft.emit(HostChanged(host, owner))
