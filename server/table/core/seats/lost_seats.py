"""After a takeover: the table's people confirm or undo it, or whoever lost by it asks back."""

from rebelote.rules.seats import SEATS, Seat
from rebelote.server.ids import MemberId
from rebelote.server.refusals import Refusal
from rebelote.server.table.core import commands
from rebelote.server.table.core.draft import Actor, TableDraft
from rebelote.server.table.core.events import (
    HeirLeft,
    HostActionsChanged,
    HostChanged,
    SeatRegained,
    Vouched,
)
from rebelote.server.table.core.protocol import LostSeat
from rebelote.server.table.core.state import Human, News, Ousted, Setup, Table

from . import trust
from .seating import holder_of, lapse_booking, seat_person, vacate


def lost_by(table: Table, member: MemberId) -> LostSeat | None:
    """What the member would get back by asking: a seat, or with none the role alone."""
    lost = table.setup.ousted.get(member)
    if lost is None:
        return None
    seat = _seat_for(table, lost)
    if seat is None and not lost.was_owner:
        return None
    seat = lost.seat if seat is None else seat
    return {} if seat is None else {"seat": seat}


def vouch(draft: TableDraft, _actor: Actor, command: commands.Vouch) -> None:
    """Say whether someone is known here. If an heir is not, the absent person has it back."""
    setup, member = draft.setup, command.member
    is_heir = trust.unvouched_takeover(setup, member) is not None
    is_player = setup.seat_of(member) is not None and member not in setup.trusted
    if not (is_heir or (is_player and command.yes)):
        raise Refusal("not_allowed", "that has been settled", "request_gone")
    if command.yes:
        draft.emit(Vouched(member))
    else:
        undo_takeover(draft, member)
        vacate(draft, member)


def undo_takeover(draft: TableDraft, heir: MemberId) -> None:
    """If nobody has vouched for the heir, give back what they took over."""
    lost = trust.unvouched_takeover(draft.setup, heir)
    if lost and lost.member not in draft.setup.removed:
        draft.enrol_absent(lost.member, lost.name)
        give_back(draft, lost)


def give_back(draft: TableDraft, lost: Ousted) -> None:
    """To someone who is a member again. The role goes back even where no seat can."""
    setup, member = draft.setup, lost.member
    if (seat := _seat_for(draft.table, lost)) is not None:
        _reseat(draft, lost, seat)
    draft.emit(SeatRegained(member))
    _give_name_back(draft, lost)

    if lost.was_owner:
        draft.emit(HostChanged(member, member))
        draft.emit(HostActionsChanged(meanwhile=setup.since_takeover, since_takeover=()))
    elif setup.host == lost.heir != setup.owner:
        draft.emit(HostChanged(member, setup.owner))


def note_heirs_who_left(draft: TableDraft) -> None:
    """An heir who stands up holds the seat for nobody any more. A stranger cannot so shed it."""
    setup = draft.setup
    for heir in {each.heir for each in setup.ousted.values() if each.seat is not None}:
        if heir and heir in setup.trusted and setup.seat_of(heir) is None:
            draft.emit(HeirLeft(heir))


def has_ousted_owner(setup: Setup) -> bool:
    """Whether someone may yet take the role back."""
    return any(each.was_owner for each in setup.ousted.values())


def _seat_for(table: Table, lost: Ousted) -> Seat | None:
    """The heir's, wherever they have moved; else one that no person has; else a stranger's."""
    setup, member = table.setup, lost.member
    if lost.seat is None or setup.seat_of(member) is not None:
        return None
    heirs = setup.seat_of(lost.heir) if lost.heir else None
    free = [seat for seat in (lost.seat, *SEATS) if not isinstance(setup.seats[seat], Human)]
    seats = free if heirs is None else [heirs, *free]
    if member in setup.trusted and lost.heir and lost.heir not in setup.trusted:
        strangers = (each.id for each in setup.players() if each.id not in setup.trusted)
        intruders = (
            setup.seat_of(each) for each in strangers if not trust.takeover_by(setup, each)
        )
        seats += [seat for seat in intruders if seat is not None]
    return next((seat for seat in seats if table.may_sit(member, seat)), None)


def _reseat(draft: TableDraft, lost: Ousted, seat: Seat) -> None:
    vacate(draft, lost.member)
    holder = holder_of(draft.setup.seats[seat])
    if holder and draft.setup.seat_of(holder) is None:
        lapse_booking(draft, holder)
    elif holder:
        draft.tell(holder, News("seat_returned", lost.name))
    seat_person(draft, seat, lost.member)


def _give_name_back(draft: TableDraft, lost: Ousted) -> None:
    """Namesakes give way, but one of the table's people never does to a stranger."""
    setup, member = draft.setup, lost.member
    namesakes = {each.id for each in setup.members.values() if each.name == lost.name} - {member}
    if member not in setup.trusted and (namesakes - {lost.heir}).intersection(setup.trusted):
        draft.change_member(member, name=draft.free_name(lost.name, member))
        return
    draft.change_member(member, name=lost.name or setup.members[member].name)
    for other in namesakes:
        own = lost.heir_name if other == lost.heir else lost.name
        draft.change_member(other, name=draft.free_name(own, other))
