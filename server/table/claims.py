"""A seat moves to another browser with the table's consent."""

from .draft import Draft
from .events import DeedsChanged, HostChanged, SeatLost
from .moment import Moment
from .play import deal_next
from .seating import seat_person, vacate
from .state import Lobby, Ousted, Request, Table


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


def is_due(draft: Draft, request: Request) -> bool:
    """Whether it is a claim with nobody and nothing left to wait for."""
    wait = seconds_to_wait(draft.table, request, draft.moment) if request.want == "seat" else None
    return wait is not None and wait <= 0


def grant_those_due(draft: Draft) -> None:
    """Grant each claim that is due."""
    for claim in pending(draft.lobby):
        if not is_due(draft, claim):
            continue
        # Nobody has vouched for the claimant, who therefore sees none of the cards in play.
        is_afresh = draft.lobby.paused and draft.table.in_hand
        _grant(draft, claim)
        if is_afresh:
            deal_next(draft)


def _grant(draft: Draft, claim: Request) -> None:
    """The claimant is the absent player on another browser, so the name and the role move too."""
    lobby = draft.lobby
    player, heir = lobby.members[claim.player], lobby.members[claim.member]
    seat, was_owner = lobby.seat_of(player.id), player.id == lobby.owner
    assert seat is not None
    company = tuple(each.id for each in lobby.players() if each is not player)
    line = next((each.line for each in lobby.ousted.values() if each.heir == player.id), player.id)
    lost = Ousted(player.id, player.name, seat, was_owner, company, line, heir.id, heir.name)
    draft.set_request(heir.id, None)
    vacate(draft, heir.id)
    seat_person(draft, seat, heir.id)
    draft.emit(SeatLost(lost))
    if was_owner:
        draft.emit(DeedsChanged(lobby.meanwhile, since_claim=lobby.meanwhile))
    draft.change_member(heir.id, name=player.name)
    host, owner = (heir.id if each == player.id else each for each in (lobby.host, lobby.owner))
    if (host, owner) != (lobby.host, lobby.owner):
        draft.emit(HostChanged(host, owner))
