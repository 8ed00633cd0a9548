"""What follows from any change to a lobby, whichever command made it."""

from .draft import Draft
from .events import CardsOpened, CardsSeen, HostChanged, MemberForgotten, RequestsChanged
from .seating import holders
from .state import Human, Lobby, Request
from .watching import give_seats_back


def tidy(draft: Draft) -> None:
    """Add the events that keep the lobby consistent."""
    _drop_lapsed_requests(draft)
    give_seats_back(draft)
    _drop_lapsed_requests(draft)  # Those just granted, and any rival ones.
    _welcome_back(draft)
    _end_following(draft)
    _note_what_is_seen(draft)
    _forget_spectators(draft)


def _welcome_back(draft: Draft) -> None:
    lobby = draft.lobby
    for seat, occupant in enumerate(lobby.seats):
        if isinstance(occupant, Human) and lobby.members[occupant.member].online:
            draft.set_seat(seat, Human(occupant.member))
    if lobby.host != lobby.owner and lobby.members[lobby.owner].online:
        draft.emit(HostChanged(lobby.owner, lobby.owner))


def _end_following(draft: Draft) -> None:
    lobby = draft.lobby
    for member in lobby.members.values():
        if member.follows and not _watches(lobby, member.id, member.follows):
            draft.change_member(member.id, follows=None)


def _watches(lobby: Lobby, spectator: str, player: str) -> bool:
    """Whether the one is still a spectator and the other still a player."""
    is_watching = lobby.seat_of(spectator) is None and spectator not in lobby.removed
    return is_watching and lobby.seat_of(player) is not None


def _drop_lapsed_requests(draft: Draft) -> None:
    requests = tuple(each for each in draft.lobby.requests if _still_stands(draft.lobby, each))
    if requests != draft.lobby.requests:
        draft.emit(RequestsChanged(requests))


def _still_stands(lobby: Lobby, request: Request) -> bool:
    if not _watches(lobby, request.member, request.player):
        return False
    player_is_back = request.want == "seat" and lobby.members[request.player].online
    return lobby.members[request.member].online and not player_is_back


def _note_what_is_seen(draft: Draft) -> None:
    lobby, in_hand = draft.lobby, draft.table.in_hand
    open_cards = lobby.open_cards and lobby.all_bots
    exposed = lobby.exposed or (open_cards and in_hand)
    if (open_cards, exposed) != (lobby.open_cards, lobby.exposed):
        draft.emit(CardsOpened(open_cards, exposed))
    if in_hand:
        now = {each: lobby.cards_seen_by(each) for each in lobby.members}
        seen = lobby.seen | {each: seat for each, seat in now.items() if seat is not None}
        if seen != lobby.seen:
            draft.emit(CardsSeen(seen))


def _forget_spectators(draft: Draft) -> None:
    lobby = draft.lobby
    with_a_part = holders(draft) | {lobby.host, lobby.owner, *(r.member for r in lobby.requests)}
    for member in lobby.members.values():
        if member.id not in with_a_part and not member.follows:
            draft.emit(MemberForgotten(member.id))
