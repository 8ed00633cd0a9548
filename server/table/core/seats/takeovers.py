"""A seat, or the role of a host who has none, moves to another browser with the table's consent."""

from rebelote.server.table.core.draft import Draft
from rebelote.server.table.core.events import DeedsChanged, HostChanged, SeatLost
from rebelote.server.table.core.moment import Moment
from rebelote.server.table.core.play.moves import deal_next
from rebelote.server.table.core.state import Lobby, Member, Ousted, Request, Table

from .seating import seat_person, vacate
from .trust import has_witness


def pending(lobby: Lobby) -> list[Request]:
    """The claims, the earliest first."""
    return [request for request in lobby.requests if request.is_claim]


def awaits_witness(lobby: Lobby, claim: Request) -> bool:
    """Any stranger may have the link of a table that was listed, so time alone grants nothing."""
    return lobby.was_listed and not has_witness(lobby, claim.member)


def is_deserted(lobby: Lobby, claim: Request) -> bool:
    """Whether nobody is here who could answer."""
    return not any(each.online for each in _concerned(lobby, claim))


def seconds_to_wait(table: Table, claim: Request, moment: Moment) -> float | None:
    """How long until the claim may be granted; None if time alone will not bring that about."""
    lobby = table.lobby
    if not lobby.is_apt(claim) or awaits_witness(lobby, claim):
        return None
    people, seat = _concerned(lobby, claim), lobby.seat_of(claim.player)
    if seat is not None and not table.may_join(claim.member, seat):
        return None
    if is_deserted(lobby, claim):
        return moment.patience.deserted - min(map(moment.away_for, people))
    silent = [each for each in people if each.id not in claim.agreed or each.id == claim.player]
    if any(each.online for each in silent):
        return None
    if seat is not None and not table.may_see(claim.member, seat):
        return None
    return moment.patience.claim - min(map(moment.away_for, silent))


def is_due(draft: Draft, request: Request) -> bool:
    """Whether it is a claim with nobody and nothing left to wait for."""
    wait = seconds_to_wait(draft.table, request, draft.moment) if request.is_claim else None
    return wait is not None and wait <= 0


def grant_those_due(draft: Draft) -> None:
    """Grant each claim that is due."""
    for claim in pending(draft.lobby):
        if not is_due(draft, claim):
            continue
        # Nobody has agreed, so the claimant sees none of the cards in play.
        is_afresh = claim.want == "seat" and draft.lobby.paused and draft.table.in_hand
        _grant(draft, claim)
        if is_afresh:
            deal_next(draft)


def _concerned(lobby: Lobby, claim: Request) -> set[Member]:
    """The absent person, and those who have a vote."""
    return {lobby.members[claim.player], *(p for p in lobby.players() if p.id != claim.member)}


def _grant(draft: Draft, claim: Request) -> None:
    """The claimant is the absent person on another browser, so the name and the role move too."""
    lobby = draft.lobby
    player, heir = lobby.members[claim.player], lobby.members[claim.member]
    seat, was_owner = lobby.seat_of(player.id), player.id == lobby.owner
    line = next((each.line for each in lobby.ousted.values() if each.heir == player.id), player.id)
    draft.set_request(heir.id, None)
    if seat is None:
        vacate(draft, player.id)
    else:
        vacate(draft, heir.id)
        seat_person(draft, seat, heir.id)
    draft.emit(SeatLost(Ousted(player.id, player.name, seat, was_owner, line, heir.id, heir.name)))
    if was_owner:
        draft.emit(DeedsChanged(lobby.meanwhile, since_claim=lobby.meanwhile))
    draft.change_member(heir.id, name=player.name or heir.name)
    host, owner = (heir.id if each == player.id else each for each in (lobby.host, lobby.owner))
    if (host, owner) != (lobby.host, lobby.owner):
        draft.emit(HostChanged(host, owner))
