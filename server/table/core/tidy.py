"""What follows from any change to a lobby, whichever command made it."""

from msgspec.structs import replace

from .draft import Draft
from .events import HostChanged, MemberForgotten
from .play import proposals
from .seats import lost_seats, requests, watching
from .seats import takeovers as claims
from .seats.seating import holders
from .state import Human, Table


class TidyDraft(Draft):
    """A draft that ends by adding the events which keep its lobby consistent."""

    __slots__ = ()

    def finish(self) -> Table:
        """The table that it all leads to."""
        if self.table.lobby is not self.before.lobby:
            _tidy(self)
        return self.table


def _tidy(draft: Draft) -> None:
    requests.drop_lapsed(draft)
    claims.grant_those_due(draft)
    requests.drop_lapsed(draft)  # Any rivals of those just granted.
    lost_seats.note_heirs_who_left(draft)
    _welcome_back(draft)
    proposals.settle(draft)
    requests.open_the_door(draft)
    watching.end_following(draft)
    watching.note_what_is_seen(draft)
    _forget_spectators(draft)


def _welcome_back(draft: Draft) -> None:
    lobby = draft.lobby
    for seat, occupant in enumerate(lobby.seats):
        if isinstance(occupant, Human) and lobby.members[occupant.member].online:
            draft.set_seat(seat, replace(occupant, absence=None))
    if lobby.host != lobby.owner and lobby.members[lobby.owner].online:
        draft.emit(HostChanged(lobby.owner, lobby.owner))


def _forget_spectators(draft: Draft) -> None:
    lobby = draft.lobby
    with_a_part = holders(lobby) | {lobby.host, lobby.owner, *(r.member for r in lobby.requests)}
    for member in lobby.members.values():
        # Someone who has just given a seat back must be shown their own name again first.
        is_reading = member.online and member.id in lobby.news
        if member.id not in with_a_part and not member.follows and not is_reading:
            draft.emit(MemberForgotten(member.id))
