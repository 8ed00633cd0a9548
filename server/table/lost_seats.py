"""Whoever lost a seat to a claim has it back by asking, with their name and role."""

from rebelote.rules.seats import SEATS, Seat

from .draft import Actor, Draft
from .events import DeedsChanged, HeirLeft, HostChanged, Reinstated, SeatRegained
from .seating import holder_of, lapse_booking, seat_person, vacate
from .state import Human, Lobby, MemberId, News, Ousted, Table


def lost_seat(table: Table, member: MemberId) -> Seat | None:
    """The seat for the member to ask for, if they have anything to get back."""
    lost = table.lobby.ousted.get(member)
    if lost is None:
        return None
    seat = _seat_for(table, lost)
    return lost.seat if seat is None and lost.was_owner else seat


def take_back(draft: Draft, actor: Actor, lost: Ousted) -> None:
    """For someone who has a `lost_seat`. The role goes back even where no seat can."""
    draft.enrol(actor)
    lobby = draft.lobby
    if (seat := _seat_for(draft.table, lost)) is not None:
        _reseat(draft, lost, seat)
    draft.emit(SeatRegained(actor.id))

    namesakes = [each.id for each in lobby.members.values() if each.name == lost.name]
    draft.change_member(actor.id, name=lost.name)
    for other in set(namesakes) - {actor.id}:
        own = lost.heir_name if other == lost.heir else lost.name
        draft.change_member(other, name=draft.free_name(own, other))

    if lost.was_owner:
        draft.emit(HostChanged(actor.id, actor.id))
        draft.emit(DeedsChanged(meanwhile=lobby.since_claim, since_claim=()))
        for member in set(lost.company).intersection(lobby.removed):
            draft.emit(Reinstated(member))
    elif lobby.host == lost.heir != lobby.owner:
        draft.emit(HostChanged(actor.id, lobby.owner))


def note_heirs_who_left(draft: Draft) -> None:
    """An heir who stands up holds the seat for nobody any more."""
    lobby = draft.lobby
    for heir in {each.heir for each in lobby.ousted.values()}:
        if heir and lobby.seat_of(heir) is None:
            draft.emit(HeirLeft(heir))


def has_ousted_owner(lobby: Lobby) -> bool:
    """Whether someone may yet take the role back."""
    return any(each.was_owner for each in lobby.ousted.values())


def _seat_for(table: Table, lost: Ousted) -> Seat | None:
    """The heir's, wherever they have moved; else one that no person has."""
    lobby, member = table.lobby, lost.member
    if lobby.seat_of(member) is not None or (lobby.exposed and table.in_hand):
        return None
    heirs = lobby.seat_of(lost.heir) if lost.heir else None
    free = [seat for seat in (lost.seat, *SEATS) if not isinstance(lobby.seats[seat], Human)]
    for seat in free if heirs is None else (heirs, *free):
        if table.may_join(member, seat) and table.may_see(member, seat):
            return seat
    return None


def _reseat(draft: Draft, lost: Ousted, seat: Seat) -> None:
    vacate(draft, lost.member)
    holder = holder_of(draft.lobby.seats[seat])
    if holder and draft.lobby.seat_of(holder) is None:
        lapse_booking(draft, holder)
    elif holder:
        draft.tell(holder, News("seat_returned", lost.name))
    seat_person(draft, seat, lost.member)
